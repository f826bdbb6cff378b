//! A board is a lesson that its user adds to. Each change gives the lesson's new text.

mod chosen_scales;
mod completion;
mod constructions;
mod drawn;
#[cfg(test)]
mod drawn_tests;
mod entries;
mod examples;
mod from_lesson;
mod inputs;
mod mechanics;
mod name_or_unit;
mod new_letters;
mod order;
mod places;
mod quantity;
mod rename;
#[cfg(test)]
mod rename_tests;
mod scale_names;
mod snap_points;
mod spelling;
#[cfg(test)]
mod tests;
mod typed;
#[cfg(test)]
mod unit_tests;
mod view;

use super::EditableFigure;
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{Name, Notation, Value, letter};
use crate::figure::Figure;
use crate::geometry::Vec2;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::Scene;
use crate::lesson::symbols::is_point;
use crate::lesson::{Inputs, Lesson};
use crate::locale::{Locale, Message};
use crate::syntax::Vocabulary;
use crate::text::Hue;
use crate::units::Unit;
pub use completion::{Completion, Completions};
pub use constructions::Construction;
pub use drawn::Endpoint;
pub use examples::Example;
pub use mechanics::{Body, BodyChange, Setting};
pub use quantity::{Quantity, WrittenForm, bearing_in_degrees, heading_in_degrees};
pub use snap_points::{SelectedMark, SnapPoint};
pub use spelling::as_typed;

const VECTOR_NAMES: &str = "abcdefghuvw";
const POINT_NAMES: &str = "PQRSTUVW";
/// Where new things go, in turn. No two vectors are parallel, and small sums of them stay in view.
const VECTORS: [(f64, f64); 7] =
    [(3.0, 1.0), (-1.0, 2.0), (2.0, -3.0), (1.0, 4.0), (-3.0, -2.0), (-4.0, 1.0), (4.0, -1.5)];
const POINTS: [(f64, f64); 9] = [
    (-5.0, 3.0),
    (-2.0, 5.0),
    (3.0, 4.0),
    (6.0, 2.0),
    (-6.0, -1.0),
    (-3.0, -4.0),
    (5.0, -3.0),
    (1.0, -5.0),
    (-4.0, 2.0),
];

/// What a button over the board draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Tool {
    Vector,
    Point,
    Segment,
    Line,
    Polygon,
}

impl Tool {
    /// What its button says.
    pub fn name(self) -> Message {
        match self {
            Self::Vector => Message::ToolVector,
            Self::Point => Message::ToolPoint,
            Self::Segment => Message::ToolSegment,
            Self::Line => Message::ToolLine,
            Self::Polygon => Message::ToolPolygon,
        }
    }
}

/// Why a board cannot be changed as it was asked to be.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.in_language(Locale::English))]
pub enum BoardError {
    Repeated(String),
    NameTaken(Name),
    InUse,
    Circular,
    Diagnostic(#[from] Diagnostic),
}

impl BoardError {
    pub fn in_language(&self, locale: Locale) -> String {
        let wording = match self {
            Self::Repeated(line) => Message::OnTheBoardAlready.with([("text", format!("`{line}`").into())]),
            Self::NameTaken(name) => Message::NameIsOnTheBoard.with([("name", format!("`{name}`").into())]),
            Self::InUse => Message::EntryIsInUse.into(),
            Self::Circular => Message::EntriesAreCircular.into(),
            Self::Diagnostic(diagnostic) => return diagnostic.in_language(locale),
        };
        wording.in_language(locale)
    }
}

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub lesson: &'a Lesson,
    pub step: usize,
}

impl<'a> Board<'a> {
    /// Adds a thing in a free place, for someone who is not using a pointer.
    pub fn add(self, tool: Tool) -> Result<Lesson, BoardError> {
        let mut names = self.unused(if tool == Tool::Vector { VECTOR_NAMES } else { POINT_NAMES });
        let mut name = || names.next().unwrap_or_default();
        self.append(&match tool {
            Tool::Vector | Tool::Point => dragged(&name(), self.spot(tool == Tool::Point, 0), self.colour(0)),
            Tool::Line | Tool::Segment => {
                let (a, b) = (name(), name());
                let ends = dragged(&a, self.spot(true, 0), "") + &dragged(&b, self.spot(true, 1), "");
                ends + &drawn::line_entry(tool, &a, &b)
            }
            Tool::Polygon => {
                let mut names = (1..).map(|number| format!("shape{number}"));
                let name = names.find(|name| self.scene().variable(name).is_none()).unwrap_or_default();
                self.polygon(&name, &self.spot_for_triangle(), &Unit::PLAIN)
            }
        })
    }

    /// The entries for a new polygon. Its corners are lettered from A, unless a name would then mean two points.
    fn polygon(self, name: &str, corners: &[Vec2], unit: &Unit) -> String {
        let is_free = |index: usize| self.scene().variable(&letter(index)).is_none();
        if self.lettered_polygon().is_none() && (0..corners.len()).all(is_free) {
            return dragged(name, Quantity::new(Value::from_points(corners.iter().copied()), unit), "");
        }
        let names: Vec<String> = self.unused(POINT_NAMES).take(corners.len()).collect();
        polygon_of_points(name, &names, corners, unit)
    }

    /// The name and the corners of the input whose corners the figure letters.
    fn lettered_polygon(self) -> Option<(&'a Name, Vec<Vec2>)> {
        self.scene().marks.iter().find_map(|rule| {
            let ShapeRule::Polygon { corners, lettered: true } = &rule.shape_rule else { return None };
            let name = corners.name()?;
            Some((name, self.lesson.find_input(self.step, name).ok()?.opening.points().ok()?))
        })
    }

