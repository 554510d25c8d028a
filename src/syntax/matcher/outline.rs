//! Matches a new input in parts, since most of them have been matched before.
//!
//! A *part* is an expression, a parameter or a type name that stands between brackets or commas, the value after `=`
//! or `return`, or a list of arguments, parameters or attributes. The *outline* is the input with a *stand-in*, the
//! shortest thing of the same kind, in the place of each part. The grammar matches the outline and each part, itself in
//! parts, and their nodes are put together. The classes are defined in `c.pest`.
//!
//! For `if (p->n < max) f(a + 1, (char *)b);` the grammar is given these outlines, unless it has seen them before.
//!
//! ```text
//! input                   outline     parts
//! a(n>n6n)n(n40,(B3)n);   a(0)n(0);   n>n6n and (n40,(B3)n)
//! (n40,(B3)n)             (0,0)       n40 and (B3)n
//! (B3)n                   (B)n        B3
//! ```
//!
//! The brackets only suggest what the parts are, and the grammar decides: unless every match is exact, the input is
//! matched as a whole. So errors are always found in the input as it was written.

use std::ops::Range;

use super::{Fit, Matcher, Node, Rule, Shape, Store};

/// Each level reads its parts again, so these bound the work on one input.
const MAX_DEPTH: u32 = 24;
const LONGEST_INPUT: usize = 2048;

#[derive(Default)]
pub(super) struct Outline {
    classes: Vec<u8>,
    parts: Vec<Part>,
}

struct Part {
    kind: PartKind,
    /// Where its stand-in starts in the outline.
    place: u32,
    /// Where it lies in the input.
    range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PartKind {
    Expression,
    /// A parameter or a type name.
    Type,
    Attributes,
    /// Several arguments, with their parentheses.
    Arguments,
    /// Several parameters, with their parentheses.
    Parameters,
}

impl PartKind {
    fn stand_in(self) -> &'static [u8] {
        match self {
            PartKind::Expression => b"0",
            PartKind::Type => b"B",
            PartKind::Attributes => b"(())",
            PartKind::Arguments => b"(0)",
            PartKind::Parameters => b"(B)",
        }
    }

    /// Whether a stand-in that `rule` matched is one node with all of the part. An expression is flat, and has none.
    fn is_matched_by(self, rule: Rule) -> bool {
        match self {
            PartKind::Expression => false,
            PartKind::Type => matches!(rule, Rule::parameter | Rule::type_name),
            PartKind::Attributes => rule == Rule::attribute_list,
            PartKind::Arguments => matches!(rule, Rule::arguments | Rule::parenthesized),
            PartKind::Parameters => rule == Rule::parameter_list,
        }
    }
}

impl Outline {
    /// Makes this the outline of `input`. Gives up if a bracket is left open, or at a standard attribute, which may hold
    /// any tokens.
    fn trace(&mut self, input: &[u8]) -> Option<()> {
        self.classes.clear();
        self.parts.clear();
        let mut at = 0;
        while let Some(&class) = input.get(at) {
            self.classes.push(class);
            at += 1;
            match class {
                b'(' | b'[' => at = self.add_list(input, at)?,
                // `=` and `return`
                b'7' | b'b' => {
                    if let Some(end) = separator_from(input, at) {
                        self.add_item(input, at..end);
                        at = end;
                    }
                }
                // `__attribute__`
                b'J' if input[at..].starts_with(b"((") => {
                    let end = separator_from(input, at + 1)? + 1;
                    self.add_part(PartKind::Attributes, at..end);
                    at = end;
                }
                b'n' | b')' if input.get(at) == Some(&b'(') => at = self.add_long_list(input, at)?,
                // `[[`
                b'K' => return None,
                _ => {}
            }
        }
        Some(())
    }

    /// Adds the items that follow an opening bracket. Returns the position of the closing one.
    fn add_list(&mut self, input: &[u8], mut start: usize) -> Option<usize> {
        // The first clause of a `for` may be a declaration.
        let mut may_have_parts = !input[..start].ends_with(b"d(");
        loop {
            let end = separator_from(input, start)?;
            if may_have_parts {
                self.add_item(input, start..end);
            } else {
                self.classes.extend_from_slice(&input[start..end]);
            }
            if matches!(input[end], b')' | b']') {
                return Some(end);
            }
            may_have_parts |= input[end] == b';';
            self.classes.push(input[end]);
            start = end + 1;
        }
    }

    /// Adds the parentheses at `open` as one part, if they hold several items. Returns the position after what it adds.
    fn add_long_list(&mut self, input: &[u8], open: usize) -> Option<usize> {
        let mut end = separator_from(input, open + 1)?;
        if input[end] != b',' {
            return Some(open);
        }
        while input[end] == b',' {
            end = separator_from(input, end + 1)?;
        }
        let kind = if starts_type(input[open + 1]) { PartKind::Parameters } else { PartKind::Arguments };
        self.add_part(kind, open..end + 1);
        Some(end + 1)
    }

    /// Adds what stands before a separator, as a part if it seems to be one.
    #[inline]
    fn add_item(&mut self, input: &[u8], range: Range<usize>) {
        let item = &input[range.clone()];
        match item {
            // These are as likely to be a declarator.
            b"n" | b"3n" if input[range.end..].starts_with(b")(") => self.classes.extend_from_slice(item),
            // Any operand of one token has the same nodes: none.
            b"n" => self.classes.push(b'0'),
            [] => {}
            &[only @ (b'B' | b'0' | b'3' | b'_')] => self.classes.push(only),
            [class, ..] if starts_type(*class) => self.add_part(PartKind::Type, range),
            // A declaration, perhaps the label after `asm`, or braces.
            [b'@'..=b'P' | b'$' | b'{', ..] => self.classes.extend_from_slice(item),
            _ => self.add_part(PartKind::Expression, range),
        }
    }

