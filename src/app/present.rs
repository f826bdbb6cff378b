//! Presenting: the figure, the title and the working, as large as the screen allows.

use eframe::egui::{
    Align, Button, Color32, CursorIcon, Id, Key, Label, Layout, Modifiers, Rect, RichText, ScrollArea, Sense,
    TextWrapMode, Ui, UiBuilder, Vec2, vec2,
};

use super::easel::Easel;
use super::field::quoted;
use super::paint::colour;
use super::pen::Pen;
use super::session::{Place, Session};
use super::stage::Stage;
use super::{Command, host, widgets};
use crate::drawing::TextBox;
use crate::figure::{Hue, Text};
use crate::lesson::{Evaluation, Inputs};

/// The screen is scaled until this many points just fit.
const POINTS: [f32; 2] = [960.0, 600.0];
const UPRIGHT_POINTS: [f32; 2] = [480.0, 800.0];
const SMALLEST_TEXT: u8 = 11;
const TITLE: f32 = 58.0;
const TOOLS: f32 = 40.0;

pub struct Presenter {
    /// The reader's own text size, to go back to.
    zoom: f32,
    prose: bool,
    blank: bool,
    hides_answers: bool,
    /// The step that Back went to from a question. Going on from there returns to the question.
    pub before_question: Option<Place>,
    pen: Pen,
    /// A box had the keyboard when the last frame ended. egui has taken it away before we see an Escape.
    was_typing: bool,
    /// The size of the text, with the page, the prose and the room that it was chosen for.
    size: Option<(Fitted, f64)>,
    pub has_left: bool,
}

type Fitted = (Id, u64, bool, [i32; 2]);

/// What is being presented: a step of a lesson, or a page of a question.
pub struct Slide<'a> {
    /// It differs from one slide to the next.
    pub id: Id,
    pub stage: &'a mut Stage,
    pub session: &'a mut Session,
    /// Where the slide is in the course, such as "Reflection · 4 of 9".
    pub position: String,
    /// A question's choices, or its answer, as a sentence.
    pub answer: Option<Text>,
}

/// A paragraph, a working or a goal.
struct Part<'a> {
    set: TextBox,
    hue: Hue,
    spoken: &'a dyn ToString,
    /// Which of the step's answers it holds.
    answer: Option<usize>,
}

impl Presenter {
    pub fn start(ui: &Ui) -> Self {
        host::fill_screen(ui, true);
        ui.memory_mut(|memory| memory.focused().inspect(|&id| memory.surrender_focus(id)));
        Self {
            zoom: ui.zoom_factor(),
            prose: false,
            blank: false,
            hides_answers: false,
            before_question: None,
            pen: Pen::default(),
            was_typing: false,
            size: None,
            has_left: false,
        }
    }

    fn stop(&mut self, ui: &Ui) {
        self.has_left = true;
        host::fill_screen(ui, false);
        ui.set_zoom_factor(self.zoom);
    }

    /// Hides the answers of a step or a question that has just come, or shows them all, as the teacher has chosen.
    pub fn hide_answers_of(&self, session: &mut Session) {
        session.revealed = self.hides_answers.then(|| session.revealed.unwrap_or(0));
    }

