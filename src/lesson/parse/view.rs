//! The `view` statement, of a flat figure or of one in space.

use super::clauses::Line;
use crate::expr::{Type, Value};
use crate::fault::Fault;
use crate::figure::{Bounds, Bounds3, Space, Viewpoint};
use crate::geometry::Vec3;
use crate::lesson::model::Stage;

impl Line<'_> {
    /// `corner to corner`, and in space then `[from turn, tilt | from top | from front | from side]`
    pub fn view(&mut self, stage: &mut Stage) -> Result<(), Fault> {
        let start = self.position();
        let (first, ty) = self.fixed(None, &["to"])?;
        let ty = if ty == Type::VECTOR3 { ty } else { Type::VECTOR };
        let example = "give opposite corners, as in `view (-6, -4) to (6, 5)`";
        let first = first
            .point()
            .map_err(|_| Fault::new(self.since(start), "a view's corner must be a vector").hint(example))?;
        self.expect("to")?;
        let bounds = Bounds3::new(first, self.fixed_as(ty, &["from"], Value::point)?);
        let size = bounds.size();
        if size.x.min(size.y) < 0.01 || bounds.min.largest().max(bounds.max.largest()) > 1e6 {
            let message = "a view must be at least 0.01 wide and high, and stay within a million";
            return Err(Fault::new(self.since(start), message).hint(example));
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

    fn viewpoint(&mut self) -> Result<Viewpoint, Fault> {
        if let Ok(named) = self.peek().text.parse() {
            self.advance();
            return Ok(named);
        }
        let start = self.position();
        let hint = "write `from 115°, 25°`, `from top`, `from front` or `from side`";
        let turn = self.fixed_as(Type::ANGLE, &[], Value::degrees).map_err(|fault| fault.hint(hint))?;
        self.expect(",").map_err(|fault| fault.hint(hint))?;
        let tilt = self.fixed_as(Type::ANGLE, &[], Value::degrees)?;
        Viewpoint::new(turn, tilt)
            .map_err(|_| Fault::new(self.since(start), "a tilt must be from -90° to 90°").hint(hint))
    }
}
