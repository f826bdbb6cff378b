//! The rows that change how one mark looks, and the size of one that ends on a handle.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Sense, Ui, WidgetInfo, vec2};
use strum::IntoEnumIterator;

use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app_state::AppState;
use crate::app_state::action::{Action, FigureAction, StepAction};
use crate::edit::{MarkLook, Restyling, SelectedMark};
use crate::expr::{Notation, Type, Value, without_rounding_error};
use crate::figure::{Dash, Figure, Grip, Handle, Mark, Shape, Weight, turned};
use crate::geometry::Vec2;
use crate::lesson::{Measure, read_amount};
use crate::locale::{Locale, Message};
use crate::text::Hue;

pub fn show(
    ui: &mut Ui,
    SelectedMark { statement, edge }: SelectedMark,
    look: &MarkLook,
    mark: Option<&Mark>,
    state: &AppState,
    renderer: &Renderer,
) -> Vec<Action> {
    let say = |message| state.locale().say(message);
    let mut changes =
        Vec::from_iter(choose_hue(ui, mark.map(|mark| mark.ink.hue), state.locale(), renderer).map(Restyling::Colour));
    if look.has_line {
        let mut style = look.style;
        let dashes = [(Message::Solid, Dash::Solid), (Message::Dashed, Dash::Dashed), (Message::Dotted, Dash::Dotted)];
        widgets::choice(ui, say(Message::Dash), &mut style.dash, &dashes.map(|(name, dash)| (say(name), dash)));
        let weights =
            [(Message::Thin, Weight::Thin), (Message::Normal, Weight::Normal), (Message::Thick, Weight::Thick)];
        widgets::choice(
            ui,
            say(Message::Weight),
            &mut style.weight,
            &weights.map(|(name, weight)| (say(name), weight)),
        );
        changes.extend((style.dash != look.style.dash).then_some(Restyling::Dash(style.dash)));
        changes.extend((style.weight != look.style.weight).then_some(Restyling::Weight(style.weight)));
    }
    if !look.measures.is_empty() {
        widgets::row(ui, say(Message::Show), |ui, _| {
            for &(measure, is_shown) in &look.measures {
                let name = match measure {
                    Measure::Length => Message::ShowLength,
                    Measure::Angle => Message::ShowAngle,
                    Measure::Bearing => Message::ShowBearing,
                    Measure::Components => Message::ShowComponents,
                };
                changes
                    .extend(widgets::toggle(ui, say(name), is_shown).then_some(Restyling::Measure(measure, !is_shown)));
            }
        });
    }
    let as_bearing = state.active().notation().bearings || look.measures.contains(&(Measure::Bearing, true));
    let mut actions =
        Vec::from_iter(mark.and_then(|mark| show_size(ui, mark, edge, as_bearing, state)).map(Action::Step));
    widgets::row(ui, "", |ui, _| {
        changes.extend(
            widgets::toggle(ui, say(Message::Hide), look.is_hidden).then_some(Restyling::Hidden(!look.is_hidden)),
        );
        let is_an_entry = state.active().board().is_some_and(|board| board.entry_of(statement).is_some());
        if is_an_entry && ui.button(say(Message::Remove)).clicked() {
            actions.push(FigureAction::Remove.into());
        }
    });
    actions.extend(changes.into_iter().map(|change| FigureAction::Restyle(statement, change).into()));
    actions
}

fn choose_hue(ui: &mut Ui, now: Option<Hue>, locale: Locale, renderer: &Renderer) -> Option<Hue> {
    let mut chosen = None;
    widgets::row(ui, locale.say(Message::Colour), |ui, _| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for hue in Hue::iter() {
            let (rect, response) = ui.allocate_exact_size(vec2(30.0, 32.0), Sense::click());
            let name = locale.say_with(Message::Hue, [("hue", hue.to_string().into())]);
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, now == Some(hue), &name));
            ui.painter().circle_filled(rect.center(), 10.0, renderer.ink(hue));
            if now == Some(hue) || response.has_focus() || response.hovered() {
                ui.painter().circle_stroke(
                    rect.center(),
                    13.5,
                    (1.5, renderer.ink(if now == Some(hue) { hue } else { Hue::Grey })),
                );
            }
            chosen = response.on_hover_text(name).clicked().then_some(hue).or(chosen);
        }
    });
    chosen
}

