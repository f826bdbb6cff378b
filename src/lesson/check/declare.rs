//! Statements that give a name a value: a formula, `drag`, `slider`, `switch`, `play`, `animate`, `fire` and `state`.

use super::clauses::StatementChecker;
use super::record::type_of_kind;
use crate::diagnostic::{Diagnostic, excerpt};
use crate::expr::{Expr, ItemType, MAX_ITEMS, Name, Node, Op, Type, Value, size_of_range, without_rounding_error};
use crate::figure::{Bounds3, Constraint, DragRule};
use crate::geometry::Vec2;
use crate::lesson::live_text::LiveText;
use crate::lesson::mark_rule::ColourRule;
use crate::lesson::model::{ByStage, Launcher, Scene, ValueSource};
use crate::lesson::{Control, MAX_DURATION};
use crate::syntax::parse_unit;
use crate::units::{Origin, Unit};

/// The most characters that a unit may have.
const MAX_UNIT: usize = 20;
/// The longest that an animation may take, in seconds.
const MAX_ANIMATION_SECONDS: f64 = 20.0;
const HOW_TO_START_EMPTY: &str = "write `[] of number`, `[] of vector`, or `[] of` and the name of a record";

pub struct Declaration {
    pub name: Name,
    pub ty: Type,
    pub source: ValueSource,
    pub description: Description,
    pub launcher: Option<Launcher>,
}

/// The clauses that any declaration may end with.
#[derive(Default)]
pub struct Description {
    /// The unit that the value is written with, or that a `unit` clause states.
    pub unit: Unit,
    pub scale: Option<f64>,
    /// Whether this is a dragged input with no `step` clause.
    pub has_usual_step: bool,
    /// Whether this is an input that can only be typed.
    pub is_typed: bool,
    /// How many seconds the value takes to rise from 0 to 1, if it is an animation.
    pub animation_seconds: Option<f64>,
    pub label: Option<LiveText>,
    pub colour_rule: Option<ColourRule>,
}

impl Description {
    /// The unit that formulas see. A name that has only a scale gets one that is never shown, to carry that scale.
    pub fn unit_for_formulas(&self) -> Unit {
        match self.scale {
            Some(scale) if !self.unit.is_shown() => Unit::label(&format!("scale {scale}")).with_origin(Origin::Implied),
            _ => self.unit.clone(),
        }
    }
}

