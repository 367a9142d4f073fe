//! A *list*: a label, brackets, and items of one form, with one kind of separator between them.
//! The label and the brackets may be left out, and a line may end anywhere.

use anyhow::{Error, Result};

use super::item::{Item, whole_number};
use super::purpose::Purpose;
use super::start::Start;
use super::{text, two_meanings};
use crate::input::lex::Kind::{Close, Dash, Ellipsis, End, Name, Number, Open, Separator, Symbol};
use crate::input::lex::{Dropped, Line, Lines, Tokens};
use crate::input::refusal::{CORRECT_OR_COMMENT_OUT, quoted};

pub struct List {
    /// The part of the first line that is the label.
    label: Option<Line>,
    /// The brackets that must close straight after the last item.
    brackets: Vec<char>,
    /// The first item, and where its term is.
    form: Tokens,
    term_at: usize,
    /// What stands between items. It is not known until two have more than a line end between them.
    between: Option<Between>,
    /// Whether each line starts with the index of its first term, as R's `[1] 1 3 5` does.
    has_r_indices: bool,
    /// How many items have been read.
    count: u64,
    /// What was dropped between the last item and its closing bracket, once that has been read.
    dropped_before_bracket: Option<Dropped>,
}

#[derive(Clone, Copy, PartialEq)]
enum Between {
    Space,
    Dash,
    Separator(char),
}

impl List {
    /// Reads up to the first item of the list that begins on the current line.
    pub fn start(lines: &mut Lines, purpose: Purpose) -> Result<Self> {
        if let [Open('['), Number, Close('['), Number, ..] = lines.current().kinds() {
            let form = lines.current().tokens.part(3..4);
            return Ok(Self { has_r_indices: true, ..Self::of_form(form) });
        }
        let Start { label_len, mut brackets, form } = Start::find(lines)?;
        if brackets.is_empty() && label_len > 0 {
            two_meanings::refuse_title(lines.look_ahead()?, label_len, purpose)?;
        } else if brackets.is_empty() && form.len() == 1 {
            two_meanings::refuse_third_column(lines.look_ahead()?, purpose)?;
        }
        let line = lines.current();
        let label =
            (label_len > 0).then(|| Line { tokens: line.tokens.start(label_len), ..line.clone() });
        lines.skip(label_len + brackets.len())?;
        if !brackets.is_empty() {
            // What is dropped outside the brackets is in no term's place.
            lines.take_dropped(lines.position() - 1);
        }
        // A name's bracket may hold more than the list, as in `array([1, 3], dtype=int)`.
        let has_name = label.as_ref().is_some_and(|label| label.kinds().last() == Some(&Name));
        if has_name && brackets.len() > 1 {
            brackets.remove(0);
        }
        Ok(Self { label, brackets, ..Self::of_form(form) })
    }

    fn of_form(form: Tokens) -> Self {
        let term_at = form.numbers().next_back().expect("every item has a term");
        Self {
            label: None,
            brackets: Vec::new(),
            form,
            term_at,
            between: None,
            has_r_indices: false,
            count: 0,
            dropped_before_bracket: None,
        }
    }

    /// Reads up to the next term, and no further, so that the term's line is the current one. After
    /// the last, it reads the list's end.
    #[inline(always)]
    pub fn next_item(&mut self, lines: &mut Lines, purpose: Purpose) -> Result<Option<Item>> {
        if self.count > 0 {
            for at in self.term_at + 1..self.form.len() {
                self.part_of_item(lines, at)?;
            }
            let between = between_items(lines)?;
            if self.is_at_end(lines, between)? {
                self.end(lines, purpose)?;
                return Ok(None);
            }
            self.check_between(lines, between)?;
        }
        if self.has_r_indices && lines.is_at_line_start() {
            self.take_r_index(lines)?;
        }
        let mut index = None;
        for at in 0..self.term_at {
            let position = self.part_of_item(lines, at)?;
            if self.form.kinds[at].is_number() {
                index = Some(whole_number(lines.current(), position)?);
            }
        }
        let position = self.part_of_item(lines, self.term_at)?;
        self.count += 1;
        Item::new(index, lines.current(), position).map(Some)
    }

    /// Takes a token like the one at `at` in the form, and returns its position in its line.
    #[inline(always)]
    fn part_of_item(&self, lines: &mut Lines, at: usize) -> Result<usize> {
        let is_end = lines.peek()? == End;
        let position = lines.position();
        if is_end || !self.form.matches(at, &lines.current().tokens, position) {
            return Err(self.not_like_first(lines, at));
        }
        lines.take();
        Ok(position)
    }

    /// Every two items have the same between them, unless that is only a line end.
    #[inline(always)]
    fn check_between(&mut self, lines: &Lines, found: Option<Between>) -> Result<()> {
        let Some(found) = found else { return Ok(()) };
        let expected = *self.between.get_or_insert(found);
        if found != expected {
            return Err(other_separator(lines, expected));
        }
        Ok(())
    }

    /// Takes R's `[4]`, which must stand before the fourth term.
    fn take_r_index(&self, lines: &mut Lines) -> Result<()> {
        let due = i128::from(self.count) + 1;
        let tokens = &lines.current().tokens;
        if !tokens.kinds.starts_with(&[Open('['), Number, Close('[')])
            || tokens.value(1) != Some(due)
        {
            let expected = format_args!("the line to start with [{due}]");
            let remedy =
                "copy all that R printed for one vector, and put \"# \" before any other line";
            return Err(lines.current().refusal(expected, remedy));
        }
        lines.skip(3)
    }

