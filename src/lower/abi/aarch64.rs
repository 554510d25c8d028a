//! Arm's procedure call standard for AArch64, and Apple's variant of it.
//!
//! Up to four floats or vectors of one type travel in vector registers. Any other aggregate of up to 16 bytes travels
//! in one or two general registers, and a larger one through a pointer to a copy.

use super::{Argument, OWN_TYPE, Passing, Request, Rule, TargetRules};
use crate::ir::{self, Align};
use crate::lower::ModuleLowering;
use crate::sema::types::{Type, TypeKind};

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
    fn classify(&self, module: &mut ModuleLowering, request: &Request) -> (Argument, Vec<Argument>) {
        let result = self.result(module, request.result);
        (result, request.arguments.iter().map(|&ty| Argument { ty, ..self.argument(module, ty) }).collect())
    }

    fn variadic_argument(&self, module: &mut ModuleLowering, ty: Type) -> Argument {
        self.argument(module, ty)
    }

    fn has_va_arg_instruction(&self, module: &ModuleLowering, argument: &Argument) -> bool {
        let is_odd_vector = module.types.is_vector(argument.ty) && argument.passing != Passing::direct(OWN_TYPE);
        !module.is_aggregate_for_abi(argument.ty) && !is_odd_vector
    }

    fn has_half_arithmetic(&self) -> bool {
        true
    }

    fn widens_volatile_bit_fields(&self) -> bool {
        !self.is_apple
    }

    fn runs_destructors_at_exit(&self) -> bool {
        self.is_apple
    }
}

impl AArch64 {
    fn result(&self, module: &mut ModuleLowering, ty: Type) -> Argument {
        let size = module.size_of(ty);
        let in_memory = Passing::Indirect { align: module.align_of(ty), by_value: true };
        let passed = if module.types.is_vector(ty) && size > 16 {
            return Argument::new(ty, in_memory, Rule::TooLarge);
        } else if !module.types.is_void(ty) && !module.is_aggregate_for_abi(ty) {
            return self.scalar(module, ty);
        } else if module.types.is_void(ty) || module.is_empty_record(ty) || size == 0 {
            return Argument::new(ty, Passing::Ignore, Rule::Empty);
        } else if homogeneous_members(module, ty).is_some() {
            return Argument::new(ty, Passing::direct(OWN_TYPE), Rule::Homogeneous);
        } else if size > 16 {
            return Argument::new(ty, in_memory, Rule::TooLarge);
        } else if size <= 8 {
            module.integer_of_bytes(size)
        } else {
            module.register_words(size, module.align_of(ty).bytes() >= 16)
        };
        Argument::new(ty, Passing::direct(passed), Rule::GeneralRegisters)
    }

    fn argument(&self, module: &mut ModuleLowering, ty: Type) -> Argument {
        let ty = module.without_transparent_union(ty);
        let size = module.size_of(ty);
        if module.types.is_vector(ty) && size != 8 && (size != 16 || module.types.length(ty) == Some(1)) {
            return odd_vector(module, ty, size);
        }
        if !module.is_aggregate_for_abi(ty) {
            return self.scalar(module, ty);
        }
        if module.is_empty_record(ty) || size == 0 {
            return Argument::new(ty, Passing::Ignore, Rule::Empty);
        }
        let is_overaligned =
            if self.is_apple { module.align_of(ty).bytes() } else { alignment_of_fields(module, ty) } >= 16;
        if let Some(Members { base, count }) = homogeneous_members(module, ty) {
            let element = module.value_type(base);
            let stack_align = (!self.is_apple).then_some(Align::from_bytes(if is_overaligned { 16 } else { 8 }));
            let passing = Passing::Direct { ty: module.ir.types.array(element, count), offset: 0, stack_align };
            return Argument::new(ty, passing, Rule::Homogeneous);
        }
        if size > 16 {
            return module.indirect_argument(ty, Rule::TooLarge);
        }
        Argument::new(ty, Passing::direct(module.register_words(size, is_overaligned)), Rule::GeneralRegisters)
    }

    /// Only Apple has the caller widen a small integer.
    fn scalar(&self, module: &ModuleLowering, ty: Type) -> Argument {
        if self.is_apple {
            module.scalar_argument(ty)
        } else {
            Argument::new(ty, Passing::direct(OWN_TYPE), Rule::Scalar)
        }
    }
}

/// A vector that no register is made for.
fn odd_vector(module: &mut ModuleLowering, ty: Type, size: u64) -> Argument {
    match size {
        ..=4 => Argument::new(ty, Passing::direct(ir::Type::I32), Rule::GeneralRegisters),
        16 => Argument::new(ty, Passing::direct(module.ir.types.vector(ir::Type::I32, 4)), Rule::Scalar),
        _ => module.indirect_argument(ty, Rule::TooLarge),
    }
}

/// The standard's "natural alignment", which ignores an attribute on the struct itself.
pub(in crate::lower) fn alignment_of_fields(module: &ModuleLowering, ty: Type) -> u64 {
    let types = module.types;
    match types.record_of(ty).map(|record| &types[record]) {
        Some(record) if record.attributes.values().alignment.is_some() => {
            record.fields.iter().map(|&field| types.field_alignment(&types[field])).max().unwrap_or(1)
        }
        _ => types.align_of(types.canonical(ty)),
    }
}

fn homogeneous_members(module: &ModuleLowering, ty: Type) -> Option<Members> {
    let types = module.types;
    let members = match types.kind(ty) {
        TypeKind::Float(_) => Members { base: ty, count: 1 },
        TypeKind::Vector { .. } if matches!(types.size_of(ty), 8 | 16) => Members { base: ty, count: 1 },
        TypeKind::Complex(part) => Members { count: 2, ..homogeneous_members(module, part)? },
        TypeKind::Array { element, .. } => {
            let inner = homogeneous_members(module, element)?;
            Members { count: inner.count.saturating_mul(types.length(ty)?), ..inner }
        }
        TypeKind::Record(record) if !types[record].has_flexible_array => {
            let mut whole: Option<Members> = None;
            for field in types[record].fields.iter().map(|&field| &types[field]) {
                let is_empty =
                    module.is_empty_record(types.innermost_element(field.ty)) && types.length(field.ty) != Some(0);
                if is_empty || field.bit_width == Some(0) {
                    continue;
                }
                let part = homogeneous_members(module, field.ty)?;
                let so_far = whole.get_or_insert(Members { count: 0, ..part });
                let shape = |base| (types.is_vector(base), types.size_of(base));
                (shape(so_far.base) == shape(part.base)).then_some(())?;
                so_far.count =
                    if types[record].is_union { so_far.count.max(part.count) } else { so_far.count + part.count };
            }
            whole.filter(|whole| types.size_of(whole.base) * whole.count == types.size_of(ty))?
        }
        _ => return None,
    };
    (1..=4).contains(&members.count).then_some(members)
}
