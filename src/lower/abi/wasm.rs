//! WebAssembly's basic C ABI.
//!
//! A struct that only wraps one scalar travels as that scalar, and every other aggregate travels through memory.

use super::shape::{is_aggregate_for_abi, is_empty_record, scalar_argument, single_element, without_transparent_union};
use super::{Classified, Passing, Request, Rule, TargetRules};
use crate::ir::{self, AttributeSet};
use crate::lower::types::{TypeLowering, align_of};
use crate::sema::types::{Signature, Type};

pub(super) struct Wasm;

impl TargetRules for Wasm {
    fn classify(&self, lowering: &mut TypeLowering, request: &Request) -> (Classified, Vec<Classified>) {
        let result = classify(lowering, request.result);
        (
            result,
            request.arguments.iter().map(|&ty| Classified { ty, ..self.variadic_argument(lowering, ty) }).collect(),
        )
    }

    fn variadic_argument(&self, lowering: &mut TypeLowering, ty: Type) -> Classified {
        classify(lowering, without_transparent_union(lowering.types, ty))
    }

    fn skips_empty_variadic_arguments(&self) -> bool {
        false
    }

    /// The linker must know the real signature of every function, so it is told when this one is a guess.
    fn add_declaration_attributes(&self, signature: &Signature, attributes: &mut AttributeSet) {
        if !signature.has_prototype {
            attributes.add_string("no-prototype", "");
        }
    }

    /// A call must match its callee exactly, so each form of `main` has a name of its own for the C library to call.
    fn name_of_main(&self, signature: &Signature) -> &'static str {
        if signature.parameters.len() == 2 { "__main_argc_argv" } else { "main" }
    }

    fn add_late_globals(&self, module: &mut ir::Module) {
        let Some(main) = module.find_global("main") else { return };
        if module[main].is_declaration() || module[main].as_function().is_none() {
            return;
        }
        let ty = module[main].value_type;
        let target = module[main].address();
        if ty == module.types.function(ir::Type::I32, &[], false) {
            let alias = module.add_global("__main_void", ty, ir::GlobalKind::Alias { target });
            module[alias].linkage = module[main].linkage;
            module[alias].visibility = ir::Visibility::Hidden;
        }
    }
}

fn classify(lowering: &mut TypeLowering, ty: Type) -> Classified {
    if lowering.types.is_void(ty) || is_empty_record(lowering.types, ty) {
        Classified::new(ty, Passing::Ignore, Rule::Empty)
    } else if !is_aggregate_for_abi(lowering.types, ty) {
        scalar_argument(lowering.types, ty)
    } else if let Some(element) = single_element(lowering.types, ty) {
        Classified::new(ty, Passing::coerced(lowering.value_type(element)), Rule::SingleElement)
    } else {
        Classified::new(ty, Passing::Indirect { align: align_of(lowering.types, ty), by_value: true }, Rule::Aggregate)
    }
}
