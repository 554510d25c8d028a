//! Macro expansion: finds calls in the stream of tokens, collects their arguments and rescans the results.
//!
//! The result of a macro is pushed, last token first, onto a stack of *pending* tokens, which are read before any more
//! of the file. The macro is *busy* until a token from below its result is asked for. Its name, met meanwhile, is
//! flagged so that it never expands, and this is why expansion ends (C23 6.10.5.4). An argument is expanded on the
//! same stack, above an end token that keeps the reader from running past it.
//!
//! With `#define A B + A` and `#define B 1`, the text `A;` goes through these states. The stack's top is at the left.
//!
//! ```text
//! read   pending   busy   output
//! A      B + A     A
//! B      1 + A     A B
//! 1      + A       A B    1
//! +      A         A      1 +         `+` lies below the result of B, which ends
//! A                A      1 + A       A is busy, so this token never expands
//! ;                       1 + A ;
//! ```

use std::ops::Range;

use super::{Macro, MacroId, MacroKind, Macros};
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenFlags, TokenKind, limits};
use crate::source::{Diagnostic, Span, Warning};

/// In tokens. Larger buffers are freed after use, or a macro that doubles its argument would keep one of every size.
const LARGEST_KEPT_BUFFER: usize = 1 << 20;

pub(in crate::preprocess) struct Expander {
    pub pending: Vec<Token>,
    busy: Vec<BusyMacro>,
    /// The spacing of macro names that were replaced by nothing, which the next token inherits.
    carried_flags: TokenFlags,
    /// How many calls are collecting or expanding their arguments.
    pub call_depth: u32,
    /// How many more tokens may be made or copied.
    budget: usize,
    /// Finished calls, kept for their allocations.
    spare_calls: Vec<Call>,
    pub counter: u32,
}

#[derive(Clone, Copy)]
struct BusyMacro {
    id: MacroId,
    /// How many pending tokens lie below its result.
    height: usize,
    /// White space at the end of its result, for the token that follows.
    trailing_space: TokenFlags,
}

/// The arguments of one call of a function-like macro.
#[derive(Default)]
pub(super) struct Call {
    /// The arguments as written, and then the expansions of those that have been needed.
    pub tokens: Vec<Token>,
    pub arguments: Vec<Argument>,
    pub omits_variable_arguments: bool,
}

#[derive(Default)]
pub(super) struct Argument {
    pub written: Range<usize>,
    pub expanded: Option<Range<usize>>,
}

impl Default for Expander {
    fn default() -> Self {
        Expander {
            pending: Vec::new(),
            busy: Vec::new(),
            carried_flags: TokenFlags::empty(),
            call_depth: 0,
            budget: limits::EXPANSION_TOKENS,
            spare_calls: Vec::new(),
            counter: 0,
        }
    }
}

impl Expander {
    /// Longer programs may expand more.
    pub fn allow_for_source(&mut self, bytes: usize) {
        self.budget = self.budget.saturating_add(bytes.saturating_mul(limits::EXPANSION_TOKENS_PER_SOURCE_BYTE));
    }

    /// Moves pending tokens to `output` while nothing is to be done with them. Returns whether that leaves nothing of any
    /// expansion.
    #[inline(always)]
    fn copy_plain_tokens(&mut self, macros: &mut Macros, output: &mut Vec<Token>) -> bool {
        loop {
            self.end_finished_expansions(macros);
            if self.pending.is_empty() || !self.carried_flags.is_empty() {
                return self.carried_flags.is_empty();
            }
            if !self.move_while(output, |&mut token| macros.is_plain(token)) {
                return false;
            }
        }
    }

    /// Moves the tokens that `take` accepts from the innermost expansion to `output`. Returns whether that was all of them.
    #[inline(always)]
    fn move_while(&mut self, output: &mut Vec<Token>, mut take: impl FnMut(&mut Token) -> bool) -> bool {
        let height = self.busy.last().map_or(0, |innermost| innermost.height);
        let result = &mut self.pending[height..];
        let kept = result.iter_mut().rposition(|token| !take(token)).map_or(0, |refused| refused + 1);
        output.extend(result[kept..].iter().rev());
        self.pending.truncate(height + kept);
        kept == 0
    }

