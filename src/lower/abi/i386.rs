//! The System V ABI of 32-bit x86, with GCC's `regparm`.
//!
//! Arguments lie on the stack in slots of four bytes, and every struct is returned through memory. With `regparm(N)`
//! the first N words of integers and structs travel in `%eax`, `%edx` and `%ecx` instead. Once something does not fit,
//! the remaining registers stay unused.

use super::shape::{
    indirect_argument, is_aggregate_for_abi, is_empty_field, is_empty_record, scalar_argument, single_element,
    without_transparent_union,
};
use super::{Classified, Passing, Registers, Request, Rule, TargetRules};
use crate::ir::{self, Align, FlagMerge};
use crate::lower::types::TypeLowering;
use crate::sema::types::{Convention, FloatKind, Type, TypeKind, Types};
use crate::target::Target;

const WORD: u64 = 4;

pub(super) struct I386;

impl TargetRules for I386 {
    fn classify(&self, lowering: &mut TypeLowering, request: &Request) -> (Classified, Vec<Classified>) {
        let free = match request.convention {
            Convention::Registers(count) => count,
            _ => lowering.types.target.register_parameters,
        };
        let mut classifier = Classifier { types: lowering.types, lowering, free: free.into() };
        let result = classifier.result(request.result);
        (result, request.arguments.iter().map(|&ty| Classified { ty, ..classifier.argument(ty) }).collect())
    }

    /// It lies on the stack as it is, whatever form it was passed in.
    fn variadic_argument(&self, _lowering: &mut TypeLowering, ty: Type) -> Classified {
        Classified::new(ty, Passing::UNCOERCED, Rule::Scalar)
    }

    fn realigns_variadic_argument(&self, types: &Types, ty: Type) -> bool {
        types.is_vector(ty) && matches!(types.align_of(ty), 16 | 32 | 64)
    }

    fn marks_register_arguments(&self) -> bool {
        true
    }

    fn states_vector_width(&self) -> bool {
        true
    }

    /// The back end needs this for the library calls that it makes itself.
    fn add_first_module_flags(&self, module: &mut ir::Module, target: &Target) {
        module.add_number_flag(FlagMerge::Error, "NumRegisterParameters", target.register_parameters.into());
    }
}

struct Classifier<'c, 't> {
    types: &'t Types,
    lowering: &'c mut TypeLowering<'t>,
    free: u32,
}

impl Classifier<'_, '_> {
    fn result(&mut self, ty: Type) -> Classified {
        let types = self.types;
        let size = types.size_of(ty);
        if types.is_void(ty) {
            return Classified::new(ty, Passing::Ignore, Rule::Empty);
        }
        if !is_aggregate_for_abi(types, ty) {
            return if is_long_bit_int(types, ty) {
                self.by_pointer(ty, Rule::TooLarge)
            } else {
                scalar_argument(types, ty)
            };
        }
        if has_flexible_array(types, ty) || !types.target.returns_small_structs && !types.is_complex(ty) {
            return self.by_pointer(ty, Rule::Aggregate);
        }
        if is_empty_record(types, ty) {
            return Classified::new(ty, Passing::Ignore, Rule::Empty);
        }
        if !fits_result_registers(types, ty) {
            return self.by_pointer(ty, Rule::NotRegisterSized);
        }
        let (coerced, rule) = match single_element(types, ty) {
            Some(only) if types.is_float(only) || types.is_pointer(only) => {
                (self.lowering.value_type(only), Rule::SingleElement)
            }
            _ if types.kind(types.real_type(ty)) == TypeKind::Float(FloatKind::Float16) => {
                (self.lowering.ir.vector(ir::Type::HALF, 2), Rule::Scalar)
            }
            _ => (self.lowering.ir.integer_of_bytes(size), Rule::GeneralRegisters),
        };
        Classified::new(ty, Passing::coerced(coerced), rule)
    }

    fn argument(&mut self, ty: Type) -> Classified {
        let types = self.types;
        let ty = without_transparent_union(types, ty);
        if is_aggregate_for_abi(types, ty) {
            return self.aggregate(ty);
        }
        if types.is_vector(ty) {
            let lane = types.lane_type(ty);
            let is_mmx = types.size_of(ty) == 8 && types.is_integer(lane) && types.size_of(lane) < 8;
            let passing = if is_mmx { Passing::coerced(ir::Type::I64) } else { Passing::UNCOERCED };
            return Classified::new(ty, passing, Rule::Scalar);
        }
        let needed = self.take_registers(ty);
        if is_long_bit_int(types, ty) {
            return self.by_pointer(ty, Rule::TooLarge);
        }
        Classified { needed, ..scalar_argument(types, ty) }
    }

