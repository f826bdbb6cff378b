//! Back, Next and a dot for each step.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Button, CursorIcon, Layout, Rect, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::easel::Easel;
use super::paint::colour;
use super::session::{Drill, Place, Session};
use super::widgets;
use crate::figure::Hue;

pub fn show(ui: &mut Ui, rect: Rect, session: &mut Session, easel: &Easel) {
    let (previous, next) = (session.page(false), session.page(true));
    let side = |layout| UiBuilder::new().max_rect(rect).layout(layout);
    let back =
        ui.new_child(side(Layout::left_to_right(Align::Center))).add_enabled(previous.is_some(), Button::new("← Back"));
    let dot = (session.drill != Some(Drill::Review))
        .then(|| dots(ui, rect.shrink2(vec2(88.0, 0.0)), session, easel))
        .flatten();
    let right = &mut ui.new_child(side(Layout::right_to_left(Align::Center)));
    // In practice, the likelier action is Check.
    let on = if session.drill.is_some() {
        right.add_enabled(next.is_some(), Button::new("Next →"))
    } else {
        widgets::primary(right, next.is_some(), "Next →")
    };
    if let Some((place, drill)) = dot.or(previous.filter(|_| back.clicked())).or(next.filter(|_| on.clicked())) {
        session.open(place, drill);
    }
}

/// A dot for each step, and a square for the practice. Gives the one that was clicked.
fn dots(ui: &Ui, rect: Rect, session: &Session, easel: &Easel) -> Option<(Place, Option<Drill>)> {
    let (lesson, here) = (session.lesson(), session.place());
    let (pages, current) = (
        lesson.steps.len() + usize::from(!lesson.questions.is_empty()),
        here.step + usize::from(session.drill.is_some()),
    );
    // A long lesson shows the dots round the present one.
    let count = pages.min((rect.width() / 11.0).max(1.0) as usize);
    let first = current.saturating_sub(count / 2).min(pages - count);
    let gap = (rect.width() / count as f32).clamp(11.0, 20.0);
    let mut clicked = None;
    for (column, page) in (first..first + count).enumerate() {
        let centre = pos2(rect.center().x + gap * (column as f32 - (count as f32 - 1.0) / 2.0), rect.center().y);
        let (step, place) = (lesson.steps.get(page), Place { step: page.min(lesson.steps.len() - 1), ..here });
        let name = step.map_or("Practice".into(), |step| format!("Step {}: {}", page + 1, step.title));
        let response =
            ui.interact(Rect::from_center_size(centre, vec2(gap, 44.0)), ui.scope_id().with(page), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, page == current, &name));
        let done: Vec<bool> = match step {
            Some(step) => (0..step.goals.len()).map(|goal| session.is_solved(place, goal)).collect(),
            None => session.score(here.lesson)[1].clone(),
        };
        let fill = match page {
            _ if !done.is_empty() && !done.contains(&false) => easel.ink(Hue::Green),
            _ if page <= current => easel.ink(Hue::Black),
            _ => colour(easel.theme.axis()),
        };
        let (size, round) = (if response.hovered() { 11.0 } else { 8.0 }, if step.is_some() { 9.0 } else { 1.5 });
        let dot = Rect::from_center_size(centre, vec2(size, size));
        ui.painter().rect_filled(dot, round, fill);
        if page == current || response.has_focus() {
            let ring = if response.has_focus() { easel.ink(Hue::Blue) } else { fill };
            ui.painter().rect_stroke(dot.expand(2.0), round, (1.5, ring), eframe::egui::StrokeKind::Outside);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked() {
            clicked = Some((place, step.is_none().then_some(Drill::Lesson)));
        }
    }
    clicked
}
