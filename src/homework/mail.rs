//! The plain text of whatever a teacher pastes or drops, which may be saved mail.

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{HeaderName, Message, MessageParser};

use crate::text::{DecodeError, decode};

/// Mail that is attached to mail is opened to this depth.
const MAX_DEPTH: usize = 4;

/// A whole file, or one part of a saved mail.
pub(super) struct PlainText {
    pub text: Result<String, DecodeError>,
    /// The address that the mail is from, if the text is from a mail that gives one.
    pub sender: Option<String>,
}

/// The texts in a file. For a mail or a mailbox, those are each message's subject, body and attachments, decoded.
pub(super) fn texts_in(bytes: &[u8]) -> Vec<PlainText> {
    let mut texts = Vec::new();
    let mailbox = bytes.starts_with(b"From ").then(|| MessageIterator::new(bytes));
    let messages: Vec<_> = mailbox.into_iter().flatten().flatten().collect();
    if messages.iter().any(|message| mime_message(message.contents()).is_some()) {
        messages.iter().for_each(|message| collect(message.contents(), None, 0, &mut texts));
    } else {
        collect(bytes, None, 0, &mut texts);
    }
    texts
}

fn collect(bytes: &[u8], sender: Option<&str>, depth: usize, texts: &mut Vec<PlainText>) {
    let Some(message) = mime_message(bytes).filter(|_| depth < MAX_DEPTH) else {
        return texts.push(PlainText { text: decode(bytes), sender: sender.map(String::from) });
    };
    let sender = message.from().and_then(|from| from.first()?.address()).or(sender);
    let bodies = (0..message.text_body_count()).filter_map(|index| message.body_text(index));
    for text in message.subject().map(String::from).into_iter().chain(bodies.map(String::from)) {
        texts.push(PlainText { text: Ok(text), sender: sender.map(String::from) });
    }
    for attachment in message.attachments() {
        collect(attachment.contents(), sender, depth + 1, texts);
    }
}

/// The parser takes any text for a mail, so this looks for a header that only an encoded mail has.
fn mime_message(bytes: &[u8]) -> Option<Message<'_>> {
    let headers = [HeaderName::MimeVersion, HeaderName::ContentType, HeaderName::ContentTransferEncoding];
    MessageParser::default()
        .parse(bytes)
        .filter(|message| headers.into_iter().any(|name| message.header(name).is_some()))
}
