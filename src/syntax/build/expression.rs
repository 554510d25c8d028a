//! Expressions. The grammar matches a flat run of operands and operators; precedence climbing
//! gives it its shape.

use smallvec::SmallVec;

use super::Builder;
use crate::source::Span;
use crate::syntax::limits::{Limit, MAX_OPERATORS};
use crate::syntax::pairs::{Child, Children, Pair, Rule};
use crate::syntax::terminal::Terminal;
use crate::syntax::tree::*;

/// How tightly an infix operator binds, loosest first (C23 6.5).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Precedence(u8);

impl Precedence {
    const COMMA: Self = Precedence(0);
    const ASSIGNMENT: Self = Precedence(1);
    const CONDITIONAL: Self = Precedence(2);
    const LOGICAL_OR: Self = Precedence(3);
    const LOGICAL_AND: Self = Precedence(4);

    fn of(operator: BinaryOperator) -> Self {
        use BinaryOperator::*;
        Precedence(match operator {
            BitOr => 5,
            BitXor => 6,
            BitAnd => 7,
            Equal | NotEqual => 8,
            Less | Greater | LessEqual | GreaterEqual => 9,
            ShiftLeft | ShiftRight => 10,
            Add | Subtract => 11,
            Multiply | Divide | Remainder => 12,
        })
    }

    fn tighter(self) -> Self {
        Precedence(self.0 + 1)
    }
}

impl<'a> Builder<'a, '_, '_> {
    pub(super) fn expression(&mut self, children: &mut Children) -> &'a Expr<'a> {
        self.whole_expression(Precedence::COMMA, children)
    }

    /// An expression that ends before a comma.
    pub(super) fn assignment(&mut self, children: &mut Children) -> &'a Expr<'a> {
        self.whole_expression(Precedence::ASSIGNMENT, children)
    }

    #[inline(always)]
    pub(super) fn expr(&self, kind: ExprKind<'a>, span: Span) -> &'a Expr<'a> {
        self.alloc(Expr { kind, span })
    }

    #[inline]
    fn whole_expression(&mut self, loosest: Precedence, children: &mut Children) -> &'a Expr<'a> {
        let outer_count = self.operator_count;
        let expression = self.subexpression(loosest, children);
        self.operator_count = outer_count;
        expression
    }

    #[inline]
    fn subexpression(&mut self, loosest: Precedence, children: &mut Children) -> &'a Expr<'a> {
        self.nested(children, |this, children| this.operators_from(loosest, children))
    }

    /// An operand, and the operators after it that bind at least as tightly as `loosest`.
    fn operators_from(&mut self, loosest: Precedence, children: &mut Children) -> &'a Expr<'a> {
        let mut left = self.operand(children);
        loop {
            left = match children.peek() {
                Child::Token(Terminal::Binary(operator)) if Precedence::of(operator) >= loosest => {
                    self.infix(left, InfixOperator::Binary(operator), Precedence::of(operator), children)
                }
                Child::Token(Terminal::AndAnd) if Precedence::LOGICAL_AND >= loosest => {
                    self.infix(left, InfixOperator::LogicalAnd, Precedence::LOGICAL_AND, children)
                }
                Child::Token(Terminal::OrOr) if Precedence::LOGICAL_OR >= loosest => {
                    self.infix(left, InfixOperator::LogicalOr, Precedence::LOGICAL_OR, children)
                }
                Child::Token(Terminal::Comma) if loosest == Precedence::COMMA => {
                    self.check_comma_operator_is_meant(children.position);
                    self.infix(left, InfixOperator::Comma, Precedence::COMMA, children)
                }
                Child::Token(Terminal::Assign(operator)) if Precedence::ASSIGNMENT >= loosest => {
                    self.assign(left, operator, children)
                }
                Child::Node(Rule::conditional) if Precedence::CONDITIONAL >= loosest => {
                    self.conditional(left, children)
                }
                _ => break,
            };
            self.count_operator(children);
        }
        left
    }

