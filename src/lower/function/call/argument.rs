//! Evaluates the arguments of a call, and puts each into the form in which the ABI has it travel.

use smallvec::SmallVec;

use crate::ir::{self, Align, Value};
use crate::lower::abi::{Argument, Passing};
use crate::lower::emit::lifetime::Lifetime;
use crate::lower::emit::{Address, alignment, coercion, fact};
use crate::lower::function::{FunctionLowering, LValue, RValue, Shape, Slot};
use crate::lower::reason::Reason;
use crate::lower::variadic::{ListKind, VaArg};
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{Attributes, CastKind, ExprId, ExprKind, TypeSite};
use crate::sema::types::Type;
use crate::version::Difference;

/// An argument that has been evaluated.
#[derive(Clone, Copy)]
pub enum CallArgument {
    Value(RValue),
    /// An aggregate that has not been copied, because the call may not need a copy.
    Object(LValue),
}

/// The IR arguments of a call, and the copies that live until it returns.
#[derive(Default)]
pub struct IrArguments {
    pub values: SmallVec<[Value; 8]>,
    pub copies: Vec<Lifetime>,
}

impl FunctionLowering<'_, '_> {
    /// Whether a value travels as the IR value that it is anyway.
    #[inline]
    pub fn is_passed_unchanged(&mut self, argument: &Argument) -> bool {
        match argument.passing {
            Passing::Direct { ty, offset: 0, .. } | Passing::Extend { ty, .. } => ty == self.value_type(argument.ty),
            _ => false,
        }
    }

    /// The arguments, from left to right, and the types that the ABI is to classify.
    pub fn evaluate_arguments(
        &mut self,
        arguments: &[ExprId],
        function_type: Type,
        callee: &Attributes,
    ) -> (SmallVec<[CallArgument; 8]>, SmallVec<[Type; 8]>) {
        let unit = self.unit;
        let signature = self.input.signature_of(function_type);
        let mut passed = SmallVec::new();
        let mut types = SmallVec::new();
        let is_reversed = self.reverses_evaluation() && signature.sized_parameters == 0;
        for step in 0..arguments.len() {
            let index = if is_reversed { arguments.len() - 1 - step } else { step };
            let argument = arguments[index];
            let mut ty = unit[argument].ty;
            let matches_ellipsis = signature.is_variadic && index >= signature.parameters.len();
            passed.push(match unit[argument].kind {
                _ if matches_ellipsis && self.keeps_facts() && fact::is_passed_by_address(self.types, ty) => {
                    ty = Type::VOID_POINTER;
                    CallArgument::Value(RValue::Scalar(self.address_of_copy(argument)))
                }
                ExprKind::Cast { kind: CastKind::Load, operand, .. } if self.shape_of(ty) == Shape::Aggregate => {
                    CallArgument::Object(self.lvalue(operand))
                }
                _ if matches_ellipsis && self.is_narrow_null(argument) => {
                    ty = self.types.pointer_difference_type();
                    CallArgument::Value(RValue::Scalar(self.ir().size_value(0)))
                }
                _ => CallArgument::Value(self.rvalue_in_temporary(argument)),
            });
            types.push(ty);
            if signature.sized_parameters != 0
                && let (Some(size), Some(&CallArgument::Value(pointer))) = (callee.passed_size(index), passed.last())
            {
                passed.push(CallArgument::Value(RValue::Scalar(self.passed_size(argument, pointer.scalar(), size))));
            }
        }
        if is_reversed {
            passed.reverse();
            types.reverse();
        }
        (passed, types)
    }

    /// `va_arg`. An aggregate is also copied to `slot`.
    pub fn variadic_argument(&mut self, expr: ExprId, list: ExprId, slot: Slot) -> RValue {
        let types = self.types;
        let ty = self.unit[expr].ty;
        let is_list_first = self.input.target.clang.has(Difference::ListBeforeLengths);
        if !is_list_first {
            self.evaluate_type(ty, TypeSite::Expression(expr));
        }
        let list = if self.unit[list].is_lvalue { self.lvalue(list) } else { self.pointee(list) };
        if is_list_first {
            self.evaluate_type(ty, TypeSite::Expression(expr));
        }
        let kind = ListKind::of(types, list.ty);
        let argument = self.module.type_lowering().variadic_argument(types.canonical(ty), kind.abi);
        self.because(Reason::VariadicArgument);
        if kind.skips(types, &argument) && !self.keeps_facts() {
            return RValue::Void;
        }
        let element = self.memory_type(ty);
        let stored = self.memory_type(argument.ty);
        let address = VaArg { ir: self.ir(), types, kind, list: list.address, argument: &argument, stored }.next();
        let object = LValue::new(address.with_element(element), ty);
        if self.shape_of(ty) == Shape::Aggregate {
            self.copy_to_slot(slot, object);
        }
        self.load(object)
    }