    #[inline]
    fn add_part(&mut self, kind: PartKind, range: Range<usize>) {
        self.parts.push(Part { kind, place: self.classes.len() as u32, range });
        self.classes.extend_from_slice(kind.stand_in());
    }
}

/// Whether the class is that of a type specifier or a qualifier.
fn starts_type(class: u8) -> bool {
    matches!(class, b'A'..=b'I')
}

/// The position of the first `,`, `;` or closing bracket from `start` on that is in no further brackets.
fn separator_from(input: &[u8], start: usize) -> Option<usize> {
    let mut depth = 0;
    for (position, &class) in input.iter().enumerate().skip(start) {
        depth += DEPTH_STEPS[usize::from(class)] as i32;
        if depth < 0 || depth == 0 && matches!(class, b',' | b';') {
            return Some(position);
        }
    }
    None
}

const DEPTH_STEPS: [i8; 256] = {
    let mut steps = [0; 256];
    steps[b'(' as usize] = 1;
    steps[b'[' as usize] = 1;
    steps[b'K' as usize] = 1;
    steps[b')' as usize] = -1;
    steps[b']' as usize] = -1;
    steps
};

/// Copies the nodes of an outline to the matcher, with those of each part in the place of its stand-in.
struct Assembly<'a> {
    matcher: &'a mut Matcher,
    store: &'a Store,
    input: &'a [u8],
    outline: &'a [Node],
    /// Those that are still to come.
    parts: &'a [Part],
    /// Where the match starts among the matcher's nodes.
    first: usize,
    /// How much longer the parts so far are than their stand-ins.
    shift: u32,
}

impl Matcher {
    /// Pushes the nodes that `rule` matches. Returns `None` if the input is not made of the parts that it seems to be.
    pub(super) fn match_in_parts(&mut self, rule: Rule, input: &[u8], store: &Store) -> Option<Fit> {
        let mut outline = self.spare_outlines.pop().unwrap_or_default();
        let is_divisible = input.len() <= LONGEST_INPUT && self.depth < MAX_DEPTH && rule != Rule::attribute_list;
        let fit = if is_divisible && outline.trace(input).is_some() && outline.classes != input {
            self.assemble(rule, input, &outline, store)
        } else {
            self.run_grammar(rule, input)
        };
        self.spare_outlines.push(outline);
        fit
    }

    fn assemble(&mut self, rule: Rule, input: &[u8], outline: &Outline, store: &Store) -> Option<Fit> {
        let Outline { classes, parts } = outline;
        let outline = exact(self.cached(rule, classes, store, |this| this.run_grammar(rule, classes)))?;
        let first = self.nodes.len();
        self.depth += 1;
        let assembled = Assembly { matcher: self, store, input, outline, parts, first, shift: 0 }.copy(0);
        self.depth -= 1;
        if assembled.is_none() {
            self.nodes.truncate(first);
        }
        assembled.map(|()| Fit::Exact)
    }

    fn part_shape<'s>(&mut self, rule: Rule, part: &[u8], store: &'s Store) -> Option<Shape<'s>> {
        self.cached(rule, part, store, |this| this.match_in_parts(rule, part, store))
    }
}

fn exact(shape: Option<Shape<'_>>) -> Option<&[Node]> {
    shape.filter(|shape| shape.fit == Fit::Exact).map(|shape| shape.nodes)
}

impl Assembly<'_> {
    /// Copies the outline's node at `index`, and all that is inside it.
    fn copy(&mut self, index: u32) -> Option<()> {
        let node = self.outline[index as usize];
        if let [part, ..] = self.parts
            && part.place == node.start
            && part.kind.is_matched_by(node.rule)
        {
            let is_only_stand_in = (node.end - node.start) as usize == part.kind.stand_in().len();
            return if is_only_stand_in { self.insert_part(node.rule) } else { None };
        }
        let place = self.matcher.nodes.len();
        self.matcher.nodes.push(Node { start: node.start + self.shift, ..node });
        let mut child = index + 1;
        while child < node.after {
            let Node { start, after, .. } = self.outline[child as usize];
            self.insert_expressions_before(start)?;
            self.copy(child)?;
            child = after;
        }
        self.insert_expressions_before(node.end)?;
        let after = self.node_count();
        let copy = &mut self.matcher.nodes[place];
        copy.end = node.end + self.shift;
        copy.after = after;
        Some(())
    }

    #[inline]
    fn insert_expressions_before(&mut self, place: u32) -> Option<()> {
        while let [part, ..] = self.parts
            && part.place < place
        {
            if part.kind != PartKind::Expression {
                return None;
            }
            self.insert_part(Rule::expression_part)?;
        }
        Some(())
    }

    /// Matches the next part with `rule`, and copies its nodes.
    fn insert_part(&mut self, rule: Rule) -> Option<()> {
        let part = self.parts.split_off_first()?;
        let classes = &self.input[part.range.clone()];
        let nodes = exact(self.matcher.part_shape(rule, classes, self.store))?;
        let skipped = u32::from(part.kind == PartKind::Expression);
        let position = part.range.start as u32;
        let index = self.node_count() - skipped;
        self.matcher.nodes.extend(nodes[skipped as usize..].iter().map(|node| Node {
            rule: node.rule,
            start: node.start + position,
            end: node.end + position,
            after: node.after + index,
        }));
        self.shift += (classes.len() - part.kind.stand_in().len()) as u32;
        Some(())
    }

    fn node_count(&self) -> u32 {
        (self.matcher.nodes.len() - self.first) as u32
    }
}