    /// Reads its keys before anything else does, and gives the command that one of them asks for.
    pub fn keys(&mut self, ui: &Ui, session: &mut Session) -> Option<Command> {
        let pressed =
            |keys: &[Key]| keys.iter().any(|&key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        // A handle or a button that has the keyboard keeps the keys that it uses.
        let free = ui.memory(|memory| memory.focused().is_none());
        let still = session.shown().duration.is_none();
        let on = pressed(&[Key::PageDown])
            || (free && (pressed(&[Key::ArrowRight, Key::ArrowDown, Key::Enter]) || (still && pressed(&[Key::Space]))));
        let back = pressed(&[Key::PageUp]) || (free && pressed(&[Key::ArrowLeft, Key::ArrowUp, Key::Backspace]));
        if on || back {
            // A value that has been typed but not entered is taken now.
            if ui.text_edit_focused() {
                ui.memory_mut(|memory| memory.stop_text_input());
            }
            let was_blank = std::mem::take(&mut self.blank);
            return (!was_blank).then_some(if on { Command::NextSlide } else { Command::PreviousSlide });
        }
        if self.was_typing || ui.text_edit_focused() {
            return None;
        }
        let has_ink = self.pen.drawing && !self.pen.strokes.is_empty();
        if has_ink && ui.input_mut(|input| !input.modifiers.shift && input.consume_key(Modifiers::COMMAND, Key::Z)) {
            self.pen.strokes.pop();
        }
        self.blank ^= pressed(&[Key::B, Key::Period]);
        self.prose ^= pressed(&[Key::T]);
        self.pen.drawing ^= pressed(&[Key::P]);
        self.pen.highlight ^= pressed(&[Key::L]);
        if pressed(&[Key::E]) {
            self.pen.strokes.clear();
        }
        self.hides_answers ^= pressed(&[Key::H]);
        if pressed(&[Key::Escape]) {
            self.stop(ui);
        }
        None
    }

    pub fn show(&mut self, ui: &mut Ui, slide: Slide<'_>, easel: &mut Easel) -> Option<Command> {
        let Slide { id, stage, session, position, answer } = slide;
        let screen = ui.content_rect();
        let upright = screen.aspect_ratio() < 0.9;
        let points = Vec2::from(if upright { UPRIGHT_POINTS } else { POINTS });
        let fit = (screen.size() * ui.zoom_factor() / points).min_elem().clamp(0.4, 8.0);
        if (fit / ui.zoom_factor() - 1.0).abs() > 0.02 {
            ui.set_zoom_factor(fit);
        }
        if self.blank {
            ui.ctx().layer_painter(ui.layer_id()).rect_filled(screen, 0.0, Color32::BLACK);
            self.blank = !ui
                .interact(screen, ui.scope_id().with("blank"), Sense::CLICK)
                .on_hover_cursor(CursorIcon::None)
                .clicked();
            return None;
        }
        ui.painter().rect_filled(screen, 0.0, colour(easel.theme.paper()));
        let screen = Rect::from_min_size(screen.min, ui.max_rect().size().max(vec2(400.0, 300.0)));
        let (title, rest) = screen.split_top_bottom_at_y(screen.top() + TITLE);
        let (body, tools) = rest.split_top_bottom_at_y(rest.bottom() - if upright { 1.8 * TOOLS } else { TOOLS });
        let worded = self.prose
            || session.is_question
            || session.lesson().board
            || session.lesson().needs(session.place().step).working
            || !session.shown().workings.is_empty();
        let (column, figure) = if upright {
            let (figure, column) =
                body.split_top_bottom_at_y(body.bottom() - (body.height() * 0.38).round() * f32::from(worded));
            (column, figure)
        } else {
            body.split_left_right_at_x(body.left() + (body.width() * 0.41).round() * f32::from(worded))
        };

        self.pen.turn_to(id);
        self.pen.follow_pointer(ui, screen.with_max_y(tools.top()));
        widgets::within(ui, "stage", figure, |ui| stage.show(ui, Some(&mut self.pen), session, easel));
        if worded {
            widgets::within(ui, "column", column.shrink2(vec2(20.0, 6.0)), |ui| {
                self.column(ui, id, answer.as_ref(), session, easel);
            });
        }
        let shown = session.shown();
        widgets::within(ui, "title", title.shrink2(vec2(20.0, 6.0)), |ui| {
            let set = easel.typesetter.line(&shown.title, 30.0, ui.available_width().into());
            easel.add(ui, &set, Hue::Black, &shown.title);
        });
        self.pen.paint(ui, easel.ink(Hue::Red));
        self.was_typing = ui.text_edit_focused();
        ui.painter().rect_filled(tools, 0.0, colour(easel.theme.card()));
        widgets::within(ui, "tools", tools.shrink2(vec2(10.0, 0.0)), |ui| self.tools(ui, session, position))
    }

    fn column(&mut self, ui: &mut Ui, slide: Id, answer: Option<&Text>, session: &mut Session, easel: &mut Easel) {
        // A question is in its words.
        let with_prose = self.prose || session.is_question;
        let (shown, width) = (session.shown(), f64::from(ui.available_width()));
        let key = (slide, session.revision, with_prose, [width as i32, ui.available_height() as i32]);
        let height = f64::from(ui.available_height());
        let warnings: Vec<Text> = match session.lesson() {
            board if board.board => board.warnings.iter().map(|fault| Text::words(quoted(&fault.sentence()))).collect(),
            _ => Vec::new(),
        };
        let parts = |step, size, easel: &mut Easel| parts(step, answer, &warnings, with_prose, size, width, easel);
        let fits = |parts: &[Part<'_>], size: f64| {
            parts.iter().map(|part| part.set.size.height + size * 0.5).sum::<f64>() <= height
        };
        // The size starts from the step's opening numbers and never grows, so that it holds still in a drag.
        let opening;
        let mut size = match self.size.filter(|(known, _)| *known == key) {
            Some((_, size)) => size,
            None => {
                let inputs = Inputs { values: session.given.clone(), ..Inputs::default() };
                opening = session.lesson().evaluate(session.place().step, &inputs, session.settings.format);
                let most = easel.typesetter.unbroken_size(&opening.workings, 24, width).max(19.0) as u8;
                let mut sizes = (SMALLEST_TEXT..=most).rev().map(f64::from);
                sizes.find(|&size| fits(&parts(&opening, size, easel), size)).unwrap_or(SMALLEST_TEXT.into())
            }
        };
        // A clicker cannot scroll, so the text shrinks when more working comes.
        let mut set_parts = parts(&shown, size, easel);
        while size > SMALLEST_TEXT.into() && !fits(&set_parts, size) {
            size -= 1.0;
            set_parts = parts(&shown, size, easel);
        }
        self.size = Some((key, size));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = size as f32 * 0.5;
            for Part { set, hue, spoken, answer } in set_parts {
                let response = easel.add(ui, &set, hue, spoken);
                if let Some((revealed, answer)) = session.revealed.zip(answer)
                    && revealed <= answer
                    && response.interact(Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand).clicked()
                {
                    session.revealed = Some(answer + 1);
                }
            }
        });
    }

    fn tools(&mut self, ui: &mut Ui, session: &mut Session, position: String) -> Option<Command> {
        let (rect, layout) = (ui.max_rect().shrink2(vec2(0.0, 5.0)), Layout::left_to_right(Align::Min));
        ui.spacing_mut().interact_size.y = 28.0;
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout.with_main_wrap(true)));
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        let tool = |ui: &mut Ui, name: &str, key: &str, on: bool| {
            ui.add(Button::new(name).selected(on).frame_when_inactive(on).wrap_mode(TextWrapMode::Extend))
                .on_hover_text(format!("Key: {key}"))
                .clicked()
        };
        let back = tool(ui, "← Back", "Page Up", false).then_some(Command::PreviousSlide);
        let next = tool(ui, "Next →", "Page Down", false).then_some(Command::NextSlide);
        ui.add_space(12.0);
        self.prose ^= tool(ui, "Text", "T", self.prose);
        self.hides_answers ^= tool(ui, "Hide answers", "H", self.hides_answers);
        self.hide_answers_of(session);
        self.pen.highlight ^= tool(ui, "Highlight", "L", self.pen.highlight);
        self.pen.drawing ^= tool(ui, "Pen", "P", self.pen.drawing);
        if tool(ui, "Erase", "E", false) {
            self.pen.strokes.clear();
        }
        if tool(ui, "Reset", "R", false) {
            session.reset();
        }
        let board = tool(ui, "Board", "N", session.lesson().board).then_some(Command::Board);
        if tool(ui, "Leave", "Esc", false) {
            self.stop(ui);
        }
        let rest = Rect::from_min_max(ui.cursor().min, rect.max).with_max_y(ui.cursor().top() + 30.0);
        ui.new_child(UiBuilder::new().max_rect(rest).layout(Layout::right_to_left(Align::Center)))
            .add(Label::new(RichText::new(position).weak()).truncate());
        back.or(next).or(board)
    }
}