    /// Windows' headers define `NULL` as `0`, so there a zero that matches `...` fills a whole pointer.
    fn is_narrow_null(&self, argument: ExprId) -> bool {
        let ty = self.unit[argument].ty;
        let target = self.input.target;
        self.input.target_rules().widens_variadic_null()
            && self.types.is_integer(ty)
            && self.types.size_of(ty) < target.pointer_size.into()
            && is_null_pointer_constant(self.unit, argument)
    }

    #[inline]
    pub fn pass(&mut self, passed: CallArgument, argument: &Argument, outgoing: &mut IrArguments) {
        match (argument.passing, passed) {
            (_, CallArgument::Value(RValue::Scalar(value))) if self.is_passed_unchanged(argument) => {
                outgoing.values.push(value)
            }
            (Passing::Ignore, _) => {}
            (Passing::Indirect { align, by_value }, _) => {
                self.because(Reason::IndirectArgument);
                let pointer = self.pass_in_memory(passed, argument.ty, align, by_value, outgoing);
                outgoing.values.push(pointer);
            }
            (Passing::Direct { ty, offset, .. }, _) => self.pass_coerced(passed, argument.ty, ty, offset, outgoing),
            (Passing::Extend { ty, .. }, _) => self.pass_coerced(passed, argument.ty, ty, 0, outgoing),
            (Passing::Expanded { .. }, _) => {
                self.because(Reason::Coercion);
                let object = passed.address().unwrap_or_else(|| self.spill(passed, argument.ty));
                outgoing.values.extend(self.load_members(object, argument.ty));
            }
            (Passing::Scattered { layout, .. }, _) => self.pass_scattered(passed, argument.ty, layout, outgoing),
        }
    }

    fn pass_coerced(
        &mut self,
        passed: CallArgument,
        ty: Type,
        coerced: ir::Type,
        offset: u64,
        outgoing: &mut IrArguments,
    ) {
        self.because(Reason::Coercion);
        let object = passed.address().unwrap_or_else(|| self.spill(passed, ty));
        let source = coercion::passed_part(self.ir(), object, coerced, offset);
        outgoing.values.extend(coercion::load_arguments(self.ir(), source, coerced));
    }

    fn pass_scattered(&mut self, passed: CallArgument, ty: Type, layout: ir::Type, outgoing: &mut IrArguments) {
        self.because(Reason::Coercion);
        let mut lifetime = None;
        let object = passed.address().unwrap_or_else(|| {
            let align = self.align_of(ty).max(self.module.ir.types.preferred_align(layout));
            let temporary = self.object_slot(ty, align, "tmp");
            lifetime = self.start_lifetime(temporary);
            self.copy_argument(passed, temporary, ty);
            temporary
        });
        outgoing.values.extend(coercion::load_scattered(self.ir(), object.with_element(layout)));
        if let Some(lifetime) = lifetime {
            lifetime.end(self.ir());
        }
    }

    fn pass_in_memory(
        &mut self,
        passed: CallArgument,
        ty: Type,
        align: Align,
        by_value: bool,
        outgoing: &mut IrArguments,
    ) -> Value {
        // The callee owns what it is given. Only `byval` has the back end make that copy.
        if let Some(address) = passed.address()
            && self.module.ir.type_of(address.pointer) == ir::Type::PTR
            && (address.align >= align || self.enforce_alignment(address.pointer, align))
            && (matches!(passed, CallArgument::Value(_)) || by_value && address.align >= self.align_of(ty))
        {
            return address.pointer;
        }
        let copy = self.object_slot(ty, align, "byval-temp");
        outgoing.copies.extend(self.start_lifetime(copy));
        self.copy_argument(passed, copy, ty);
        copy.pointer
    }

    /// Whether `pointer` has the alignment, once the variable that it points to has been given it if that is allowed.
    fn enforce_alignment(&mut self, pointer: Value, align: Align) -> bool {
        if alignment::is_based_on_constant(&self.module.ir, pointer) {
            self.ir().note_dependence_on_order();
        }
        if alignment::known_alignment(&self.module.ir, self.abi, pointer) >= align {
            return true;
        }
        let object = alignment::without_zero_offsets(&self.module.ir, pointer);
        match self.module.ir.as_global(object) {
            Some(global) => self.module.symbols().raise_alignment(global, align),
            None => alignment::realign_stack_slot(self.ir(), object, align),
        }
    }

    fn spill(&mut self, passed: CallArgument, ty: Type) -> Address {
        let temporary = self.object_slot(ty, self.align_of(ty), "coerce");
        self.copy_argument(passed, temporary, ty);
        temporary
    }

    fn copy_argument(&mut self, passed: CallArgument, destination: Address, ty: Type) {
        let destination = LValue::new(destination, ty);
        match passed {
            CallArgument::Value(value) => self.initialize(value, destination),
            CallArgument::Object(object) => self.copy_aggregate(destination, object, object.is_volatile),
        }
    }
}

impl CallArgument {
    fn address(self) -> Option<Address> {
        match self {
            CallArgument::Value(RValue::Aggregate(address)) | CallArgument::Object(LValue { address, .. }) => {
                Some(address)
            }
            CallArgument::Value(_) => None,
        }
    }
}
