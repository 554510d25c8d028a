//! Writes out an expression that macros have put together, and that therefore stands in no file.
//!
//! The tree knows where the program had parentheses, so no more are ever needed.

use crate::explain::Program;
use crate::sema::tree::{CastReason, ExprId, ExprKind, UnaryOperator};
use crate::source::Location;

/// More than any quotation shows. It keeps the work for a huge expression small.
const MOST_NODES: u32 = 60;

pub(super) struct Expansion<'a> {
    program: &'a Program<'a>,
    nodes: u32,
}

impl<'a> Expansion<'a> {
    pub fn of(program: &'a Program, expr: ExprId) -> String {
        Expansion { program, nodes: 0 }.bare(program.unit.without_implicit_casts(expr))
    }

    fn operand(&mut self, expr: ExprId) -> String {
        use ExprKind::{Call, Enumerator, Float, Function, Integer, Member, String, Subscript, Variable};
        let unit = self.program.unit;
        let expr = unit.without_implicit_casts(expr);
        if let Some(text) = self.program.written_text(expr) {
            return text;
        }
        let text = self.bare(expr);
        match unit[expr].kind {
            Integer(_) | Float(_) | String(_) | Enumerator(_) | Variable(_) | Function(_) => text,
            Member { .. } | Subscript { .. } | Call { .. } => text,
            _ if unit[expr].is_parenthesized => format!("({text})"),
            _ => text,
        }
    }

    fn bare(&mut self, expr: ExprId) -> String {
        self.nodes += 1;
        if self.nodes > MOST_NODES {
            return "…".to_owned();
        }
        let program = self.program;
        let unit = program.unit;
        let name = |symbol| program.interner.text(symbol).to_owned();
        let ty = || program.spell(unit[expr].ty);
        match unit[expr].kind {
            ExprKind::Integer(value) => self.literal(unit[expr].at).unwrap_or_else(|| value.to_string()),
            ExprKind::WideInteger(_) | ExprKind::Float(_) | ExprKind::Imaginary(_) => {
                self.literal(unit[expr].at).unwrap_or_else(|| "…".to_owned())
            }
            ExprKind::String(string) => match unit[string].predefined {
                Some((spelling, _)) => spelling.to_owned(),
                None => format!("{:?}", unit[string].text()),
            },
            ExprKind::NullPointer => "nullptr".to_owned(),
            ExprKind::Enumerator(id) => name(unit.types[id].name),
            ExprKind::Variable(id) => unit[id].name.map(name).unwrap_or_default(),
            ExprKind::Function(id) => name(unit[id].name),
            ExprKind::Member { .. } => self.member(expr),
            ExprKind::Subscript { base, index, .. } => format!("{}[{}]", self.operand(base), self.operand(index)),
            ExprKind::Call { callee, arguments } => {
                let callee = self.operand(callee);
                let arguments: Vec<String> = unit[arguments].iter().map(|&argument| self.operand(argument)).collect();
                format!("{callee}({})", arguments.join(", "))
            }
            ExprKind::Unary { operator, operand } => format!("{}{}", prefix(operator), self.operand(operand)),
            ExprKind::IncDec { operand, is_increment, is_prefix } => {
                let sign = if is_increment { "++" } else { "--" };
                let operand = self.operand(operand);
                if is_prefix { format!("{sign}{operand}") } else { format!("{operand}{sign}") }
            }
            ExprKind::Binary { operator, left, right } => self.infix(left, operator.spelling(), right),
            ExprKind::Logical { is_and, left, right } => self.infix(left, if is_and { "&&" } else { "||" }, right),
            ExprKind::Comma { left, right } => format!("{}, {}", self.operand(left), self.operand(right)),
            ExprKind::Assign { target, value } => self.infix(target, "=", value),
            ExprKind::CompoundAssign { operator, target, value, .. } => {
                self.infix(target, &format!("{}=", operator.spelling()), value)
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                format!("{} ? {}", self.operand(condition), self.infix(then, ":", otherwise))
            }
            ExprKind::Share { body: inner, .. } | ExprKind::Shared(inner) => self.operand(inner),
            ExprKind::Cast { reason: CastReason::Explicit, operand, .. } => {
                format!("({}){}", ty(), self.operand(operand))
            }
            ExprKind::SizeOf { operand: Some(operand), .. } => format!("sizeof {}", self.operand(operand)),
            ExprKind::SizeOf { measured, .. } => format!("sizeof({})", program.spell(measured)),
            ExprKind::CompoundLiteral { .. } => format!("({}){{…}}", ty()),
            ExprKind::VaArg { list } => format!("va_arg({}, {})", self.operand(list), ty()),
            ExprKind::LabelAddress(label) => format!("&&{}", name(unit[label].name)),
            ExprKind::Statements(_) => "({…})".to_owned(),
            ExprKind::InitList(_) | ExprKind::UnionInit { .. } | ExprKind::Update { .. } => "{…}".to_owned(),
            ExprKind::Zero => "0".to_owned(),
            _ => "…".to_owned(),
        }
    }

    fn infix(&mut self, left: ExprId, operator: &str, right: ExprId) -> String {
        format!("{} {operator} {}", self.operand(left), self.operand(right))
    }

    /// The steps through anonymous members were not written.
    fn member(&mut self, mut expr: ExprId) -> String {
        let unit = self.program.unit;
        let mut name = None;
        let mut is_arrow = false;
        while let ExprKind::Member { base, field, arrow } = unit[expr].kind
            && !is_arrow
            && (name.is_none() || unit.types[field].name.is_none())
        {
            name = name.or(unit.types[field].name);
            is_arrow = arrow;
            expr = base;
        }
        let base = self.operand(expr);
        match name.map(|name| self.program.interner.text(name)) {
            Some(name) => format!("{base}{}{name}", if is_arrow { "->" } else { "." }),
            None if is_arrow => format!("*{base}"),
            None => base,
        }
    }

    /// The number or character constant that is spelled at `location`, if one is.
    fn literal(&self, location: Location) -> Option<String> {
        let sources = self.program.sources;
        let (file, offset) = sources.file_and_offset(sources.spelling_location(location))?;
        let text = &sources.file(file).text.bytes()[offset as usize..];
        let length = match text {
            [b'\'', b'\\', _, rest @ ..] => 4 + rest.iter().position(|&byte| byte == b'\'')?,
            [b'\'', rest @ ..] => 2 + rest.iter().position(|&byte| byte == b'\'')?,
            [b'0'..=b'9' | b'.', ..] => {
                let continues = |pair: &[u8]| {
                    pair[1].is_ascii_alphanumeric()
                        || matches!(pair, [_, b'.'] | [b'e' | b'E' | b'p' | b'P', b'+' | b'-'])
                };
                1 + text.windows(2).take_while(|pair| continues(pair)).count()
            }
            _ => return None,
        };
        Some(String::from_utf8_lossy(&text[..length]).into_owned())
    }
}

fn prefix(operator: UnaryOperator) -> &'static str {
    match operator {
        UnaryOperator::Plus => "+",
        UnaryOperator::Negate => "-",
        UnaryOperator::Complement => "~",
        UnaryOperator::Not => "!",
        UnaryOperator::AddressOf => "&",
        UnaryOperator::Dereference => "*",
        UnaryOperator::Real => "__real__ ",
        UnaryOperator::Imaginary => "__imag__ ",
    }
}
