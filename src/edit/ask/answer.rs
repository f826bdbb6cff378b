//! The formula of a question's answer, and the `answer` statements that could ask for it.

use super::{Ask, Asked, Audience};
use crate::expr::{Expr, Node, Op};
use crate::lesson::mark_rule::{DefaultLabel, LineRule, MarkRule, ShapeRule, WayRound};

impl Ask<'_> {
    /// The vector that the first mark stands for.
    pub(super) fn vector(self) -> Option<Expr> {
        match &self.rule.shape_rule {
            ShapeRule::Brace(line_rule) => line_rule.vector(),
            shape_rule => shape_rule.vector(),
        }
    }

    /// The formula of the answer, or of each of its arrows.
    pub(super) fn answers(self) -> Vec<Expr> {
        let of_vector = |formula| Expr::from_formula(formula, &[("v", &self.vector()?)]);
        let label = self.rule.shape_rule.properties().label;
        Vec::from_iter(match (self.asked, label) {
            (Asked::Arrows, _) => return self.rules().filter_map(|rule| rule.shape_rule.vector()).collect(),
            (Asked::Arrow | Asked::Point, _) => self.vector(),
            (Asked::Length, _) => of_vector("length(v)"),
            (Asked::Bearing, _) => of_vector("bearing(v)"),
            (Asked::Angle, DefaultLabel::AngleBetween { from, to, way }) => {
                let formula = match way {
                    WayRound::Short => "angle(a, b)",
                    WayRound::Long => "360° - angle(a, b)",
                    WayRound::Anticlockwise => "if cross(a, b) < 0 then 360° - angle(a, b) else angle(a, b)",
                    WayRound::Clockwise => "if cross(a, b) > 0 then 360° - angle(a, b) else angle(a, b)",
                };
                Expr::from_formula(formula, &[("a", from), ("b", to)])
            }
            (Asked::Angle, DefaultLabel::SignedAngle(size)) => Some(size.clone()),
            (Asked::Angle, _) => of_vector("angle(v, (1, 0))"),
        })
    }

    /// The `answer` statements that could ask this, with the best first.
    pub(super) fn answer_statements(self, audience: Audience) -> Vec<String> {
        let answers = self.answers();
        let value = answers.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        // Where the arrows have several tails, as the forces on a block may, the body is at the commonest.
        let from = |rule: &MarkRule| {
            let (tail, vector) = tail_and_vector(rule)?;
            let tail = tail?;
            // Friction starts on the face that it points out of, which would tell a student its direction.
            Some(match &tail.node {
                Node::Binary(Op::Add, parts)
                    if audience == Audience::Homework && parts[1].any(&|part| *part == vector) =>
                {
                    format!(" from {}", parts[0])
                }
                _ => format!(" from {tail}"),
            })
        };
        let tails: Vec<String> = self.rules().filter_map(from).collect();
        let commonest =
            tails.iter().min_by_key(|&tail| (tails.iter().filter(|&other| other != tail).count(), tail.len()));
        let from = commonest.map_or("", String::as_str);
        let statements = match (self.asked, audience) {
            (asked, _) if asked.is_a_size() => vec![format!("number {value}")],
            _ if self.rule.shape_rule.is_in_space() => vec![format!("vector {value}")],
            (Asked::Point, Audience::Class) => vec![format!("point {value}")],
            (Asked::Point, Audience::Homework) => vec![format!("point {value}"), format!("vector {value}")],
            (Asked::Arrow, Audience::Class) => vec![format!("arrow {value}{from}")],
            // An answer that is off the handle's steps, as a force is, has to be judged as a diagram.
            (Asked::Arrow, Audience::Homework) if answers.iter().all(|answer| !answer.unit.is_shown()) => {
                vec![format!("arrow {value}{from}"), format!("arrows {value}{from}"), format!("vector {value}")]
            }
            (Asked::Arrow, Audience::Homework) => vec![format!("arrows {value}{from}"), format!("vector {value}")],
            // A class cannot be offered whole diagrams to choose from.
            (_, Audience::Class) => vec![format!("number {}", self.arrow_count())],
            (_, Audience::Homework) => {
                vec![format!("arrows {value}{from}"), format!("arrows {value}{from} directions only")]
            }
        };
        statements.into_iter().map(|statement| format!("answer {statement}")).collect()
    }

    /// How many of the answer's arrows have a length.
    pub(super) fn arrow_count(self) -> usize {
        let env = &mut self.values();
        let has_length = |answer: &&Expr| env.eval(answer).is_ok_and(|it| it.point().is_ok_and(|v| v.largest() > 1e-9));
        self.answers().iter().filter(has_length).count()
    }
}

/// An arrow's tail, unless that is the origin, and its vector.
pub(super) fn tail_and_vector(rule: &MarkRule) -> Option<(Option<Expr>, Expr)> {
    let tail = match &rule.shape_rule {
        ShapeRule::Arrow { vector, anchor: Some(tip), to: true } => {
            Expr::from_formula("p - v", &[("p", tip), ("v", vector)])
        }
        ShapeRule::Arrow { anchor, .. } => anchor.clone(),
        ShapeRule::ArrowBetween(LineRule::Between(tail, _) | LineRule::Along(tail, _)) => Some(tail.clone()),
        ShapeRule::ArrowBetween(LineRule::Segment(segment)) => Expr::from_formula("s.start", &[("s", segment)]),
        _ => return None,
    };
    Some((tail, rule.shape_rule.vector()?))
}
