//! The keys on the screen for typing a formula with a finger or a pen, along the bottom of the window.
//!
//! There are never two keyboards. Over the system's keyboard, the row has only the names and the signs. In place of it,
//! the row has digits and editing keys too, and the system's is kept shut. A key sends the event that a real one would,
//! so the box with the keyboard keeps its own cursor, selection and undo.

use std::sync::Arc;

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::{
    Align, Button, Event, Id, Key, Layout, Modifiers, Rect, Response, RichText, ScrollArea, Sense, SurrenderFocusOn,
    TextWrapMode, Ui, vec2,
};

use crate::expr::{Notation, Signature, Type};
use crate::locale::{Locale, Message};

/// The least width and height of a key, and the room round it, in points.
const KEY: f32 = 44.0;
const GAP: f32 = 3.0;
/// A window that is narrower than this many points is taken for a phone's.
const PHONE_WIDTH: f32 = 600.0;

/// A sign, and its name for a screen reader.
type Sign = (&'static str, Message);

const OPEN: Sign = ("(", Message::KeyOpenBracket);
const CLOSE: Sign = (")", Message::KeyCloseBracket);
const PLUS: Sign = ("+", Message::KeyPlus);
const MINUS: Sign = ("−", Message::KeyMinus);
const DOT: Sign = ("·", Message::KeyDot);
const CROSS: Sign = ("×", Message::KeyCross);
const DIVIDE: Sign = ("/", Message::KeyDivide);
const POWER: Sign = ("^", Message::KeyPower);
const BAR: Sign = ("|", Message::KeyBar);
const ROOT: Sign = ("√", Message::KeyRoot);
const DEGREES: Sign = ("°", Message::KeyDegrees);
const PI: Sign = ("π", Message::KeyPi);
const COMMA: Sign = (",", Message::KeyComma);
const SEMICOLON: Sign = (";", Message::KeySemicolon);
const POINT: Sign = (".", Message::KeyPoint);
const UNIT_SIGNS: [Sign; 4] =
    [DIVIDE, ("²", Message::KeySquared), ("⁻¹", Message::KeyPowerMinusOne), ("⁻²", Message::KeyPowerMinusTwo)];
const COMPARISONS: [Sign; 3] = [("<", Message::KeyLess), (">", Message::KeyGreater), ("=", Message::KeyEquals)];

/// The functions and the keywords that a rule may need where there is no keyboard to spell them on.
const FUNCTIONS: [&str; 11] = ["sin", "cos", "tan", "acos", "atan2", "unit", "perp", "cross", "sign", "min", "max"];
/// The same units are offered for every answer, so that the keys give none away.
const UNITS: [&str; 14] = ["m", "s", "kg", "N", "J", "W", "km", "h", "cm", "min", "g", "kN", "kJ", "px"];
const KEYWORDS: [&str; 6] = ["if", "then", "else", "and", "or", "not"];
const WORKING_FUNCTIONS: [&str; 6] = ["sin", "cos", "tan", "asin", "acos", "atan"];
/// The same for a loop, with the keywords that start a line.
const LOOP_FUNCTIONS: [&str; 9] = ["abs", "clamp", "dot", "length", "unit", "reflect", "sign", "min", "max"];
const LOOP_OPENINGS: [&str; 6] = ["if", "elif", "else", "for", "add", "remove"];

#[derive(Clone)]
struct ScreenKey {
    label: String,
    /// What a screen reader says, if that is not the label.
    name: Option<Message>,
    press: Press,
}

#[derive(Clone)]
enum Press {
    Text(String),
    Key(Key),
    ToggleWords,
    ToggleSystemKeyboard,
}

/// The keys that one text box needs. The likeliest come first, as a phone shows only the start of the row.
#[derive(Clone)]
pub struct FormulaKeys {
    names_and_signs: Vec<ScreenKey>,
    words: Vec<ScreenKey>,
}

/// A box that has the keyboard, and its keys.
#[derive(Clone)]
struct Offer {
    text_box: Id,
    keys: Arc<FormulaKeys>,
}

#[derive(Default)]
pub struct KeyRow {
    /// Whether the user has chosen the system's keyboard. Until they choose, only a phone uses it.
    wants_system_keyboard: Option<bool>,
    shows_words: bool,
    is_open: bool,
    /// The events of the keys that were pressed in the last frame.
    pressed: Vec<Event>,
}

impl ScreenKey {
    fn text(label: &str, typed: String) -> Self {
        Self { label: label.into(), name: None, press: Press::Text(typed) }
    }

    fn plain(text: &str) -> Self {
        Self::text(text, text.into())
    }

    fn sign((sign, name): Sign) -> Self {
        Self { name: Some(name), ..Self::plain(sign) }
    }

    fn named(label: &str, name: Message, press: Press) -> Self {
        Self { label: label.into(), name: Some(name), press }
    }
}

impl FormulaKeys {
    /// The keys for a typed answer or prediction. It has to be a value, so the figure's names have no keys.
    pub fn for_answer(notation: Notation) -> Self {
        let separators = [COMMA].into_iter().chain(notation.decimal_comma.then_some(SEMICOLON));
        let signs = [MINUS, OPEN].into_iter().chain(separators);
        let signs = signs.chain([CLOSE, ROOT, DEGREES, DIVIDE, PI, PLUS, DOT, CROSS, POWER, BAR]);
        Self { names_and_signs: signs.map(ScreenKey::sign).collect(), words: Vec::new() }
    }

    /// The keys for a line of working: the signs of an answer after `=`, and the functions of trigonometry.
    pub fn for_working(notation: Notation) -> Self {
        let signs = [COMPARISONS[2], DOT, MINUS, OPEN, CLOSE, PLUS, COMMA].into_iter();
        let signs = signs.chain(notation.decimal_comma.then_some(SEMICOLON));
        let signs = signs.chain([ROOT, POWER, BAR, DEGREES, DIVIDE, CROSS, PI]);
        let functions = WORKING_FUNCTIONS.map(|name| ScreenKey::text(name, format!(" {name}(")));
        Self { names_and_signs: signs.map(ScreenKey::sign).collect(), words: functions.into() }
    }

    /// Adds the signs and the symbols of units, for an answer of this type. A number needs those before its brackets.
    pub fn with_units(mut self, ty: Type) -> Self {
        self.names_and_signs.retain(|key| key.label != DIVIDE.0);
        let at = if ty.is_vector() { self.names_and_signs.len().min(4) } else { 1 };
        self.names_and_signs.splice(at..at, UNIT_SIGNS.map(ScreenKey::sign));
        self.words.extend(UNITS.map(|unit| ScreenKey::text(unit, format!(" {unit}"))));
        self.words.extend((ty == Type::VECTOR).then(|| ScreenKey::text("on bearing", " on bearing ".into())));
        self
    }

    /// Adds a key for each of these names, after the first few signs.
    pub fn with_names<'a>(mut self, names: impl Iterator<Item = &'a str>) -> Self {
        let at = self.names_and_signs.len().min(7);
        self.names_and_signs.splice(at..at, names.map(ScreenKey::plain));
        self
    }

    /// The keys for a rule: what it is given, the signs, the components, and the functions that it may call.
    pub fn for_rule(signature: &Signature) -> Self {
        let names = signature.params.iter().map(|(name, _)| ScreenKey::plain(name));
        let signs = [OPEN, CLOSE, MINUS, PLUS, DOT, DIVIDE, BAR, ROOT, DEGREES, POWER, CROSS, COMMA];
        let has_component = |ty| signature.params.iter().any(|param| param.1 == ty);
        let count = match (has_component(Type::VECTOR3), has_component(Type::VECTOR)) {
            (true, _) => 3,
            (false, true) => 2,
            (false, false) => 0,
        };
        let components = [".x", ".y", ".z"].into_iter().take(count).map(ScreenKey::plain);
        let names_and_signs = names.chain(signs.map(ScreenKey::sign)).chain(components);

        let is_allowed = |name: &&str| signature.without.iter().all(|barred| barred.name != *name);
        let functions = FUNCTIONS.into_iter().filter(is_allowed).map(|name| ScreenKey::text(name, format!(" {name}(")));
        let keywords = KEYWORDS.map(|word| ScreenKey::text(word, format!(" {word} ")));
        Self {
            names_and_signs: names_and_signs.chain(COMPARISONS.map(ScreenKey::sign)).collect(),
            words: functions.chain(keywords).collect(),
        }
    }

    /// The keys for a loop's lines: its `names`, the signs of code, an indent, the functions and the keywords.
    pub fn for_loop<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let spaced = |sign: &str| ScreenKey::text(sign, format!(" {sign} "));
        let mut keys: Vec<ScreenKey> = ["+=", "*", "="].map(spaced).into();
        keys.extend(names.map(ScreenKey::plain));
        keys.extend([".x", ".y", ":"].map(ScreenKey::plain));
        keys.extend([OPEN, CLOSE, MINUS, PLUS, DIVIDE, COMMA, COMPARISONS[0], COMPARISONS[1]].map(ScreenKey::sign));
        keys.push(ScreenKey::named("→|", Message::KeyIndent, Press::Text("    ".into())));
        let functions = LOOP_FUNCTIONS.map(|name| ScreenKey::text(name, format!("{name}(")));
        let openings = LOOP_OPENINGS.map(|word| ScreenKey::text(word, format!("{word} ")));
        let words = openings.into_iter().chain(["in", "to", "and", "or", "not"].map(spaced)).chain(functions);
        Self { names_and_signs: keys, words: words.collect() }
    }

    /// Has the row show these keys for as long as a text box has the keyboard.
    pub fn offer_to(self, text_box: &Response) {
        if text_box.ctx.memory(|memory| memory.has_focus(text_box.id)) {
            let offer = Offer { text_box: text_box.id, keys: self.into() };
            text_box.ctx.data_mut(|data| data.insert_temp(Id::NULL, offer));
        }
    }
}

