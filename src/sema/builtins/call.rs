//! Checks calls to builtins: those that no prototype describes, and the arguments that must be constants.

use std::ops::RangeInclusive;

use super::{
    Alignment, Arithmetic, Bits, Builtin, Classify, Hint, Kind, Machine, Math, Memory, Processor, Slot, Source,
    Variadic, processor_feature, processor_identity,
};
use crate::ir::Intrinsic;
use crate::sema::constant::{Leniency, Value, evaluate, evaluate_integer};
use crate::sema::expression::ExprBuilder;
use crate::sema::report::Reporter;
use crate::sema::statement::Body;
use crate::sema::tree::{ExprId, ExprKind, StringLiteral, UnaryOperator, Unit};
use crate::sema::types::{IntegerKind, Qualifiers, Type, TypeKind, Types};
use crate::sema::{Analyzer, Purpose};
use crate::source::{Span, Warning};
use crate::target::Abi;

/// A call whose arguments are being converted.
pub(super) struct Call {
    pub arguments: Vec<ExprId>,
    pub span: Span,
}

/// Checks a call to a builtin whose arguments are already analyzed.
pub(in crate::sema) struct BuiltinChecker<'s, 'a> {
    pub unit: &'s mut Unit,
    pub report: &'s mut Reporter<'a>,
    /// The function that the call is in.
    body: Option<&'s Body>,
}

impl<'a> Analyzer<'a> {
    #[inline]
    pub(in crate::sema) fn builtin_checker(&mut self) -> BuiltinChecker<'_, 'a> {
        BuiltinChecker { unit: &mut self.unit, report: &mut self.report, body: self.body.as_deref() }
    }
}

