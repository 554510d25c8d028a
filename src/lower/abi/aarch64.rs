//! Arm's procedure call standard for AArch64, and Apple's variant of it.
//!
//! Up to four floats or vectors of one type travel in vector registers. Any other aggregate of up to 16 bytes travels
//! in one or two general registers, and a larger one through a pointer to a copy.

use super::shape::{
    indirect_argument, is_aggregate_for_abi, is_empty_record, register_words, scalar_argument,
    without_transparent_union,
};
use super::{Classified, Coercion, Passing, Request, Rule, TargetRules};
use crate::ir::{self, Align};
use crate::lower::types::{TypeLowering, align_of};
use crate::options::{BranchProtection, CodeOptions};
use crate::sema::types::{RecordId, Type, TypeKind, Types};
use crate::target::Target;
use crate::version::Difference;

pub(super) struct AArch64 {
    pub is_apple: bool,
}

/// What a homogeneous aggregate is made of.
#[derive(Clone, Copy)]
struct Members {
    base: Type,
    count: u64,
}

impl TargetRules for AArch64 {
    fn classify(&self, lowering: &mut TypeLowering, request: &Request) -> (Classified, Vec<Classified>) {
        let result = self.result(lowering, request.result);
        (result, request.arguments.iter().map(|&ty| Classified { ty, ..self.argument(lowering, ty) }).collect())
    }

    fn variadic_argument(&self, lowering: &mut TypeLowering, ty: Type) -> Classified {
        self.argument(lowering, ty)
    }

    fn has_va_arg_instruction(&self, types: &Types, ty: Type) -> bool {
        !is_aggregate_for_abi(types, ty) && !is_odd_vector(types, ty)
    }

    fn has_half_arithmetic(&self) -> bool {
        true
    }

    fn widens_volatile_bit_fields(&self) -> bool {
        !self.is_apple
    }

    fn add_early_module_flags(&self, module: &mut ir::Module, _target: &Target, options: &CodeOptions) {
        for (kind, name) in [
            (BranchProtection::TARGETS, "branch-target-enforcement"),
            (BranchProtection::CONTROL_STACK, "guarded-control-stack"),
            (BranchProtection::RETURNS, "sign-return-address"),
            (BranchProtection::LEAVES, "sign-return-address-all"),
            (BranchProtection::B_KEY, "sign-return-address-with-bkey"),
        ] {
            if options.branch_protection.contains(kind) {
                module.add_number_flag(ir::FlagMerge::Min, name, 1);
            }
        }
    }
}

impl AArch64 {
    fn result(&self, lowering: &mut TypeLowering, ty: Type) -> Classified {
        let types = lowering.types;
        let size = types.size_of(ty);
        let in_memory = Passing::Indirect { align: align_of(types, ty), by_value: true };
        if types.is_void(ty) {
            return Classified::new(ty, Passing::Ignore, Rule::Empty);
        }
        if types.is_vector(ty) && size > 16 {
            return Classified::new(ty, in_memory, Rule::TooLarge);
        }
        if !is_aggregate_for_abi(types, ty) {
            return self.scalar(types, ty);
        }
        if is_empty_record(types, ty) || size == 0 {
            return Classified::new(ty, Passing::Ignore, Rule::Empty);
        }
        if homogeneous_members(types, ty).is_some() {
            return Classified::new(ty, Passing::UNCOERCED, Rule::Homogeneous);
        }
        let passed = match size {
            ..=8 => lowering.ir.integer_of_bytes(size),
            9..=16 => register_words(lowering.ir, size, types.align_of(ty) >= 16),
            _ => return Classified::new(ty, in_memory, Rule::TooLarge),
        };
        Classified::new(ty, Passing::coerced(passed), Rule::GeneralRegisters)
    }