    fn infix(
        &mut self,
        left: &'a Expr<'a>,
        operator: InfixOperator,
        precedence: Precedence,
        children: &mut Children,
    ) -> &'a Expr<'a> {
        let at = self.location(children.token());
        let right = self.operators_from(precedence.tighter(), children);
        let kind = ExprKind::Infix { operator, at, left, right };
        self.expr(kind, left.span.to(right.span))
    }

    fn assign(
        &mut self,
        target: &'a Expr<'a>,
        operator: Option<BinaryOperator>,
        children: &mut Children,
    ) -> &'a Expr<'a> {
        let at = self.location(children.token());
        let value = self.subexpression(Precedence::ASSIGNMENT, children);
        let kind = ExprKind::Assign { operator, at, target, value };
        self.expr(kind, target.span.to(value.span))
    }

    fn conditional(&mut self, condition: &'a Expr<'a>, children: &mut Children) -> &'a Expr<'a> {
        let middle = &mut children.node().children();
        let question = self.location(middle.token());
        let has_then = middle.peek() != Child::Token(Terminal::Colon);
        let then = has_then.then(|| self.subexpression(Precedence::COMMA, middle));
        let colon = self.expect(middle);
        let otherwise = self.subexpression(Precedence::CONDITIONAL, children);
        let kind = ExprKind::Conditional(self.alloc(Conditional { condition, question, then, colon, otherwise }));
        self.expr(kind, condition.span.to(otherwise.span))
    }

    /// A cast expression (C23 6.5.5).
    #[inline(always)]
    fn operand(&mut self, children: &mut Children) -> &'a Expr<'a> {
        let Some(index) = children.token_if(Terminal::Name) else { return self.other_operand(children) };
        let Name { symbol, span } = self.name(index);
        self.with_postfixes(self.expr(ExprKind::Identifier(symbol), span), children)
    }

    fn other_operand(&mut self, children: &mut Children) -> &'a Expr<'a> {
        let primary = match children.peek() {
            Child::Token(terminal) => {
                let index = children.token();
                match self.single_token(terminal, index) {
                    Some(kind) => self.expr(kind, self.token_span(index)),
                    None => return self.prefixed(terminal, self.token_span(index), children),
                }
            }
            Child::Node(Rule::parenthesized_type) => match children.node() {
                pair if self.is_no_longer_type(pair) => self.former_cast(pair, children),
                cast => return self.cast_or_compound_literal(cast, children),
            },
            _ => self.primary(children.node()),
        };
        self.with_postfixes(primary, children)
    }

    /// Whether an enumerator earlier in the expression has hidden the typedef name that opens these parentheses.
    #[inline]
    pub(super) fn is_no_longer_type(&self, pair: Pair) -> bool {
        pair.generation() != self.parser.scopes.generation() && self.parser.terminal(pair.start + 1) == Terminal::Name
    }

    /// Reads as an expression what the grammar matched as a type in parentheses.
    #[cold]
    pub(super) fn former_type(&mut self, pair: Pair) -> &'a Expr<'a> {
        let kind = self.with_current_names(pair, Rule::parenthesized, Self::parenthesized);
        self.expr(kind, self.span(pair))
    }

    /// What the grammar took for the cast's operand must be missing, or start with an operator that can be infix.
    #[cold]
    fn former_cast(&mut self, pair: Pair, children: &mut Children) -> &'a Expr<'a> {
        let value = self.former_type(pair);
        let is_infix = matches!(children.peek(), Child::Token(Terminal::Binary(_) | Terminal::AndAnd));
        if !is_infix && children.node_if(Rule::missing_expression).is_none_or(|fault| fault.start < fault.end) {
            self.expected("an operator", pair.end);
            children.skip_rest();
        }
        value
    }