impl KeyRow {
    /// Shows the keys at the bottom of `room` if they are wanted, and returns the room that is left above them.
    ///
    /// Call this before the text boxes are drawn, and [`Self::end_frame`] after them.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, is_presenting: bool, locale: Locale) -> Rect {
        // A box's id depends on how many parts come before it, so this part is there even while the row is shut.
        super::within(ui, "key row", room, |ui| self.show_if_wanted(ui, room, is_presenting, locale))
    }

    fn show_if_wanted(&mut self, ui: &mut Ui, room: Rect, is_presenting: bool, locale: Locale) -> Rect {
        let keys = wanted_keys(ui, is_presenting);
        // The layout holds still under the press that has given a box the keyboard.
        self.is_open = keys.is_some() && (self.is_open || !ui.input(|input| input.pointer.any_down()));
        // A browser ends the system keyboard's half-typed word just after a tap, so a key's event waits a frame for that.
        let pressed = std::mem::take(&mut self.pressed);
        let Some(keys) = keys.filter(|_| self.is_open) else {
            keep_focus_on_click(ui, false);
            return room;
        };
        ui.input_mut(|input| input.events.extend(pressed));

        let lines = self.lines(ui, &keys, room.width() - 2.0 * GAP, locale);
        let (above, row) = room.split_top_bottom_at_y(room.bottom() - lines.len() as f32 * (KEY + GAP) - GAP);
        keep_focus_on_click(ui, ui.input(|input| input.pointer.interact_pos()).is_some_and(|at| row.contains(at)));
        ui.painter().rect_filled(row, 0.0, ui.visuals().faint_bg_color);
        ui.painter().hline(row.x_range(), row.top() + 0.5, ui.visuals().window_stroke);
        let press = super::region(ui, "keys", locale.say(Message::FormulaKeys), row.shrink(GAP), |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            ui.spacing_mut().button_padding.x = 0.0;
            let area = ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
            area.show(ui, |ui| show_lines(ui, &lines, locale)).inner
        });
        if let Some(press) = press {
            self.take(ui, press);
            ui.request_repaint();
        }
        above
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Keeps the system's keyboard shut while the row stands in for it.
    pub fn end_frame(&self, ui: &Ui, is_presenting: bool) {
        let is_wanted = wanted_keys(ui, is_presenting).is_some();
        if is_wanted != self.is_open {
            ui.request_repaint();
        }
        // Without a touch no keyboard comes up, and a real keyboard keeps its input method.
        if is_wanted && !self.uses_system_keyboard(ui) && ui.input(|input| input.has_touch_screen()) {
            ui.output_mut(|output| output.ime = None);
        }
    }

    fn uses_system_keyboard(&self, ui: &Ui) -> bool {
        self.wants_system_keyboard.unwrap_or_else(|| is_a_phone(ui))
    }

    /// The keys, line by line. Over the system's keyboard there is one line, which scrolls sideways.
    fn lines(&self, ui: &Ui, keys: &FormulaKeys, width: f32, locale: Locale) -> Vec<Vec<ScreenKey>> {
        let mut all = keys.names_and_signs.clone();
        if self.uses_system_keyboard(ui) {
            all.push(ScreenKey::named("123", Message::KeyHideSystemKeyboard, Press::ToggleSystemKeyboard));
            return vec![all];
        }
        let shows_words = self.shows_words && !keys.words.is_empty();
        if shows_words {
            all = keys.words.clone();
            all.push(ScreenKey::named("123", Message::KeyShowSigns, Press::ToggleWords));
        } else {
            all.extend("1234567890".chars().map(|digit| ScreenKey::plain(&digit.to_string())));
            all.push(ScreenKey::sign(POINT));
            all.extend(keys.words.first().map(|first| {
                let label = if first.label == UNITS[0] { "kg" } else { "sin" };
                ScreenKey::named(label, Message::KeyShowWords, Press::ToggleWords)
            }));
        }
        all.extend([
            ScreenKey::named("abc", Message::KeyShowSystemKeyboard, Press::ToggleSystemKeyboard),
            ScreenKey::named("←", Message::KeyCursorLeft, Press::Key(Key::ArrowLeft)),
            ScreenKey::named("→", Message::KeyCursorRight, Press::Key(Key::ArrowRight)),
            ScreenKey::named(locale.say(Message::KeyBackspaceLabel), Message::KeyBackspace, Press::Key(Key::Backspace)),
            ScreenKey::named(locale.say(Message::KeyEnter), Message::KeyEnter, Press::Key(Key::Enter)),
        ]);
        let most_on_a_line = (((width + GAP) / (KEY + GAP)) as usize).max(1);
        let line_count = all.len().div_ceil(most_on_a_line);
        all.chunks(all.len().div_ceil(line_count)).map(<[ScreenKey]>::to_vec).collect()
    }

    fn take(&mut self, ui: &Ui, press: Press) {
        // A word is followed by names and signs.
        self.shows_words = match press {
            Press::ToggleWords => !self.shows_words,
            Press::Key(_) => self.shows_words,
            Press::Text(_) | Press::ToggleSystemKeyboard => false,
        };
        match press {
            Press::Text(text) => self.pressed.push(Event::Text(text)),
            Press::Key(key) => {
                let modifiers = Modifiers::NONE;
                self.pressed.push(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
            }
            Press::ToggleSystemKeyboard => self.wants_system_keyboard = Some(!self.uses_system_keyboard(ui)),
            Press::ToggleWords => {}
        }
    }
}

