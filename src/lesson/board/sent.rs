//! A lesson's figure as the text of a board of its own.

use std::collections::HashSet;

use super::order::words;
use super::{Board, BoardError, entry};
use crate::expr::Expr;
use crate::fault::{Span, excerpt};
use crate::figure::{Background, Figure};
use crate::geometry::Vec3;
use crate::lesson::editing::{declared_name, with_colour, written};
use crate::lesson::mark_rule::{ColourRule, MarkRule};
use crate::lesson::model::{Source, Visibility};
use crate::lesson::{EditableFigure, Inputs, Lesson, board_text};
use crate::text::Hue;

/// One statement of the new board.
struct Line {
    text: String,
    kind: Kind,
}

enum Kind {
    /// It is left out unless something else uses its name.
    Formula,
    Input,
    /// It ends an entry, which takes this name.
    Shown(String),
}

impl EditableFigure<'_> {
    /// A board that shows what this stage does for these inputs. `figure` is what that is.
    pub fn as_board(self, inputs: &Inputs, figure: &Figure) -> Result<Lesson, BoardError> {
        let mut lines: Vec<Line> =
            self.lesson.statements_of_figure(self.step).into_iter().filter_map(|span| self.line(span)).collect();
        let mut used: HashSet<String> = HashSet::new();
        lines.reverse();
        lines.retain(|line| {
            let is_kept = !matches!(line.kind, Kind::Formula)
                || declared_name(&line.text).is_some_and(|name| used.contains(&*name));
            if is_kept {
                used.extend(words(&line.text).map(String::from));
            }
            is_kept
        });
        lines.reverse();

        let mut statements = self.settings(figure);
        for run in lines.split_inclusive(|line| matches!(line.kind, Kind::Shown(_))) {
            let name = run.last().map(|last| if let Kind::Shown(name) = &last.kind { name } else { &last.text });
            let texts: Vec<&str> = run.iter().map(|line| line.text.as_str()).collect();
            statements +=
                &entry(&excerpt(&name.map_or(String::new(), |name| name.replace('\n', " "))), &texts.join("\n"));
        }
        let text = board_text(self.lesson.locale, &self.lesson.notation_choices, &statements);
        let board = Lesson::parse("board", &text).map_err(|mut faults| faults.remove(0))?;

        let opening = self.lesson.inputs(self.step).map(|input| (input.name.clone(), input.opening.clone()));
        let is_written_out =
            |(name, _): &(_, _)| self.lesson.launcher(self.step).is_none_or(|(balls, _)| balls != name);
        Board { lesson: &board, step: 0 }
            .open_on(&opening.chain(inputs.values.clone()).filter(is_written_out).collect())
    }

    /// The statements that say how the figure is seen.
    fn settings(self, figure: &Figure) -> String {
        let corner = |Vec3 { x, y, z }| format!("({x}, {y}, {z})");
        let mut settings = match figure.space {
            Some(space) => {
                let (bounds, from) = (space.bounds, space.viewpoint);
                format!("view {} to {} from {}°, {}°\n", corner(bounds.min), corner(bounds.max), from.turn, from.tilt)
            }
            None => format!("view {} to {}\n", written(figure.view.min), written(figure.view.max)),
        };
        settings.extend(figure.y_down.then_some("y down\n"));
        if figure.background != Background::ALL {
            settings += &format!("background {}\n", figure.background);
        }
        settings.extend(figure.crop.map(|frame| format!("crop {} to {}\n", written(frame.min), written(frame.max))));
        settings
    }

    /// What a statement of the lesson becomes, if this stage has any use for it.
    fn line(self, span: Span) -> Option<Line> {
        let (scene, stage) = (self.scene(), self.own_stage());
        let text = &self.lesson.source[span.clone()];
        if let Some(name) = declared_name(text) {
            let quantity = scene.known(stage.index).find(|quantity| quantity.name == name)?;
            let mut text = quantity.hue.map_or(text.into(), |hue| with_colour(text, hue));
            let is_shown = quantity.is_visible(stage.index);
            let kind = match quantity.source {
                Source::Formula(_) => Kind::Formula,
                // A later stage may say again how long the time plays for.
                Source::Clock(_) if span.start > self.end_of_stage() => return None,
                _ if is_shown => Kind::Input,
                _ => {
                    text += &format!("\nhide {name}");
                    Kind::Formula
                }
            };
            return Some(Line { text, kind });
        }
        let rule = scene.marks.iter().find(|rule| span.contains(&rule.span.start))?;
        let is_moved = ["move", "copy"].contains(&text.split_whitespace().next()?);
        let start = if is_moved { span.start + text.find(':')? + 1 } else { span.start };
        let shape = self.lesson.source[start..rule.additions.start].trim();
        let subject = rule.shape_rule.subject().and_then(Expr::name);
        let name = subject.zip(shape.split(' ').next()).map_or(shape.into(), |(name, word)| format!("{word} {name}"));
        Some(Line { text: format!("{shape}{}", self.clauses(rule)?), kind: Kind::Shown(name) })
    }

    fn end_of_stage(self) -> usize {
        let next_stage = self.lesson.steps[self.step].stages.get(self.stage + 1);
        let next = next_stage.or_else(|| self.lesson.steps.get(self.step + 1)?.stages.first());
        next.map_or(usize::MAX, |next| next.start)
    }

    /// The clauses that give a mark the look that it has in this stage. There are none if it is not drawn here.
    fn clauses(self, rule: &MarkRule) -> Option<String> {
        let source = &self.lesson.source;
        let is_faint = match rule.visibility_at(self.own_stage().index) {
            Visibility::Hidden => return None,
            Visibility::Dimmed => !rule.style.faint,
            Visibility::Shown => false,
        };
        let is_kept = |word: &str| !["here", "briefly", "as", "label", "colour"].contains(&word);
        let kept = rule.additions.clauses.iter().filter(|(word, _)| is_kept(word));
        let mut clauses: String = kept.map(|(_, span)| format!(" {}", &source[span.clone()])).collect();
        if let Some(label) =
            rule.additions.label.clone().filter(|label| !(rule.span.start..rule.additions.start).contains(&label.start))
        {
            clauses += &format!(" label \"{}\"", &source[label]);
        }
        match &rule.colour_rule {
            ColourRule::Hue(Hue::Black) if rule.shape_rule.subject().is_none() => {}
            ColourRule::Hue(hue) => clauses += &format!(" colour {hue}"),
            ColourRule::Like(name) => clauses += &format!(" colour {name}"),
            ColourRule::Chosen(choice) => clauses += &format!(" colour {choice}"),
        }
        Some(if is_faint { clauses + " faint" } else { clauses })
    }
}