/// The handle that sets a mark's length and direction, and the value that it would have for a length of 0.
fn sizing_handle<'a>(mark: &Mark, edge: Option<usize>, figure: &'a Figure) -> Option<(&'a Handle, Vec2)> {
    let mut handles = figure.handles.iter().filter(|handle| handle.grip == Grip::Flat && handle.corner.is_none());
    let [first, second] = match (&mark.shape, edge) {
        (Shape::Arrow { .. }, _) => {
            return Some((handles.find(|handle| Some(&handle.input) == mark.name.as_ref())?, Vec2::ZERO));
        }
        (&Shape::Line { from, to, .. }, _) => [from, to],
        (Shape::Polygon(corners), Some(edge)) => [*corners.get(edge)?, corners[(edge + 1) % corners.len()]],
        _ => return None,
    };
    // A line is measured from its left end.
    let [start, end] = if (first.x, first.y) < (second.x, second.y) { [first, second] } else { [second, first] };
    Some((handles.find(|handle| handle.value == end && handle.position() == end)?, start))
}

/// Boxes for the length and the direction of an arrow, a line or an edge, as a problem gives them.
fn show_size(ui: &mut Ui, mark: &Mark, edge: Option<usize>, as_bearing: bool, state: &AppState) -> Option<StepAction> {
    let (lesson, locale) = (state.active(), state.locale());
    let document = lesson.document();
    let (handle, start) =
        sizing_handle(mark, edge, &document.step.figure).filter(|_| document.step.figure.space.is_none())?;
    let vector = handle.value - start;
    let notation = Notation { radians: lesson.notation().radians && !as_bearing, ..lesson.notation() };
    let length = without_rounding_error(vector.length(), 0.0);
    let heading = without_rounding_error(vector.heading().unwrap_or(0.0).to_degrees(), 180.0);
    let (direction_name, direction) = match as_bearing {
        true => {
            (Message::Bearing, notation.display(&notation.bearing((90.0 - heading).rem_euclid(360.0), false)) + "°")
        }
        false => (Message::Angle, notation.display(&notation.angle(heading, false)) + notation.angle_unit()),
    };
    let boxes = [
        (Message::Length, notation.display(&notation.number(length, false)), Type::NUMBER),
        (direction_name, direction, Type::ANGLE),
    ];
    let mut typed = None;
    widgets::row(ui, locale.say(Message::Size), |ui, _| {
        for (part, shown, ty) in boxes {
            ui.weak(locale.say(part));
            let (_, rect) = ui.allocate_space(vec2(64.0, 30.0));
            let new = widgets::field(
                ui,
                rect,
                Id::unique(("size", ty == Type::ANGLE)),
                locale.say(part),
                &shown,
                notation,
                |text| {
                    Ok(match read_amount(text, ty, &crate::units::Unit::PLAIN, notation)? {
                        // An edge keeps its width, so a slope stays a right-angled triangle.
                        Value::Angle(degrees)
                            if edge.is_some() && !as_bearing && vector.x != 0.0 && degrees.abs() < 80.0 =>
                        {
                            Vec2::new(vector.x, vector.x * degrees.to_radians().tan())
                        }
                        Value::Angle(degrees) => turned(length, if as_bearing { 90.0 - degrees } else { degrees }),
                        length => turned(length.number()?, heading),
                    })
                },
            );
            typed = new.or(typed);
        }
    });
    typed.map(|vector| StepAction::TypeInput(handle.input.clone(), Value::from(start + vector)))
}
