//! Every attribute that minicc knows, and how it treats each.

use bitflags::Flags as _;

use crate::sema::tree::AttributeFlags as Flag;
use crate::sema::types::Convention;
use crate::source::Interner;
use crate::syntax::tree::{Attribute, AttributeSyntax};
use crate::target::{Architecture, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sema) enum AttributeName {
    Flag(Flag),
    Convention(Convention),
    AddressSpace,
    Alias,
    Aligned,
    AlignValue,
    AllocAlign,
    AllocSize,
    Annotate,
    AssumeAligned,
    Cleanup,
    Constructor,
    CountedBy,
    Deprecated,
    Destructor,
    DiagnoseIf,
    EnableIf,
    Error,
    ExportName,
    Fallthrough,
    Format,
    Ifunc,
    MinVectorWidth,
    ImportModule,
    ImportName,
    /// `likely` and `unlikely`.
    Likely(bool),
    Mode,
    /// `ms_struct` and `gcc_struct`.
    MsLayout(bool),
    MustTail,
    Nonnull,
    /// GNU's, which is part of a function's type.
    Noreturn,
    PassObjectSize {
        is_dynamic: bool,
    },
    Regparm,
    Section,
    Target,
    TlsModel,
    Unavailable,
    Availability,
    VectorSize,
    Visibility,
    Warning,
    Weakref,
    /// It changes neither the meaning of a correct program nor the IR.
    Inert,
    /// clang knows it and it changes the program, but minicc does not implement it.
    Unsupported,
}

/// These serve sanitizers, profilers and analyzers, or are 32-bit x86 conventions that mean nothing elsewhere.
const INERT: &str = "
    format_arg sentinel cdecl stdcall fastcall thiscall regparm analyzer_noreturn enum_extensibility flag_enum
    no_sanitize no_sanitize_address no_sanitize_memory no_sanitize_thread
    no_address_safety_analysis no_split_stack no_thread_safety_analysis ownership_holds ownership_returns
    ownership_takes warn_unused swift_attr swift_name no_randomize_layout randomize_layout suppress";

const UNSUPPORTED: &str = "
    aarch64_sve_pcs aarch64_vector_pcs blocks btf_decl_tag btf_type_tag callback code_align cpu_dispatch cpu_specific
    ext_vector_type force_align_arg_pointer function_return intel_ocl_bicc internal_linkage interrupt
    loader_uninitialized matrix_type maybe_undef neon_vector_type no_builtin no_caller_saved_registers nouwtable
    patchable_function_entry preserve_none regcall selectany swiftasynccall swiftcall target_clones target_version
    vectorcall zero_call_used_regs";

/// Answers `__has_attribute`.
pub fn has_attribute(name: &str, target: &Target) -> bool {
    gnu_attribute(name, target).is_some_and(|name| name != AttributeName::Unsupported)
}

/// Answers `__has_c_attribute`: the date of a standard attribute, 1 for a vendor's and 0 for an unknown one.
pub fn has_c_attribute(scope: Option<&str>, name: &str, target: &Target) -> u32 {
    match scope {
        None => standard_attribute(name).map_or(0, |(_, date)| date),
        Some(scope) => (is_vendor(scope) && has_attribute(name, target)).into(),
    }
}

pub(in crate::sema) fn attribute_name(
    attribute: &Attribute,
    interner: &Interner,
    target: &Target,
) -> Option<AttributeName> {
    let name = without_underscores(interner.text(attribute.name.symbol));
    match (attribute.syntax, attribute.scope) {
        (AttributeSyntax::Gnu, _) => gnu_attribute(name, target),
        (AttributeSyntax::Standard, None) => standard_attribute(name).map(|(name, _)| name),
        (AttributeSyntax::Standard, Some(scope)) => {
            if is_vendor(without_underscores(interner.text(scope.symbol))) {
                gnu_attribute(name, target)
            } else {
                None
            }
        }
    }
}

/// `__packed__` means `packed`.
pub(super) fn without_underscores(name: &str) -> &str {
    name.strip_prefix("__").and_then(|name| name.strip_suffix("__")).unwrap_or(name)
}

fn is_vendor(scope: &str) -> bool {
    matches!(scope, "gnu" | "clang" | "_Clang")
}

fn standard_attribute(name: &str) -> Option<(AttributeName, u32)> {
    Some(match name {
        "deprecated" => (AttributeName::Deprecated, 201904),
        "fallthrough" => (AttributeName::Fallthrough, 201910),
        "maybe_unused" => (AttributeName::Flag(Flag::UNUSED), 202106),
        "nodiscard" => (AttributeName::Flag(Flag::WARN_UNUSED_RESULT), 202003),
        "noreturn" | "_Noreturn" => (AttributeName::Flag(Flag::NORETURN), 202202),
        _ => return None,
    })
}

