//! The window as the host of the state.

use eframe::egui::Context;

use super::platform;
use crate::app_state::{CourseStudent, Host};

pub struct WindowHost(pub Context);

impl Host for WindowHost {
    fn now(&self) -> f64 {
        self.0.input(|input| input.time)
    }

    fn request_frame_within(&self, seconds: f64) {
        self.0.request_repaint_after_secs(seconds as f32);
    }

    fn random_seed(&self) -> u64 {
        platform::seed()
    }

    fn site(&self) -> Option<String> {
        platform::site()
    }

    fn course_student(&self) -> Option<CourseStudent> {
        platform::course_student()
    }
}
