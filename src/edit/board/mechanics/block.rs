//! A block's mass, the forces on it, and whether it stays at rest.

use super::{Addition, Body, live};
use crate::edit::board::{Board, entry};
use crate::expr::name_tex;
use crate::lesson::Inputs;
use crate::lesson::model::{ValueSource, Variable};
use crate::locale::Message;
use crate::units::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Weight,
    Normal,
    Friction,
}

impl Force {
    const ALL: [Self; 3] = [Self::Weight, Self::Normal, Self::Friction];

    /// The ending of the block's part that is this force, the name that it is drawn by, and its colour.
    fn ending_name_and_colour(self) -> [&'static str; 3] {
        match self {
            Self::Weight => ["weight", "W", "red"],
            // A name `N` would make each `20 N` that is typed later a question of which is meant.
            Self::Normal => ["normal", "R", "blue"],
            Self::Friction => ["friction", "F", "orange"],
        }
    }
}

impl<'a> Board<'a> {
    pub(super) fn additions_to_block(self, block: &Body) -> Vec<Addition> {
        if self.formula(&block.part("rests")).is_none() {
            return vec![Addition::Mass];
        }
        let missing: Vec<Force> = self.missing_forces(block).collect();
        let all = (!missing.is_empty() || !self.has_a_verdict(block)).then_some(Addition::AllForces);
        all.into_iter().chain(missing.into_iter().map(Addition::Force)).chain([Addition::Pull]).collect()
    }

    /// Writes a block's mass and its coefficient of friction, and the forces that follow, which are not drawn yet.
    ///
    /// The load is all but the surface's forces. The surface only pushes, and friction is as large as is needed, up to μR.
    pub(in crate::edit::board) fn mass_entries(self, block: &Body) -> String {
        let (name, (g, gravity_entry)) = (&block.name, self.gravity());
        let (m, mu) = (self.name_like("m"), self.name_like("mu"));
        let (along, up) = (format!("unit({name}_along)"), format!("unit({name}_up)"));
        let statements = [
            format!("slider {m} = 5 kg from 0.5 kg to 10 kg step 0.5 kg"),
            format!("slider {mu} = 0.5 from 0 to 1"),
            format!("{name}_weight = {m} * {g} * (0, -1)"),
            format!("{name}_load = {name}_weight"),
            format!("{name}_normal = max(-dot({name}_load, {up}), 0) * {up}"),
            format!("{name}_limit = {mu} * length({name}_normal)"),
            format!("{name}_friction = -clamp(dot({name}_load, {along}), -{name}_limit, {name}_limit) * {along}"),
            format!("{name}_acceleration = ({name}_load + {name}_normal + {name}_friction) / {m}"),
            format!("{name}_uphill = if {name}_along.y < 0 then -{name}_along else {name}_along"),
            format!("{name}_rests = ({name}_normal + {name}_friction = -{name}_load)"),
            format!("text \"{}\" at {name} - 0.6 * {name}_uphill", live(&m)),
            format!("text \"${} = {}$\" at {name} + 1.5 * {name}_uphill - 2.2 * {name}_up", name_tex(&mu), live(&mu)),
        ];
        gravity_entry + &entry("mass", &statements.join("\n"))
    }

    pub(super) fn force_entry(self, block: &Body, force: Force) -> String {
        let [ending, name, colour] = force.ending_name_and_colour();
        let name = self.name_like(name);
        let (middle, along) = (&block.name, block.part("along"));
        // Friction is often too short to reach out of the block, so it starts on the face that it points out of.
        let tail = match force {
            Force::Friction => format!("{middle} + sign(dot({name}, {along}) / length({middle}_weight)) * {along}"),
            Force::Weight | Force::Normal => middle.to_string(),
        };
        let statements = format!("{name} = {middle}_{ending} colour {colour}\narrow {name} from {tail} showing length");
        entry(if force == Force::Normal { "normal force" } else { ending }, &statements)
    }

