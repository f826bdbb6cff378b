//! What is made from points, and what is put on a line.

use super::from_vectors::intersection;
use super::{Construction, EntryWriter, Place, StraightMark};
use crate::edit::board::drawn::{line_entry, polygon_entry};
use crate::edit::board::snap_points::{displacement, sum, term};
use crate::edit::board::{Tool, entry};
use crate::edit::written;
use crate::figure::round_to;
use crate::geometry::Vec2;
use crate::lesson::Inputs;
use crate::lesson::mark_rule::ShapeRule;

/// How the name of each ball that is made here starts.
const BALL: &str = "ball";

/// To a tenth, which is the step of a handle that steers a mark.
fn rough(vector: Vec2) -> String {
    written(vector.map(|part| round_to(part, 0.1)))
}

impl EntryWriter<'_> {
    pub(super) fn on_a_line(&self, offer: Construction, line: &StraightMark) -> Option<String> {
        let (from, to) = (&line.from.formula, &line.to.formula);
        let middle = Place { formula: format!("midpoint({from}, {to})"), now: (line.from.now + line.to.now) / 2.0 };
        Some(match offer {
            Construction::Midpoint if line.has_ends => self.point("M", &middle.formula),
            Construction::Normal | Construction::Picture(_) if !line.is_arrow => {
                self.of_a_point_and_a_line(offer, &middle, line)?
            }
            Construction::Picture(_) => self.of_a_point_and_a_line(offer, &line.from, line)?,
            Construction::SlidingPoint => {
                let name = self.point_name("P");
                let (steering, place) = self.sliding(&name, line);
                entry(
                    &format!("point {name}"),
                    &format!("{steering}\n{name} = {place}\npoint {name} dragging {name}_handle"),
                )
            }
            Construction::Block if !line.is_arrow => self.block(line),
            // A wall is hatched on its right, so it goes from left to right to be hatched below.
            Construction::Wall if !line.is_arrow && line.now().x < 0.0 => {
                entry("wall", &format!("wall {to} to {from}"))
            }
            Construction::Wall if !line.is_arrow => entry("wall", &format!("wall {from} to {to}")),
            Construction::Ball if line.is_arrow => self.ball(from, &line.vector),
            _ => return None,
        })
    }

    pub(super) fn crossing(&self, first: &StraightMark, second: &StraightMark) -> Option<String> {
        (first.now().cross(second.now()) != 0.0).then(|| self.point("X", &intersection(first, second)))
    }

    pub(super) fn of_a_point_and_a_line(
        &self,
        offer: Construction,
        point: &Place,
        line: &StraightMark,
    ) -> Option<String> {
        let (at, start, way) = (&point.formula, &line.from.formula, &line.vector);
        let offset = displacement(start, at);
        let height = line.now().unit()?.cross(point.now - line.from.now);
        Some(match offer {
            Construction::Normal => {
                let side = if height.abs() > 1e-9 { height } else { line.now().x };
                self.steered_arrow(
                    &self.vector_name(0),
                    at,
                    &format!("perp({way})"),
                    line.now().perp() * 1_f64.copysign(side),
                )?
            }
            Construction::Parallel => {
                self.steered_arrow(&self.vector_name(0), at, way, line.now() * 1_f64.copysign(line.now().y))?
            }
            Construction::Projection if height.abs() > 1e-9 => {
                let name = self.point_name("F");
                let square = format!("angle from {way} to {at} - {name} at {name} label \"\"");
                self.point("F", &sum(start, &format!("project({offset}, {way})")))
                    + &format!("segment {at} to {name} dashed thin colour grey\n{square}\n")
            }
            Construction::Reflection if height.abs() > 1e-9 => {
                self.point("R", &sum(start, &format!("reflect({offset}, perp({way}))")))
            }
            Construction::Picture(picture) => {
                let name: &str = picture.into();
                entry(name, &format!("picture {name} at {at} facing {way} size 1.5"))
            }
            _ => return None,
        })
    }

    pub(super) fn of_points(&self, offer: Construction, points: &[Place]) -> Option<String> {
        let formulas: Vec<String> = points.iter().map(|point| point.formula.clone()).collect();
        Some(match (offer, points) {
            (Construction::Picture(picture), [at]) => {
                let name: &str = picture.into();
                entry(name, &format!("picture {name} at {} size 1.5", at.formula))
            }
            (Construction::Ball, [at]) => {
                let name = self.vector_name(0);
                let velocity =
                    format!("drag {name} = (3, 2) colour {}\narrow {name} from {}", self.board.colour(0), at.formula);
                entry(&format!("vector {name}"), &velocity) + &self.ball(&at.formula, &name)
            }
            (Construction::Projectile, [at]) => self.projectile_from(at)?,
            (Construction::Vector, [from, to]) => {
                let vector = displacement(&from.formula, &to.formula);
                entry(
                    &format!("vector {vector}"),
                    &format!("arrow {vector} from {} colour {}", from.formula, self.board.colour(0)),
                )
            }
            (Construction::Segment, [from, to]) => line_entry(Tool::Segment, &from.formula, &to.formula),
            (Construction::Midpoint | Construction::SlidingPoint | Construction::Wall, [from, to]) => {
                let vector = displacement(&from.formula, &to.formula);
                let line = StraightMark {
                    from: from.clone(),
                    to: to.clone(),
                    vector,
                    is_arrow: false,
                    has_ends: true,
                    statement: 0,
                };
                self.on_a_line(offer, &line)?
            }
            (Construction::Angle, [first, corner, last]) => {
                let [from, to] = [first, last].map(|end| displacement(&corner.formula, &end.formula));
                entry("angle", &format!("angle from {from} to {to} at {}", corner.formula))
            }
            (Construction::Polygon, [_, _, _, ..]) => polygon_entry(&formulas),
            _ => return None,
        })
    }

    /// A mark for each end or corner that has a point's name but is not drawn yet.
    pub(super) fn letters(&self) -> Option<String> {
        let scene = self.board.scene();
        let ends = self.selection.straights.iter().flat_map(|line| [&line.from.formula, &line.to.formula]);
        let is_drawn = |name: &str| {
            scene.marks.iter().any(
                |rule| matches!(&rule.shape_rule, ShapeRule::Point(at) if at.name().is_some_and(|own| **own == *name)),
            )
        };
        let mut names: Vec<&String> = self.selection.corners.iter().chain(ends).collect();
        names.retain(|name| scene.variable(name).is_some_and(|variable| variable.point) && !is_drawn(name));
        names.sort();
        names.dedup();
        let entries: String =
            names.iter().map(|name| entry(&format!("letter {name}"), &format!("point {name}"))).collect();
        Some(entries).filter(|entries| !entries.is_empty())
    }

    pub(super) fn point_name(&self, wanted: &str) -> String {
        if self.board.scene().variable(wanted).is_none() {
            wanted.into()
        } else {
            self.board.point_names().next().unwrap_or_default()
        }
    }

    fn point(&self, wanted: &str, formula: &str) -> String {
        let name = self.point_name(wanted);
        entry(&format!("point {name}"), &format!("{name} = {formula}\npoint {name}"))
    }

    /// The statement for the handle that steers a point along a line, and the formula of that point.
    pub(super) fn sliding(&self, name: &str, line: &StraightMark) -> (String, String) {
        let (from, to) = (&line.from.formula, &line.to.formula);
        let steering = format!("drag {name}_handle = {} step 0.1", rough(line.from.now + line.now() * 0.6));
        let place = if line.has_ends {
            format!("closest({name}_handle, {from}, {to})")
        } else {
            sum(from, &format!("project({name}_handle - {}, {})", term(from), line.vector))
        };
        (steering, place)
    }

    /// An arrow whose tip slides along a `direction`. It opens on one that points the way of `opening`.
    pub(super) fn steered_arrow(&self, name: &str, tail: &str, direction: &str, opening: Vec2) -> Option<String> {
        let statements = [
            format!("drag {name}_handle = {} step 0.1", rough(opening.unit()? * 2.5)),
            format!("{name} = project({name}_handle, {direction}) colour {}", self.board.colour(0)),
            format!("arrow {name} from {tail} dragging {name}_handle"),
        ];
        Some(entry(&format!("vector {name}"), &statements.join("\n")))
    }

    fn ball(&self, at: &str, velocity: &str) -> String {
        let name = self.board.name_like(&format!("{BALL}_{}", self.board.scene().marks.len()));
        let is_timed =
            self.board.lesson.evaluate(self.board.step, &Inputs::default(), Default::default()).duration.is_some();
        let time = if is_timed {
            String::new()
        } else {
            entry("time", &format!("play {} for 8 seconds", self.board.name_like("time")))
        };
        time + &entry(
            BALL,
            &format!("{name} = ball(at: {at}, velocity: {velocity}, radius: 0.3)\ntrail {name}\nball {name}"),
        )
    }
}