pub fn is_a_phone(ui: &Ui) -> bool {
    ui.content_rect().width() < PHONE_WIDTH
}

/// The keys of the box that has the keyboard, if this screen needs any. Many smartboards act as a mouse, so the
/// presenter always does.
fn wanted_keys(ui: &Ui, is_presenting: bool) -> Option<Arc<FormulaKeys>> {
    let needs_keys = is_presenting || is_a_phone(ui) || ui.input(|input| input.has_touch_screen());
    let offer = ui.data(|data| data.get_temp::<Offer>(Id::NULL))?;
    (needs_keys && ui.memory(|memory| memory.has_focus(offer.text_box))).then_some(offer.keys)
}

/// egui takes the keyboard from a box at any click outside it, which would shut the system's keyboard at each key.
pub fn keep_focus_on_click(ui: &Ui, keeps_focus: bool) {
    let when = if keeps_focus { SurrenderFocusOn::Never } else { SurrenderFocusOn::Clicks };
    ui.options_mut(|options| options.input_options.surrender_focus_on = when);
}

/// Shows the keys, and returns what the one that was clicked does.
fn show_lines(ui: &mut Ui, lines: &[Vec<ScreenKey>], locale: Locale) -> Option<Press> {
    // A very small window may leave the row no room at all.
    let room = ui.clip_rect().width().min(ui.available_width()).max(2.0 * KEY);
    let count = lines[0].len() as f32;
    let width = if count * (KEY + GAP) - GAP <= room {
        ((room + GAP) / count - GAP).min(1.6 * KEY)
    } else {
        // Half a key shows at the edge, so that the row is seen to scroll.
        room / ((room / (KEY + GAP) - 0.5).floor() + 0.5) - GAP
    };
    let indent = ((room + GAP - count * (width + GAP)) / 2.0).max(0.0);
    let mut press = None;
    for line in lines {
        ui.allocate_ui_with_layout(vec2(room, KEY), Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(indent);
            for key in line {
                let size = if key.label.chars().count() > 2 { 14.0 } else { 20.0 };
                let button = Button::new(RichText::new(&key.label).size(size)).wrap_mode(TextWrapMode::Extend);
                let name = key.name.map_or(key.label.as_str(), |name| locale.say(name));
                // A key cannot take the keyboard, which stays with the box.
                if ui.add_sized([width, KEY], button.sense(Sense::CLICK)).accessible_name(name).clicked() {
                    press = Some(key.press.clone());
                }
            }
        });
    }
    press
}
