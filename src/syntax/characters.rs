//! The plain forms of what keyboards, input methods and word processors type.

/// Each raised character, and the plain one in the same place below it.
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
const LOWERED: &str = "0123456789-+";
/// How far each full-width character is from the ASCII one that it stands for.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The ASCII character that a full-width character or a dash stands for, or else the character itself.
pub fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        '‐'..='―' | '−' | '﹣' => '-',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '∗' => '*',
        _ => c,
    }
}

pub fn plain_text(text: &str) -> String {
    text.chars().map(plain).collect()
}

/// The digit or the sign that a raised character stands for.
pub fn lowered(c: char) -> Option<char> {
    RAISED.chars().position(|raised| raised == c).and_then(|index| LOWERED.chars().nth(index))
}

/// Whether a character can be part of a name.
pub fn continues_word(c: char) -> bool {
    // The combining hat and arrow let n̂ and v⃗ be names.
    (c.is_alphabetic() && c != 'º')
        || plain(c).is_ascii_digit()
        || matches!(c, '_' | '\u{300}'..='\u{36f}' | '\u{20d7}')
}

/// A word in ASCII, if it was typed in full-width letters.
pub fn in_plain_letters(word: &str) -> Option<String> {
    (!word.is_ascii()).then(|| plain_text(word)).filter(|plain| plain != word)
}

/// A name with a hat or an arrow over it, such as `n̂`, as the name alone and whether the accent is a hat.
pub fn without_accent(word: &str) -> Option<(&str, bool)> {
    let with_hat = word.strip_suffix('\u{302}').map(|name| (name, true));
    with_hat.or_else(|| word.strip_suffix('\u{20d7}').map(|name| (name, false)))
}

/// How far a line is indented, where a tab counts as four spaces.
pub fn indentation(line: &str) -> usize {
    line.chars().take_while(|&c| c.is_whitespace() && c != '\n').map(|c| if c == '\t' { 4 } else { 1 }).sum()
}
