//! The first screen's figures, which are the steps of an ordinary lesson. The first is the game, and the others are icons.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, CursorIcon, FontId, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use crate::app::render::{Renderer, paint};
use crate::app_state::LessonState;
use crate::app_state::action::StepAction;
use crate::built_in::FIRST_SCREEN_TIME;
use crate::document::Document;
use crate::drawing::{Appearance, Camera, FigureDrawing, LabelMemory, Theme, VIEW_MARGIN};
use crate::expr::Notation;
use crate::figure::Figure;
use crate::lesson::{Inputs, Lesson};
use crate::locale::Message;
use crate::text::Hue;

/// The height of the strip under the game, which has the caption and the pause button.
const CAPTION_HEIGHT: f32 = 34.0;

pub struct Figures {
    game: LessonState,
    /// Whether the reader has asked for the game to play. Until they do, the setting for motion decides.
    chosen_to_play: Option<bool>,
    is_playing: bool,
    /// Whether the game was in sight in the last frame, and not scrolled away.
    is_in_sight: bool,
    /// The figure of each later step, by the step's id.
    icons: Vec<(String, Figure)>,
}

impl Figures {
    pub fn new(lesson: Arc<Lesson>) -> Self {
        let figure = |step| Document::new(&lesson, step, &Inputs::default(), Notation::DEFAULT, None).step.figure;
        let icons = (1..lesson.steps.len()).map(|step| (lesson.steps[step].id.clone(), figure(step))).collect();
        let mut game = LessonState::new(lesson);
        game.apply(StepAction::Seek(FIRST_SCREEN_TIME));
        game.apply(StepAction::PlayOrPause);
        Self { game, chosen_to_play: None, is_playing: false, is_in_sight: true, icons }
    }

    /// Lets this frame's time pass in the game, and asks for the next frame only if the game is moving in sight.
    pub fn play(&mut self, ui: &Ui, reduces_motion: bool) {
        self.is_playing = self.chosen_to_play.unwrap_or(!reduces_motion);
        if self.is_playing && self.is_in_sight {
            if self.game.is_at_end() {
                self.game.apply(StepAction::Restart);
            }
            self.game.tick(ui.input(|input| input.stable_dt).min(0.1).into());
            ui.request_repaint();
        }
    }

    /// Shows the game on a dark screen, unless the theme is for print.
    pub fn show_game(&mut self, ui: &Ui, rect: Rect, renderer: &mut Renderer) {
        if std::mem::replace(&mut self.is_in_sight, ui.is_rect_visible(rect)) != self.is_in_sight {
            ui.request_repaint();
        }
        let theme = if renderer.theme == Theme::Print { Theme::Print } else { Theme::Dark };
        let screen = if renderer.theme == Theme::Light { theme.paper() } else { theme.card() };
        ui.painter().rect_filled(rect, 16.0, paint::colour(screen));
        let (court, strip) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT);
        let document = self.game.document();
        draw(ui, &document.step.figure, court.with_max_y(court.bottom() + 12.0), theme, renderer);

        let caption = renderer.locale.say(Message::GameCaption);
        let grey = paint::colour(theme.ink(Hue::Grey));
        ui.painter().text(strip.center(), Align2::CENTER_CENTER, caption, FontId::proportional(13.5), grey);
        let picture = ui.interact(rect, ui.scope_id().with("game"), Sense::hover());
        picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, caption));
        ui.accesskit_node_builder(picture.id, |node| {
            node.set_description(document.step.prose.iter().map(ToString::to_string).collect::<String>());
        });
        let button = Rect::from_center_size(strip.right_center() - vec2(22.0, 2.0), Vec2::splat(40.0));
        self.show_pause_button(ui, button, theme, renderer);
    }

    fn show_pause_button(&mut self, ui: &Ui, rect: Rect, theme: Theme, renderer: &Renderer) {
        let name = renderer.locale.say(if self.is_playing { Message::Pause } else { Message::Play });
        let response = ui.interact(rect, ui.scope_id().with("pause"), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        let is_lit = response.hovered() || response.has_focus();
        let (centre, ink) = (rect.center(), paint::colour(theme.ink(if is_lit { Hue::Black } else { Hue::Grey })));
        if self.is_playing {
            for x in [-3.0, 3.0] {
                ui.painter().rect_filled(Rect::from_center_size(centre + vec2(x, 0.0), vec2(3.0, 11.0)), 1.0, ink);
            }
        } else {
            let corners = [vec2(-4.0, -6.0), vec2(6.0, 0.0), vec2(-4.0, 6.0)].map(|corner| centre + corner);
            ui.painter().add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
        }
        if is_lit {
            ui.painter().circle_stroke(centre, 13.0, (1.5, ink));
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            self.chosen_to_play = Some(!self.is_playing);
            ui.request_repaint();
        }
    }

    /// Paints the figure of the step that has this `id`, on a square that is tinted with the `hue`.
    pub fn paint_icon(&self, ui: &Ui, id: &str, rect: Rect, hue: Hue, renderer: &mut Renderer) {
        ui.painter().rect_filled(rect, 10.0, renderer.ink(hue).gamma_multiply(0.09));
        if let Some((_, figure)) = self.icons.iter().find(|(known, _)| known == id) {
            let area = rect.expand(VIEW_MARGIN as f32);
            draw(ui, figure, area, renderer.theme, renderer);
        }
    }
}

fn draw(ui: &Ui, figure: &Figure, rect: Rect, theme: Theme, renderer: &mut Renderer) {
    let appearance = Appearance { theme, handles: false, halos: false, grouped: false, ..Appearance::default() };
    let area = paint::area(rect);
    let transform = Camera::default().transform(figure, area);
    let drawn =
        FigureDrawing::new(figure, transform, area, &appearance, &mut renderer.typesetter, &mut LabelMemory::default());
    renderer.paint(&ui.painter().with_clip_rect(rect), &drawn.drawing);
}
