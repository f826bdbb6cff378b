//! A step's earlier stages, in grey above the present one. A click on one goes back to it.

use std::rc::Rc;

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Rect, Sense, Shape, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};

use super::text_column::text_size;
use crate::app::render::{Renderer, paint};
use crate::app_state::AppState;
use crate::app_state::action::Action;
use crate::document::Document;
use crate::eval::EarlierStage;
use crate::locale::Message;
use crate::text::Hue;

/// The space between two stages, with a rule along its middle.
const GAP: f32 = 20.0;

#[derive(Default)]
pub struct EarlierStages {
    /// The present stage's document, and the stages that were written to go with it.
    latest: Option<(Rc<Document>, Vec<EarlierStage>)>,
    /// The most height that each stage has needed on this page.
    heights: Vec<f32>,
}

impl EarlierStages {
    pub fn show(&mut self, ui: &mut Ui, state: &AppState, renderer: &mut Renderer) -> Option<Action> {
        let document = state.active().document();
        self.latest.take_if(|(known, _)| !Rc::ptr_eq(known, &document));
        let (_, stages) = self.latest.get_or_insert_with(|| (document, state.active().earlier_stages()));
        self.heights.resize(stages.len(), 0.0);
        let mut chosen = None;
        for (stage, height) in stages.iter().zip(&mut self.heights) {
            if show_stage(ui, stage, height, renderer) {
                chosen = Some(Action::GoTo(state.place().with_stage(stage.number)));
            }
        }
        chosen
    }

    /// Whether there were none when they were last shown.
    pub fn is_empty(&self) -> bool {
        self.heights.is_empty()
    }
}

/// The stage takes at least its `steady_height`, and raises that. Says whether it was clicked.
fn show_stage(ui: &mut Ui, stage: &EarlierStage, steady_height: &mut f32, renderer: &mut Renderer) -> bool {
    let background = ui.painter().add(Shape::Noop);
    let (corner, width) = (ui.cursor().min, ui.available_width());
    let rect_of = |height: f32| Rect::from_min_size(corner, vec2(width, height));
    // In a drag a stage cannot grow, as that would move the present one. One that is out of sight is not even set.
    let is_held = ui.dragged_id().is_some() && *steady_height > 0.0;
    if !is_held || ui.is_rect_visible(rect_of(*steady_height)) {
        let contents = &mut ui.new_child(UiBuilder::new().id_salt(("contents of stage", stage.number)));
        if is_held {
            contents.shrink_clip_rect(rect_of(*steady_height).expand(4.0));
        }
        let height = show_contents(contents, stage, renderer);
        if !is_held {
            *steady_height = steady_height.max(height);
        }
    }
    let rect = rect_of(*steady_height);
    ui.advance_cursor_after_rect(rect.with_max_y(rect.bottom() + GAP - ui.spacing().item_spacing.y));

    let name = renderer.locale.say_with(Message::BackToStage, [("stage", (stage.number + 1).into())]);
    let target = rect.expand2(vec2(8.0, 5.0));
    let response = ui.interact(target, ui.scope_id().with(("earlier stage", stage.number)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    if response.hovered() {
        ui.painter().set(background, Shape::rect_filled(target, 8.0, paint::colour(renderer.theme.card())));
    }
    if response.has_focus() {
        ui.painter().rect_stroke(target, 8.0, ui.visuals().widgets.active.bg_stroke, StrokeKind::Inside);
    }
    let rule = (1.0, paint::colour(renderer.theme.border()));
    ui.painter().hline(rect.x_range(), (rect.bottom() + GAP / 2.0).round() + 0.5, rule);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked()
}

/// Returns the height that the stage's words and working have taken.
fn show_contents(ui: &mut Ui, stage: &EarlierStage, renderer: &mut Renderer) -> f32 {
    let (size, width) = ((text_size(ui) * 0.88).round().max(14.0), ui.available_width().into());
    ui.spacing_mut().item_spacing.y = 4.0;
    for paragraph in &stage.prose {
        let set = renderer.typesetter.paragraph(paragraph, size, width);
        renderer.add(ui, &set, Hue::Grey, paragraph);
    }
    for (set, working) in renderer.typesetter.workings(&stage.workings, size, width).iter().zip(&stage.workings) {
        renderer.add(ui, set, Hue::Grey, working);
    }
    ui.min_rect().height()
}
