//! The statements that say how a figure is seen: `view`, `background` and `crop`.

use super::clauses::StatementChecker;
use crate::diagnostic::Diagnostic;
use crate::expr::{Type, Value};
use crate::figure::{Background, Bounds, Bounds3, Space, Viewpoint};
use crate::geometry::Vec3;
use crate::lesson::model::Stage;
use crate::units::Unit;

impl StatementChecker<'_> {
    /// `corner to corner`, and in space then `[from turn, tilt | from top | from front | from side]`
    pub fn view(&mut self, stage: &mut Stage) -> Result<(), Diagnostic> {
        let start = self.position();
        let (first, ty) = self.fixed(None)?;
        let ty = if ty == Type::VECTOR3 { ty } else { Type::VECTOR };
        let example = "give opposite corners, as in `view (-6, -4) to (6, 5)`";
        let first = first
            .point()
            .map_err(|_| Diagnostic::new(self.since(start), "a view's corner must be a vector").hint(example))?;
        self.expect("to")?;
        let bounds = Bounds3::new(first, self.fixed_as(ty, Value::point)?);
        let size = bounds.size();
        if size.x.min(size.y) < 0.01 || bounds.min.largest().max(bounds.max.largest()) > 1e6 {
            let message = "a view must be at least 0.01 wide and high, and stay within a million";
            return Err(Diagnostic::new(self.since(start), message).hint(example));
        }
        stage.is_view_stated = true;
        stage.view = Bounds::new(bounds.min.floor(), bounds.max.floor());
        stage.space = None;
        if ty == Type::VECTOR3 {
            let viewpoint = if self.eat("from") { self.viewpoint()? } else { Viewpoint::USUAL };
            let space = Space { bounds: bounds.with(Vec3::ZERO), viewpoint };
            stage.view = space.view(viewpoint);
            stage.space = Some(space);
        }
        Ok(())
    }

    /// `grid, axes, numbers`, or some of those, or `none`
    pub fn background(&mut self) -> Result<Background, Diagnostic> {
        let start = self.position();
        if self.at_end() {
            return Err(self.expected("what to show").hint("write `background grid, axes` or `background none`"));
        }
        while !self.at_end() {
            self.advance();
        }
        let background = self.written(start).parse::<Background>();
        background
            .map_err(|why| Diagnostic::new(self.since(start), why.to_string()).hint("write `background grid, axes`"))
    }

    /// `corner to corner`, or `none`
    pub fn crop(&mut self) -> Result<Option<Bounds>, Diagnostic> {
        if self.eat("none") {
            return Ok(None);
        }
        let start = self.position();
        let frame = self.bounds(&Unit::PLAIN)?;
        if frame.size().x.min(frame.size().y) < 0.001 || frame.min.largest().max(frame.max.largest()) > 1e6 {
            let message = "a frame must be at least 0.001 wide and high, and stay within a million";
            return Err(Diagnostic::new(self.since(start), message).hint("write `crop (-1, -1) to (5, 4)`"));
        }
        Ok(Some(frame))
    }

    fn viewpoint(&mut self) -> Result<Viewpoint, Diagnostic> {
        if let Ok(named) = self.next_text().parse() {
            self.advance();
            return Ok(named);
        }
        let start = self.position();
        let hint = "write `from 115°, 25°`, `from top`, `from front` or `from side`";
        let turn = self.fixed_as(Type::ANGLE, Value::degrees).map_err(|diagnostic| diagnostic.hint(hint))?;
        self.expect(",").map_err(|diagnostic| diagnostic.hint(hint))?;
        let tilt = self.fixed_as(Type::ANGLE, Value::degrees)?;
        Viewpoint::new(turn, tilt)
            .map_err(|_| Diagnostic::new(self.since(start), "a tilt must be from -90° to 90°").hint(hint))
    }
}
