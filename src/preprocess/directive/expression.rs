//! Evaluates the expression of an `#if`, in which every value is an `intmax_t` or a `uintmax_t` (C23 6.10.2p13).

use crate::options::Standard;
use crate::preprocess::literal::{self, Encoding, Number};
use crate::preprocess::preprocessor::Preprocessor;
use crate::preprocess::{Token, TokenKind, limits};
use crate::source::{Diagnostic, Warning};

/// The value of `tokens`, which are already expanded and end with an end token.
pub(in crate::preprocess) fn evaluate(
    tokens: &[Token],
    preprocessor: &Preprocessor,
    warns_of_names: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<i128, Diagnostic> {
    let mut evaluator = Evaluator { tokens, preprocessor, warns_of_names, warnings, depth: 0 };
    let value = evaluator.binary(CONDITIONAL_PRECEDENCE, true)?;
    match evaluator.tokens[0] {
        end if end.kind == TokenKind::End => Ok(value.exact()),
        extra => fail(extra, "token is not a valid binary operator in a preprocessor subexpression"),
    }
}

#[derive(Clone, Copy)]
struct Value {
    bits: u64,
    is_unsigned: bool,
}

impl Value {
    fn truth(holds: bool) -> Value {
        Value { bits: holds.into(), is_unsigned: false }
    }

    fn exact(self) -> i128 {
        if self.is_unsigned { self.bits.into() } else { (self.bits as i64).into() }
    }
}

struct Evaluator<'a> {
    tokens: &'a [Token],
    preprocessor: &'a Preprocessor<'a>,
    warns_of_names: bool,
    warnings: &'a mut Vec<Diagnostic>,
    depth: u32,
}

const COMMA_PRECEDENCE: u8 = 1;
const CONDITIONAL_PRECEDENCE: u8 = 2;
const UNARY_PRECEDENCE: u8 = 13;

fn precedence(kind: TokenKind) -> u8 {
    use TokenKind::*;
    match kind {
        Comma => COMMA_PRECEDENCE,
        Question => CONDITIONAL_PRECEDENCE,
        PipePipe => 3,
        AmpersandAmpersand => 4,
        Pipe => 5,
        Caret => 6,
        Ampersand => 7,
        EqualEqual | BangEqual => 8,
        Less | Greater | LessEqual | GreaterEqual => 9,
        LessLess | GreaterGreater => 10,
        Plus | Minus => 11,
        Star | Slash | Percent => 12,
        _ => 0,
    }
}

