//! WebAssembly's basic C ABI.
//!
//! A struct that only wraps one scalar travels as that scalar, and every other aggregate travels through memory.

use super::{Argument, Passing, Request, Rule, TargetRules};
use crate::ir::{self, AttributeSet};
use crate::lower::ModuleLowering;
use crate::sema::types::{Signature, Type};

pub(super) struct Wasm;

impl TargetRules for Wasm {
    fn classify(&self, module: &mut ModuleLowering, request: &Request) -> (Argument, Vec<Argument>) {
        let result = classify(module, request.result);
        (result, request.arguments.iter().map(|&ty| Argument { ty, ..self.variadic_argument(module, ty) }).collect())
    }

    fn variadic_argument(&self, module: &mut ModuleLowering, ty: Type) -> Argument {
        classify(module, module.without_transparent_union(ty))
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
        let Some(main) = module.find_global("main").filter(|&main| module[main].body().is_some()) else { return };
        let (ty, target) = (module[main].value_type, module[main].address());
        if ty == module.types.function(ir::Type::I32, &[], false) {
            let alias = module.add_global("__main_void", ty, ir::GlobalKind::Alias { target });
            (module[alias].linkage, module[alias].visibility) = (module[main].linkage, ir::Visibility::Hidden);
        }
    }
}

fn classify(module: &mut ModuleLowering, ty: Type) -> Argument {
    if module.types.is_void(ty) || module.is_empty_record(ty) {
        Argument::new(ty, Passing::Ignore, Rule::Empty)
    } else if !module.is_aggregate_for_abi(ty) {
        module.scalar_argument(ty)
    } else if let Some(element) = module.single_element(ty) {
        Argument::new(ty, Passing::direct(module.value_type(element)), Rule::SingleElement)
    } else {
        Argument::new(ty, Passing::Indirect { align: module.align_of(ty), by_value: true }, Rule::Aggregate)
    }
}
