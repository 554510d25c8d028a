//! Neither the matcher's shortcuts nor the way in which the tokens are handed over may change what is parsed.

use std::fmt::Write;

use bumpalo::Bump;
use fastrand::Rng;

use super::Parser;
use crate::options::Dialect;
use crate::preprocess::{Token, TokenBatch, TokenFlags, TokenKind};
use crate::source::{Diagnostics, InternerWriter, Location};

/// In these forms `N` is any name, `E` an expression and `S` a statement. There are few names, so that typedefs are
/// often declared, hidden and used, and the same classes stand for other tokens. The first form of each has no parts.
const NAMES: &[&str] = &["a", "b", "T"];
const EXPRESSIONS: &[&str] = &[
    "N",
    "1",
    "N * N",
    "E + E",
    "E - E",
    "( N ) * E",
    "( N ) { E , E }",
    "N ( E , E )",
    "sizeof ( N )",
    "E ? E : E",
    "( { S } )",
    "E [ E ]",
    "N = E",
    "sizeof ( enum { N } )",
    "( E , E )",
    "( const N * ) E",
    "( N ( * ) [ E ] ) E",
    "E ? E , E : E",
    "__builtin_offsetof ( N , N . N )",
];
const STATEMENTS: &[&str] = &[
    "break ;",
    "continue ;",
    "typedef int N ;",
    "typedef N * N ;",
    "N * N ;",
    "N ( N ) ;",
    "int N = E , N ;",
    "E ;",
    "long N [ ] = { E , [ 1 ] = E } ;",
    "{ S S S }",
    "if ( E ) S else S",
    "for ( int N ; E ; ) S",
    "N : S",
    "enum { N , N = E } ;",
    "struct { N N ; int N : 1 ; } N ;",
    "union N { N * N ; } ;",
    "return E ;",
    "for ( N * N = E , N ; E ; E ) S",
    "N ( * N ) ( N * N , int ( N ) ) __attribute__ ( ( N ( E ) , N ) ) ;",
];
const DECLARATIONS: &[&str] = &[
    "typedef int N ;",
    "N N ;",
    "int N ( N N ) { S S S S }",
    "int N ( N , N ) int N ; { S S }",
    "N * N ( N ) ;",
    "N ( N ) ( const N , N * N [ E ] , ... ) __attribute__ ( ( N ) ) ;",
];

fn expand(form: &'static str, depth: u32, random: &mut Rng, words: &mut Vec<&'static str>) {
    for word in form.split(' ') {
        let forms = match word {
            "N" => NAMES,
            "E" if depth == 0 => &EXPRESSIONS[..1],
            "E" => EXPRESSIONS,
            "S" if depth == 0 => &STATEMENTS[..1],
            "S" => STATEMENTS,
            _ => {
                words.push(word);
                continue;
            }
        };
        expand(forms[random.usize(..forms.len())], depth.saturating_sub(1), random, words);
    }
}

/// Every second program has a few tokens replaced or removed, so that recovery is compared too.
fn program(random: &mut Rng) -> Vec<&'static str> {
    let mut words = Vec::new();
    for _ in 0..8 {
        expand(DECLARATIONS[random.usize(..DECLARATIONS.len())], 3, random, &mut words);
    }
    let mutation_count = if random.bool() { 0 } else { 3 };
    for _ in 0..mutation_count {
        let place = random.usize(..words.len());
        if random.bool() {
            words[place] = words[random.usize(..words.len())];
        } else {
            words.remove(place);
        }
    }
    words
}

/// The trees and the diagnostics, as text.
fn parse(words: &[&str], batch_length: usize, has_cache: bool) -> String {
    let mut interner = InternerWriter::default();
    let mut tokens = Vec::new();
    for (&word, index) in words.iter().chain(&[""]).zip(1..) {
        let kind = match TokenKind::PUNCTUATORS.iter().position(|&punctuator| punctuator == word) {
            Some(position) => TokenKind::ALL[position],
            None if word.is_empty() => TokenKind::End,
            None if word == "1" => TokenKind::Number,
            None => TokenKind::Identifier,
        };
        let symbol = interner.intern(word.as_bytes());
        let location = Location::NONE.advanced(2 * index);
        tokens.push(Token { kind, flags: TokenFlags::empty(), length: 1, symbol, location });
    }
    let batches = tokens.chunks(batch_length).map(|tokens| TokenBatch { tokens: tokens.into(), pragmas: Vec::new() });
    let mut parser = Parser::new(batches, &mut interner, &Dialect::default());
    parser.matcher.takes_no_shortcuts = !has_cache;

    let arena = Bump::new();
    let mut diagnostics = Diagnostics::default();
    let mut text = String::new();
    while let Some(declaration) = parser.next_declaration(&arena, &mut diagnostics) {
        writeln!(text, "{declaration:?}").unwrap();
    }
    writeln!(text, "{:?}", diagnostics.reported()).unwrap();
    text
}

#[test]
fn cached_and_uncached_parsing_agree() {
    let mut random = Rng::with_seed(1);
    let mut function_count = 0;
    for _ in 0..300 {
        let words = program(&mut random);
        let expected = parse(&words, usize::MAX, false);
        assert!(parse(&words, random.usize(1..40), true) == expected, "{}", words.join(" "));
        function_count += expected.matches("FunctionDefinition").count();
    }
    assert!(function_count > 400, "only {function_count} functions were parsed");
}
