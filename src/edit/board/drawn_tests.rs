//! Building on a board with the pointer.

use strum::IntoEnumIterator;

use super::*;
use crate::built_in::blank_board;
use crate::document::all_diagnostics;
use crate::edit::{Label, Restyling};
use crate::figure::Shape;
use crate::locale::Locale;
use crate::testing::assert_near;

struct Builder(Lesson);

impl Builder {
    fn new() -> Self {
        Self(Lesson::parse("board", &blank_board(Locale::English)).unwrap())
    }

    fn board(&self) -> Board<'_> {
        Board { lesson: &self.0, step: 0 }
    }

    /// Returns the end that a click at this place gives, which is on a snap point if one is there.
    fn spot(&self, (x, y): (f64, f64)) -> Endpoint {
        let snap_points = self.board().snap_points(&self.board().opening_figure());
        snap_points
            .into_iter()
            .find(|snap_point| snap_point.at == Vec2::new(x, y))
            .map_or(Endpoint::Free(Vec2::new(x, y)), Endpoint::On)
    }

    fn draw(self, tool: Tool, places: &[(f64, f64)]) -> Self {
        let spots: Vec<Endpoint> = places.iter().map(|&place| self.spot(place)).collect();
        Self(self.board().draw(tool, &spots, &self.board().opening_figure()).unwrap())
    }

    fn move_arrow(self, statement: usize, tail: (f64, f64)) -> Self {
        Self(self.board().move_arrow(statement, self.spot(tail), &self.board().opening_figure()).unwrap())
    }

    fn set(self, name: &str, x: f64, y: f64) -> Self {
        Self(self.board().open_on(&[(name.into(), Value::from(Vec2::new(x, y)))].into()).unwrap())
    }

    /// The points of each mark that has this noun.
    fn all(&self, noun: &str) -> Vec<Vec<(f64, f64)>> {
        let marks = self.board().opening_figure().marks.into_iter().filter(|mark| mark.shape.noun() == noun);
        marks.map(|mark| mark.shape.points().iter().map(|point| (point.x, point.y)).collect()).collect()
    }
}

#[test]
fn what_starts_on_a_point_or_a_tip_stays_attached() {
    let built = Builder::new()
        .draw(Tool::Point, &[(1.0, 1.0)])
        .draw(Tool::Vector, &[(1.0, 1.0), (3.0, 2.0)])
        .draw(Tool::Vector, &[(3.0, 2.0), (3.0, 5.0)])
        .draw(Tool::Segment, &[(3.0, 5.0), (1.0, 1.0)])
        .set("A", 0.0, -1.0)
        .set("a", 4.0, 0.0);
    assert_eq!(built.all("arrow"), [[(0.0, -1.0), (4.0, -1.0)], [(4.0, -1.0), (4.0, 2.0)]]);
    assert_eq!(built.all("line"), [[(4.0, 2.0), (0.0, -1.0)]]);
}

#[test]
fn a_shaft_moves_an_arrow_with_what_is_on_it_and_attaches_it_to_a_later_tip() {
    let two =
        Builder::new().draw(Tool::Vector, &[(0.0, 0.0), (1.0, 0.0)]).draw(Tool::Vector, &[(5.0, 5.0), (5.0, 7.0)]);
    let chained = two.move_arrow(0, (5.0, 7.0)).set("b", 0.0, 1.0);
    assert_eq!(chained.all("arrow"), [[(5.0, 5.0), (5.0, 6.0)], [(5.0, 6.0), (6.0, 6.0)]]);
    // The first arrow now follows the second, so the second cannot be attached to it.
    assert_eq!(chained.move_arrow(0, (6.0, 6.0)).all("arrow"), [[(6.0, 6.0), (6.0, 7.0)], [(6.0, 7.0), (7.0, 7.0)]]);
}

/// Statements 0 to 2 are the arrows (4, 0) and (1, 2) from (1, 1), and a segment of slope 1. The rest are points.
fn some_marks() -> Builder {
    Builder::new()
        .draw(Tool::Vector, &[(1.0, 1.0), (5.0, 1.0)])
        .draw(Tool::Vector, &[(1.0, 1.0), (2.0, 3.0)])
        .draw(Tool::Segment, &[(-2.0, -4.0), (2.0, 0.0)])
        .draw(Tool::Point, &[(-3.0, 1.0)])
        .draw(Tool::Point, &[(-5.0, 3.0)])
        .draw(Tool::Point, &[(-3.0, 5.0)])
}

fn picks(statements: &[usize]) -> Vec<SelectedMark> {
    statements.iter().map(|&statement| SelectedMark { statement, edge: None }).collect()
}

