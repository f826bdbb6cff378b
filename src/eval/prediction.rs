//! A prediction as it is asked, and as its answer is shown beside the reader's guess.

use super::live_text::StepWriter;
use super::shapes::point_or_origin;
use super::{Evaluation, Readout};
use crate::expr::{Env, Expr, Type, Value, letter};
use crate::figure::{Bounds, Constraint, Dash, DragRule, FLAT_AXES, Figure, Grip, Handle, Mark, Shape, Space, Style};
use crate::geometry::Vec2;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::{Scene, Step, ValueSource};
use crate::lesson::typed_value::WrittenValue;
use crate::lesson::{AnswerMethod, Control, Guess, Inputs, Prediction};
use crate::locale::{Locale, Message};
use crate::marking::GuessGrade;
use crate::text::{Hue, Ink, Text};

/// What the handle of a drawn guess sets. No lesson can have an input of this name.
pub const GUESS: &str = "your guess";
/// The marks of a prediction have these in place of a statement's number.
const GUESS_MARK: usize = usize::MAX / 2;
const CHOICE_MARKS: usize = GUESS_MARK + 1;
const ANSWER_MARK: usize = GUESS_MARK + 2;

#[derive(Clone, Debug)]
pub struct Asking {
    pub question: Text,
    pub method: AnswerMethod,
    locale: Locale,
    /// The lines that offer a class its lettered choices. One reader has none.
    pub choices: Vec<Text>,
}

impl Asking {
    /// The question and its choices, where no answer can be typed or clicked.
    pub fn lines(&self) -> impl Iterator<Item = Text> {
        [Text::bold(format!("{}: ", self.locale.say(Message::Predict))).then(self.question.clone())]
            .into_iter()
            .chain(self.choices.iter().cloned())
    }
}

#[derive(Clone, Debug)]
pub struct Reveal {
    /// Whether the reader's guess was right, if they made one.
    pub is_right: Option<bool>,
    pub text: Text,
}

impl Evaluation {
    /// The mark that has been added for the answer to a drawn prediction, as the stage's own marks do not show it.
    pub fn answer_mark(&self) -> Option<&Mark> {
        self.figure.marks.iter().find(|mark| mark.id.0 == ANSWER_MARK)
    }
}

impl Prediction {
    fn drag_rule(&self) -> Option<DragRule> {
        Some(DragRule { constraint: Constraint::Free, step: self.answer.method.handle_step()? })
    }

    /// Whether the prediction is answered on the figure.
    pub fn is_drawn(&self) -> bool {
        self.drag_rule().is_some()
    }

    /// Whether the prediction offers lettered choices.
    fn has_letters(&self, inputs: &Inputs) -> bool {
        !(matches!(inputs.guess, Guess::Reader(_)) || (inputs.hides_drawn_choices && self.is_drawn()))
    }

    /// The boxes in which a drawn guess can be typed.
    pub(super) fn readout(&self, guess: &Guess, locale: Locale) -> Option<Readout> {
        let Guess::Reader(guess) = guess else { return None };
        Some(Readout {
            name: GUESS.into(),
            symbol: Text::words(locale.say(Message::Yours)),
            plain_symbol: locale.say(Message::Yours).into(),
            exact: None,
            unit: self.answer.value.unit.clone(),
            is_bearing: false,
            is_typed: false,
            ty: Type::VECTOR,
            point: true,
            ink: Hue::Purple.into(),
            value: Ok(guess.as_ref().map_or(Value::from(Vec2::ZERO), |guess| guess.value.clone())),
            control: Some(Control::Drag(self.drag_rule()?)),
        })
    }

    /// A drawn answer as an arrow or a point.
    pub(super) fn shape(&self, value: &Value, scene: &Scene, env: &mut Env) -> Option<Shape> {
        let vector = value.vector().ok()? / self.answer.scale;
        if !self.answer.is_an_arrow() {
            return Some(Shape::Point(vector));
        }
        let from = env.with_scales(&scene.scales, |env| point_or_origin(self.answer.tail.as_ref(), env)).ok()?.xy();
        Some(Shape::Arrow { from, to: from + vector })
    }
}