    fn scene(self) -> &'a Scene {
        &self.lesson.scenes[self.lesson.steps[self.step].scene]
    }

    /// Free names: these letters, and then the same with numbers.
    fn unused(self, letters: &'a str) -> impl Iterator<Item = String> {
        let numbers = [String::new()].into_iter().chain((2..).map(|number: u32| number.to_string()));
        let names = numbers.flat_map(move |number| letters.chars().map(move |letter| format!("{letter}{number}")));
        names.filter(move |name| !self.scene().is_defined(name) && !self.scene().is_function(name))
    }

    /// A place for a point or a vector where no handle is, after skipping some.
    fn spot(self, point: bool, skip: usize) -> Value {
        let spots: &[_] = if point { &POINTS } else { &VECTORS };
        let shifts = (0..).map(|round| Vec2::new(f64::from(round % 4) * -0.5, f64::from(round / 4) * -0.5));
        let all = shifts.flat_map(|shift| spots.iter().map(move |&(x, y)| Value::from(Vec2::new(x, y) + shift)));
        let taken: Vec<&Value> = self.lesson.inputs(self.step).map(|input| input.opening).collect();
        all.filter(|spot| !taken.contains(&spot)).nth(skip).unwrap_or(Value::from(Vec2::ZERO))
    }

    /// The corners of a triangle, none of which is where a handle is.
    fn spot_for_triangle(self) -> [Vec2; 3] {
        let handles = self.opening_figure().handles;
        let is_free = |corner: &Vec2| handles.iter().all(|handle| handle.position() != *corner);
        let mut triangles = (0..).map(|number: i32| {
            let column = f64::from(number % 3);
            let row = f64::from(number / 3 % 3);
            let round = f64::from(number / 9);
            let shift = Vec2::new(-3.5 * column - 0.5 * round, 3.5 * row);
            [(2.0, -5.0), (6.0, -4.5), (4.0, -2.0)].map(|(x, y)| Vec2::new(x, y) + shift)
        });
        triangles.find(|corners| corners.iter().all(is_free)).unwrap_or([Vec2::ZERO; 3])
    }

    /// The least used colour, after skipping some. Colours are written out, so that a removal changes none.
    fn colour(self, skip: usize) -> &'static str {
        let marks = self.opening_figure().marks;
        let mut hues = Hue::AUTOMATIC;
        hues.sort_by_key(|&hue| marks.iter().filter(|mark| mark.ink.hue == hue).count());
        hues[skip % hues.len()].name()
    }

    /// What the board shows as it opens. Each drag is written into its text, so that is what it shows between drags.
    pub fn opening_figure(self) -> Figure {
        self.lesson.evaluate(self.step, &Inputs::default(), Notation::DEFAULT).figure
    }

    fn figure(self) -> EditableFigure<'a> {
        EditableFigure { lesson: self.lesson, step: self.step, stage: self.lesson.steps[self.step].last_stage() }
    }

    fn append(self, entries: &str) -> Result<Lesson, BoardError> {
        Ok(self.edited_with_places(vec![self.figure().addition(entries.trim_end())])?)
    }

    fn edited(self, edits: Vec<(Span, String)>) -> Result<Lesson, BoardError> {
        Ok(self.lesson.edited(edits)?)
    }
}

/// The entries for a point at each corner, and for the polygon that joins them.
fn polygon_of_points(name: &str, corner_names: &[String], corners: &[Vec2], unit: &Unit) -> String {
    let points =
        corner_names.iter().zip(corners).map(|(name, &corner)| dragged(name, Quantity::new(corner.into(), unit), ""));
    let statements = format!("{name} = [{}]\npolygon {name} filled", corner_names.join(", "));
    points.chain([entry(&format!("polygon {name}"), &statements)]).collect()
}

fn entry(name: &str, statements: &str) -> String {
    format!("\n# {name}\n{statements}\n")
}

/// The entry for a new input that is an arrow, whatever its name.
fn dragged_arrow(name: &str, quantity: &Quantity, colour: &str) -> String {
    let is_on_a_bearing = quantity.form == WrittenForm::SizeAndBearing && quantity.unit.is_typed();
    let showing = if is_on_a_bearing { " showing bearing" } else { "" };
    entry(&format!("vector {name}"), &format!("drag {name} = {quantity} colour {colour}\narrow {name}{showing}"))
}

/// The entry for a new input. Only an arrow takes the colour.
fn dragged(name: &str, quantity: impl Into<Quantity>, colour: &str) -> String {
    let quantity: Quantity = quantity.into();
    // A force such as `F = (3, 4) N` has a capital, and is no point.
    let may_be_a_place = quantity.unit.is_plain() || quantity.unit.kind().is_a_length();
    let slider = || format!("slider {name} = {quantity} {}", quantity.slider_range());
    let (kind, statements) = match &quantity.value {
        Value::Vector(_) if is_point(name) && may_be_a_place => {
            ("point", format!("drag {name} = {quantity}\npoint {name}"))
        }
        Value::Vector(_) => return dragged_arrow(name, &quantity, colour),
        Value::List(corners) => {
            let most = corners.len().max(12);
            ("polygon", format!("drag {name} = {quantity} up to {most} corners\npolygon {name} lettered filled"))
        }
        Value::Angle(_) => ("angle", slider()),
        _ => ("number", slider()),
    };
    entry(&format!("{kind} {name}"), &statements)
}