    fn argument(&self, lowering: &mut TypeLowering, ty: Type) -> Classified {
        let types = lowering.types;
        let ty = without_transparent_union(types, ty);
        let size = types.size_of(ty);
        if is_odd_vector(types, ty) {
            return odd_vector(lowering, ty, size);
        }
        if !is_aggregate_for_abi(types, ty) {
            return self.scalar(types, ty);
        }
        if is_empty_record(types, ty) || size == 0 {
            return Classified::new(ty, Passing::Ignore, Rule::Empty);
        }
        let alignment = if self.is_apple { types.align_of(ty) } else { alignment_of_fields(types, ty) };
        let is_overaligned = alignment >= 16;
        if let Some(Members { base, count }) = homogeneous_members(types, ty) {
            let element = lowering.value_type(base);
            let array = Coercion::To(lowering.ir.array(element, count));
            let stack_align = Align::from_bytes(if is_overaligned { 16 } else { 8 });
            let stack_align = if self.is_apple { None } else { Some(stack_align) };
            return Classified::new(ty, Passing::Direct { ty: array, offset: 0, stack_align }, Rule::Homogeneous);
        }
        if size > 16 {
            return indirect_argument(types, ty, Rule::TooLarge);
        }
        let keeps_pointers = types.target.clang.has(Difference::ArmPointerAggregates) && has_only_pointers(types, ty);
        let passed = match size {
            8 if keeps_pointers => ir::Type::PTR,
            16 if keeps_pointers && !is_overaligned => lowering.ir.array(ir::Type::PTR, 2),
            _ => register_words(lowering.ir, size, is_overaligned),
        };
        Classified::new(ty, Passing::coerced(passed), Rule::GeneralRegisters)
    }

    /// Only Apple has the caller widen a small integer.
    fn scalar(&self, types: &Types, ty: Type) -> Classified {
        if self.is_apple { scalar_argument(types, ty) } else { Classified::new(ty, Passing::UNCOERCED, Rule::Scalar) }
    }
}

fn has_only_pointers(types: &Types, ty: Type) -> bool {
    match types.kind(ty) {
        TypeKind::Array { element, .. } => has_only_pointers(types, element),
        TypeKind::Record(record) => {
            let mut fields = types[record].fields.iter();
            !is_empty_record(types, ty) && fields.all(|&field| has_only_pointers(types, types[field].ty))
        }
        _ => types.is_pointer(ty),
    }
}

/// Whether it is a vector that no register is made for.
fn is_odd_vector(types: &Types, ty: Type) -> bool {
    let size = types.size_of(ty);
    types.is_vector(ty) && size != 8 && (size != 16 || types.length(ty) == Some(1))
}

fn odd_vector(lowering: &mut TypeLowering, ty: Type, size: u64) -> Classified {
    match size {
        ..=4 => Classified::new(ty, Passing::coerced(ir::Type::I32), Rule::GeneralRegisters),
        16 => Classified::new(ty, Passing::coerced(lowering.ir.vector(ir::Type::I32, 4)), Rule::Scalar),
        _ => indirect_argument(lowering.types, ty, Rule::TooLarge),
    }
}

/// The standard's "natural alignment", which ignores an attribute on the struct itself.
pub(in crate::lower) fn alignment_of_fields(types: &Types, ty: Type) -> u64 {
    match types.record_of(ty).map(|record| &types[record]) {
        Some(record) if record.attributes.values().alignment.is_some() => {
            record.fields.iter().map(|&field| types.field_alignment(&types[field])).max().unwrap_or(1)
        }
        _ => types.align_of(types.canonical(ty)),
    }
}

fn homogeneous_members(types: &Types, ty: Type) -> Option<Members> {
    let members = match types.kind(ty) {
        TypeKind::Float(_) => Members { base: ty, count: 1 },
        TypeKind::Vector { .. } if matches!(types.size_of(ty), 8 | 16) => Members { base: ty, count: 1 },
        TypeKind::Complex(part) => Members { count: 2, ..homogeneous_members(types, part)? },
        TypeKind::Array { element, .. } => {
            let inner = homogeneous_members(types, element)?;
            Members { count: inner.count.saturating_mul(types.length(ty)?), ..inner }
        }
        TypeKind::Record(record) if !types[record].has_flexible_array => homogeneous_fields(types, record)?,
        _ => return None,
    };
    let has_padding = types.size_of(members.base).saturating_mul(members.count) != types.size_of(ty);
    ((1..=4).contains(&members.count) && !has_padding).then_some(members)
}

fn homogeneous_fields(types: &Types, record: RecordId) -> Option<Members> {
    let shape = |base| (types.is_vector(base), types.size_of(base));
    let mut whole: Option<Members> = None;
    for &field in &types[record].fields {
        let field = &types[field];
        let is_empty = is_empty_record(types, types.innermost_element(field.ty)) && types.length(field.ty) != Some(0);
        if is_empty || field.bit_width == Some(0) {
            continue;
        }
        let part = homogeneous_members(types, field.ty)?;
        let so_far = whole.get_or_insert(Members { count: 0, ..part });
        if shape(so_far.base) != shape(part.base) {
            return None;
        }
        so_far.count = if types[record].is_union { so_far.count.max(part.count) } else { so_far.count + part.count };
    }
    whole
}