    #[inline(always)]
    fn end_finished_expansions(&mut self, macros: &mut Macros) {
        while let Some(&BusyMacro { id, height, trailing_space }) = self.busy.last()
            && height >= self.pending.len()
        {
            macros.definitions[id].is_busy = false;
            self.busy.pop();
            self.carried_flags |= trailing_space;
        }
    }
}

impl Preprocessor<'_> {
    /// The next token after macro expansion.
    pub(in crate::preprocess) fn next(&mut self) -> Token {
        loop {
            let token = self.next_unexpanded();
            if let Some(token) = self.unless_expanded(token) {
                return token;
            }
        }
    }

    /// Copies tokens straight to the output while nothing is to be done with them, and returns the first other one.
    ///
    /// Most of a file passes through here. Never inlining it keeps the token in registers.
    #[inline(never)]
    pub(in crate::preprocess) fn copy_plain_tokens(&mut self) -> Token {
        if !self.expander.copy_plain_tokens(&mut self.macros, &mut self.tokens) {
            return self.next_unexpanded();
        }

        let macros = &self.macros;
        let tokens = &mut self.tokens;
        let mut take = |token| {
            let is_taken = macros.is_plain(token) && tokens.len() < tokens.capacity();
            if is_taken {
                tokens.push(token);
            }
            is_taken
        };
        let token = loop {
            let token = self.file.lexer.next_unless(&mut take, &mut self.interner, &mut self.diagnostics);
            if !take(token) {
                break token;
            }
        };
        self.check_poison(token);
        self.after_directives(token)
    }

    /// Expands the macro call that `token` begins, if it does. Otherwise, or if there is no rescan, returns a token.
    #[inline]
    pub(in crate::preprocess) fn unless_expanded(&mut self, token: Token) -> Option<Token> {
        match self.macros.find(token.symbol) {
            Some(id) => self.expand(token, id),
            None => Some(token),
        }
    }

    /// The next pending token, or else the next one of the file after obeying any directives.
    #[inline(always)]
    pub(in crate::preprocess) fn next_unexpanded(&mut self) -> Token {
        self.expander.end_finished_expansions(&mut self.macros);
        // The flags are taken first, or a token of a directive in between would get them.
        let carried = std::mem::take(&mut self.expander.carried_flags);
        let token = match self.expander.pending.last().copied() {
            Some(end) if end.kind == TokenKind::End => end,
            Some(token) => {
                self.expander.pending.pop();
                token
            }
            None => {
                let first = self.lex();
                self.after_directives(first)
            }
        };
        Token { flags: token.flags | carried, ..token }
    }

    /// The first token of the file, from `token` on, that is no part of a directive.
    #[inline(always)]
    fn after_directives(&mut self, mut token: Token) -> Token {
        while token.kind == TokenKind::Hash && token.flags.contains(TokenFlags::LINE_START) && self.directive(token) {
            token = self.lex();
        }
        token
    }

    /// Drops what is left of the expansions in a directive's line.
    pub(in crate::preprocess) fn discard_pending(&mut self) {
        self.expander.pending.clear();
        self.expander.carried_flags = TokenFlags::empty();
        for BusyMacro { id, .. } in self.expander.busy.drain(..) {
            self.macros.definitions[id].is_busy = false;
        }
    }

    /// Replaces the call of macro `id` that `name` begins. Returns the token to use instead, if there is no rescan.
    #[inline(never)]
    fn expand(&mut self, name: Token, id: MacroId) -> Option<Token> {
        self.read_body(id);
        let definition = self.macros.definitions[id];
        if definition.is_busy || name.flags.contains(TokenFlags::NO_EXPAND) || self.is_halted {
            return Some(Token { flags: name.flags | TokenFlags::NO_EXPAND, ..name });
        }
        let mut call = None;
        let site = match definition.kind {
            MacroKind::Builtin(builtin) => {
                self.charge_tokens(limits::BUILTIN_MACRO_COST * self.expander.busy.len(), name.span())?;
                return self.expand_builtin(builtin, name);
            }
            MacroKind::Object => name.span(),
            _ if !self.next_is_left_paren() => return Some(name),
            _ => {
                let call = call.insert(self.expander.spare_calls.pop().unwrap_or_default());
                name.span().to(self.collect_arguments(name, &definition, call)?)
            }
        };
        if definition.is_deprecated {
            let message = format!("macro '{}' has been marked as deprecated", self.interner.text(name.symbol));
            self.warn(Warning::DeprecatedPragma, name.span(), message);
        }
        let height = self.expander.pending.len();
        let trailing_space =
            self.substitute(&definition, site, call.as_mut().unwrap_or(&mut Call::default())).unwrap_or_default();
        if let Some(call) = call
            && call.tokens.capacity() <= LARGEST_KEPT_BUFFER
        {
            self.expander.spare_calls.push(call);
        }
        let result = &mut self.expander.pending[height..];
        result.reverse();
        match result.last_mut() {
            Some(first) => first.inherit_spacing(name),
            None => self.expander.carried_flags |= name.flags & TokenFlags::SPACING,
        }
        self.macros.definitions[id].is_busy = true;
        self.expander.busy.push(BusyMacro { id, height, trailing_space });
        None
    }

    fn next_is_left_paren(&self) -> bool {
        match self.expander.pending.last() {
            Some(token) => token.kind == TokenKind::LeftParen,
            None => self.file.lexer.peek() == Some(b'('),
        }
    }

    /// Reads a parenthesized argument list into `call`, and returns the place of its closing parenthesis.
    fn collect_arguments(&mut self, name: Token, definition: &Macro, call: &mut Call) -> Option<Span> {
        call.tokens.clear();
        call.arguments.clear();
        self.next_unexpanded();
        self.expander.call_depth += 1;
        let last_split = if definition.kind == MacroKind::Variadic { definition.parameters.len() } else { usize::MAX };
        let mut depth = 0;
        let mut start = 0;
        let last = loop {
            let mut token = self.next_unexpanded();
            depth += token.kind.parenthesis_step();
            let is_separator = token.kind == TokenKind::Comma && depth == 0 && call.arguments.len() + 1 < last_split;
            if is_separator || depth < 0 || token.kind == TokenKind::End {
                call.arguments.push(Argument { written: start..call.tokens.len(), expanded: None });
                start = call.tokens.len();
                if is_separator {
                    continue;
                }
                break token;
            }
            prepare_for_argument(&mut token, &self.macros);
            call.tokens.push(token);
            if depth > 0 && !self.expander.pending.is_empty() {
                self.expander.move_while(&mut call.tokens, |token| {
                    let is_inside = depth > 0 && token.kind != TokenKind::End;
                    if is_inside {
                        depth += token.kind.parenthesis_step();
                        prepare_for_argument(token, &self.macros);
                    }
                    is_inside
                });
            }
        };
        self.expander.call_depth -= 1;
        if let Err(error) = match_arguments(name, last, definition, call) {
            let note = format!("macro '{}' defined here", self.interner.text(name.symbol));
            self.report(error.with_note(definition.name_span, note));
            self.emit_placeholder(name);
            return None;
        }
        self.charge_tokens(call.tokens.len(), name.span())?;
        Some(last.span())
    }

    /// Leaves a zero in place of a bad call. Most calls are expressions, so the parser then finds no second error.
    fn emit_placeholder(&mut self, name: Token) {
        let zero = self.make_token(TokenKind::Number, b"0", name);
        self.expander.pending.push(zero);
    }

    /// Expands the macros in `tokens[range]` as if nothing followed, and appends the result to `tokens`.
    pub(in crate::preprocess) fn expand_in_isolation(
        &mut self,
        tokens: &mut Vec<Token>,
        range: Range<usize>,
    ) -> Range<usize> {
        let written = &tokens[range.clone()];
        let names_macro = |token: &&Token| self.macros.find(token.symbol).is_some();
        let Some(first_macro) = written.iter().find(names_macro).copied() else { return range };
        let expansion = self.nested(first_macro, |this| {
            this.expander.pending.push(Token::fixed(TokenKind::End, first_macro.location));
            this.expander.pending.extend(tokens[range.clone()].iter().rev());
            let start = tokens.len();
            loop {
                this.expander.copy_plain_tokens(&mut this.macros, tokens);
                let token = this.next_unexpanded();
                match this.unless_expanded(token) {
                    Some(token) if token.kind == TokenKind::End => break,
                    Some(token) => tokens.push(token),
                    None => {}
                }
            }
            this.expander.pending.pop();
            if tokens.len() > LARGEST_KEPT_BUFFER {
                this.expander.pending.shrink_to_fit();
            }
            Ok(start..tokens.len())
        });
        self.ok_or_report(expansion).unwrap_or(range)
    }

    /// Runs `read`, which expands macros within the call that `name` begins, unless calls are nested too deeply.
    pub(in crate::preprocess) fn nested<T>(
        &mut self,
        name: Token,
        read: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        if self.expander.call_depth >= limits::ARGUMENT_DEPTH {
            return Err(Diagnostic::fatal(
                name.span(),
                format!("macro calls are nested more than {} deep", limits::ARGUMENT_DEPTH),
            ));
        }
        self.expander.call_depth += 1;
        let outcome = read(self);
        self.expander.call_depth -= 1;
        outcome
    }

    /// Takes `count` tokens from the budget, or else stops the preprocessor.
    #[inline]
    pub(in crate::preprocess) fn charge_tokens(&mut self, count: usize, site: Span) -> Option<()> {
        let Some(left) = self.expander.budget.checked_sub(count) else {
            let message = format!("macro expansion is too large: it makes over {} tokens", limits::EXPANSION_TOKENS);
            self.report(Diagnostic::fatal(self.sources.map().expansion_location(site.start), message));
            return None;
        };
        self.expander.budget = left;
        Some(())
    }
}

