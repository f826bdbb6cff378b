//! A projectile's flight to level ground, and its velocity's components at chosen moments.

use super::{Addition, Body, BodyKind, live};
use crate::edit::board::snap_points::term;
use crate::edit::board::{Board, BoardError, Quantity, WrittenForm, entry, heading_in_degrees};
use crate::edit::{Edits, Label, Restyling};
use crate::expr::Type;
use crate::figure::{round_to, turned};
use crate::geometry::Vec2;
use crate::lesson::model::{ValueSource, Variable};
use crate::lesson::{Control, Inputs, Lesson, Measure};
use crate::locale::Message;
use crate::syntax::{Vocabulary, parse_unit};
use crate::units::Kind;

/// The speed of a new projectile, in m/s.
const USUAL_SPEED: f64 = 20.0;

impl<'a> Board<'a> {
    /// Writes the entry of a new velocity to launch a projectile with, and returns its name too.
    pub(in crate::edit::board) fn launch_entry(self, from: &str) -> (String, String) {
        let name = self.name_like("u");
        let velocity = usual_launch(35.0);
        let statements =
            format!("drag {name} = {velocity} colour black\narrow {name} from {from} showing length, angle");
        (entry("launch velocity", &statements), name)
    }

    /// Makes an arrow show its speed and its angle. One that has no unit yet gets a speed, and is called `u`.
    pub(in crate::edit::board) fn with_launch_arrow(self, statement: usize) -> Result<Lesson, BoardError> {
        let subject = self.scene().marks.get(statement).and_then(|rule| rule.shape_rule.subject()?.name());
        let plain = subject.and_then(|name| self.scene().variable(name)).filter(|it| it.unit.is_plain());
        let mut lesson = self.edited(Edits::new())?;
        if let Some(plain) = plain {
            let drawn = self.lesson.values(self.step, &Inputs::default()).get(&plain.name).ok();
            let heading = heading_in_degrees(drawn.and_then(|drawn| drawn.vector().ok()).unwrap_or_default());
            lesson = self.with_input(&plain.name, &usual_launch(heading.round()))?;
            if self.figure().look(statement).is_some_and(|look| look.label == Label::Usual) {
                let label = Label::Maths(format!(r"\vec {}", self.name_like("u")));
                let (labelled, _) = Board { lesson: &lesson, ..self }.labelled(statement, &label)?;
                lesson = Board { lesson: &labelled, ..self }.named_as_labelled(statement).unwrap_or(lesson);
            }
        }
        [Measure::Length, Measure::Angle].into_iter().try_fold(lesson, |lesson, measure| {
            Ok(Board { lesson: &lesson, ..self }.figure().restyled(statement, &Restyling::Measure(measure, true))?)
        })
    }

    /// Writes a projectile with its top. One that is not thrown upwards, in this `direction`, starts on a cliff.
    pub(in crate::edit::board) fn projectile_entries(self, from: &str, velocity: &str, direction: Vec2) -> String {
        let body = Body { kind: BodyKind::Projectile, name: self.name_like("flight").as_str().into() };
        let (name, h, (g, gravity_entry)) = (&body.name, self.name_like("h"), self.gravity());
        let (u, rises) = (term(velocity), direction.y > 0.0);
        let statements = [
            format!("slider {h} = {} m from 0 m to 50 m", if rises { 0 } else { 20 }),
            format!("{name} = ball(at: {from}, velocity: {velocity}, gravity: {g} * (0, -1), radius: 0)"),
            format!("{name}_time = max(({u}.y + sqrt({u}.y^2 + 2 * {g} * {h})) / {g}, 0)"),
            format!("{name}_foot = position({name}, 0) + {h} * (0, -1)"),
            format!("path {name} for {name}_time colour grey"),
            format!("wall {name}_foot along (1, 0)"),
            format!("brace {name}_foot to position({name}, 0) when {h} > 0"),
        ];
        let known_clock = self.scene().variables.iter().find(|it| matches!(it.source, ValueSource::Clock(_)));
        let time = known_clock.map_or_else(|| self.name_like("time"), |clock| clock.name.to_string());
        let play =
            if known_clock.is_some() { String::new() } else { format!("play {time} for max({name}_time, 0.1 s)\n") };
        let ball = format!("{play}point position({name}, min({time}, {name}_time)) label \"\" colour black");
        let results = [
            ("time", live(&body.part("time")).into()),
            ("range", live(&format!("abs({u}.x) * {name}_time")).into()),
            ("height", live(&format!("{h} + max({u}.y, 0)^2 / (2 * {g})")).into()),
        ];
        let say = format!("say \"{}\"", self.lesson.locale.say_with(Message::ProjectileLands, results));
        [
            gravity_entry,
            entry("projectile", &statements.join("\n")),
            entry("moving ball", &ball),
            entry("range and height", &say),
            if rises { self.entry_of_the_top(&body, &g) } else { String::new() },
        ]
        .concat()
    }

    pub(super) fn additions_to_projectile(self, projectile: &Body, time_showing: f64) -> Vec<Addition> {
        let fixed = [("top_place", Addition::Top), ("landing_place", Addition::Landing)];
        let missing = fixed.into_iter().filter(|(ending, _)| !self.scene().is_defined(&projectile.part(ending)));
        [Addition::Moment { time_showing }].into_iter().chain(missing.map(|(_, addition)| addition)).collect()
    }