impl Evaluator<'_> {
    /// An expression whose operators bind at least as tightly as `lowest`. One that is not `live` cannot fail.
    fn binary(&mut self, lowest: u8, live: bool) -> Result<Value, Diagnostic> {
        self.depth += 1;
        if self.depth > limits::EXPRESSION_DEPTH {
            return fail(self.tokens[0], format!("expression is nested more than {} deep", limits::EXPRESSION_DEPTH));
        }
        let mut left = self.operand(live)?;
        while precedence(self.tokens[0].kind) >= lowest {
            let operator = self.advance();
            let tighter = precedence(operator.kind) + 1;
            let holds = left.bits != 0;
            left = match operator.kind {
                TokenKind::Question => self.conditional(holds, live)?,
                TokenKind::Comma => self.binary(tighter, live)?,
                TokenKind::PipePipe => Value::truth(self.binary(tighter, live && !holds)?.bits != 0 || holds),
                TokenKind::AmpersandAmpersand => Value::truth(self.binary(tighter, live && holds)?.bits != 0 && holds),
                _ => {
                    let right = self.binary(tighter, live)?;
                    self.arithmetic(operator, left, right, live)?
                }
            };
        }
        self.depth -= 1;
        Ok(left)
    }

    fn conditional(&mut self, holds: bool, live: bool) -> Result<Value, Diagnostic> {
        let first = self.binary(COMMA_PRECEDENCE, live && holds)?;
        self.expect(TokenKind::Colon, "expected ':' in preprocessor expression")?;
        let second = self.binary(CONDITIONAL_PRECEDENCE, live && !holds)?;
        Ok(Value {
            bits: if holds { first.bits } else { second.bits },
            is_unsigned: first.is_unsigned || second.is_unsigned,
        })
    }

    fn arithmetic(&mut self, operator: Token, left: Value, right: Value, live: bool) -> Result<Value, Diagnostic> {
        use TokenKind::*;
        let is_shift = matches!(operator.kind, LessLess | GreaterGreater);
        let is_unsigned = left.is_unsigned || right.is_unsigned && !is_shift;
        let [a, b] = [left, right].map(|value| Value { is_unsigned, ..value }.exact());
        if live && !is_shift && (a, b) != (left.exact(), right.exact()) {
            let message = "operand converted from a negative value to unsigned";
            self.warnings.push(Diagnostic::warning(Warning::Unnamed, operator.span(), message));
        }
        let exact = match operator.kind {
            Slash | Percent if b == 0 && live => return fail(operator, "division by zero in preprocessor expression"),
            Slash => a.checked_div(b).unwrap_or(0),
            Percent => a.checked_rem(b).unwrap_or(0),
            Star => a.wrapping_mul(b),
            Plus => a + b,
            Minus => a - b,
            LessLess => a << right.bits.min(64),
            GreaterGreater => a >> right.bits.min(63),
            Ampersand => a & b,
            Pipe => a | b,
            Caret => a ^ b,
            Less => return Ok(Value::truth(a < b)),
            Greater => return Ok(Value::truth(a > b)),
            LessEqual => return Ok(Value::truth(a <= b)),
            GreaterEqual => return Ok(Value::truth(a >= b)),
            EqualEqual => return Ok(Value::truth(a == b)),
            _ => return Ok(Value::truth(a != b)),
        };
        let value = Value { bits: exact as u64, is_unsigned };
        if live && !is_unsigned && value.exact() != exact {
            let message = "integer overflow in preprocessor expression";
            self.warnings.push(Diagnostic::warning(Warning::Unnamed, operator.span(), message));
        }
        Ok(value)
    }

    fn operand(&mut self, live: bool) -> Result<Value, Diagnostic> {
        let token = self.advance();
        match token.kind {
            TokenKind::Number => self.number(token),
            TokenKind::Character => self.character(token),
            TokenKind::Identifier => self.name(token, live),
            TokenKind::LeftParen => {
                let value = self.binary(COMMA_PRECEDENCE, live)?;
                self.expect(TokenKind::RightParen, "expected ')' in preprocessor expression")?;
                Ok(value)
            }
            TokenKind::Plus => self.binary(UNARY_PRECEDENCE, live),
            TokenKind::Minus => {
                self.binary(UNARY_PRECEDENCE, live).map(|it| Value { bits: it.bits.wrapping_neg(), ..it })
            }
            TokenKind::Tilde => self.binary(UNARY_PRECEDENCE, live).map(|it| Value { bits: !it.bits, ..it }),
            TokenKind::Bang => self.binary(UNARY_PRECEDENCE, live).map(|it| Value::truth(it.bits == 0)),
            TokenKind::End | TokenKind::RightParen => fail(token, "expected value in expression"),
            _ => fail(token, "invalid token at start of a preprocessor expression"),
        }
    }

    /// A name that is left after expansion counts as zero.
    fn name(&mut self, token: Token, live: bool) -> Result<Value, Diagnostic> {
        let name = self.preprocessor.interner.text(token.symbol);
        if self.preprocessor.context.dialect.standard >= Standard::C23 && matches!(name, "true" | "false") {
            return Ok(Value::truth(name == "true"));
        }
        if self.tokens[0].kind == TokenKind::LeftParen {
            return fail(token, format!("function-like macro '{name}' is not defined"));
        }
        if live && self.warns_of_names {
            let message = format!("'{name}' is not defined, evaluates to 0");
            self.warnings.push(Diagnostic::warning(Warning::Undef, token.span(), message));
        }
        Ok(Value::truth(false))
    }

    fn number(&mut self, token: Token) -> Result<Value, Diagnostic> {
        let spelling = self.preprocessor.spelling(token);
        let dialect = self.preprocessor.context.dialect;
        match self.decode(token, |report| literal::number(spelling, token.span(), dialect, report))? {
            Number::Integer(constant) if !constant.is_imaginary => match u64::try_from(constant.value) {
                Ok(bits) if constant.is_unsigned || i64::try_from(bits).is_ok() => {
                    Ok(Value { bits, is_unsigned: constant.is_unsigned })
                }
                Ok(bits) => {
                    if constant.radix == 10 {
                        let message =
                            "integer literal is too large for a signed integer type, interpreting as unsigned";
                        self.warnings.push(Diagnostic::warning(
                            Warning::ImplicitlyUnsignedLiteral,
                            token.span(),
                            message,
                        ));
                    }
                    Ok(Value { bits, is_unsigned: true })
                }
                Err(_) => fail(token, "integer literal is too large to be represented in any integer type"),
            },
            Number::WideBitInt { .. } => {
                fail(token, "integer literal is too large to be represented in any integer type")
            }
            _ => fail(token, "floating point literal in preprocessor expression"),
        }
    }

    fn character(&mut self, token: Token) -> Result<Value, Diagnostic> {
        let spelling = self.preprocessor.spelling(token);
        let target = self.preprocessor.context.target;
        let dialect = self.preprocessor.context.dialect;
        let constant =
            self.decode(token, |report| literal::character(spelling, token.span(), target, dialect, report))?;
        let is_unsigned =
            !constant.encoding.is_signed(target) && (constant.encoding != Encoding::Plain || constant.value >= 0);
        Ok(Value { bits: constant.value as u64, is_unsigned })
    }

    /// Runs a decoder of literals, whose last report is its error when it fails.
    fn decode<T>(
        &mut self,
        token: Token,
        decoder: impl FnOnce(&mut dyn FnMut(Diagnostic)) -> Option<T>,
    ) -> Result<T, Diagnostic> {
        let decoded = decoder(&mut |diagnostic| self.warnings.push(diagnostic));
        decoded.ok_or_else(|| self.warnings.pop().unwrap_or_else(|| Diagnostic::error(token.span(), "invalid literal")))
    }

    fn expect(&mut self, kind: TokenKind, message: &str) -> Result<(), Diagnostic> {
        let token = self.advance();
        if token.kind == kind { Ok(()) } else { fail(token, message) }
    }

    /// Takes the next token. The end token is never used up.
    fn advance(&mut self) -> Token {
        let token = self.tokens[0];
        if self.tokens.len() > 1 {
            self.tokens = &self.tokens[1..];
        }
        token
    }
}

fn fail<T>(token: Token, message: impl Into<String>) -> Result<T, Diagnostic> {
    Err(Diagnostic::error(token.span(), message))
}
