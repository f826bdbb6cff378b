//! The statements that say how a figure is seen: `view`, `scale`, `background` and `crop`.

use super::clauses::StatementChecker;
use crate::diagnostic::Diagnostic;
use crate::expr::{Type, Value};
use crate::figure::{Background, Bounds, Bounds3, Space, Viewpoint};
use crate::geometry::Vec3;
use crate::lesson::model::Stage;
use crate::units::{ScaleSource, Scales, Unit};

impl StatementChecker<'_> {
    /// `corner to corner`, and in space then `[from turn, tilt | from top | from front | from side]`
    pub fn view(&mut self, stage: &mut Stage) -> Result<(), Diagnostic> {
        let start = self.position();
        let (first, ty, unit) = self.fixed_quantity(None)?;
        let ty = if ty == Type::VECTOR3 { ty } else { Type::VECTOR };
        let example = "give opposite corners, as in `view (-6, -4) to (6, 5)`";
        let first = first
            .point()
            .map_err(|_| Diagnostic::new(self.since(start), "a view's corner must be a vector").hint(example))?;
        let (second, unit) = self.second_corner(ty, unit)?;
        let bounds = Bounds3::new(first, second);
        let size = bounds.size();
        if size.x.min(size.y) < 0.01 || bounds.min.largest().max(bounds.max.largest()) > 1e6 {
            let message = "a view must be at least 0.01 wide and high, and stay within a million";
            return Err(Diagnostic::new(self.since(start), message).hint(example));
        }
        stage.is_view_stated = true;
        stage.view_unit = unit;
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

    /// Reads `to corner`, after a first corner in this `unit`. Gives the unit of both, which may be written only once.
    fn second_corner(&mut self, ty: Type, unit: Unit) -> Result<(Vec3, Unit), Diagnostic> {
        self.expect("to")?;
        let start = self.position();
        let (corner, unit) = self.fixed_after_one_in(ty, unit)?;
        Ok((corner.point().map_err(|why| Diagnostic::new(self.since(start), why.to_string()))?, unit))
    }

    /// The far end of a range whose near end is in this `unit`, and the unit of both.
    pub fn fixed_after_one_in(&mut self, ty: Type, unit: Unit) -> Result<(Value, Unit), Diagnostic> {
        if unit.is_plain() {
            self.fixed_quantity(Some(ty)).map(|(value, _, unit)| (value, unit))
        } else {
            Ok((self.fixed_in(ty, &unit)?, unit))
        }
    }

    /// `10 N, 2 m/s`: how much of each of these kinds of quantity one square stands for.
    pub fn scales(&mut self, scales: &mut Scales) -> Result<(), Diagnostic> {
        let hint = "give how much one square stands for, as in `scale 10 N, 2 m/s`";
        let mut stated: Vec<Unit> = Vec::new();
        while stated.is_empty() || self.eat(",") {
            let start = self.position();
            let (amount, _, unit) = self.fixed_quantity(Some(Type::NUMBER))?;
            let refuse = |why| Err(Diagnostic::new(self.since(start), why).hint(hint));
            match amount.number() {
                _ if unit.is_plain() => return refuse("this scale has no unit"),
                _ if stated.iter().any(|earlier| earlier.ratio_to(&unit).is_some()) => {
                    return refuse("this kind of quantity has a scale already");
                }
                Ok(amount @ 1e-12..=1e12) => scales.set(&unit, amount, ScaleSource::Stated),
                _ => return refuse("a scale must be from 10⁻¹² to 10¹²"),
            }
            stated.push(unit);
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
    pub fn crop(&mut self, stage: &mut Stage) -> Result<(), Diagnostic> {
        if self.eat("none") {
            (stage.crop, stage.crop_unit) = (None, Unit::PLAIN);
            return Ok(());
        }
        let start = self.position();
        let (first, _, unit) = self.fixed_quantity(Some(Type::VECTOR))?;
        let first = first.vector().map_err(|why| Diagnostic::new(self.since(start), why.to_string()))?;
        let (second, unit) = self.second_corner(Type::VECTOR, unit)?;
        let frame = Bounds::new(first, second.floor());
        if frame.size().x.min(frame.size().y) < 0.001 || frame.min.largest().max(frame.max.largest()) > 1e6 {
            let message = "a frame must be at least 0.001 wide and high, and stay within a million";
            return Err(Diagnostic::new(self.since(start), message).hint("write `crop (-1, -1) to (5, 4)`"));
        }
        (stage.crop, stage.crop_unit) = (Some(frame), unit);
        Ok(())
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
