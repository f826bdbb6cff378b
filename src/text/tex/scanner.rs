//! Cuts TeX into tokens and arguments. The scanner checks nothing, so it reads TeX that has errors too.

/// An iterator over tokens. A token is a command such as `\frac` or `\,`, or else one character.
#[derive(Clone)]
pub struct Scanner<'a> {
    tex: &'a str,
    position: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(tex: &'a str) -> Self {
        Self { tex, position: 0 }
    }

    /// How many bytes have been read.
    pub fn position(&self) -> usize {
        self.position
    }

    /// What has been read since an earlier position.
    pub fn since(&self, start: usize) -> &'a str {
        &self.tex[start..self.position]
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// Reads the next token if it is this one, and says whether it was.
    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek() == Some(token);
        if is_next {
            self.position += token.len();
        }
        is_next
    }

    pub fn skip_spaces(&mut self) {
        self.position = self.tex.len() - self.tex[self.position..].trim_start().len();
    }

    /// Reads a command's argument, which is one token or one group, and gives it without the group's braces.
    pub fn argument(&mut self) -> &'a str {
        self.skip_spaces();
        if !self.eat("{") {
            return self.next().unwrap_or_default();
        }
        let start = self.position;
        let mut open_groups = 1;
        while let Some(token) = self.next() {
            match token {
                "{" => open_groups += 1,
                "}" if open_groups == 1 => return &self.tex[start..self.position - 1],
                "}" => open_groups -= 1,
                _ => {}
            }
        }
        self.since(start)
    }

    /// Each token with the byte that it starts at.
    pub fn with_positions(mut self) -> impl Iterator<Item = (usize, &'a str)> {
        std::iter::from_fn(move || Some((self.position, self.next()?)))
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = &self.tex[self.position..];
        let first_character = |text: &str| text.chars().next().map(char::len_utf8);
        let length = match rest.strip_prefix('\\') {
            Some(name) => {
                let letters = name.bytes().take_while(u8::is_ascii_alphabetic).count();
                1 + letters.max(first_character(name).unwrap_or(0))
            }
            None => first_character(rest)?,
        };
        self.position += length;
        Some(&rest[..length])
    }
}
