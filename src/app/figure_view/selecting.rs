//! Selecting marks with a click, and showing what is selected.

use eframe::egui::{Align2, Painter, StrokeKind, Ui};
use kurbo::Point;

use crate::app::render::{Renderer, paint, style};
use crate::app_state::AppState;
use crate::app_state::action::FigureAction;
use crate::drawing::{Label, Transform, mark_at};
use crate::edit::SelectedMark;
use crate::figure::{Figure, Shape};
use crate::text::Hue;

/// The mark, or the mark of the label, that is at a place. One that no statement has drawn cannot be picked.
pub(super) fn pick_at(
    at: Point,
    state: &AppState,
    figure: &Figure,
    transform: Transform,
    labels: &[Label],
) -> Option<SelectedMark> {
    let label = labels.iter().find(|label| label.rect.inflate(2.0, 2.0).contains(at));
    let (statement, edge) = match label {
        Some(label) => (label.id.0, None),
        None => mark_at(figure, transform, at).map(|(mark, edge)| (mark.id.0, edge))?,
    };
    (statement < state.editable_figure()?.statement_count()).then_some(SelectedMark { statement, edge })
}

/// What a click does to the selection. With Shift or Ctrl, it adds to it or takes from it.
pub(super) fn read_click(ui: &Ui, pick: Option<SelectedMark>, state: &AppState) -> Option<FigureAction> {
    let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
    let mut picks = if adds { state.editing.picks.clone() } else { Vec::new() };
    match pick {
        Some(pick) if picks.contains(&pick) => picks.retain(|other| *other != pick),
        Some(pick) => picks.push(pick),
        None if picks == state.editing.picks => return None,
        None => {}
    }
    Some(FigureAction::Select(picks))
}

/// Marks what has no line to glow: a selected note, picture or edge.
pub(super) fn paint(
    painter: &Painter,
    picks: &[SelectedMark],
    figure: &Figure,
    transform: Transform,
    labels: &[Label],
    renderer: &Renderer,
) {
    let blue = renderer.ink(Hue::Blue);
    let outline = |rect: kurbo::Rect| {
        painter.rect_stroke(paint::rect(rect).expand(4.0), 4.0, (1.5, blue.gamma_multiply(0.6)), StrokeKind::Outside);
    };
    for pick in picks {
        let Some(mark) = figure.marks.iter().find(|mark| mark.id == (pick.statement, 0)) else { continue };
        let points: Vec<Point> = mark.shape.points().into_iter().map(|point| transform.page(point)).collect();
        match (&mark.shape, pick.edge) {
            (Shape::Polygon(_), Some(edge)) if edge < points.len() => {
                let ends = [points[edge], points[(edge + 1) % points.len()]].map(paint::pos);
                painter.line_segment(ends, (11.0, blue.gamma_multiply(0.25)));
            }
            (Shape::Picture { .. }, _) => outline(kurbo::Rect::from_points(points[0], points[1])),
            (Shape::Text(_), _) => {
                labels.iter().filter(|label| label.id == mark.id).for_each(|label| outline(label.rect));
            }
            _ => {}
        }
    }
}

/// Puts the number of its click on each mark that waits for one.
pub(super) fn paint_clicks(
    painter: &Painter,
    state: &AppState,
    figure: &Figure,
    transform: Transform,
    renderer: &Renderer,
) {
    let Some(editable) = state.editable_figure().filter(|it| state.editing.shows_panel() && it.click_count() > 0)
    else {
        return;
    };
    let (ink, paper) = (renderer.ink(Hue::Black), paint::colour(renderer.theme.paper()));
    for mark in figure.marks.iter().filter(|mark| mark.id.1 == 0) {
        let Some(click @ 1..) = editable.click_of(mark.id.0) else { continue };
        let at = match mark.shape.points()[..] {
            // A third of the way along is clear of a label, which is usually at the middle.
            [from, to] => transform.page(from).lerp(transform.page(to), 0.3),
            [at, ..] => transform.page(at) + kurbo::Vec2::new(-18.0, 18.0),
            [] => continue,
        };
        painter.circle(paint::pos(at), 9.5, paper, (1.0, ink));
        painter.text(paint::pos(at), Align2::CENTER_CENTER, click, style::bold(12.5), ink);
    }
}