    fn single_token(&self, terminal: Terminal, index: u32) -> Option<ExprKind<'a>> {
        Some(match terminal {
            Terminal::TypedefName => ExprKind::Identifier(self.symbol(index)),
            Terminal::Number => ExprKind::Number(self.symbol(index)),
            Terminal::Character => ExprKind::Character(self.symbol(index)),
            Terminal::Bool(value) => ExprKind::Bool(value),
            Terminal::Nullptr => ExprKind::Nullptr,
            Terminal::FunctionName(kind) => ExprKind::FunctionName(kind),
            _ => return None,
        })
    }

    #[cold]
    fn embedded_bytes(&self, index: u32) -> &'a Expr<'a> {
        let bytes = self.list(self.parser.interner.bytes(self.symbol(index)));
        self.expr(ExprKind::Embed(bytes), self.token_span(index))
    }

    fn primary(&mut self, pair: Pair) -> &'a Expr<'a> {
        let kind = match pair.rule {
            Rule::parenthesized => self.parenthesized(pair),
            Rule::strings => ExprKind::String(self.strings(pair)),
            Rule::missing_expression => {
                self.fault(pair);
                ExprKind::Error
            }
            _ => self.keyword_call(pair),
        };
        self.expr(kind, self.span(pair))
    }

    pub(super) fn parenthesized(&mut self, pair: Pair) -> ExprKind<'a> {
        let children = &mut pair.children();
        let open = children.token();
        let kind = match children.node_if(Rule::block) {
            Some(block) => {
                let block = self.block(block);
                ExprKind::Statements(self.alloc(block))
            }
            None => {
                let inner = self.subexpression(Precedence::COMMA, children);
                ExprKind::Parenthesized(inner)
            }
        };
        self.close(children, open).map_or(ExprKind::Error, |_| kind)
    }

    /// An operand that no postfix operator can follow. Its first token, mostly a prefix operator, has been passed.
    fn prefixed(&mut self, terminal: Terminal, start: Span, children: &mut Children) -> &'a Expr<'a> {
        let operator = match terminal {
            Terminal::Measure(measure) => return self.measure(measure, start, children),
            Terminal::Embed => return self.embedded_bytes(children.position - 1),
            Terminal::AndAnd => return self.label_address(start, children),
            Terminal::Binary(BinaryOperator::BitAnd) => PrefixOperator::AddressOf,
            Terminal::Binary(BinaryOperator::Multiply) => PrefixOperator::Dereference,
            Terminal::Binary(BinaryOperator::Add) => PrefixOperator::Plus,
            Terminal::Binary(BinaryOperator::Subtract) => PrefixOperator::Minus,
            Terminal::Prefix(operator) => operator,
            _ => return self.expr(ExprKind::Error, start),
        };
        let operand = self.nested(children, Self::operand);
        self.expr(ExprKind::Prefix { operator, operand }, start.to(operand.span))
    }

    fn label_address(&mut self, start: Span, children: &mut Children) -> &'a Expr<'a> {
        let kind = self.required_name(children).map_or(ExprKind::Error, ExprKind::LabelAddress);
        self.without_postfixes(self.expr(kind, start.to(self.token_span(children.position - 1))), children)
    }

    fn measure(&mut self, measure: Measure, start: Span, children: &mut Children) -> &'a Expr<'a> {
        let operand = match children.node_if(Rule::parenthesized_type) {
            Some(pair) if self.is_no_longer_type(pair) => self.former_type(pair),
            Some(cast) if children.peek() == Child::Node(Rule::initializer_list) => {
                self.cast_or_compound_literal(cast, children)
            }
            Some(cast) => {
                let kind = match self.parenthesized_type(&mut cast.children()) {
                    Some(type_name) => ExprKind::MeasureType { measure, type_name },
                    None => ExprKind::Error,
                };
                return self.without_postfixes(self.expr(kind, start.to(self.span(cast))), children);
            }
            None => self.nested(children, Self::operand),
        };
        self.expr(ExprKind::MeasureExpr { measure, operand }, start.to(operand.span))
    }

    fn cast_or_compound_literal(&mut self, cast: Pair, children: &mut Children) -> &'a Expr<'a> {
        let start = self.span(cast);
        let parenthesized = self.parenthesized_type(&mut cast.children());
        if let Some(list) = children.node_if(Rule::initializer_list) {
            let kind = match (parenthesized, self.initializer_list(list)) {
                (Some(type_name), Initializer::List(initializer)) => {
                    ExprKind::CompoundLiteral { type_name, initializer }
                }
                _ => ExprKind::Error,
            };
            return self.with_postfixes(self.expr(kind, start.to(self.span(list))), children);
        }
        let operand = self.nested(children, Self::operand);
        let kind = match parenthesized {
            Some(type_name) => ExprKind::Cast { type_name, operand },
            None => ExprKind::Error,
        };
        self.expr(kind, start.to(operand.span))
    }

    #[inline]
    fn with_postfixes(&mut self, mut operand: &'a Expr<'a>, children: &mut Children) -> &'a Expr<'a> {
        while is_postfix(children.peek()) {
            operand = self.postfix(operand, children);
        }
        operand
    }

    fn postfix(&mut self, operand: &'a Expr<'a>, children: &mut Children) -> &'a Expr<'a> {
        let kind = match children.peek() {
            Child::Token(Terminal::Prefix(operator)) => {
                let is_increment = operator == PrefixOperator::Increment;
                let operator = if is_increment { PostfixOperator::Increment } else { PostfixOperator::Decrement };
                ExprKind::Postfix { operator, at: self.location(children.token()), operand }
            }
            Child::Token(access) => self.member(operand, access == Terminal::Arrow, children),
            Child::Node(Rule::arguments) => self.call(operand, children.node()),
            _ => self.subscript(operand, children.node()),
        };
        self.count_operator(children);
        self.expr(kind, operand.span.to(self.token_span(children.position - 1)))
    }

    /// The flat grammar lets a postfix operator follow any operand, but `sizeof(int)[0]` is not C.
    fn without_postfixes(&mut self, operand: &'a Expr<'a>, children: &mut Children) -> &'a Expr<'a> {
        let next = children.position;
        let span = self.with_postfixes(operand, children).span;
        if children.position == next {
            return operand;
        }
        self.expected("an operator", next);
        self.expr(ExprKind::Error, span)
    }

    fn member(&mut self, base: &'a Expr<'a>, is_arrow: bool, children: &mut Children) -> ExprKind<'a> {
        let at = self.location(children.token());
        match self.required_name(children) {
            Some(name) => ExprKind::Member(self.alloc(Member { base, is_arrow, at, name })),
            None => ExprKind::Error,
        }
    }

    fn call(&mut self, callee: &'a Expr<'a>, pair: Pair) -> ExprKind<'a> {
        let children = &mut pair.children();
        let open = children.token();
        let mut arguments = Arguments::new();
        let mut has_more = children.peek() != Child::Token(Terminal::RightParen);
        while has_more {
            push_argument(&mut arguments, *self.subexpression(Precedence::ASSIGNMENT, children));
            has_more = children.token_if(Terminal::Comma).is_some();
        }
        let Some(close) = self.close(children, open) else { return ExprKind::Error };
        ExprKind::Call(self.alloc(Call { callee, open: self.location(open), arguments: self.list(&arguments), close }))
    }

    fn subscript(&mut self, base: &'a Expr<'a>, pair: Pair) -> ExprKind<'a> {
        let children = &mut pair.children();
        let open = children.token();
        let index = self.subexpression(Precedence::COMMA, children);
        if self.close(children, open).is_none() {
            return ExprKind::Error;
        }
        ExprKind::Subscript { base, index, open: self.location(open) }
    }

    #[inline]
    fn count_operator(&mut self, children: &mut Children) {
        self.operator_count += 1;
        if self.operator_count > MAX_OPERATORS {
            self.refuse(Limit::Operators, children.position - 1);
            children.skip_rest();
        }
    }
}

pub(super) type Arguments<'a> = SmallVec<[Expr<'a>; 6]>;

/// Each byte from `#embed` is an argument of its own.
#[inline]
pub(super) fn push_argument<'a>(arguments: &mut Arguments<'a>, argument: Expr<'a>) {
    match argument.kind {
        ExprKind::Embed(bytes) => {
            arguments.extend(bytes.chunks(1).map(|byte| Expr { kind: ExprKind::Embed(byte), ..argument }));
        }
        _ => arguments.push(argument),
    }
}

#[inline]
fn is_postfix(child: Child) -> bool {
    use PrefixOperator::{Decrement, Increment};
    matches!(
        child,
        Child::Token(Terminal::Dot | Terminal::Arrow | Terminal::Prefix(Increment | Decrement))
            | Child::Node(Rule::arguments | Rule::subscript)
    )
}