    pub(super) fn entries_of_all_forces(self, block: &Body) -> String {
        let forces = self.missing_forces(block).map(|force| self.force_entry(block, force));
        forces.chain((!self.has_a_verdict(block)).then(|| self.verdict_entry(block))).collect()
    }

    /// Writes a force up the slope, which is two fifths of the block's weight.
    pub(super) fn pull_entry(self, block: &Body) -> String {
        let values = self.lesson.values(self.step, &Inputs::default());
        let now = |ending| values.get(&block.part(ending)).ok().and_then(|it| it.vector().ok()).unwrap_or_default();
        let degrees = now("uphill").heading().unwrap_or(0.0).to_degrees().round();
        let size = (0.4 * now("weight").length()).ceil();
        let name = self.name_like("P");
        let statements = format!(
            "drag {name} = polar({size} N, {degrees}°) colour purple\narrow {name} from {} showing length",
            block.name
        );
        entry("pull", &statements)
    }

    /// Writes the sentence that says what the block does, and a mark that says so in an exported figure too.
    fn verdict_entry(self, block: &Body) -> String {
        let name = &block.name;
        let size = |ending| live(&format!("length({})", block.part(ending)));
        let symbol_of = |force: Force| {
            let drawn = self.drawn_force(block, force).map(|variable| variable.name.to_string());
            name_tex(&drawn.unwrap_or_else(|| self.name_like(force.ending_name_and_colour()[1])))
        };
        let (normal, friction) = (symbol_of(Force::Normal), symbol_of(Force::Friction));
        let mu = self.number_used_by(&block.part("limit"), Kind::NONE).map_or(r"\mu".into(), Variable::symbol);
        let mass = self.number_used_by(&block.part("weight"), Kind::MASS).map(|mass| live(&mass.name));
        let (limit, acceleration) = (live(&block.part("limit")), format!("$a = {}$", size("acceleration")));
        let say = |message, reason: String, condition: String| {
            let values = [
                ("mass", mass.clone().unwrap_or_default().into()),
                ("reason", reason.into()),
                ("acceleration", acceleration.clone().into()),
            ];
            format!("say \"{}\" when {condition}", self.lesson.locale.say_with(message, values))
        };
        let at_rest = self.lesson.locale.say(Message::BlockAtRest);
        let direction = format!("unit({name}_acceleration)");
        let statements = [
            say(Message::BlockRests, format!(r"${friction} \le {mu} {normal} = {limit}$"), format!("{name}_rests")),
            say(Message::BlockIsFree, format!("${normal} = 0$"), format!("length({name}_normal) = 0")),
            say(Message::BlockSlides, format!("${friction} = {mu} {normal}$"), format!("not {name}_rests")),
            format!(
                "arrow 1.5 * {direction} from {name} + 1.8 * {name}_up + 0.9 * {direction} dashed colour green \
                 label \"{acceleration}\" when not {name}_rests"
            ),
            format!(
                "text \"{at_rest}\" at {name} + 2 * {name}_up - 1.2 * {name}_uphill colour green when {name}_rests"
            ),
        ];
        entry("at rest or sliding", &statements.join("\n"))
    }

    fn has_a_verdict(self, block: &Body) -> bool {
        let rests = block.part("rests");
        let mut conditions = self.figure().own_stage().verdicts.iter().flat_map(|(_, condition)| condition);
        conditions.any(|condition| condition.name().is_some_and(|name| **name == *rests))
    }

    fn missing_forces(self, block: &Body) -> impl Iterator<Item = Force> {
        Force::ALL.into_iter().filter(move |&force| self.drawn_force(block, force).is_none())
    }

    /// The variable that draws a force, under whatever name it has been given since.
    fn drawn_force(self, block: &Body, force: Force) -> Option<&'a Variable> {
        let part = block.part(force.ending_name_and_colour()[0]);
        self.scene().variables.iter().find(|variable| {
            let is_the_force =
                matches!(&variable.source, ValueSource::Formula(formula) if formula.name().is_some_and(|it| **it == *part));
            is_the_force && *variable.name != *block.part("load")
        })
    }
}
