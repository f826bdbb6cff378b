//! The one function that turns a user's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The bytes are not valid in the encoding that their byte-order mark names, or in the one that was guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("its text is cut off, or mixes encodings; save it again as UTF-8")]
pub struct DecodeError;

/// Decodes text in the encoding that its byte-order mark names, or else in the likeliest one. The mark is removed.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, has_errors) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if has_errors { Err(DecodeError) } else { Ok(text.into()) }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    use super::*;

    #[test]
    fn text_with_no_byte_order_mark_is_read_as_its_author_saw_it() {
        for (encoding, words) in [
            (UTF_8, "a ≈ 5√2, θ = 30°"),
            (WINDOWS_1251, "Сложите два вектора и найдите длину."),
            (WINDOWS_1250, "Dodaj dwa wektory i znajdź długość łącznego przesunięcia."),
            (WINDOWS_1253, "Πρόσθεσε τα δύο διανύσματα και βρες το μήκος."),
            (WINDOWS_1252, "Wie „groß“ ist er?"),
            (WINDOWS_1252, "C’est « ÉTÉ », et «\u{a0}ÉTÉ\u{a0}»."),
            (WINDOWS_1252, "¿Cuál es el ángulo? Señálalo."),
            (WINDOWS_1252, "Turn by 30°, then take a · b and a × b."),
            (WINDOWS_1252, "It is ½ of x², ± 3 µm, for £5 ÷ 2."),
        ] {
            let text = format!("# T\n\n## S\n\n{words}\n");
            assert_eq!(decode(&encoding.encode(&text).0), Ok(text));
        }
    }

    #[test]
    fn text_that_breaks_the_encoding_of_its_byte_order_mark_is_refused() {
        assert_eq!(decode(b"\xff\xfea\0b\0"), Ok("ab".into()));
        assert_eq!(decode(b"\xff\xfea\0b"), Err(DecodeError));
        assert_eq!(decode(b"\xef\xbb\xbfcaf\xe9"), Err(DecodeError));
    }
}