fn gnu_attribute(name: &str, target: &Target) -> Option<AttributeName> {
    use AttributeName::{
        Alias, Aligned, AllocAlign, AllocSize, AssumeAligned, Cleanup, Constructor, Deprecated, Destructor, Error,
        Fallthrough, Format, Ifunc, Inert, Mode, MsLayout, MustTail, Nonnull, Noreturn, Section, TlsModel, Unavailable,
        Unsupported, VectorSize, Visibility, Warning, Weakref,
    };
    let is_wasm = target.architecture == Architecture::Wasm32;
    let is_i386 = target.architecture == Architecture::X86;
    Some(match name {
        "address_space" => AttributeName::AddressSpace,
        "alias" => Alias,
        "aligned" => Aligned,
        "align_value" => AttributeName::AlignValue,
        "alloc_align" => AllocAlign,
        "alloc_size" => AllocSize,
        "annotate" => AttributeName::Annotate,
        "assume_aligned" => AssumeAligned,
        "cleanup" => Cleanup,
        "constructor" => Constructor,
        "counted_by" => AttributeName::CountedBy,
        "deprecated" => Deprecated,
        "destructor" => Destructor,
        "diagnose_if" => AttributeName::DiagnoseIf,
        "enable_if" => AttributeName::EnableIf,
        "error" => Error,
        "fallthrough" => Fallthrough,
        "format" => Format,
        "gcc_struct" => MsLayout(false),
        "ifunc" => Ifunc,
        "min_vector_width" => AttributeName::MinVectorWidth,
        "likely" => AttributeName::Likely(true),
        "unlikely" => AttributeName::Likely(false),
        "mode" => Mode,
        "ms_struct" => MsLayout(true),
        "musttail" => MustTail,
        "nonnull" => Nonnull,
        "noreturn" => Noreturn,
        "pass_dynamic_object_size" => AttributeName::PassObjectSize { is_dynamic: true },
        "pass_object_size" => AttributeName::PassObjectSize { is_dynamic: false },
        "section" => Section,
        "target" => AttributeName::Target,
        "tls_model" => TlsModel,
        "unavailable" => Unavailable,
        "availability" => AttributeName::Availability,
        "vector_size" => VectorSize,
        "visibility" => Visibility,
        "warning" => Warning,
        "weakref" => Weakref,
        "export_name" if is_wasm => AttributeName::ExportName,
        "import_module" if is_wasm => AttributeName::ImportModule,
        "import_name" if is_wasm => AttributeName::ImportName,
        "regparm" if is_i386 => AttributeName::Regparm,
        "stdcall" | "__stdcall" if is_i386 => AttributeName::Convention(Convention::Stdcall),
        "fastcall" | "__fastcall" | "thiscall" | "__thiscall" | "__pascal" if is_i386 => Unsupported,
        "__cdecl" | "__stdcall" | "__fastcall" | "__thiscall" | "__pascal" => Inert,
        "coldcc" => AttributeName::Convention(Convention::Cold),
        "fastcc" => AttributeName::Convention(Convention::Fast),
        "tailcc" => AttributeName::Convention(Convention::Tail),
        "ms_abi" => AttributeName::Convention(Convention::Win64),
        "sysv_abi" => AttributeName::Convention(Convention::SystemV),
        "preserve_all" => AttributeName::Convention(Convention::PreserveAll),
        "preserve_most" => AttributeName::Convention(Convention::PreserveMost),
        "__const" => AttributeName::Flag(Flag::CONST),
        _ => match flag_named(name) {
            Some(flag) => AttributeName::Flag(flag),
            None if INERT.split_whitespace().any(|inert| inert == name) => Inert,
            None if UNSUPPORTED.split_whitespace().any(|unsupported| unsupported == name) => Unsupported,
            None => return None,
        },
    })
}

/// The flags are named as their attributes are spelled.
fn flag_named(name: &str) -> Option<Flag> {
    let is_spelled =
        |flag: &str| flag.len() == name.len() && flag.bytes().map(|byte| byte.to_ascii_lowercase()).eq(name.bytes());
    Flag::FLAGS
        .iter()
        .find(|flag| is_spelled(flag.name()))
        .map(|flag| *flag.value())
        .filter(|&flag| !Flag::KEYWORDS.contains(flag))
}
