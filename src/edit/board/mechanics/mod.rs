//! The bodies on a board: blocks, projectiles and balls. Each has numbers that can be typed, and things to add.
//!
//! A body is only statements. Its parts are named after it, so the block `G` has `G_weight`, and that is how they are found.

mod ball;
mod block;
mod block_load;
mod projectile;
mod scales;
mod settings;
#[cfg(test)]
mod tests;

use super::{Board, BoardError, entry};
use crate::expr::{Expr, Name, Type};
use crate::lesson::Lesson;
use crate::lesson::model::{ValueSource, Variable};
use crate::locale::Message;
use crate::syntax::Vocabulary;
use crate::units::Kind;
use block::Force;
pub use settings::Setting;

/// The endings of the names of a block's parts, which change with its own name.
pub(super) const PARTS_OF_A_BLOCK: [&str; 11] =
    ["slope", "along", "up", "uphill", "weight", "load", "normal", "limit", "friction", "acceleration", "rests"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub kind: BodyKind,
    /// The name of a block's middle, or of a ball.
    pub name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BodyKind {
    Block,
    Projectile,
    Ball,
}

impl BodyKind {
    pub fn name(self) -> Message {
        match self {
            Self::Block => Message::MakeBlock,
            Self::Projectile => Message::MakeProjectile,
            Self::Ball => Message::MakeBall,
        }
    }
}

impl Body {
    fn part(&self, ending: &str) -> String {
        format!("{}_{ending}", self.name)
    }
}

/// What can be added to a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Addition {
    /// A mass for a block that has none.
    Mass,
    /// Each force that is not drawn yet, and what the block does under them.
    AllForces,
    Force(Force),
    /// A force that can be dragged, which the other forces on the block then answer.
    Pull,
    /// The velocity's components at the time that is showing, if that is in the flight, and otherwise at a free place.
    Moment {
        time_showing: f64,
    },
    Top,
    Landing,
    Gravity,
}

impl Addition {
    /// What its button says.
    pub fn name(self) -> Message {
        match self {
            Self::Mass => Message::BodyMass,
            Self::AllForces => Message::AddAllForces,
            Self::Force(Force::Weight) => Message::MakeWeight,
            Self::Force(Force::Normal) => Message::MakeNormalForce,
            Self::Force(Force::Friction) => Message::MakeFriction,
            Self::Pull => Message::AddPull,
            Self::Moment { .. } => Message::AddMoment,
            Self::Top => Message::AddTop,
            Self::Landing => Message::AddLanding,
            Self::Gravity => Message::AddGravity,
        }
    }
}

pub enum BodyChange {
    Add(Addition),
    /// Gives a setting this amount, in its own unit.
    Set(Setting, f64),
    /// Takes away a setting that [`Setting::can_be_removed`].
    Remove(Setting),
}

impl<'a> Board<'a> {
    pub fn bodies(self) -> Vec<Body> {
        let scene = self.scene();
        let body = |variable: &Variable| {
            let has = |ending: &str| scene.is_defined(&format!("{}_{ending}", variable.name));
            let kind = match &variable.source {
                ValueSource::Formula(formula) if formula.calls("ball") && has("time") => BodyKind::Projectile,
                ValueSource::Formula(formula) if formula.calls("ball") => BodyKind::Ball,
                _ if variable.ty == Type::VECTOR && has("along") && has("up") => BodyKind::Block,
                _ => return None,
            };
            Some(Body { kind, name: variable.name.clone() })
        };
        scene.variables.iter().filter_map(body).collect()
    }

    /// The body that a mark is drawn from, or else one whose slope or launch it draws.
    pub fn body_of(self, statement: usize) -> Option<Body> {
        let scene = self.scene();
        let formulas = scene.marks.get(statement)?.shape_rule.expressions();
        let is_drawn_from = |body: &&Body| {
            let is_its_part = |it: &Variable| it.name == body.name || it.name.starts_with(&body.part(""));
            formulas.iter().any(|formula| scene.depends_on(formula, is_its_part))
        };
        let is_made_from = |body: &&Body| {
            let own = self.formula(&body.part("slope")).or(self.formula(&body.name));
            let is_drawn = |it: &Variable| formulas.iter().any(|formula| formula.names().contains(&it.name));
            own.is_some_and(|own| scene.depends_on(own, is_drawn))
        };
        let bodies = self.bodies();
        bodies.iter().find(is_drawn_from).or_else(|| bodies.iter().find(is_made_from)).cloned()
    }

