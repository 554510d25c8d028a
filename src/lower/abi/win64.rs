//! Microsoft's x64 calling convention, as MinGW and the `ms_abi` attribute have it.
//!
//! An object of 1, 2, 4 or 8 bytes travels in one register. Any other travels through a pointer to a copy.

use super::shape::{indirect_argument, scalar_argument};
use super::{Classified, Passing, Request, Rule, TargetRules};
use crate::ir::{self, FlagMerge};
use crate::lower::types::TypeLowering;
use crate::options::CodeOptions;
use crate::sema::types::{Type, TypeKind, Types};
use crate::target::Abi;

pub(super) struct Win64;

impl TargetRules for Win64 {
    fn classify(&self, lowering: &mut TypeLowering, request: &Request) -> (Classified, Vec<Classified>) {
        let result = match lowering.types.kind(request.result) {
            // GCC returns `__int128` in `%xmm0`.
            TypeKind::Integer(_) if lowering.types.size_of(request.result) == 16 => {
                Classified::new(request.result, Passing::coerced(lowering.ir.vector(ir::Type::I64, 2)), Rule::Scalar)
            }
            _ => argument(lowering, request.result),
        };
        (result, request.arguments.iter().map(|&ty| argument(lowering, ty)).collect())
    }

    fn variadic_argument(&self, lowering: &mut TypeLowering, ty: Type) -> Classified {
        // The back end passes even a vector through a pointer if it does not fill one register.
        match lowering.types.size_of(ty) {
            1 | 2 | 4 | 8 => argument(lowering, ty),
            _ => indirect_argument(lowering.types, ty, Rule::NotRegisterSized),
        }
    }

    fn realigns_variadic_argument(&self, _types: &Types, _ty: Type) -> bool {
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

    fn add_late_module_flags(&self, module: &mut ir::Module, _options: &CodeOptions) {
        module.add_number_flag(FlagMerge::Error, "MaxTLSAlign", 65536);
    }
}

fn argument(lowering: &mut TypeLowering, ty: Type) -> Classified {
    let types = lowering.types;
    let size = lowering.types.size_of(ty);
    match types.kind(types.without_enum(ty)) {
        TypeKind::Void => Classified::new(ty, Passing::Ignore, Rule::Empty),
        TypeKind::Record(record) if types[record].has_flexible_array => {
            indirect_argument(lowering.types, ty, Rule::FlexibleArray)
        }
        TypeKind::Record(_) | TypeKind::Complex(_) if matches!(size, 1 | 2 | 4 | 8) => {
            Classified::new(ty, Passing::coerced(lowering.ir.integer_of_bytes(size)), Rule::GeneralRegisters)
        }
        TypeKind::Record(_) | TypeKind::Complex(_) => indirect_argument(lowering.types, ty, Rule::NotRegisterSized),
        TypeKind::Integer(_) if types.is_bool(ty) => scalar_argument(lowering.types, ty),
        TypeKind::Integer(_) | TypeKind::BitInt { .. } if size >= 16 => {
            indirect_argument(lowering.types, ty, Rule::NotRegisterSized)
        }
        // For `ms_abi` on another system, clang leaves this to the back end.
        _ if types.is_same_unqualified(ty, Type::LONG_DOUBLE) && types.target.abi == Abi::Win64 => {
            indirect_argument(lowering.types, ty, Rule::NotRegisterSized)
        }
        _ => Classified::new(ty, Passing::UNCOERCED, Rule::Scalar),
    }
}
