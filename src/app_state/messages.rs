//! What the user is being told: a short message that goes by itself, and notices that stay.

/// How long the short message stays.
const SECONDS: f64 = 4.0;
/// How long it stays if it has a button.
const SECONDS_WITH_OFFER: f64 = 7.0;
const MAX_NOTICES: usize = 10;

/// What a notice is about, which decides when it stops being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The last thing that the user tried. The notice goes when they try something else.
    LastAction,
    /// Progress cannot be saved. The notice goes when it can.
    SavingProgress,
    /// Unsaved text cannot be kept. The notice goes when it can.
    KeepingText,
    /// Unsaved changes to a file have been brought back. The notice goes when no file has any.
    RestoredText,
    /// Something has happened to the stored data. The notice stays until it is dismissed.
    StoredData,
}

/// What a button beside the short message does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    OpenSlides,
    Undo,
}

#[derive(Default)]
pub struct Messages {
    short: Option<String>,
    /// The button beside the short message, until the user does something else.
    pub offer: Option<Offer>,
    /// When the short message goes. It is set in the first frame that shows the message.
    short_until: Option<f64>,
    notices: Vec<(Topic, String)>,
}

impl Messages {
    pub fn short(&self) -> Option<&str> {
        self.short.as_deref()
    }

    /// The notice that has waited longest.
    pub fn notice(&self) -> Option<&str> {
        self.notices.first().map(|(_, notice)| notice.as_str())
    }

    pub fn say(&mut self, message: String) {
        self.short = Some(message);
        self.short_until = None;
        self.offer = None;
    }

    pub fn say_and_offer(&mut self, message: String, offer: Offer) {
        self.say(message);
        self.offer = Some(offer);
    }

    /// Takes away a short message that has a button, as that is about what was done before.
    pub fn withdraw_offer(&mut self) {
        if self.offer.take().is_some() {
            self.short = None;
        }
    }

    /// Gives a notice about the last thing that the user tried.
    pub fn notify(&mut self, notice: String) {
        // An earlier message that something has worked would seem to be about this.
        self.short = None;
        self.notify_about(Topic::LastAction, notice);
    }

    pub fn notify_about(&mut self, topic: Topic, notice: String) {
        let notice = (topic, notice);
        if !self.notices.contains(&notice) && self.notices.len() < MAX_NOTICES {
            self.notices.push(notice);
        }
    }

    /// Takes away the notices about a topic.
    pub fn withdraw(&mut self, topic: Topic) {
        self.notices.retain(|(about, _)| *about != topic);
    }

    pub fn dismiss_notice(&mut self) {
        if !self.notices.is_empty() {
            self.notices.remove(0);
        }
    }

    /// Removes the short message once its time is up. Returns the seconds that it has left.
    pub fn update(&mut self, now: f64) -> Option<f64> {
        self.short.as_ref()?;
        let seconds = if self.offer.is_some() { SECONDS_WITH_OFFER } else { SECONDS };
        let seconds_left = *self.short_until.get_or_insert(now + seconds) - now;
        if seconds_left <= 0.0 {
            self.short = None;
        }
        Some(seconds_left.max(0.0))
    }
}
