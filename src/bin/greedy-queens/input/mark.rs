//! A *mark* is a kind of punctuation or white space. All the characters of one kind mean the same.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    LineEnd,
    Tab,
    Space,
    /// A space that is not ASCII, as some countries put between thousands.
    OddSpace,
    Comma,
    Semicolon,
    /// `:`, `=`, `<`, `>` or an arrow. It ends a label or a prompt, or joins an index to its term.
    Sign,
    /// Any opening bracket.
    Open,
    /// Any closing bracket.
    Close,
    Quote,
    /// What divides the columns of a table: `|`, LaTeX's `&`, or a piece of a drawn frame.
    Bar,
    /// The `#` that starts a comment.
    Comment,
    /// A token with no letter and no digit, such as `--`.
    Symbol,
}

impl Mark {
    /// The mark of a character, or `None` if the character belongs to a token.
    #[inline]
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '\n' => Self::LineEnd,
            '\t' => Self::Tab,
            // 0x1A ends old DOS files.
            ' ' | '\x0b' | '\x0c' | '\x1a' => Self::Space,
            ',' => Self::Comma,
            ';' => Self::Semicolon,
            ':' | '=' | '<' | '>' | '←'..='⇿' | '⟵'..='⟿' => Self::Sign,
            '(' | '[' | '{' => Self::Open,
            ')' | ']' | '}' => Self::Close,
            '"' | '“' | '”' => Self::Quote,
            '|' | '&' | '─'..='╿' => Self::Bar,
            '#' => Self::Comment,
            // These two have no width.
            '\u{200b}' | '\u{feff}' => Self::OddSpace,
            _ if character.is_whitespace() => Self::OddSpace,
            _ => return None,
        })
    }
}

/// A set of marks, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks(u16);

impl Marks {
    #[inline]
    pub fn with(self, mark: Mark) -> Self {
        Self(self.0 | 1 << mark as u16)
    }

    #[inline]
    pub fn has(self, mark: Mark) -> bool {
        self.with(mark) == self
    }

    #[inline]
    pub fn has_any(self, marks: &[Mark]) -> bool {
        marks.iter().any(|&mark| self.has(mark))
    }

    /// Whether both are the same, but for spaces, quotes, and tabs beside a line end.
    pub fn is_like(self, other: Self) -> bool {
        let padded = |marks: Self| {
            let marks = marks.with(Mark::Space).with(Mark::OddSpace).with(Mark::Quote);
            if marks.has(Mark::LineEnd) { marks.with(Mark::Tab) } else { marks }
        };
        padded(self) == padded(other)
    }
}

impl From<Mark> for Marks {
    #[inline]
    fn from(mark: Mark) -> Self {
        Self::default().with(mark)
    }
}