fn parts<'a>(
    shown: &'a Evaluation,
    answer: Option<&'a Text>,
    warnings: &'a [Text],
    with_prose: bool,
    size: f64,
    width: f64,
    easel: &mut Easel,
) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    for paragraph in shown.prose.iter().filter(|_| with_prose) {
        let set = easel.typesetter.paragraph(paragraph, size, width);
        parts.push(Part { set, hue: Hue::Black, spoken: &paragraph.text, answer: None });
    }
    if let Some(answer) = answer {
        let set = easel.typesetter.text(answer, size, width);
        parts.push(Part { set, hue: Hue::Black, spoken: answer, answer: None });
    }
    for (index, set) in easel.typesetter.workings(&shown.workings, size, width).into_iter().enumerate() {
        parts.push(Part { set, hue: Hue::Black, spoken: &shown.workings[index], answer: Some(index) });
    }
    for warning in warnings {
        let set = easel.typesetter.text(warning, size * 0.75, width);
        parts.push(Part { set, hue: Hue::Orange, spoken: warning, answer: None });
    }
    for goal in shown.goals.iter().filter(|_| with_prose) {
        let (opening, hue) = if goal.met { ("✓ ", Hue::Green) } else { ("Try it: ", Hue::Black) };
        let set = easel.typesetter.text(&Text::bold(opening).then(goal.text.clone()), size, width);
        parts.push(Part { set, hue, spoken: &goal.text, answer: None });
    }
    parts
}
