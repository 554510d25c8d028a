//! Evaluates the arguments of a call, and puts each into the form in which the ABI has it travel.

use smallvec::SmallVec;

use crate::ir::{self, Align, Value};
use crate::lower::abi::{Argument, Passing};
use crate::lower::function::frame::lifetime::Lifetime;
use crate::lower::function::{Address, FunctionLowering, LValue, RValue, Shape};
use crate::lower::reason::Reason;
use crate::sema::constant::is_null_pointer_constant;
use crate::sema::tree::{CastKind, ExprId, ExprKind};
use crate::sema::types::Type;

/// An argument that has been evaluated.
#[derive(Clone, Copy)]
pub enum Passed {
    Value(RValue),
    /// An aggregate that has not been copied, because the call may not need a copy.
    Object(LValue),
}

/// The IR arguments of a call, and the copies that live until it returns.
#[derive(Default)]
pub struct Outgoing {
    pub values: SmallVec<[Value; 8]>,
    pub copies: Vec<Lifetime>,
}

impl FunctionLowering<'_, '_> {
    /// The arguments, from left to right, and the types that the ABI is to classify.
    pub fn evaluate_arguments(
        &mut self,
        arguments: &[ExprId],
        function_type: Type,
    ) -> (SmallVec<[Passed; 8]>, SmallVec<[Type; 8]>) {
        let (unit, signature) = (self.unit, self.module.signature_of(function_type));
        let evaluate = |(index, &argument): (usize, &ExprId)| {
            let ty = unit[argument].ty;
            match unit[argument].kind {
                ExprKind::Cast { kind: CastKind::Load, operand, .. } if self.shape_of(ty) == Shape::Aggregate => {
                    (Passed::Object(self.lvalue(operand)), ty)
                }
                _ if signature.is_variadic && index >= signature.parameters.len() && self.is_narrow_null(argument) => {
                    (Passed::Value(RValue::Scalar(self.size_constant(0))), self.types.pointer_difference_type())
                }
                _ => (Passed::Value(self.rvalue_in_temporary(argument)), ty),
            }
        };
        let (mut passed, mut types) = (SmallVec::new(), SmallVec::new());
        for (value, ty) in arguments.iter().enumerate().map(evaluate) {
            passed.push(value);
            types.push(ty);
        }
        (passed, types)
    }

    /// Windows' headers define `NULL` as `0`, so there a zero that matches `...` fills a whole pointer.
    fn is_narrow_null(&self, argument: ExprId) -> bool {
        let (ty, target) = (self.unit[argument].ty, self.module.target);
        self.module.target_rules().widens_variadic_null()
            && self.types.is_integer(ty)
            && self.types.size_of(ty) < target.pointer_size.into()
            && is_null_pointer_constant(self.unit, argument)
    }

    #[inline]
    pub fn pass(&mut self, passed: Passed, argument: &Argument, outgoing: &mut Outgoing) {
        match (argument.passing, passed) {
            (_, Passed::Value(RValue::Scalar(value))) if self.travels_as_itself(argument) => {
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
            (Passing::Scattered { layout, .. }, _) => self.pass_scattered(passed, argument.ty, layout, outgoing),
        }
    }

    fn pass_coerced(&mut self, passed: Passed, ty: Type, coerced: ir::Type, offset: u64, outgoing: &mut Outgoing) {
        self.because(Reason::Coercion);
        let object = passed.address().unwrap_or_else(|| self.spill(passed, ty));
        let mut source = self.travelling_part(object, coerced, offset);
        let types = &self.module.ir.types;
        if types.as_struct(coerced).is_none() {
            return outgoing.values.push(self.coerced_load(source, coerced));
        }
        let (size, count) = (types.size(source.element), types.element_count(coerced) as u32);
        if size < types.size(coerced) {
            let temporary = self.alloca(coerced, source.align, &self.name_after(source.pointer, ".coerce"));
            let size = self.integer(ir::Type::I64, size);
            self.copy_bytes(temporary, source, size, false);
            source = temporary;
        }
        outgoing.values.extend((0..count).map(|index| self.load_field(source.with_element(coerced), index)));
    }

    fn pass_scattered(&mut self, passed: Passed, ty: Type, layout: ir::Type, outgoing: &mut Outgoing) {
        self.because(Reason::Coercion);
        let mut lifetime = None;
        let object = passed.address().unwrap_or_else(|| {
            let align = self.module.align_of(ty).max(self.module.ir.types.preferred_align(layout));
            let temporary = self.object_alloca(ty, align, "tmp");
            lifetime = self.start_lifetime(temporary);
            self.copy_argument(passed, temporary, ty);
            temporary
        });
        for index in self.scattered_fields(layout) {
            outgoing.values.push(self.load_field(object.with_element(layout), index));
        }
        if let Some(lifetime) = lifetime {
            self.end_lifetime(lifetime);
        }
    }

    fn pass_in_memory(
        &mut self,
        passed: Passed,
        ty: Type,
        align: Align,
        by_value: bool,
        outgoing: &mut Outgoing,
    ) -> Value {
        // The callee owns what it is given. Only `byval` has the back end make that copy.
        if let Some(address) = passed.address()
            && (address.align >= align || self.enforce_alignment(address.pointer, align))
            && (matches!(passed, Passed::Value(_)) || by_value && address.align >= self.module.align_of(ty))
        {
            return address.pointer;
        }
        let copy = self.object_alloca(ty, align, "byval-temp");
        outgoing.copies.extend(self.start_lifetime(copy));
        self.copy_argument(passed, copy, ty);
        copy.pointer
    }

    fn spill(&mut self, passed: Passed, ty: Type) -> Address {
        let temporary = self.object_alloca(ty, self.module.align_of(ty), "coerce");
        self.copy_argument(passed, temporary, ty);
        temporary
    }

    fn copy_argument(&mut self, passed: Passed, destination: Address, ty: Type) {
        let destination = LValue::new(destination, ty);
        match passed {
            Passed::Value(value) => self.initialize(value, destination),
            Passed::Object(object) => self.copy_aggregate(destination, object, object.is_volatile),
        }
    }
}

impl Passed {
    fn address(self) -> Option<Address> {
        match self {
            Passed::Value(RValue::Aggregate(address)) | Passed::Object(LValue { address, .. }) => Some(address),
            Passed::Value(_) => None,
        }
    }
}
