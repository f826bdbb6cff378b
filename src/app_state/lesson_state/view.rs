//! How the reader has moved a lesson's figure and its labels.

use std::collections::HashMap;

use crate::drawing::{Camera, Pins};
use crate::export::Screen;
use crate::figure::{Bounds, MarkId, Viewpoint};

#[derive(Clone, Default)]
pub struct ViewState {
    pub camera: Camera,
    /// Whether Fit has been asked for, and the window has yet to carry it out.
    pub wants_fit: bool,
    /// The camera that Fit last chose. An export fits its own page, so this is no framing of the user's own.
    fitted: Option<Camera>,
    /// The lesson's own viewpoint, and the one that the reader has turned it to. A stage that has another keeps its own.
    pub(super) turned: Option<[Viewpoint; 2]>,
    /// The part of the world that the window showed in the last frame.
    pub visible: Option<Bounds>,
    /// The pinned labels of each figure, by the index of its scene.
    pub(super) pins: HashMap<usize, Pins>,
}

impl ViewState {
    pub fn pins(&self, scene: usize) -> Pins {
        self.pins.get(&scene).cloned().unwrap_or_default()
    }

    pub fn is_moved(&self) -> bool {
        self.camera != Camera::default()
    }

    pub fn screen(&self) -> Option<Screen> {
        Some(Screen { seen: self.visible?, is_moved: self.is_moved() && self.fitted != Some(self.camera) })
    }

    pub(super) fn fit(&mut self, camera: Camera) {
        (self.camera, self.fitted, self.wants_fit) = (camera, Some(camera), false);
    }

    /// Goes back to the lesson's own view, as for a figure that has not been seen yet.
    pub(super) fn restore(&mut self) {
        self.camera = Camera::default();
        self.visible = None;
        self.turned = None;
    }

    pub(super) fn pin(&mut self, scene: usize, mark: MarkId, offset: Option<kurbo::Vec2>) {
        let pins = self.pins.entry(scene).or_default();
        match offset {
            Some(offset) => pins.insert(mark, offset),
            None => pins.remove(&mark),
        };
    }
}
