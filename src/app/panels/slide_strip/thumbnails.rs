//! Small pictures of slides, each of which is drawn once for each version of its figure.

use eframe::egui::{ColorImage, Id, TextureHandle, TextureOptions, Ui, Vec2};

use crate::app::render::Renderer;
use crate::edit::Deck;
use crate::export::{PageOptions, PageRequest, first_page, rgba};
use crate::expr::Notation;
use crate::lesson::Inputs;

/// No more thumbnails than this are drawn in one frame.
const MAX_IN_A_FRAME: usize = 2;
/// The thumbnails that were used longest ago are dropped beyond this many.
const MAX_KEPT: usize = 100;

#[derive(Default)]
pub struct Thumbnails {
    /// Each picture under the hash of all that it depends on, with the latest used last. A slide that cannot be drawn has none.
    known: Vec<(Id, Option<TextureHandle>)>,
    notation: Notation,
    drawn_in_this_frame: usize,
}

impl Thumbnails {
    pub fn begin_frame(&mut self, notation: Notation) {
        self.drawn_in_this_frame = 0;
        if std::mem::replace(&mut self.notation, notation) != notation {
            self.known.clear();
        }
    }

    /// The picture of a slide at this size in points. If it has to wait for a later frame, that frame is asked for.
    pub fn get(
        &mut self,
        ui: &Ui,
        deck: Deck<'_>,
        slide: usize,
        size: Vec2,
        renderer: &mut Renderer,
    ) -> Option<&TextureHandle> {
        // At twice the screen's resolution, a figure's thin lines stay visible.
        let pixels = [size.x, size.y].map(|side| (side * ui.pixels_per_point().max(2.0)).clamp(16.0, 640.0) as u16);
        let step = &deck.0.steps[slide];
        let words = if step.has_figure { String::new() } else { deck.line(slide) };
        let key = Id::unique((deck.figure_text(slide), words, pixels, renderer.theme as u8));
        let picture = match self.known.iter().position(|(known, _)| *known == key) {
            Some(index) => self.known.remove(index).1,
            None if self.drawn_in_this_frame == MAX_IN_A_FRAME => {
                ui.request_repaint();
                return None;
            }
            None => {
                self.drawn_in_this_frame += 1;
                let request =
                    PageRequest { step: slide, inputs: step.paused(Inputs::default()), ..PageRequest::default() };
                let mut options = PageOptions {
                    size: Some(pixels),
                    theme: renderer.theme,
                    notation: self.notation,
                    ..PageOptions::DEFAULT
                };
                if !step.has_figure {
                    options.content = crate::export::Content::Slide;
                }
                first_page(deck.0, &request, &options, &mut renderer.typesetter).ok().map(|page| {
                    let image = ColorImage::from_rgba_unmultiplied(page.pixels.map(usize::from), &rgba(&page));
                    ui.load_texture("thumbnail", image, TextureOptions::LINEAR)
                })
            }
        };
        self.known.drain(..self.known.len().saturating_sub(MAX_KEPT));
        self.known.push((key, picture));
        self.known.last()?.1.as_ref()
    }
}