impl<'a> BuiltinChecker<'_, 'a> {
    pub fn build(&mut self) -> ExprBuilder<'_, 'a> {
        ExprBuilder { unit: self.unit, report: self.report }
    }

    fn quote(&self, ty: Type) -> String {
        self.unit.types.quote(ty, self.report.interner)
    }

    /// The call, if the builtin has rules of its own for its arguments, which are not yet converted.
    pub fn custom_builtin_call(
        &mut self,
        builtin: Builtin,
        callee: ExprId,
        arguments: &[ExprId],
        span: Span,
    ) -> Option<ExprId> {
        if builtin.parameters != [Slot::More] && !matches!(builtin.kind, Kind::Variadic(_)) {
            return None;
        }
        let at = self.unit[callee].at;
        let mut call = Call { arguments: arguments.to_vec(), span };
        if let (Kind::Source(question), []) = (builtin.kind, arguments) {
            return Some(self.source_position(question, span));
        }
        let has_error = arguments.iter().any(|&argument| self.unit.is_error(argument));
        let result = if has_error { None } else { self.convert_builtin_arguments(builtin.kind, &mut call) };
        Some(match result {
            Some(result) => {
                let callee = self.build().value(callee);
                let arguments = self.unit.expression_lists.add(call.arguments);
                self.unit.add(ExprKind::Call { callee, arguments }, result, span, at)
            }
            None => self.unit.add(ExprKind::Error, Type::ERROR, span, at),
        })
    }

    /// Checks a call that the builtin's prototype has accepted.
    pub fn check_builtin_call(&mut self, builtin: Builtin, call: ExprId) {
        let ExprKind::Call { arguments, .. } = self.unit[call].kind else { return };
        if builtin.kind == Kind::Call {
            return;
        }
        let call = Call { arguments: self.unit[arguments].to_vec(), span: self.unit[call].span };
        match (builtin.kind, &call.arguments[..]) {
            (Kind::X86(builtin), _) => {
                self.check_x86_call(builtin, &call);
            }
            (Kind::Hint(Hint::Prefetch), [_, options @ ..]) => {
                self.count_arguments(&call, 1..=3);
                for (&option, highest) in options.iter().zip([1, 3]) {
                    self.constant_argument(option, 0..=highest);
                }
            }
            (Kind::Hint(Hint::AssumeAligned), &[_, alignment, ref offset @ ..]) => {
                self.count_arguments(&call, 2..=3);
                for &offset in offset {
                    self.require(offset, "an integer", Types::is_integer);
                }
                self.alignment_argument(alignment, 1);
            }
            (Kind::Hint(Hint::Expect), &[_, _, probability]) => self.probability_argument(probability),
            (Kind::Memory(Memory::Alloca), &[_, bits]) => self.alignment_argument(bits, 8),
            (
                Kind::Memory(Memory::Copy(Intrinsic::MemcpyInline) | Memory::Set(Intrinsic::MemsetInline)),
                &[_, _, size],
            ) => {
                self.constant_argument(size, 0..=i64::MAX.into());
            }
            (Kind::ObjectSize { .. }, &[_, mode]) => {
                self.constant_argument(mode, 0..=3);
            }
            (Kind::Machine(Machine::FrameAddress | Machine::ReturnAddress), &[depth]) => {
                self.constant_argument(depth, 0..=0xffff);
            }
            (Kind::Machine(Machine::LongJump), &[_, value]) => {
                self.constant_argument(value, 1..=1);
            }
            (Kind::Processor(question @ (Processor::HasFeature | Processor::Is)), &[name]) => {
                self.processor_argument(question, name)
            }
            _ => {}
        }
    }

    /// Returns the type of the call, or `None` after an error.
    fn convert_builtin_arguments(&mut self, kind: Kind, call: &mut Call) -> Option<Type> {
        if let Kind::Variadic(operation) = kind {
            return self.variadic_call(operation, call);
        }
        for argument in &mut call.arguments {
            *argument = self.build().value(*argument);
        }
        match kind {
            Kind::Atomic(family, operation) => self.atomic_call(family, operation, call),
            Kind::Classify(question) => self.classification_call(question, call),
            Kind::Overflow(arithmetic) => self.overflow_call(arithmetic, call),
            Kind::Bits(operation) => self.generic_bit_count_call(operation, call),
            Kind::Math(Math::MakeComplex) => self.complex_call(call),
            Kind::Vector(builtin) => self.vector_call(builtin, call),
            Kind::ShuffleVector => self.shuffle_call(call),
            Kind::Alignment(operation) => self.alignment_call(operation, call),
            Kind::Source(_) => self.count_arguments(call, 0..=0).and(None),
            _ => self.count_arguments(call, 1..=1).map(|()| Type::INT),
        }
    }

    fn source_position(&mut self, question: Source, span: Span) -> ExprId {
        let position = self.report.diagnostics.sources().presumed_position(span.start);
        let (file, line, column) =
            position.map_or((&b""[..], 0, 0), |place| (place.file_name.as_bytes(), place.line, place.column));
        let text = match question {
            Source::Line => return self.unit.add(ExprKind::Integer(line.into()), Type::UNSIGNED, span, span.start),
            Source::Column => return self.unit.add(ExprKind::Integer(column.into()), Type::UNSIGNED, span, span.start),
            Source::File => file,
            Source::Function => self.body.map_or("", |body| self.report.text(self.unit[body.function].name)).as_bytes(),
        };
        let string = self.unit.strings.push(StringLiteral {
            bytes: text.into(),
            unit_size: 1,
            predefined: None,
            is_packed_list: false,
        });
        let character = self.unit.types.qualified(Type::CHAR, Qualifiers::CONST);
        let array = self.unit.add_string(string, character, span);
        self.build().value(array)
    }

    fn variadic_call(&mut self, operation: Variadic, call: &mut Call) -> Option<Type> {
        use Variadic::*;
        if operation == C23Start {
            call.arguments.truncate(1);
        }
        self.count_arguments(call, if matches!(operation, End | MsEnd | C23Start) { 1..=1 } else { 2..=2 })?;
        let is_microsoft = matches!(operation, MsStart | MsEnd | MsCopy);
        let va_list = if is_microsoft { self.unit.types.pointer_to(Type::CHAR) } else { self.unit.types.va_list };
        let lists = if matches!(operation, Copy | MsCopy) { 2 } else { 1 };
        for list in &mut call.arguments[..lists] {
            *list = self.va_list_reference(*list, va_list)?;
        }
        if matches!(operation, Start | MsStart | C23Start) {
            self.check_va_start(call, if is_microsoft { Abi::Win64 } else { self.unit.types.target.abi })?;
        }
        Some(Type::VOID)
    }

    /// A pointer to the `va_list`, whether or not the target makes that an array.
    fn va_list_reference(&mut self, list: ExprId, va_list: Type) -> Option<ExprId> {
        let expr = self.unit[list];
        if let Some(element) = self.unit.types.element(va_list) {
            let pointer = self.unit.types.pointer_to(element);
            return Some(self.build().convert_as_if_assigned(list, pointer, Purpose::Argument));
        }
        self.require(list, "a variable of type 'va_list'", |types, ty| {
            expr.is_lvalue && types.canonical(ty) == types.canonical(va_list)
        })?;
        let pointer = self.unit.types.pointer_to(va_list);
        Some(self.unit.add(
            ExprKind::Unary { operator: UnaryOperator::AddressOf, operand: list },
            pointer,
            expr.span,
            expr.at,
        ))
    }

    /// C17 7.16.1.4. The list is of the kind that `abi` has.
    fn check_va_start(&mut self, call: &Call, abi: Abi) -> Option<()> {
        let signature = self.body.and_then(|body| self.unit.types.signature(self.unit[body.function].ty));
        if signature.is_some_and(|signature| signature.convention.abi(&self.unit.types.target) != abi) {
            return self
                .report
                .refuse(call.span, "this form of 'va_start' does not suit the function's calling convention");
        }
        if !signature.is_some_and(|signature| signature.is_variadic) {
            return self
                .report
                .refuse(call.span, "'va_start' can be used only in a function whose parameters end in '...'");
        }
        let last_parameter = self.body?.parameters.last().copied();
        let Some(&given) = call.arguments.get(1) else { return Some(()) };
        let given = self.unit[self.unit.without_casts(given)];
        // C23's `va_start` passes 0 here.
        if last_parameter.is_none_or(|last| !matches!(given.kind, ExprKind::Variable(id) if id == last))
            && !matches!(given.kind, ExprKind::Integer(0))
        {
            self.report.warn(
                Warning::Varargs,
                given.span,
                "the second argument of 'va_start' is not the last named parameter",
            );
        }
        Some(())
    }

    fn classification_call(&mut self, question: Classify, call: &mut Call) -> Option<Type> {
        let (count, operand) = match question {
            Classify::Choose => (6, 5),
            Classify::Compare(_) | Classify::IsAnyOf => (2, 0),
            _ => (1, 0),
        };
        self.count_arguments(call, count..=count)?;
        match (question, &mut call.arguments[..]) {
            (Classify::Compare(_), [left, right]) => {
                for operand in [*left, *right] {
                    self.require(operand, "a real number", Types::is_real)?;
                }
                (*left, *right, _) = self.build().balance(*left, *right);
            }
            (Classify::IsAnyOf, [_, classes]) => {
                self.constant_argument(*classes, 0..=0x3ff)?;
            }
            (_, arguments) => {
                for answer in &mut arguments[..operand] {
                    *answer = self.build().convert_as_if_assigned(*answer, Type::INT, Purpose::Argument);
                }
            }
        }
        self.require(call.arguments[operand], "a floating-point value", Types::is_float)?;
        Some(Type::INT)
    }

    fn overflow_call(&mut self, arithmetic: Arithmetic, call: &Call) -> Option<Type> {
        self.count_arguments(call, 3..=3)?;
        let is_from_standard_macro = self
            .report
            .diagnostics
            .sources()
            .macro_backtrace(call.span.start)
            .first()
            .is_some_and(|&(name, _)| matches!(self.report.text(name), "ckd_add" | "ckd_sub" | "ckd_mul"));
        if is_from_standard_macro {
            // C23 7.20.1p3.
            const WANTED: &str = "of an integer type other than plain 'char', 'bool', '_BitInt' or an enumeration";
            let is_plain = |types: &Types, ty| match types.kind(ty) {
                TypeKind::Integer(kind) => kind != IntegerKind::Char && kind != IntegerKind::Bool,
                _ => false,
            };
            for &argument in &call.arguments {
                self.require(argument, WANTED, |types, ty| is_plain(types, types.pointee(ty).unwrap_or(ty)))?;
            }
        }
        for &operand in &call.arguments[..2] {
            self.require(operand, "an integer", Types::is_integer)?;
        }
        self.require(call.arguments[2], "a pointer to an integer that is not 'const'", |types, ty| {
            types.pointee(ty).is_some_and(|result| types.is_integer(result) && !result.is_const())
        })?;
        if arithmetic == Arithmetic::Multiply {
            for &argument in &call.arguments {
                self.require(argument, "unsigned, or no wider than 128 bits", |types, ty| {
                    let integer = types.pointee(ty).unwrap_or(ty);
                    !types.is_wide_integer(integer) || !types.is_signed(integer)
                })?;
            }
        }
        Some(Type::BOOL)
    }

    fn generic_bit_count_call(&mut self, operation: Bits, call: &mut Call) -> Option<Type> {
        self.count_arguments(call, if operation == Bits::Population { 1..=1 } else { 1..=2 })?;
        self.require(call.arguments[0], "an unsigned integer", |types, ty| {
            types.is_integer(ty) && !types.is_signed(ty)
        })?;
        if let Some(if_zero) = call.arguments.get_mut(1) {
            *if_zero = self.build().promote(*if_zero);
            self.require(*if_zero, "an 'int'", |types, ty| types.is_same_unqualified(ty, Type::INT))?;
        }
        Some(Type::INT)
    }

    fn alignment_call(&mut self, operation: Alignment, call: &Call) -> Option<Type> {
        self.count_arguments(call, 2..=2)?;
        let is_number = |types: &Types, ty| {
            types.is_integer(ty) && !types.is_bool(ty) && !matches!(types.kind(ty), TypeKind::Enum(_))
        };
        let ty = self.require(call.arguments[0], "an integer or a pointer to an object", |types, ty| {
            types.pointee(ty).map_or(is_number(types, ty), |pointee| !types.is_function(pointee))
        })?;
        self.require(call.arguments[1], "an integer", is_number)?;
        if let Some(alignment) = evaluate_integer(self.unit, call.arguments[1], Leniency::Exact) {
            let types = &self.unit.types;
            let width = types.integer_format(ty).or(types.integer_format(types.size_type()))?.width;
            if alignment.count_ones() != 1 || alignment.trailing_zeros() >= width {
                let message = format!("an alignment must be a power of two that fits {}", self.quote(ty));
                return self.report.refuse(self.unit[call.arguments[1]].span, message);
            }
        }
        Some(if operation == Alignment::Test { Type::BOOL } else { ty })
    }

    fn complex_call(&mut self, call: &Call) -> Option<Type> {
        self.count_arguments(call, 2..=2)?;
        let real = self.require(call.arguments[0], "a floating-point value", Types::is_float)?;
        self.require(call.arguments[1], "of the same type as the first", |types, ty| {
            types.is_same_unqualified(ty, real)
        })?;
        Some(self.unit.types.intern(TypeKind::Complex(real)))
    }

    fn shuffle_call(&mut self, call: &Call) -> Option<Type> {
        self.count_arguments(call, 2..=usize::MAX)?;
        let vector = self.require(call.arguments[0], "a vector", Types::is_vector)?;
        if let [_, indices] = call.arguments[..] {
            self.require(indices, "a vector of as many integers", |types, ty| {
                types.is_vector(ty) && types.is_integer(types.lane_type(ty)) && types.length(ty) == types.length(vector)
            })?;
            return Some(vector);
        }
        self.require(call.arguments[1], "of the same type as the first", |types, ty| {
            types.is_same_unqualified(ty, vector)
        })?;
        let lanes = self.unit.types.length(vector)?;
        let indices = &call.arguments[2..];
        for &index in indices {
            self.constant_argument(index, -1..=i128::from(2 * lanes) - 1)?;
        }
        let element = self.unit.types.lane_type(vector);
        let length = indices.len() as u32;
        Some(if u64::from(length) == lanes {
            vector
        } else {
            self.unit.types.intern(TypeKind::Vector { element, length })
        })
    }

    pub(super) fn count_arguments(&mut self, call: &Call, allowed: RangeInclusive<usize>) -> Option<()> {
        let given = call.arguments.len();
        match call.arguments.get(*allowed.end()) {
            Some(&extra) => {
                let message = format!("too many arguments: this builtin takes {}, not {given}", allowed.end());
                self.report.refuse(self.unit[extra].span, message)
            }
            None if given < *allowed.start() => {
                let message = format!("too few arguments: this builtin takes {}, not {given}", allowed.start());
                self.report.refuse(call.span, message)
            }
            None => Some(()),
        }
    }

    /// The argument's type, if it is what `wanted` describes and `is_wanted` tests.
    pub fn require(
        &mut self,
        argument: ExprId,
        wanted: &str,
        is_wanted: impl FnOnce(&Types, Type) -> bool,
    ) -> Option<Type> {
        let ty = self.unit.type_of(argument);
        if is_wanted(&self.unit.types, ty) {
            return Some(ty);
        }
        let message = format!("this argument must be {wanted}, but its type is {}", self.quote(ty));
        self.report.refuse(self.unit[argument].span, message)
    }

    pub(super) fn constant_argument(&mut self, argument: ExprId, allowed: RangeInclusive<i128>) -> Option<i128> {
        let value = self.build().integer_constant(argument, "this argument")?;
        let (lowest, highest) = allowed.clone().into_inner();
        let span = self.unit[argument].span;
        if allowed.contains(&value) {
            Some(value)
        } else if lowest == highest {
            self.report.refuse(span, format!("this argument must be {lowest}"))
        } else {
            self.report.refuse(span, format!("{value} is outside this argument's range, {lowest} to {highest}"))
        }
    }

    fn alignment_argument(&mut self, argument: ExprId, lowest: i128) {
        if self.constant_argument(argument, lowest..=1 << 32).is_some_and(|alignment| alignment.count_ones() != 1) {
            self.report.error(self.unit[argument].span, "an alignment must be a power of two");
        }
    }

    fn processor_argument(&mut self, question: Processor, name: ExprId) {
        let span = self.unit[name].span;
        if !matches!(self.unit[self.unit.without_casts(name)].kind, ExprKind::String(_)) {
            self.report.error(span, "this argument must be a string literal");
        } else if question == Processor::Is && processor_identity(self.unit, name).is_none() {
            self.report.error(span, "this names no processor; try \"intel\" or \"znver3\"");
        } else if question == Processor::HasFeature && processor_feature(self.unit, name).is_none() {
            self.report.warn(Warning::Unnamed, span, "this names no feature, such as \"avx2\", so the answer is no");
        }
    }

    fn probability_argument(&mut self, argument: ExprId) {
        match evaluate(self.unit, argument, Leniency::Undefined) {
            Some(Value::Float(value)) if (0.0..=1.0).contains(&value.approximate()) => {}
            _ => self.report.error(self.unit[argument].span, "a probability must be a constant from 0.0 to 1.0"),
        }
    }
}
