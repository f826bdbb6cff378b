//! What the state needs from the program that it runs in.

use super::CourseStudent;

/// The clock, the source of randomness and the surrounding web page, if there is one.
pub trait Host: Send + Sync {
    /// The time of this frame, in seconds.
    fn now(&self) -> f64;

    /// Asks for another frame within this many seconds. This may be called from any thread.
    fn request_frame_within(&self, seconds: f64);

    /// A number that differs from call to call and from run to run.
    fn random_seed(&self) -> u64;

    /// The address that links start with, if the host knows it.
    fn site(&self) -> Option<String>;

    /// The student that a course system has opened this page for.
    fn course_student(&self) -> Option<CourseStudent>;
}
