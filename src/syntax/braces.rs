//! Finds the `}` for each `{`, so that what stands between them can be left out of a window.
//!
//! One pass with a stack pairs an outermost brace and all those inside it, so the inner ones cost a look-up later.
//!
//! ```text
//! token     {  if ( a ) {  b ; }  }
//! index     0  1  2 3 4 5  6 7 8  9
//! closer    9           8
//! ```
//!
//! If the input ends first, a `}` is missing, and the stack would blame the outermost brace. So the pass is made again,
//! and this time a `;` also closes any list of initializers or enumerators that is open. In
//! `void f(void) { int a[] = {1, 2; g(); }` the list then ends at the first `;`, and the function keeps its `}`.

use smallvec::SmallVec;

use super::Parser;
use super::limits::{Limit, LimitExceeded, MAX_BRACKETS};
use super::terminal::Terminal;
use crate::preprocess::{Token, TokenKind, TokenSet};

/// How many tokens back the `(` of a compound literal's type is looked for.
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

struct OpenBrace {
    index: u32,
    /// Whether a `;` closes it.
    is_list: bool,
}

impl Parser<'_> {
    /// The `}` for the `{` at `open`, which `depth` brackets enclose, or else the token before which it is missing.
    #[inline]
    pub(super) fn closer(&mut self, open: u32, depth: i32) -> Result<u32, LimitExceeded> {
        match self.braces.closers.get(open.wrapping_sub(self.braces.first) as usize) {
            Some(&closer) => Ok(closer),
            None => self.match_braces(open, depth),
        }
    }

    /// Finds the closers of the brace at `open` and of all those inside it, in one pass.
    fn match_braces(&mut self, open: u32, outer_depth: i32) -> Result<u32, LimitExceeded> {
        self.braces.first = open;
        self.braces.closers.clear();
        // If a `}` is missing, a list that runs into a `;` is the likeliest to lack it.
        let stops = match self.braces.is_one_missing {
            true => TokenSet::of([TokenKind::LeftBrace, TokenKind::RightBrace, TokenKind::Semicolon]),
            false => TokenSet::of([TokenKind::LeftBrace, TokenKind::RightBrace]),
        };
        let mut unclosed = SmallVec::<[OpenBrace; 16]>::new();
        let mut index = open;
        let mut depth = outer_depth;
        while let Some(kind) = self.find_next(stops, &mut index, &mut depth)? {
            match kind {
                TokenKind::LeftBrace => {
                    let is_in_list = unclosed.last().is_some_and(|outer| outer.is_list);
                    let is_list = self.braces.is_one_missing && self.opens_list(index, is_in_list);
                    unclosed.push(OpenBrace { index, is_list });
                }
                TokenKind::RightBrace => {
                    if let Some(brace) = unclosed.pop() {
                        self.braces.pair(brace.index, index);
                    }
                }
                _ => {
                    while let Some(brace) = unclosed.last()
                        && brace.is_list
                    {
                        self.braces.pair(brace.index, index);
                        unclosed.pop();
                    }
                }
            }
            if unclosed.is_empty() {
                return Ok(index);
            }
            index += 1;
        }
        if !self.braces.is_one_missing && !self.tokens.is_cut_off {
            self.braces.is_one_missing = true;
            return self.match_braces(open, outer_depth);
        }
        for brace in unclosed {
            self.braces.pair(brace.index, index);
        }
        Ok(index)
    }

    /// Moves `index` to the next token that is one of `stops`, and `depth` past it. Returns `None` at the end.
    #[inline]
    fn find_next(
        &mut self,
        stops: TokenSet,
        index: &mut u32,
        depth: &mut i32,
    ) -> Result<Option<TokenKind>, LimitExceeded> {
        while self.tokens.reach(*index) {
            let tokens = within_bracket_limit(self.tokens.reached_from(*index), *depth);
            let mut last_depth = *depth;
            let found = tokens.iter().position(|token| {
                last_depth = depth_after(last_depth, token.kind);
                stops.contains(token.kind)
            });
            let last = found.unwrap_or(tokens.len() - 1);
            *index += last as u32;
            *depth = last_depth;
            if last_depth > MAX_BRACKETS {
                return Err((Limit::Brackets, *index));
            } else if found.is_some() {
                return Ok(Some(tokens[last].kind));
            }
            *index += 1;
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

/// So many of `tokens` that, starting at `depth`, only the last can be nested too deeply. The others need no test.
#[inline]
pub(super) fn within_bracket_limit(tokens: &[Token], depth: i32) -> &[Token] {
    &tokens[..tokens.len().min((MAX_BRACKETS - depth + 1) as usize)]
}

/// The depth of brackets after a token. One that closes nothing changes nothing.
#[inline]
pub(super) fn depth_after(depth: i32, kind: TokenKind) -> i32 {
    const STEPS: [i8; TokenKind::ALL.len()] = {
        use TokenKind::*;
        let mut steps = [0; TokenKind::ALL.len()];
        steps[LeftParen as usize] = 1;
        steps[LeftBracket as usize] = 1;
        steps[LeftBrace as usize] = 1;
        steps[RightParen as usize] = -1;
        steps[RightBracket as usize] = -1;
        steps[RightBrace as usize] = -1;
        steps
    };
    (depth + i32::from(STEPS[kind as usize])).max(0)
}
