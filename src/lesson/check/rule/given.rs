//! The `given` statement, which names one of a rule's arguments and gives it a handle on the rule's figure.

use crate::diagnostic::Diagnostic;
use crate::expr::{Expr, Name, Type, Value, name_tex};
use crate::figure::{Constraint, DragRule};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::Control;
use crate::lesson::check::clauses::StatementChecker;
use crate::lesson::live_text::{LiveText, Part, Piece};
use crate::lesson::rule::{Given, GivenKind};

/// A number or a component stays within this of zero, unless its statement gives a range.
const USUAL_REACH: f64 = 5.0;
/// A polygon that is given has from 3 to this many corners.
const MAX_CORNERS: usize = 8;

impl StatementChecker<'_> {
    /// `name: kind [in space] [in unit] [from low to high] ["description"]`, after the name.
    pub(super) fn given(&mut self, name: Name) -> Result<Given, Diagnostic> {
        let example = "it reads like `given v: vector` or `given speed: number from 0 to 10`";
        self.expect(":").map_err(|diagnostic| diagnostic.hint(example))?;
        let Some(kind) = self.next_keyword().and_then(|word| word.parse::<GivenKind>().ok()) else {
            let kinds = "`number`, `angle`, `vector`, `unit vector`, `point` or `polygon`";
            return Err(self.expected(kinds).hint(example));
        };
        let start = self.advance().start;
        let is_in_space = self.eat("in space");
        let corner = |size| if is_in_space { Vec3::new(size, size, size).into() } else { Vec2::new(size, size).into() };
        let (ty, mut range) = match kind {
            GivenKind::Number | GivenKind::Angle if is_in_space => {
                return Err(Diagnostic::new(self.since(start), "only a vector, a point or a polygon can be in space"));
            }
            GivenKind::Number => (Type::NUMBER, [-USUAL_REACH, USUAL_REACH].map(Value::Number)),
            GivenKind::Angle => (Type::ANGLE, [-180.0, 180.0].map(Value::Angle)),
            _ => (if is_in_space { Type::VECTOR3 } else { Type::VECTOR }, [-USUAL_REACH, USUAL_REACH].map(corner)),
        };
        let unit = self.unit_of_a_kind(ty)?;
        let mut description = self.optional_text()?;
        if kind != GivenKind::UnitVector && self.eat("from") {
            let (start, low) = (self.position(), self.fixed_in(ty, &unit)?);
            self.expect("to")?;
            range = [low, self.fixed_in(ty, &unit)?];
            let [low, high] = range.each_ref().map(components);
            if !low.iter().zip(&high).all(|(low, high)| high - low >= 1e-3 && low.abs().max(high.abs()) <= 1e6) {
                let message = "a range must go up by at least 0.001, and stay within a million";
                return Err(Diagnostic::new(self.since(start), message).hint("put the smaller end first"));
            }
            description = self.optional_text()?.or(description);
        }
        Ok(Given { name, kind, unit, range, description })
    }
}

fn components(value: &Value) -> Vec<f64> {
    value.any_vector().map_or_else(|_| value.amount().into_iter().collect(), |vector| vector.components().collect())
}

impl Given {
    pub fn is_in_space(&self) -> bool {
        self.range[0].vector3().is_ok()
    }

    pub fn ty(&self) -> Type {
        let vector = if self.is_in_space() { Type::VECTOR3 } else { Type::VECTOR };
        match self.kind {
            GivenKind::Number => Type::NUMBER,
            GivenKind::Angle => Type::ANGLE,
            GivenKind::Vector | GivenKind::UnitVector | GivenKind::Point => vector,
            GivenKind::Polygon => Type::many(vector.item),
        }
    }

    /// The formula that is the argument's name.
    pub(super) fn named(&self) -> Expr {
        Expr::named(&self.name, self.ty()).having_unit(self.unit.clone())
    }

    /// The lowest and the highest value of each component. A number or an angle has one.
    pub fn ranges(&self) -> Vec<(f64, f64)> {
        components(&self.range[0]).into_iter().zip(components(&self.range[1])).collect()
    }

    /// The argument's symbol, if that is not the usual one for its name. A unit vector of one letter has a hat.
    pub(super) fn label(&self) -> Option<LiveText> {
        let has_hat = self.kind == GivenKind::UnitVector && self.name.chars().count() == 1;
        has_hat.then(|| LiveText(vec![Part::Maths(vec![Piece::Tex(format!(r"\hat {}", name_tex(&self.name)))])]))
    }

    /// The control that changes the argument on the rule's figure. A polygon in space has none.
    pub(super) fn control(&self) -> Option<Control> {
        let (min, max) = self.ranges()[0];
        let drag_rule = DragRule { constraint: Constraint::Free, step: 0.5 };
        Some(match self.kind {
            GivenKind::Number | GivenKind::Angle => {
                Control::Slider { min, max, step: 10_f64.powf(((max - min) / 20.0).log10().floor()) }
            }
            GivenKind::Polygon if self.is_in_space() => return None,
            GivenKind::Polygon => Control::Corners { drag_rule, fewest: 3, most: MAX_CORNERS },
            _ if self.is_in_space() => Control::DragInSpace { step: drag_rule.step, within: None },
            GivenKind::UnitVector => Control::Drag(DragRule { constraint: Constraint::Turning(1.0), ..drag_rule }),
            GivenKind::Vector | GivenKind::Point => Control::Drag(drag_rule),
        })
    }

    /// A value for the rule's figure to have until it is given one on which a version fails.
    pub(super) fn opening(&self) -> Value {
        let vector = |x, y| if self.is_in_space() { Vec3::new(x, y, 0.0).into() } else { Vec2::new(x, y).into() };
        match self.kind {
            GivenKind::UnitVector => vector(0.0, 1.0),
            GivenKind::Polygon => Value::List([vector(0.0, 0.0), vector(4.0, 0.0), vector(0.0, 3.0)].into()),
            _ => self.range[1].clone(),
        }
    }
}