impl StepWriter<'_> {
    pub fn asking(self, prediction: &Prediction, inputs: &Inputs, env: &mut Env) -> Asking {
        let locale = self.notation.locale;
        let values = if prediction.has_letters(inputs) { prediction.choices(self.scene, env) } else { Vec::new() };
        let choices = match values.len() {
            0 => Vec::new(),
            count if prediction.drag_rule().is_some() => {
                let first: Vec<String> = (0..count - 1).map(|index| self.choice_letter(prediction, index)).collect();
                vec![Text::words(locale.say_with(
                    Message::WhichLetter,
                    [("others", first.join(", ").into()), ("last", self.choice_letter(prediction, count - 1).into())],
                ))]
            }
            _ => {
                let line = |(index, value): (usize, &Value)| {
                    let choice = if let Value::Word(word) = value {
                        Text::words(locale.word(word))
                    } else {
                        self.value_text(value, &prediction.answer.value, false)
                    };
                    Text::bold(format!("{}. ", self.choice_letter(prediction, index))).then(choice)
                };
                values.iter().enumerate().map(line).collect()
            }
        };
        Asking {
            question: self.write(&prediction.question, env),
            method: prediction.answer.method.clone(),
            locale,
            choices,
        }
    }

    /// What the stage with this `number` says of the prediction before it.
    pub fn reveal(self, step: &Step, number: usize, inputs: &Inputs, env: &mut Env) -> Option<Reveal> {
        let asking = &step.stages[number.checked_sub(1)?];
        let prediction = asking.prediction.as_ref()?;
        let asked = &mut self.as_asked();
        let answer = asked.eval(&prediction.answer.value).ok()?;
        let standard = prediction.standard(self.scene, asking.view, self.notation);
        let locale = self.notation.locale;
        let is_point = !prediction.answer.is_an_arrow();
        let is_still_so = env.eval(&prediction.answer.value).as_ref() == Ok(&answer);
        let mut truth = Text::default();
        if inputs.guess == Guess::Class
            && prediction.has_letters(inputs)
            && let Some(index) = prediction.choices(self.scene, asked).iter().position(|choice| *choice == answer)
        {
            truth = Text::bold(self.choice_letter(prediction, index)).then(Text::words(": "));
        }
        if self.notation.shows_exact {
            self.scene.add_exact_values(self.stage, asked);
        }
        let to_enough_digits = Self { notation: standard.notation_for(&answer, self.notation), ..self };
        let truth = truth.then(to_enough_digits.answer_text(&prediction.answer.value, is_point, asked));
        let truth =
            locale.text_with(if is_still_so { Message::AnswerIs } else { Message::AnswerWas }, [("answer", truth)]);
        let Guess::Reader(Some(guess)) = &inputs.guess else { return Some(Reveal { is_right: None, text: truth }) };
        let GuessGrade::Wrong { explanation, about_the_unit, is_close } =
            prediction.grade(&standard.reply_to(guess, self.notation), &answer, &*standard, asked)
        else {
            return Some(Reveal { is_right: Some(true), text: truth });
        };
        let guess = self.guess_text(guess, &prediction.answer.value, is_point);
        let opening =
            locale.text_with(if is_close { Message::YouWereClose } else { Message::YouPredicted }, [("guess", guess)]);
        // An explanation speaks of the guess as "that", so nothing comes between them.
        let mut text = opening.then(Text::words(" "));
        if let Some(explanation) = explanation {
            text = text.then(self.write(explanation, asked)).then(Text::words(" "));
        }
        if let Some(remark) = about_the_unit {
            text = text.then(Text::words(remark.in_language(locale) + " "));
        }
        Some(Reveal { is_right: Some(false), text: text.then(truth) })
    }

    /// What the reader guessed and what the answer was, in brief, for a `prediction` that an earlier stage has asked for.
    pub(super) fn past_outcome(
        self,
        prediction: &Prediction,
        view: Bounds,
        guess: Option<&WrittenValue>,
        asked: &mut Env,
    ) -> Option<Text> {
        let (locale, formula) = (self.notation.locale, &prediction.answer.value);
        let answer = asked.eval(formula).ok()?;
        let standard = prediction.standard(self.scene, view, self.notation);
        let is_point = !prediction.answer.is_an_arrow();
        let to_enough_digits = Self { notation: standard.notation_for(&answer, self.notation), ..self };
        let truth = to_enough_digits.answer_text(formula, is_point, asked);
        let truth = locale.text_with(Message::PastAnswer, [("answer", truth)]);
        let Some(guess) = guess else { return Some(truth) };
        let opening = match prediction.grade(&standard.reply_to(guess, self.notation), &answer, &*standard, asked) {
            GuessGrade::Right => Text::words(locale.say(Message::YouPredictedIt)),
            GuessGrade::Wrong { .. } => {
                locale.text_with(Message::YouPredicted, [("guess", self.guess_text(guess, formula, is_point))])
            }
        };
        Some(opening.then(Text::words(" ")).then(truth))
    }

    /// A guess at an `answer`, in the unit and the form that it was given in.
    fn guess_text(self, guess: &WrittenValue, answer: &Expr, is_point: bool) -> Text {
        if guess.direction.is_some() {
            return Text::words(self.notation.with_decimal_mark(&guess.text(|part| part.as_typed(self.notation))));
        }
        let unit = if guess.unit.is_plain() { &answer.unit } else { &guess.unit };
        self.value_text(&guess.value, &answer.clone().having_unit(unit.clone()), is_point)
    }

    /// Adds a drawn guess, or a class's lettered choices, to a stage that asks for a prediction or reveals one.
    pub fn add_prediction_marks(self, step: &Step, number: usize, inputs: &Inputs, figure: &mut Figure, env: &mut Env) {
        let Some(Space { viewpoint, .. }) = figure.space else {
            return self.add_flat_prediction_marks(step, number, inputs, figure, env);
        };
        // What is drawn in answer lies on the floor.
        let mut flat = Figure { marks: Vec::new(), handles: Vec::new(), ..figure.clone() };
        self.add_flat_prediction_marks(step, number, inputs, &mut flat, env);
        figure.add_flat_marks(flat.marks);
        figure
            .handles
            .extend(flat.handles.into_iter().map(|handle| handle.clone().on_floor(handle.anchor.into(), viewpoint)));
    }

    fn add_flat_prediction_marks(
        self,
        step: &Step,
        number: usize,
        inputs: &Inputs,
        figure: &mut Figure,
        env: &mut Env,
    ) {
        let asking = step.stages[number].prediction.as_ref();
        let before = || step.stages[number.checked_sub(1)?].prediction.as_ref();
        let Some((prediction, drag_rule)) = asking.or_else(before).and_then(|found| Some((found, found.drag_rule()?)))
        else {
            return;
        };
        self.key_entry(&prediction.answer.value)
            .filter(|it| !it.is_a_length())
            .into_iter()
            .for_each(|it| figure.key.add(it));
        let answer_in = |env: &mut Env| prediction.shape(&env.eval(&prediction.answer.value).ok()?, self.scene, env);
        let answer = answer_in(env);
        if asking.is_none() {
            if let Some(shape) =
                answer.clone().filter(|shape| !figure.marks.iter().any(|mark| is_same_place(&mark.shape, shape)))
            {
                figure.marks.push(Mark::new(
                    (ANSWER_MARK, 0),
                    shape,
                    Hue::Green.into(),
                    Some(Text::words(self.notation.locale.say(Message::AnswerLabel))),
                ));
            }
            // A guess says nothing about other numbers.
            if answer != answer_in(&mut self.as_asked()) {
                return;
            }
        }
        let style = Style { dash: if asking.is_some() { Dash::Solid } else { Dash::Dashed }, ..Style::default() };
        match &inputs.guess {
            Guess::Reader(guess) => {
                let ink = Ink::from(Hue::Purple);
                let value = guess.as_ref().map(|guess| guess.value.clone()).or(asking.map(|_| Value::from(Vec2::ZERO)));
                let Some(shape) = value.as_ref().and_then(|value| prediction.shape(value, self.scene, env)) else {
                    return;
                };
                if let (Some(_), Some(Ok(value))) = (asking, value.map(|value| value.vector())) {
                    let anchor = if let Shape::Arrow { from, .. } = shape { from } else { Vec2::ZERO };
                    figure.handles.push(Handle {
                        input: GUESS.into(),
                        corner: None,
                        value,
                        anchor,
                        on_tail: false,
                        scale: prediction.answer.scale,
                        placed_by_click: true,
                        drag_rule,
                        ink,
                        grip: Grip::Flat,
                        track: None,
                        axes: FLAT_AXES,
                    });
                } else if answer.is_some_and(|answer| is_same_place(&answer, &shape)) {
                    return;
                }
                figure.marks.push(Mark {
                    style,
                    ..Mark::new(
                        (GUESS_MARK, 0),
                        shape,
                        ink,
                        Some(Text::words(self.notation.locale.say(Message::Yours))),
                    )
                });
            }
            _ if inputs.hides_drawn_choices => {}
            Guess::Absent if asking.is_none() => {}
            Guess::Absent | Guess::Class => {
                for (index, choice) in prediction.choices(self.scene, env).iter().enumerate() {
                    let shape = prediction
                        .shape(choice, self.scene, env)
                        .filter(|shape| asking.is_some() || Some(shape) != answer.as_ref());
                    let label = Some(Text::bold(self.choice_letter(prediction, index)));
                    let style = Style { faint: asking.is_none(), ..style };
                    figure.marks.extend(shape.map(|shape| Mark {
                        style,
                        ..Mark::new((CHOICE_MARKS, index), shape, Hue::Purple.into(), label)
                    }));
                }
            }
        }
    }

    /// Choices that are drawn pass over the letters that name the figure's own points.
    fn choice_letter(self, prediction: &Prediction, index: usize) -> String {
        let is_dragged = |letter: &str| {
            self.scene.variable(letter).is_some_and(|point| matches!(point.source, ValueSource::Input(..)))
        };
        let is_drawn = |letter: &str| {
            let is_named = |point: &Expr| point.name().is_some_and(|name| **name == *letter);
            self.scene.marks.iter().any(|mark| matches!(&mark.shape_rule, ShapeRule::Point(point) if is_named(point)))
        };
        let is_free = |letter: &String| prediction.drag_rule().is_none() || !(is_dragged(letter) || is_drawn(letter));
        (0..).map(letter).filter(is_free).nth(index).unwrap_or_default()
    }

    /// A prediction is made for the step's opening values.
    pub(super) fn as_asked(self) -> Env {
        self.scene.values(self.stage, &Inputs::default())
    }
}

/// Whether two arrows, or two points, are in one place.
pub(super) fn is_same_place(a: &Shape, b: &Shape) -> bool {
    let is_near = |a: Vec2, b: Vec2| (a - b).length() < 1e-6;
    match (a, b) {
        (&Shape::Arrow { from: a, to: b }, &Shape::Arrow { from, to }) => is_near(a, from) && is_near(b, to),
        (&Shape::Point(a), &Shape::Point(b)) => is_near(a, b),
        _ => false,
    }
}
