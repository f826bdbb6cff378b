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
    /// What an opened picture showed, and the camera that shows it here, once the window's shape is known.
    pub(super) picture: Option<(Bounds, Option<Camera>)>,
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
        match self.picture {
            // A window of another shape shows more than the picture did.
            Some((seen, camera)) if camera.is_none_or(|camera| camera == self.camera) => {
                Some(Screen { seen, is_moved: true })
            }
            _ => Some(Screen { seen: self.visible?, is_moved: self.is_moved() && self.fitted != Some(self.camera) }),
        }
    }

    /// Notes what the window shows, and moves the camera to a picture that has just been opened.
    pub(super) fn set_visible(&mut self, visible: Bounds) {
        self.visible = Some(visible);
        if let Some((seen, camera @ None)) = &mut self.picture {
            let zoom = (visible.size().x / seen.size().x).min(visible.size().y / seen.size().y);
            self.camera = Camera { pan: seen.centre() - visible.centre(), zoom: zoom.clamp(0.02, 50.0) };
            *camera = Some(self.camera);
        }
    }

    pub(super) fn fit(&mut self, camera: Camera) {
        (self.camera, self.fitted, self.wants_fit) = (camera, Some(camera), false);
    }

    /// Goes back to the lesson's own view, as for a figure that has not been seen yet.
    pub(super) fn restore(&mut self) {
        self.camera = Camera::default();
        self.visible = None;
        self.turned = None;
        self.picture = None;
    }

    pub(super) fn pin(&mut self, scene: usize, mark: MarkId, offset: Option<kurbo::Vec2>) {
        let pins = self.pins.entry(scene).or_default();
        match offset {
            Some(offset) => pins.insert(mark, offset),
            None => pins.remove(&mark),
        };
    }
}