    #[inline(always)]
    fn is_at_end(&self, lines: &mut Lines, after_last_item: Option<Between>) -> Result<bool> {
        Ok(match lines.peek()? {
            _ if after_last_item == Some(Between::Dash) => false,
            End | Ellipsis => true,
            Close(_) if self.has_brackets() => true,
            Symbol if is_at_full_stop(lines) => true,
            _ if self.has_brackets() || lines.position() > 0 => false,
            _ => {
                // A list with separators crosses a blank line only after a separator.
                let is_cut_off = self.has_separators()
                    && after_last_item.is_none()
                    && lines.current().follows_blank;
                is_cut_off || text::ends_body(lines.current())
            }
        })
    }

    /// Takes any dots after the last item, and then the closing brackets.
    #[cold]
    fn end(&mut self, lines: &mut Lines, purpose: Purpose) -> Result<()> {
        // Inside an opening's brackets, they may stand in the place of the last term.
        let is_terms_place =
            purpose == Purpose::Opening && self.has_brackets() && self.form.numbers().count() == 1;
        if !is_terms_place {
            take_dots(lines)?;
        } else if matches!(lines.peek()?, Ellipsis | Symbol) {
            let remedy = "write out any terms that it stands for, or remove it";
            return Err(lines.refusal("a term or the closing bracket", remedy));
        }
        if self.has_brackets() {
            lines.peek()?;
            self.dropped_before_bracket = Some(lines.take_dropped(lines.position()));
        }
        for &bracket in self.brackets.iter().rev() {
            if lines.peek()? != Close(bracket) {
                let expected = format_args!("the list's \"{bracket}\" to close");
                let remedy =
                    "the text must hold one whole list, so check that it is not cut off or folded";
                return Err(lines.refusal(expected, remedy));
            }
            lines.take();
        }
        // In `(1), (x)` the brackets were an item's, and the next item is damaged.
        if let [Separator(_) | Dash, Open(bracket), ..] | [Open(bracket), ..] = lines.rest_of_line()
            && self.brackets.contains(bracket)
        {
            let expected = "one list, or items that are all alike";
            return Err(lines.current().refusal(expected, "write the terms as [a, b, ...]"));
        }
        Ok(())
    }

    #[cold]
    fn not_like_first(&self, lines: &Lines, at: usize) -> Error {
        let expected = match self.form.kinds[at] {
            Number => "a whole number".into(),
            _ => format!("{}, as in the first item", quoted(self.form.text_of(at))),
        };
        let remedy = if lines.is_at_line_start() {
            CORRECT_OR_COMMENT_OUT
        } else {
            "correct it, or write the terms alone, as [a, b, ...]"
        };
        lines.refusal(expected, remedy)
    }

    pub fn label(&self) -> Option<&Line> {
        self.label.as_ref()
    }

    /// It is `None` if the list has no brackets.
    pub fn dropped_before_bracket(&self) -> Option<Dropped> {
        self.dropped_before_bracket
    }

    #[inline]
    pub fn has_brackets(&self) -> bool {
        !self.brackets.is_empty()
    }

    /// Whether two of its terms could be an index and a term. Those of `[1, 4]` would not.
    pub fn could_be_a_pair(&self) -> bool {
        self.form.len() == 1 && self.brackets.len() != 1 && !self.has_r_indices
    }

    /// Whether a separator or a dash stands between its items.
    pub fn has_separators(&self) -> bool {
        self.between.is_some_and(|between| between != Between::Space)
    }
}

/// Takes what stands after an item. It is `None` if that is only a line end.
#[inline(always)]
fn between_items(lines: &mut Lines) -> Result<Option<Between>> {
    let between = match lines.peek()? {
        Separator(separator) => Between::Separator(separator),
        Dash => Between::Dash,
        _ if lines.is_at_line_start() => return Ok(None),
        _ => return Ok(Some(Between::Space)),
    };
    lines.take();
    Ok(Some(between))
}

/// Takes an ellipsis and a full stop, if they are there.
fn take_dots(lines: &mut Lines) -> Result<()> {
    if lines.peek()? == Ellipsis {
        lines.take();
        if lines.peek()?.is_number() || lines.peek()?.is_separator() {
            let remedy = "write out the terms that the ellipsis stands for";
            return Err(lines.refusal("the list to end after its ellipsis", remedy));
        }
    }
    if lines.peek()? == Symbol && is_at_full_stop(lines) {
        lines.take();
    }
    Ok(())
}

fn is_at_full_stop(lines: &Lines) -> bool {
    lines.current().tokens.text_of(lines.position()) == "."
}

#[cold]
fn other_separator(lines: &Lines, expected: Between) -> Error {
    let expected = match expected {
        Between::Space => "only white space".into(),
        Between::Dash => "a dash".into(),
        Between::Separator(separator) => format!("\"{separator}\""),
    };
    let expected = format_args!("a term after {expected}, as earlier in the list");
    let remedy = "put one kind of separator between the terms, and none between thousands; \
        if these are pairs, give each a line of its own";
    lines.refusal(expected, remedy)
}
