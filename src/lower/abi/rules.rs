//! All that lowering asks of a target beyond its description. Each ABI's file answers for one target.

use super::aarch64::AArch64;
use super::i386::I386;
use super::riscv::RiscV;
use super::system_v::SystemV;
use super::wasm::Wasm;
use super::win64::Win64;
use super::{Classified, Request};
use crate::ir::{self, AttributeSet};
use crate::lower::types::TypeLowering;
use crate::options::CodeOptions;
use crate::sema::types::{Signature, Type, Types};
use crate::target::{Abi, Target};

pub(in crate::lower) trait TargetRules {
    /// How the result and each argument travel.
    fn classify(&self, lowering: &mut TypeLowering, request: &Request) -> (Classified, Vec<Classified>);

    /// How a value that matches `...` travels.
    fn variadic_argument(&self, lowering: &mut TypeLowering, ty: Type) -> Classified;

    /// Whether `va_arg` leaves an argument of this type to the back end.
    fn has_va_arg_instruction(&self, _types: &Types, _ty: Type) -> bool {
        false
    }

    /// Whether `va_arg` of a struct without data does not even read the `va_list`.
    fn skips_empty_variadic_arguments(&self) -> bool {
        true
    }

    /// Whether an argument on the stack can be aligned beyond the size of a pointer.
    fn realigns_variadic_argument(&self, _types: &Types, _ty: Type) -> bool {
        true
    }

    /// Whether the IR says which arguments travel in registers, with `inreg`.
    fn marks_register_arguments(&self) -> bool {
        false
    }

    /// Whether a `0` that matches `...` is passed as wide as a pointer.
    fn widens_variadic_null(&self) -> bool {
        false
    }

    /// Whether `_Float16` is computed in its own precision, and not as `float`.
    fn has_half_arithmetic(&self) -> bool {
        false
    }

    /// Whether a call to a function without a prototype is made as if the function were variadic.
    fn is_unprototyped_call_variadic(&self) -> bool {
        false
    }

    /// Whether a volatile bit-field is accessed with the width of its declared type.
    fn widens_volatile_bit_fields(&self) -> bool {
        false
    }

    /// Whether a definition has the `min-legal-vector-width` attribute.
    fn states_vector_width(&self) -> bool {
        false
    }

    /// Adds to the attributes of a function that is not defined in the unit.
    fn add_declaration_attributes(&self, _signature: &Signature, _attributes: &mut AttributeSet) {}

    fn name_of_main(&self, _signature: &Signature) -> &'static str {
        "main"
    }

    /// Adds the globals that come last.
    fn add_late_globals(&self, _module: &mut ir::Module) {}

    /// Adds the module flags that come before all code.
    fn add_first_module_flags(&self, _module: &mut ir::Module, _target: &Target) {}

    /// Adds the module flags that come right after `wchar_size`.
    fn add_early_module_flags(&self, _module: &mut ir::Module, _target: &Target, _options: &CodeOptions) {}

    /// Adds the module flags that come last.
    fn add_late_module_flags(&self, _module: &mut ir::Module, _options: &CodeOptions) {}
}

pub(in crate::lower) fn target_rules(target: &Target) -> &'static dyn TargetRules {
    rules_of(target.abi)
}

pub(in crate::lower) fn rules_of(abi: Abi) -> &'static dyn TargetRules {
    match abi {
        Abi::SystemV => &SystemV,
        Abi::Win64 => &Win64,
        Abi::I386 => &I386,
        Abi::Aapcs64 => &AArch64 { is_apple: false },
        Abi::DarwinArm64 => &AArch64 { is_apple: true },
        Abi::RiscV => &RiscV,
        Abi::Wasm => &Wasm,
    }
}