    fn aggregate(&mut self, ty: Type) -> Classified {
        let on_stack = Passing::Indirect { align: Align::from_bytes(WORD), by_value: true };
        if has_flexible_array(self.types, ty) {
            return Classified::new(ty, on_stack, Rule::FlexibleArray);
        }
        if is_empty_record(self.types, ty) {
            return Classified::new(ty, Passing::Ignore, Rule::Empty);
        }
        let needed = self.take_registers(ty);
        if needed.integer > 0 {
            let words = self.lowering.ir.literal_struct(&vec![ir::Type::I32; needed.integer as usize], false);
            return Classified { needed, ..Classified::new(ty, Passing::coerced(words), Rule::GeneralRegisters) };
        }
        match self.member_types(ty) {
            Some(scalars) => Classified::new(ty, Passing::Expanded { scalars }, Rule::LikeItsMembers),
            None => Classified::new(ty, on_stack, Rule::Aggregate),
        }
    }

    /// The scalars of a struct of up to four words, if each fills whole slots and there is no padding.
    fn member_types(&mut self, ty: Type) -> Option<ir::Type> {
        let types = self.types;
        let fields = || types.record_of(ty).into_iter().flat_map(|record| &types[record].fields).map(|&id| &types[id]);
        let fills_slots = |ty| {
            let scalar = types.real_type(ty);
            let is_plain = types.is_scalar(scalar) && !matches!(types.kind(scalar), TypeKind::BitInt { .. });
            is_plain && matches!(types.size_of(scalar), 4 | 8)
        };
        let size: u64 = fields().map(|field| types.size_of(field.ty)).sum();
        if size != types.size_of(ty)
            || size > 4 * WORD
            || fields().any(|it| it.bit_width.is_some() || !fills_slots(it.ty))
        {
            return None;
        }
        let parts =
            fields().flat_map(|field| vec![types.real_type(field.ty); 1 + usize::from(types.is_complex(field.ty))]);
        let scalars: Vec<ir::Type> = parts.map(|part| self.lowering.value_type(part)).collect();
        Some(self.lowering.ir.literal_struct(&scalars, false))
    }

    /// The pointer takes a register if one is left.
    fn by_pointer(&mut self, ty: Type, rule: Rule) -> Classified {
        Classified { needed: self.take_registers(Type::VOID_POINTER), ..indirect_argument(self.types, ty, rule) }
    }

    /// The registers that a value gets, which may be none.
    fn take_registers(&mut self, ty: Type) -> Registers {
        let types = self.types;
        let inner = single_element(types, ty).unwrap_or(ty);
        if matches!(types.kind(inner), TypeKind::Float(FloatKind::Float | FloatKind::Double)) {
            return Registers::default();
        }
        let words = types.size_of(ty).div_ceil(WORD).try_into().unwrap_or(u32::MAX);
        let integer = if words <= self.free { words } else { 0 };
        self.free = self.free.saturating_sub(words);
        Registers { integer, float: 0 }
    }
}

fn has_flexible_array(types: &Types, ty: Type) -> bool {
    types.record_of(ty).is_some_and(|record| types[record].has_flexible_array)
}

fn is_long_bit_int(types: &Types, ty: Type) -> bool {
    matches!(types.kind(ty), TypeKind::BitInt { width, .. } if width > 64)
}

/// Whether it and each of its parts have the size of `%al`, `%ax`, `%eax` or `%edx:%eax`.
fn fits_result_registers(types: &Types, ty: Type) -> bool {
    let size = types.size_of(ty);
    matches!(size, 1 | 2 | 4 | 8)
        && match types.kind(ty) {
            TypeKind::Vector { .. } => size != 8,
            TypeKind::Array { element, .. } => fits_result_registers(types, element),
            TypeKind::Record(record) => types[record]
                .fields
                .iter()
                .all(|&field| is_empty_field(types, field) || fits_result_registers(types, types[field].ty)),
            TypeKind::BitInt { .. } | TypeKind::Atomic(_) => false,
            _ => true,
        }
}
