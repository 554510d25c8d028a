//! Microsoft's x64 calling convention, as MinGW has it.
//!
//! An object of 1, 2, 4 or 8 bytes travels in one register. Any other travels through a pointer to a copy.

use super::{Argument, OWN_TYPE, Passing, Request, Rule, TargetRules};
use crate::ir::{self, FlagMerge};
use crate::lower::ModuleLowering;
use crate::sema::types::{Type, TypeKind};

pub(super) struct Win64;

impl TargetRules for Win64 {
    fn classify(&self, module: &mut ModuleLowering, request: &Request) -> (Argument, Vec<Argument>) {
        let result = match module.types.kind(request.result) {
            // GCC returns `__int128` in `%xmm0`.
            TypeKind::Integer(_) if module.size_of(request.result) == 16 => {
                Argument::new(request.result, Passing::direct(module.ir.types.vector(ir::Type::I64, 2)), Rule::Scalar)
            }
            _ => argument(module, request.result),
        };
        (result, request.arguments.iter().map(|&ty| argument(module, ty)).collect())
    }

    fn variadic_argument(&self, module: &mut ModuleLowering, ty: Type) -> Argument {
        // The back end passes even a vector through a pointer if it does not fill one register.
        match module.size_of(ty) {
            1 | 2 | 4 | 8 => argument(module, ty),
            _ => module.indirect_argument(ty, Rule::NotRegisterSized),
        }
    }

    fn realigns_variadic_arguments(&self) -> bool {
        false
    }

    fn widens_variadic_null(&self) -> bool {
        true
    }

    fn skips_empty_variadic_arguments(&self) -> bool {
        false
    }

    fn states_vector_width(&self) -> bool {
        true
    }

    fn add_late_module_flags(&self, module: &mut ModuleLowering) {
        module.ir.add_number_flag(FlagMerge::Error, "MaxTLSAlign", 65536);
    }
}

fn argument(module: &mut ModuleLowering, ty: Type) -> Argument {
    let (types, size) = (module.types, module.size_of(ty));
    match types.kind(types.without_enum(ty)) {
        TypeKind::Void => Argument::new(ty, Passing::Ignore, Rule::Empty),
        TypeKind::Record(record) if types[record].has_flexible_array => {
            module.indirect_argument(ty, Rule::FlexibleArray)
        }
        TypeKind::Record(_) | TypeKind::Complex(_) if matches!(size, 1 | 2 | 4 | 8) => {
            Argument::new(ty, Passing::direct(module.integer_of_bytes(size)), Rule::GeneralRegisters)
        }
        TypeKind::Record(_) | TypeKind::Complex(_) => module.indirect_argument(ty, Rule::NotRegisterSized),
        TypeKind::Integer(_) if types.is_bool(ty) => module.scalar_argument(ty),
        TypeKind::Integer(_) | TypeKind::BitInt { .. } if size == 16 => {
            module.indirect_argument(ty, Rule::NotRegisterSized)
        }
        _ if types.is_same_unqualified(ty, Type::LONG_DOUBLE) => module.indirect_argument(ty, Rule::NotRegisterSized),
        _ => Argument::new(ty, Passing::direct(OWN_TYPE), Rule::Scalar),
    }
}
