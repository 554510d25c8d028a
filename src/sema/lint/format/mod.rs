//! Checks the arguments of `printf`, `scanf` and their kin against the format.

mod directive;

use directive::{Directive, Wanted, next_directive};

use super::Linter;
use crate::sema::tree::{ExprId, ExprKind, Format, FormatFamily, Storage};
use crate::sema::types::{FloatKind, IntegerKind, Type, TypeKind};
use crate::source::{Diagnostic, Span, Warning};

impl Linter<'_> {
    pub(super) fn check_format(&self, callee: ExprId, arguments: &[ExprId]) {
        let unit = self.unit;
        let Some(format) = unit.direct_callee(callee).and_then(|function| unit[function].attributes.values().format)
        else {
            return;
        };
        let Some(&string) = arguments.get(format.string as usize) else { return };
        let values = format.first_value.and_then(|first| arguments.get(first as usize..));
        let problems = match self.written(string).kind {
            ExprKind::String(text) if unit[text].unit_size == 1 => {
                self.format_problems(format, &unit[text].bytes, unit[string].span, values)
            }
            _ if values == Some(&[]) && format.family == FormatFamily::Printf => {
                Vec::from_iter(self.variable_as_format(string))
            }
            _ => return,
        };
        for problem in problems {
            self.report(problem);
        }
    }

    /// `values` is `None` when they come in a `va_list`.
    fn format_problems(&self, format: Format, text: &[u8], span: Span, values: Option<&[ExprId]>) -> Vec<Diagnostic> {
        let mut problems = Vec::new();
        let mut rest = text.split(|&byte| byte == 0).next().unwrap_or_default();
        // Arguments that are chosen by position, as in `%1$d`, are not followed.
        let mut values = if text.contains(&b'$') { None } else { values.map(<[ExprId]>::iter) };
        while let Some(directive) = next_directive(&mut rest, format.family) {
            let spelling = String::from_utf8_lossy(directive.text);
            let Some(wanted) = directive.wanted(format.family, &self.unit.types) else {
                let message = format!("'{}' is not a complete, valid conversion", spelling.escape_debug());
                problems.push(
                    Diagnostic::warning(Warning::FormatInvalidSpecifier, span, message)
                        .with_help("write '%%' for a percent sign"),
                );
                return problems;
            };
            let Some(values) = &mut values else { continue };
            for wanted in arguments_of(&directive, wanted, format.family) {
                let Some(&value) = values.next() else {
                    problems.push(Diagnostic::warning(
                        Warning::FormatInsufficientArgs,
                        span,
                        format!("there is no argument for '{spelling}'"),
                    ));
                    return problems;
                };
                problems.extend(self.format_mismatch(&spelling, wanted, value, format.family));
            }
        }
        if let Some(mut values) = values
            && let Some(&extra) = values.next()
        {
            let message = "the format has no conversion for this argument";
            problems.push(Diagnostic::warning(Warning::FormatExtraArgs, self.unit[extra].span, message));
        }
        problems
    }

    fn format_mismatch(
        &self,
        spelling: &str,
        wanted: Wanted,
        value: ExprId,
        family: FormatFamily,
    ) -> Option<Diagnostic> {
        let types = &self.unit.types;
        let passed = self.unit.type_of(value);
        let written = self.written(value);
        let pointee = types.pointee(passed);
        let is_any_pointer = pointee.is_some() || types.kind(passed) == TypeKind::NullPointer;
        let description = match wanted {
            Wanted::Value(ty)
                if !self.is_alike(types.default_promoted(ty), passed) && !self.is_alike(ty, written.ty) =>
            {
                self.quote(ty)
            }
            Wanted::PointerTo(ty)
                if !pointee.is_some_and(|pointee| {
                    self.is_alike(ty, pointee) || types.is_void(pointee) && types.is_character(ty)
                }) =>
            {
                format!("a pointer to {}", self.quote(ty))
            }
            Wanted::AnyPointer if !is_any_pointer => "a pointer".to_owned(),
            _ => return None,
        };
        let reported_type = if is_any_pointer { passed } else { types.unqualified(written.ty) };
        let message =
            format!("'{spelling}' takes {description}, but this argument has type {}", self.quote(reported_type));
        let problem = Diagnostic::warning(Warning::Format, written.span, message);
        let is_scanf = family == FormatFamily::Scanf;
        if is_scanf && !is_any_pointer && written.is_lvalue {
            return Some(problem.with_help("pass its address, with '&'"));
        }
        let converted = if is_scanf { pointee.unwrap_or(passed) } else { passed };
        if let Some(conversion) = self.conversion_for(converted, family)
            && !spelling.contains('*')
        {
            return Some(problem.with_help(format!("the conversion for this type is '%{conversion}'")));
        }
        Some(problem)
    }

    /// Whether two types are the same but for their signs.
    fn is_alike(&self, first: Type, second: Type) -> bool {
        let types = &self.unit.types;
        let rank = |ty| match types.kind(types.without_enum(ty)) {
            TypeKind::Integer(kind) => Some((kind.max(IntegerKind::SignedChar) as u8) / 2),
            _ => None,
        };
        types.is_same_unqualified(first, second) || rank(first).is_some() && rank(first) == rank(second)
    }

    fn conversion_for(&self, ty: Type, family: FormatFamily) -> Option<&'static str> {
        let types = &self.unit.types;
        Some(match types.kind(types.without_enum(ty)) {
            TypeKind::Integer(IntegerKind::Short) => "hd",
            TypeKind::Integer(IntegerKind::UnsignedShort) => "hu",
            TypeKind::Integer(IntegerKind::Int) => "d",
            TypeKind::Integer(IntegerKind::UnsignedInt) => "u",
            TypeKind::Integer(IntegerKind::Long) => "ld",
            TypeKind::Integer(IntegerKind::UnsignedLong) => "lu",
            TypeKind::Integer(IntegerKind::LongLong) => "lld",
            TypeKind::Integer(IntegerKind::UnsignedLongLong) => "llu",
            TypeKind::Float(FloatKind::Double) if family == FormatFamily::Scanf => "lf",
            TypeKind::Float(FloatKind::Float | FloatKind::Double) => "f",
            TypeKind::Float(FloatKind::LongDouble) => "Lf",
            TypeKind::Pointer(pointee) if types.is_character(pointee) => "s",
            TypeKind::Pointer(_) => "p",
            _ => return None,
        })
    }

    /// `printf(text)` obeys any `%` that the text happens to hold.
    fn variable_as_format(&self, string: ExprId) -> Option<Diagnostic> {
        let ExprKind::Variable(id) = self.written(string).kind else { return None };
        let variable = &self.unit[id];
        let is_forwarded =
            variable.storage == Storage::Parameter && self.unit[self.function?].attributes.values().format.is_some();
        if variable.ty.is_const() || is_forwarded {
            return None;
        }
        let message = "the format is not a string literal, so any '%' in it is obeyed";
        let warning = Diagnostic::warning(Warning::FormatSecurity, self.unit[string].span, message);
        Some(warning.with_help("print it with the format \"%s\""))
    }
}

/// What a directive takes from the arguments, in order.
fn arguments_of(directive: &Directive, wanted: Wanted, family: FormatFamily) -> impl Iterator<Item = Wanted> {
    let is_scanf = family == FormatFamily::Scanf;
    let widths = std::iter::repeat_n(Wanted::Value(Type::INT), if is_scanf { 0 } else { directive.stars });
    let takes_none = matches!(wanted, Wanted::Nothing) || is_scanf && directive.stars > 0;
    widths.chain((!takes_none).then_some(wanted))
}