    /// What can be added to a body, while the board shows this time.
    pub fn additions(self, body: &Body, time_showing: f64) -> Vec<Addition> {
        match body.kind {
            BodyKind::Block => self.additions_to_block(body),
            BodyKind::Projectile => self.additions_to_projectile(body, time_showing),
            BodyKind::Ball => Vec::from_iter(self.argument(body, "gravity").is_none().then_some(Addition::Gravity)),
        }
    }

    pub fn change_body(self, body: &Body, change: &BodyChange) -> Result<Lesson, BoardError> {
        Board { lesson: &self.with_change(body, change)?, ..self }.with_scale_for(body)
    }

    fn with_change(self, body: &Body, change: &BodyChange) -> Result<Lesson, BoardError> {
        match *change {
            BodyChange::Add(Addition::Mass) => self.append(&self.mass_entries(body)),
            BodyChange::Add(Addition::AllForces) => self.append(&self.entries_of_all_forces(body)),
            BodyChange::Add(Addition::Force(force)) => self.append(&self.force_entry(body, force)),
            BodyChange::Add(Addition::Pull) => self.append(&self.pull_entry(body)),
            BodyChange::Add(Addition::Moment { time_showing }) => self.append(&self.moment_entry(body, time_showing)),
            BodyChange::Add(Addition::Top) => self.append(&self.top_entry(body)),
            BodyChange::Add(Addition::Landing) => self.append(&projectile::landing_entry(body)),
            BodyChange::Add(Addition::Gravity) => self.with_gravity(body),
            BodyChange::Set(ref setting, amount) => self.with_setting(body, setting, amount),
            BodyChange::Remove(_) if body.kind == BodyKind::Ball => self.with_argument(body, "gravity", None),
            BodyChange::Remove(ref moment) => {
                self.remove(self.entry_declaring(&moment.input).ok_or(BoardError::InUse)?)
            }
        }
    }

    /// Makes each block answer the forces that are now on it, and each moment's slider reach the landing.
    ///
    /// Returns `None` if all is so already.
    pub fn with_bodies_updated(self) -> Option<Lesson> {
        self.bodies().iter().fold(None, |updated, body| {
            let board = Board { lesson: updated.as_ref().unwrap_or(self.lesson), ..self };
            let edits = match body.kind {
                BodyKind::Block => board.edits_to_load(body),
                BodyKind::Projectile => board.edits_to_moments(body),
                BodyKind::Ball => Vec::new(),
            };
            (!edits.is_empty()).then(|| board.edited(edits).ok()).flatten().or(updated)
        })
    }

    /// The `wanted` name, with a number after it if it is taken.
    pub(super) fn name_like(self, wanted: &str) -> String {
        let mut names = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted}{number}")));
        names.find(|name| !self.scene().is_defined(name) && !self.scene().is_function(name)).unwrap_or_default()
    }

    /// The name of the board's strength of gravity, and the entry for it, which is empty if the board has it already.
    fn gravity(self) -> (String, String) {
        let is_gravity =
            |it: &&Variable| it.name.starts_with('g') && it.ty == Type::NUMBER && it.unit.kind() == Kind::ACCELERATION;
        if let Some(known) = self.scene().variables.iter().find(is_gravity) {
            return (known.name.to_string(), String::new());
        }
        let name = self.name_like("g");
        let entry = entry("gravity", &format!("slider {name} = 9.8 m/s² from 1 m/s² to 25 m/s² step 0.1 m/s²"));
        (name, entry)
    }

    fn formula(self, name: &str) -> Option<&'a Expr> {
        if let ValueSource::Formula(formula) = &self.scene().variable(name)?.source { Some(formula) } else { None }
    }

    /// The variables that a name's own formula mentions.
    fn used_by(self, name: &str) -> impl Iterator<Item = &'a Variable> + use<'a> {
        let names = self.formula(name).map(Expr::names).unwrap_or_default();
        names.into_iter().filter_map(move |name| self.scene().variable(&name))
    }

    /// The number of this kind that a name's own formula mentions, such as the mass in a weight.
    fn number_used_by(self, name: &str, kind: Kind) -> Option<&'a Variable> {
        self.used_by(name).find(|variable| variable.ty == Type::NUMBER && variable.unit.kind() == kind)
    }

    fn entry_declaring(self, name: &str) -> Option<usize> {
        let start = self.lesson.declaration(self.step, name)?.span.start;
        self.entries().iter().position(|entry| entry.span.contains(&start))
    }
}

/// A formula as a live value in a text.
fn live(formula: &str) -> String {
    format!("{{{{{formula}}}}}")
}