#[inline]
fn prepare_for_argument(token: &mut Token, macros: &Macros) {
    // Reading on may end the expansion that makes this name busy, so it is flagged now.
    if macros.get(token.symbol).is_some_and(|it| it.is_busy) {
        token.flags |= TokenFlags::NO_EXPAND;
    }
    if token.flags.contains(TokenFlags::LINE_START) {
        token.flags = token.flags.difference(TokenFlags::LINE_START) | TokenFlags::SPACE_BEFORE;
    }
}

/// Checks the number of arguments, given the token that ended them, and makes it that of the parameters.
fn match_arguments(name: Token, last: Token, definition: &Macro, call: &mut Call) -> Result<(), Diagnostic> {
    if last.kind == TokenKind::End {
        return Err(Diagnostic::error(name.span(), "unterminated function-like macro invocation"));
    }
    let expected = definition.parameters.len();
    call.omits_variable_arguments = definition.kind == MacroKind::Variadic && call.arguments.len() + 1 == expected;
    if expected == 0 && call.arguments.len() == 1 && call.tokens.is_empty() {
        call.arguments.clear();
    } else if call.omits_variable_arguments {
        call.arguments.push(Argument::default());
    }
    if call.arguments.len() == expected {
        return Ok(());
    }
    let (place, amount) = match call.arguments.get(expected) {
        Some(extra) => (call.tokens.get(extra.written.start).unwrap_or(&last), "many"),
        None => (&last, "few"),
    };
    Err(Diagnostic::error(place.span(), format!("too {amount} arguments provided to function-like macro invocation")))
}
