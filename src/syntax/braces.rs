//! Finds the `}` for each `{`, so that what stands between them can be left out of a window.

use smallvec::SmallVec;

use super::Parser;
use super::limits::{Limit, MAX_BRACKETS, Refusal};
use super::terminal::Terminal;
use crate::preprocess::TokenKind;

/// In tokens, as far as one is looked for before a list that may lack its `}`.
const LONGEST_TYPE_NAME: u32 = 32;

/// The pairs among the tokens that were searched last.
#[derive(Default)]
pub(super) struct Braces {
    /// The index of the first of those tokens.
    first: u32,
    /// At the place of each `{`, the index of its `}` or of the token before which that is missing.
    closers: Vec<u32>,
    /// A search has met the end of the input.
    is_one_missing: bool,
}

impl Parser<'_> {
    /// The `}` for the `{` at `open`, which `depth` brackets enclose, or else the token before which it is missing.
    #[inline]
    pub(super) fn closer(&mut self, open: u32, depth: i32) -> Result<u32, Refusal> {
        match self.braces.closers.get(open.wrapping_sub(self.braces.first) as usize) {
            Some(&closer) => Ok(closer),
            None => self.match_braces(open, depth),
        }
    }

    /// Finds the closers of the brace at `open` and of all those inside it, in one pass.
    fn match_braces(&mut self, open: u32, outer_depth: i32) -> Result<u32, Refusal> {
        self.braces.first = open;
        self.braces.closers.clear();
        // If a `}` is missing, a list that runs into a `;` is the likeliest to lack it.
        let last_stop = if self.braces.is_one_missing { TokenKind::Semicolon } else { TokenKind::RightBrace };
        let mut unclosed = SmallVec::<[(u32, bool); 16]>::new();
        let (mut index, mut depth) = (open, outer_depth);
        while let Some(kind) = self.find_brace_or(last_stop, &mut index, &mut depth)? {
            let is_in_list = unclosed.last().is_some_and(|&(_, is_list)| is_list);
            match kind {
                TokenKind::LeftBrace => {
                    unclosed.push((index, self.braces.is_one_missing && self.opens_list(index, is_in_list)));
                }
                TokenKind::RightBrace => unclosed.pop().into_iter().for_each(|(it, _)| self.braces.pair(it, index)),
                _ => {
                    while let Some(&(opener, true)) = unclosed.last() {
                        self.braces.pair(opener, index);
                        unclosed.pop();
                    }
                }
            }
            if unclosed.is_empty() {
                return Ok(index);
            }
            index += 1;
        }
        if !std::mem::replace(&mut self.braces.is_one_missing, true) && !self.tokens.is_cut_off {
            return self.match_braces(open, outer_depth);
        }
        unclosed.into_iter().for_each(|(opener, _)| self.braces.pair(opener, index));
        Ok(index)
    }

    /// Moves `index` to the next brace or token of kind `other`, and `depth` past it. Returns `None` at the end.
    #[inline]
    fn find_brace_or(
        &mut self,
        other: TokenKind,
        index: &mut u32,
        depth: &mut i32,
    ) -> Result<Option<TokenKind>, Refusal> {
        let stops = 1u64 << TokenKind::LeftBrace as u8 | 1 << TokenKind::RightBrace as u8 | 1 << other as u8;
        while self.tokens.reach(*index) {
            for token in self.tokens.reached_from(*index) {
                *depth = deeper(*depth, token.kind);
                if *depth > MAX_BRACKETS {
                    return Err((Limit::Brackets, *index));
                } else if stops >> token.kind as u8 & 1 != 0 {
                    return Ok(Some(token.kind));
                }
                *index += 1;
            }
        }
        Ok(None)
    }

    /// Whether initializers or enumerators follow the `{` at `open`.
    fn opens_list(&self, open: u32, is_in_list: bool) -> bool {
        let before =
            |distance| open.checked_sub(distance).filter(|&it| it >= self.position).map(|it| self.terminal(it));
        match before(1) {
            Some(Terminal::EQUAL | Terminal::Enum) => true,
            Some(Terminal::Name | Terminal::TypedefName) => before(2) == Some(Terminal::Enum),
            Some(Terminal::LeftBrace | Terminal::Comma) => is_in_list,
            // A compound literal's parentheses stand where an operand does.
            Some(Terminal::RightParen) => {
                let mut depth = 0;
                let opening = (1..LONGEST_TYPE_NAME).find(|&distance| {
                    depth += i32::from(before(distance) == Some(Terminal::RightParen))
                        - i32::from(before(distance) == Some(Terminal::LeftParen));
                    depth == 0
                });
                use Terminal::{Assign, Binary, Comma, LeftParen, Return};
                matches!(
                    opening.and_then(|distance| before(distance + 1)),
                    Some(Assign(_) | Binary(_) | Comma | LeftParen | Return)
                )
            }
            _ => false,
        }
    }
}

impl Braces {
    #[inline]
    fn pair(&mut self, opener: u32, closer: u32) {
        let place = (opener - self.first) as usize;
        if place >= self.closers.len() {
            self.closers.resize(place + 1, 0);
        }
        self.closers[place] = closer;
    }
}

/// The depth of brackets after a token. One that closes nothing changes nothing.
#[inline]
pub(super) fn deeper(depth: i32, kind: TokenKind) -> i32 {
    const STEPS: [i8; TokenKind::ALL.len()] = {
        use TokenKind::*;
        let mut steps = [0; TokenKind::ALL.len()];
        (steps[LeftParen as usize], steps[LeftBracket as usize], steps[LeftBrace as usize]) = (1, 1, 1);
        (steps[RightParen as usize], steps[RightBracket as usize], steps[RightBrace as usize]) = (-1, -1, -1);
        steps
    };
    (depth + i32::from(STEPS[kind as usize])).max(0)
}