#[test]
fn each_offer_makes_what_the_geometry_says() {
    let built = some_marks();
    for (offer, picked, noun, end) in [
        (Construction::Sum, &[0, 1][..], "arrow", (6.0, 3.0)),
        (Construction::Difference, &[0, 1], "arrow", (5.0, 1.0)),
        (Construction::Components, &[1], "arrow", (1.0, 3.0)),
        (Construction::Components, &[0, 2], "arrow", (3.0, -1.0)),
        (Construction::Projection, &[1, 0], "arrow", (2.0, 1.0)),
        (Construction::Projection, &[3, 2], "point", (0.0, -2.0)),
        (Construction::Reflection, &[0, 2], "arrow", (5.0, 5.0)),
        (Construction::Reflection, &[3, 2], "point", (3.0, -5.0)),
        (Construction::Normal, &[0], "arrow", (1.0, 5.0)),
        (Construction::Normal, &[3, 2], "arrow", (-4.8, 2.8)),
        (Construction::Parallel, &[3, 2], "arrow", (-1.2, 2.8)),
        (Construction::Midpoint, &[3, 4], "point", (-4.0, 2.0)),
        (Construction::Crossing, &[0, 2], "point", (3.0, 1.0)),
        (Construction::SlidingPoint, &[2], "point", (0.4, -1.6)),
        (Construction::Angle, &[3, 4, 5], "angle", (-5.0, 3.0)),
    ] {
        let made = Builder(built.board().make(offer, &picks(picked), &built.board().opening_figure()).unwrap());
        let (x, y) = *made.all(noun).last().unwrap().last().unwrap();
        assert!(
            (Vec2::new(x, y) - Vec2::new(end.0, end.1)).length() < 1e-9,
            "{offer:?} of {picked:?} ends at {x}, {y}"
        );
    }
}

#[test]
fn whatever_is_offered_can_be_made_and_has_no_error() {
    let built = some_marks().draw(Tool::Polygon, &[(3.0, -5.0), (6.0, -5.0), (6.0, -2.0)]);
    let figure = built.board().opening_figure();
    let all: Vec<SelectedMark> =
        picks(&[0, 1, 2, 3, 4, 6]).into_iter().chain([SelectedMark { statement: 6, edge: Some(2) }]).collect();
    let pairs = all.iter().flat_map(|&first| {
        all.iter().map(move |&second| if first == second { vec![first] } else { vec![first, second] })
    });
    for picked in pairs.chain([picks(&[3, 4, 5])]) {
        for offer in built.board().constructions(&picked, &figure) {
            let made = built
                .board()
                .make(offer, &picked, &figure)
                .unwrap_or_else(|why| panic!("{offer:?} of {picked:?}: {why}"));
            let shown = Board { lesson: &made, step: 0 }.opening_figure();
            assert!(
                made.warnings.is_empty() && shown.marks.len() > figure.marks.len(),
                "{offer:?} of {picked:?}: {}",
                made.source
            );
        }
    }
}

#[test]
fn a_sliding_point_has_its_handle_on_its_line_and_a_ball_bounces_off_a_later_wall() {
    let built = some_marks();
    let make = |built: &Builder, offer, picked: &[usize]| {
        Builder(built.board().make(offer, &picks(picked), &built.board().opening_figure()).unwrap())
    };
    let slid = make(&built, Construction::SlidingPoint, &[2]).set("P_handle", 0.0, 0.0);
    assert_near(slid.board().opening_figure().handles.last().unwrap().position(), Vec2::new(1.0, -1.0), 1e-12);

    let thrown = make(&built, Construction::Ball, &[0]).draw(Tool::Segment, &[(5.3, -3.0), (5.3, 3.0)]);
    let walled = make(&thrown, Construction::Wall, &[8]);
    let figure = walled.0.evaluate(0, &Inputs { time: 1.5, ..Inputs::default() }, Notation::DEFAULT).figure;
    let centre = figure
        .marks
        .iter()
        .find_map(|mark| if let Shape::Ball { centre, .. } = mark.shape { Some(centre) } else { None });
    assert_near(centre.unwrap(), Vec2::new(3.0, 1.0), 1e-9);
}

#[test]
fn each_example_has_no_error_and_can_be_cleared() {
    for example in Example::iter() {
        let lesson = Lesson::parse("board", &example.text(Locale::Spanish))
            .unwrap_or_else(|diagnostics| panic!("{example:?}: {diagnostics:?}"));
        assert_eq!(all_diagnostics(&lesson), [], "{example:?}");
        let empty = Board { lesson: &lesson, step: 0 }.clear().unwrap();
        assert!(Board { lesson: &empty, step: 0 }.opening_figure().marks.is_empty(), "{example:?}");
    }
}

#[test]
fn a_point_that_is_labelled_with_a_letter_takes_it_as_its_name() {
    let built = Builder::new()
        .draw(Tool::Point, &[(1.0, 1.0)])
        .draw(Tool::Point, &[(4.0, 5.0)])
        .draw(Tool::Vector, &[(1.0, 1.0), (4.0, 5.0)]);
    let relabel = |built: &Builder, statement, typed: &str| {
        let labelled = built.board().figure().restyled(statement, &Restyling::Label(Label::guess(typed))).unwrap();
        Board { lesson: &labelled, step: 0 }.named_as_labelled(statement).map(Builder)
    };
    let labels = |built: &Builder| {
        built
            .board()
            .opening_figure()
            .marks
            .iter()
            .map(|mark| mark.label.as_ref().unwrap().to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(labels(&relabel(&built, 0, "O").unwrap()), ["O", "B", "OB"]);
    let swapped = relabel(&built, 1, "A").unwrap();
    assert_eq!(
        (labels(&swapped), swapped.all("arrow")),
        (["B", "A", "BA"].map(String::from).into(), built.all("arrow"))
    );
    assert!(relabel(&built, 0, "start").is_none());
}