    pub(super) fn top_entry(self, projectile: &Body) -> String {
        let g = self.number_used_by(&projectile.part("time"), Kind::ACCELERATION);
        self.entry_of_the_top(projectile, g.map_or("g", |g| &g.name))
    }

    /// A projectile that does not rise is highest at its launch.
    fn entry_of_the_top(self, projectile: &Body, g: &str) -> String {
        let top = projectile.part("top");
        let time = format!("{top} = max(velocity({}, 0).y, 0) / {g}", projectile.name);
        let words = self.lesson.locale.say(Message::TopOfTheFlight);
        entry("top", &format!("{time}\n{}", moment(projectile, &top, &top, Some(words))))
    }

    /// Writes a moment whose time is a slider, which its point drags. It waits at the landing if the flight gets shorter.
    pub(super) fn moment_entry(self, projectile: &Body, time_showing: f64) -> String {
        let mut names = (1..).map(|number: u32| format!("t{number}"));
        let name = names.find(|name| !self.scene().is_defined(name)).unwrap_or_default();
        let landing = self.seconds(&projectile.part("time")).unwrap_or(0.0);
        let is_in_flight = 0.0 < time_showing && time_showing < landing;
        let time = if is_in_flight { round_to(time_showing, 0.01) } else { self.free_time(projectile, landing) };
        let slider = format!("slider {name} = {time} s from 0 s to {} s", landing.ceil().max(1.0));
        let marks = moment(projectile, &name, &format!("min({name}, {})", projectile.part("time")), None);
        entry(&format!("moment {name}"), &format!("{slider}\n{marks} dragging {name}"))
    }

    /// A round time near the middle of the longest part of the flight that has no moment.
    fn free_time(self, projectile: &Body, landing: f64) -> f64 {
        let names = self.moments(projectile).map(|moment| moment.name.to_string()).chain([projectile.part("top")]);
        let taken = names.filter_map(|name| self.seconds(&name)).filter(|&time| time < landing);
        let mut times: Vec<f64> = taken.chain([0.0, landing]).collect();
        times.sort_by(f64::total_cmp);
        // The launch has an arrow and an angle already, so its part counts as shorter.
        let room = |ends: &&[f64]| (ends[1] - ends[0]) * if ends[0] == 0.0 { 0.9 } else { 1.0 };
        let longest = times.windows(2).max_by(|a, b| room(a).total_cmp(&room(b)));
        round_to(longest.map_or(0.0, |ends| ends[0].midpoint(ends[1])), if landing > 1.0 { 0.1 } else { 0.01 })
    }

    /// The sliders of a projectile's moments.
    pub(super) fn moments(self, projectile: &Body) -> impl Iterator<Item = &'a Variable> {
        self.scene().variables.iter().filter(move |time| {
            let is_a_slider = matches!(time.source, ValueSource::Input(Control::Slider { .. }, _));
            let is_on_the_path = || self.used_by(&format!("{}_place", time.name)).any(|it| it.name == projectile.name);
            is_a_slider && time.ty == Type::NUMBER && is_on_the_path()
        })
    }

    /// The edits that make each moment's slider end at the first whole second after both its value and the landing.
    pub(super) fn edits_to_moments(self, projectile: &Body) -> Edits {
        let edit = |moment: &Variable| {
            let ValueSource::Input(Control::Slider { max, .. }, _) = moment.source else { return None };
            let end = self.seconds(&projectile.part("time"))?.max(self.seconds(&moment.name)?).ceil().max(1.0);
            self.edit_to_slider_end(moment, "to", end).filter(|_| end != max)
        };
        self.moments(projectile).filter_map(edit).collect()
    }

    fn seconds(self, name: &str) -> Option<f64> {
        self.lesson.values(self.step, &Inputs::default()).get(name).ok()?.number().ok()
    }
}

pub(super) fn landing_entry(projectile: &Body) -> String {
    entry("landing", &moment(projectile, &projectile.part("landing"), &projectile.part("time"), None))
}

fn usual_launch(degrees: f64) -> Quantity {
    let unit = parse_unit("m/s").unwrap_or_default();
    Quantity { value: turned(USUAL_SPEED, degrees).into(), unit, form: WrittenForm::SizeAndAngle }
}

/// The statements that draw the velocity's components at a `time`. The point is last.
///
/// The top has no vertical arrow to label, so its point's label has `top_words` and that component.
fn moment(projectile: &Body, name: &str, time: &str, top_words: Option<&str>) -> String {
    let (ball, place, velocity) = (&projectile.name, format!("{name}_place"), format!("{name}_velocity"));
    // A name's number has that name's colour, so the labels work the velocity out again and keep their arrows' colours.
    let [x, y] = ["x", "y"].map(|axis| format!("$v_{axis} = {}$", live(&format!("velocity({ball}, {time}).{axis}"))));
    let t = format!("$t = {}$", live(time));
    let (at_the_point, y) = match top_words {
        Some(words) => (format!("{words}: {t}, {y}"), String::new()),
        None => (t, y),
    };
    let statements = [
        format!("{place} = position({ball}, {time})"),
        format!("{velocity} = velocity({ball}, {time})"),
        format!("arrow ({velocity}.x, 0) from {place} colour blue label \"{x}\""),
        format!("arrow (0, {velocity}.y) from {place} colour red label \"{y}\""),
        format!("point position({ball}, {time}) colour black label \"{at_the_point}\""),
    ];
    statements.join("\n")
}