impl StatementChecker<'_> {
    /// What follows a statement's word and name. `word` is empty for a plain formula.
    pub fn declaration(
        &mut self,
        word: &str,
        name: Name,
        step: usize,
        scene: &Scene,
    ) -> Result<Declaration, Diagnostic> {
        let first = self.position();
        let (mut description, mut launcher) = (Description::default(), None);
        let (ty, mut source) = if word == "fire" {
            description.unit = launcher.insert(self.launcher(scene)?).ball.unit.clone();
            (Type::BALLS, ValueSource::Input(Control::Fire, ByStage::new(step, Value::List([].into()))))
        } else if word == "state" {
            let start = self.starting_value(scene)?;
            description.unit = start.unit.clone();
            (start.ty, ValueSource::State(start))
        } else if word == "play" {
            self.expect("for")?;
            let endless = self.eat("ever");
            description.unit = Unit::of_the_clock();
            let duration =
                if endless { Expr::number(MAX_DURATION) } else { self.typed_in(Type::NUMBER, &description.unit)? };
            self.one_of(["seconds", "second"].into_iter())?;
            (Type::NUMBER, ValueSource::Clock(ByStage::new(step, duration)))
        } else if word == "animate" {
            description.animation_seconds = Some(self.animation_seconds()?);
            let condition = self.after("when", Type::BOOLEAN)?.unwrap_or(Expr::truth(true));
            (Type::NUMBER, ValueSource::Formula(Expr::one_if(condition)))
        } else if word.is_empty() {
            self.expect("=")?;
            let formula = self.expression()?;
            description.unit = formula.unit.clone();
            (formula.ty, ValueSource::Formula(formula))
        } else {
            self.expect("=")?;
            let start = self.position();
            let (value, ty, unit) = self.fixed_quantity((word == "switch").then_some(Type::BOOLEAN))?;
            description.unit = unit;
            let diagnostic = Diagnostic::new(self.since(start), format!("a `{word}` cannot be {ty}"));
            let control = match (word, ty) {
                ("switch", _) => Control::Switch,
                ("drag", Type::VECTOR | Type::VECTOR3 | Type::POINTS) => self.drag(&value, &mut description, scene)?,
                ("slider", Type::NUMBER | Type::ANGLE) => self.slider(ty, &mut description)?,
                ("drag", _) if let Ok([Value::Number(x), Value::Number(y)]) = value.items() => {
                    return Err(diagnostic
                        .hint(format!("`[{x}, {y}]` is a list; for a vector, write `({x}, {y})` or `[{x}; {y}]`")));
                }
                _ => {
                    return Err(diagnostic.hint(
                        "`drag` takes a vector in brackets, as (2, 4), or a list of them; `slider` takes a number",
                    ));
                }
            };
            self.admits(control, &value, start)?;
            (ty, ValueSource::Input(control, ByStage::new(step, value)))
        };
        while let Some(word) = self.clause()? {
            match (word, &mut source) {
                ("unit", ValueSource::Formula(formula) | ValueSource::State(formula)) => {
                    *formula = self.in_stated_unit(formula)?;
                    description.unit = formula.unit.clone();
                }
                _ => self.describe(word, &mut description)?,
            }
        }
        if description.scale.is_some() && ty != Type::NUMBER && !ty.is_vector() {
            let diagnostic = Diagnostic::new(self.since(first), format!("{ty} cannot have a scale"));
            return Err(diagnostic.hint("give the scale to a number or a vector"));
        }
        Ok(Declaration { name, ty, source, description, launcher })
    }

    /// About how large a declared name can be, if it is a plain number.
    pub fn size_of(&self, source: &ValueSource) -> Option<f64> {
        match source {
            ValueSource::Formula(formula) => self.size(formula),
            ValueSource::Input(Control::Slider { min, max, .. }, _) => size_of_range(*min, *max),
            _ => None,
        }
    }

    /// `for number [seconds]`
    fn animation_seconds(&mut self) -> Result<f64, Diagnostic> {
        self.expect("for").map_err(|diagnostic| diagnostic.hint("write `animate k for 1 second when …`"))?;
        let start = self.position();
        let seconds = self.fixed_in_as(Type::NUMBER, &Unit::of_the_clock(), Value::number)?;
        if !(0.05..=MAX_ANIMATION_SECONDS).contains(&seconds) {
            let message = "an animation takes from 0.05 to 20 seconds, which is the limit";
            return Err(Diagnostic::new(self.since(start), message).hint("for anything longer, use `play`"));
        }
        self.one_of(["seconds", "second"].into_iter())?;
        Ok(seconds)
    }

    /// `= formula [of kind]`
    fn starting_value(&mut self, scene: &Scene) -> Result<Expr, Diagnostic> {
        self.expect("=")?;
        let start = self.position();
        self.allows_random = true;
        let mut formula = self.expression()?;
        self.allows_random = false;
        let error =
            |line: &Self, message: String, hint: &str| Err(Diagnostic::new(line.since(start), message).hint(hint));
        let is_moving = |name: &Name| scene.variable(name).is_some_and(|it| it.moves && !it.is_a_state());
        if let Some(name) = formula.names().into_iter().find(is_moving) {
            return error(
                self,
                format!("a starting value cannot use `{name}`, which changes as the figure plays"),
                "use inputs and earlier states",
            );
        } else if formula.ty.item == ItemType::Ball {
            return error(
                self,
                "a state cannot be a ball".into(),
                "keep its place and its velocity in states, and move it in the loop",
            );
        } else if self.eat("of") {
            let word = self.next_text();
            self.advance();
            let item =
                self.scope.record_kind(word).map(|kind| kind.ty()).or_else(|| type_of_kind(word.trim_end_matches('s')));
            match item.map(|item| Type::many(item.item)).filter(|&list| formula.ty.fits(list)) {
                Some(list) => formula.ty = list,
                None => return error(self, format!("this is not a list of `{}`", excerpt(word)), HOW_TO_START_EMPTY),
            }
        } else if formula.ty.item == ItemType::Any {
            return error(self, "this empty list does not say what it will hold".into(), HOW_TO_START_EMPTY);
        }
        Ok(formula)
    }

    /// `= ball [aiming input]`
    fn launcher(&mut self, scene: &Scene) -> Result<Launcher, Diagnostic> {
        let start = self.position();
        let ball = self.then("=", Type::BALL)?;
        if !scene.variables.iter().any(|variable| matches!(variable.source, ValueSource::Clock(_))) {
            let diagnostic = Diagnostic::new(self.since(start), "there is no time for these balls to move in");
            return Err(diagnostic.hint("put `play t for ever` above this line"));
        }
        let dragged = scene
            .variables
            .iter()
            .filter(|variable| matches!(variable.source, ValueSource::Input(Control::Drag(_), _)));
        let hint = "the pointer can move a vector that `drag` declared";
        let aim = self.eat("aiming").then(|| self.known_name(dragged.map(|q| &*q.name), hint)).transpose()?;
        Ok(Launcher { ball, aim })
    }

    /// Fails unless an input may open on this value, which was written from `start`.
    pub fn admits(&self, control: Control, value: &Value, start: usize) -> Result<(), Diagnostic> {
        let why = match control.fit(value.clone()) {
            Ok(fitted) if fitted.matches(value, 1e-12) => return Ok(()),
            Ok(_) => "it is outside the input's range".to_owned(),
            Err(why) => why.to_string(),
        };
        let diagnostic = Diagnostic::new(self.since(start), format!("the input cannot start with this value: {why}"));
        Err(diagnostic.hint("change the value or the range"))
    }

    /// Reads what follows `unit`, and gives a `formula` that unit.
    fn in_stated_unit(&mut self, formula: &Expr) -> Result<Expr, Diagnostic> {
        let start = self.position();
        let unit = self.unit()?;
        // The author of `v * 3.6 unit "km/h"` has converted it already.
        let has_a_plain_factor = |part: &Expr| matches!(&part.node, Node::Binary(Op::Multiply | Op::Divide, sides) if sides.iter().any(|side| side.unit.is_plain()));
        if formula.unit.is_typed() {
            return self
                .in_unit(formula.clone(), &unit, start)
                .map(|it| it.having_unit(unit.with_origin(Origin::Typed)));
        }
        let is_converted = formula.has_a_conversion();
        let converted = formula.converted_to(&unit).filter(|_| is_converted || !formula.any(&has_a_plain_factor));
        // A working must not have units that lead to another than the stated one.
        let as_it_is =
            || if is_converted || formula.unit == unit { formula.clone() } else { formula.without_stated_units() };
        Ok(converted.unwrap_or_else(as_it_is).having_unit(unit))
    }

    /// What follows `unit`. A word that is no real unit is a label, in which a power may be typed as `^2`.
    fn unit(&mut self) -> Result<Unit, Diagnostic> {
        let span = self.quoted().ok_or_else(|| self.expected("a unit in quotes").hint("write `unit \"N\"`"))?;
        let typed = self.source[span.clone()].trim();
        if !(1..=MAX_UNIT).contains(&typed.chars().count()) {
            return Err(Diagnostic::new(span, "a unit has from 1 to 20 characters, which is the limit")
                .hint("write `unit \"m/s\"`"));
        }
        let powers = [("^-1", "⁻¹"), ("^-2", "⁻²"), ("^2", "²"), ("^3", "³")];
        let label =
            || Unit::label(&powers.iter().fold(typed.to_owned(), |unit, (typed, raised)| unit.replace(typed, raised)));
        Ok(parse_unit(typed).map_or_else(label, |unit| unit.with_origin(Origin::Stated)))
    }

    pub fn describe(&mut self, word: &str, description: &mut Description) -> Result<(), Diagnostic> {
        let start = self.position();
        if word == "unit" {
            let unit = self.unit()?;
            if !description.unit.is_typed() {
                description.unit = unit;
            } else if unit != description.unit {
                let diagnostic =
                    Diagnostic::new(self.since(start), format!("the value is in {} already", description.unit));
                return Err(diagnostic.hint("remove `unit`, and write the value in the unit that you want"));
            }
        } else if word == "scale" {
            let scale = *description.scale.insert(self.fixed_in_as(Type::NUMBER, &description.unit, Value::number)?);
            if !(1e-3..=1e6).contains(&scale) {
                let diagnostic = Diagnostic::new(self.since(start), "a scale must be from 0.001 to a million");
                return Err(diagnostic.hint("give how much one square of the grid stands for, as in `scale 10`"));
            }
        } else if word == "typed" {
            description.is_typed = true;
        } else if word == "label" {
            description.label = Some(self.text()?);
        } else if let ColourRule::Chosen(_) = description.colour_rule.insert(self.colour_rule()?) {
            let diagnostic = Diagnostic::new(self.since(start), "a name keeps one colour");
            return Err(diagnostic.hint("put the choice of colour on the mark that draws it"));
        }
        Ok(())
    }

    pub fn step(&mut self, ty: Type, unit: &Unit) -> Result<f64, Diagnostic> {
        let start = self.position();
        let step = self.fixed_in_as(ty, unit, Value::amount)?;
        if ty == Type::ANGLE
            && let Ok(whole @ 1..=6) = self.written(start).parse::<u8>()
        {
            let span = self.since(start);
            self.check_radians(&Expr::number(whole.into()), span.clone(), span, 1.0);
        }
        if !(1e-4..=1e6).contains(&step) {
            let diagnostic = Diagnostic::new(self.since(start), "a step must be from 0.0001 to a million");
            return Err(diagnostic.hint("try `step 0.5`"));
        }
        Ok(step)
    }

    fn drag(&mut self, value: &Value, description: &mut Description, scene: &Scene) -> Result<Control, Diagnostic> {
        let mut constraint = Constraint::Free;
        let mut step = None;
        let mut within = None;
        let is_in_space = value.vector3().is_ok();
        let list = matches!(value, Value::List(_));
        let count = value.inner_values();
        let (mut fewest, mut most) = (count, count);
        loop {
            let start = self.position();
            let refuse = |line: &Self, message, hint| Err(Diagnostic::new(line.since(start), message).hint(hint));
            match self.clause()? {
                None => {
                    // A handle moves by half a square of the grid.
                    let scale = description.scale.unwrap_or_else(|| scene.scales.of(&description.unit));
                    description.has_usual_step = step.is_none();
                    let drag_rule = DragRule { constraint, step: step.unwrap_or(0.5 * scale) };
                    return Ok(if list {
                        Control::Corners { drag_rule, fewest, most }
                    } else if is_in_space {
                        Control::DragInSpace { step: drag_rule.step, within }
                    } else {
                        Control::Drag(drag_rule)
                    });
                }
                Some("within") if is_in_space => {
                    let corner = self.fixed_in_as(Type::VECTOR3, &description.unit, Value::vector3)?;
                    self.expect("to")?;
                    within =
                        Some(Bounds3::new(corner, self.fixed_in_as(Type::VECTOR3, &description.unit, Value::vector3)?));
                }
                Some("turning") if is_in_space => {
                    return refuse(
                        self,
                        "only a flat vector can be `turning`",
                        "drag it freely, and use its `unit(…)`",
                    );
                }
                Some("within") => constraint = Constraint::Within(self.bounds(&description.unit)?),
                Some("step") => step = Some(self.step(Type::NUMBER, &description.unit)?),
                Some("turning") => match value.vector().map(Vec2::length) {
                    Ok(length) if length.is_normal() => {
                        constraint = Constraint::Turning(without_rounding_error(length, 0.0));
                    }
                    _ => {
                        let hint = "try `drag v = polar(3, 30°) turning`";
                        return refuse(self, "only a vector with a length can turn", hint);
                    }
                },
                Some("up") => {
                    self.expect("to")?;
                    let limit = self.fixed_as(Type::NUMBER, Value::number)?;
                    self.expect("corners")?;
                    if !list || !(3.0..=MAX_ITEMS as f64).contains(&limit) {
                        return refuse(
                            self,
                            "only a list of points has corners, from 3 to 1,000",
                            "try `up to 8 corners`",
                        );
                    }
                    fewest = 3;
                    most = limit as usize;
                }
                Some(word) => self.describe(word, description)?,
            }
        }
    }

    fn slider(&mut self, ty: Type, description: &mut Description) -> Result<Control, Diagnostic> {
        let start = self.position();
        let mut end = |word| {
            self.expect(word).map_err(|diagnostic| diagnostic.hint("a slider reads `slider k = 1 from 0 to 5`"))?;
            self.fixed_in_as(ty, &description.unit, Value::amount)
        };
        let (min, max) = (end("from")?, end("to")?);
        if max - min < 1e-3 || min.abs().max(max.abs()) > 1e9 {
            let diagnostic =
                Diagnostic::new(self.since(start), "a slider must go up by at least 0.001, and stay within a billion");
            return Err(diagnostic.hint("put the smaller number first"));
        }
        // From twenty to two hundred stops, at round numbers.
        let mut step = 10_f64.powf(((max - min) / 20.0).log10().floor());
        while let Some(word) = self.clause()? {
            match word {
                "step" => step = self.step(ty, &description.unit)?,
                _ => self.describe(word, description)?,
            }
        }
        Ok(Control::Slider { min, max, step })
    }
}
