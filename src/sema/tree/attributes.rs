//! What attributes, asm labels and pragmas say about a function or a variable.

use super::{ExprId, FunctionId, VariableId};
pub use crate::options::Visibility;
use crate::source::Symbol;

bitflags::bitflags! {
    /// The attributes that take no argument, named as they are spelled.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct AttributeFlags: u64 {
        const ALWAYS_INLINE = 1 << 0;
        const ARTIFICIAL = 1 << 1;
        const COLD = 1 << 2;
        const COMMON = 1 << 3;
        const CONST = 1 << 4;
        const FLATTEN = 1 << 5;
        const GNU_INLINE = 1 << 6;
        const HOT = 1 << 7;
        const LEAF = 1 << 8;
        const MALLOC = 1 << 9;
        const MAY_ALIAS = 1 << 10;
        const MINSIZE = 1 << 11;
        const NAKED = 1 << 12;
        const NOCOMMON = 1 << 13;
        const NODEBUG = 1 << 14;
        const NODUPLICATE = 1 << 15;
        const NOINLINE = 1 << 16;
        /// Also `_Noreturn`. The GNU attribute is part of the function's type as well.
        const NORETURN = 1 << 17;
        const NOTHROW = 1 << 18;
        const NO_STACK_PROTECTOR = 1 << 19;
        const OPTNONE = 1 << 20;
        const PACKED = 1 << 21;
        const PURE = 1 << 22;
        const RETAIN = 1 << 23;
        const RETURNS_NONNULL = 1 << 24;
        const RETURNS_TWICE = 1 << 25;
        const TRANSPARENT_UNION = 1 << 26;
        const UNUSED = 1 << 27;
        const USED = 1 << 28;
        const WARN_UNUSED_RESULT = 1 << 29;
        const WEAK = 1 << 30;
        /// With [`AttributeValues::alias`] naming the target.
        const WEAKREF = 1 << 31;
        /// `nonnull` without arguments: on a function, all its pointer parameters; on a parameter, itself.
        const NONNULL = 1 << 32;
        const NOESCAPE = 1 << 33;
        const NOMERGE = 1 << 34;
        const NOT_TAIL_CALLED = 1 << 35;
        const DISABLE_TAIL_CALLS = 1 << 36;
        const CONVERGENT = 1 << 37;
        const DLLIMPORT = 1 << 38;
        const DLLEXPORT = 1 << 39;
        const NO_PROFILE_INSTRUMENT_FUNCTION = 1 << 40;
        const DISABLE_SANITIZER_INSTRUMENTATION = 1 << 41;
        /// The system that the program runs on may lack the symbol, so a reference to it is weak.
        const WEAK_IMPORT = 1 << 42;
        const OVERLOADABLE = 1 << 43;
        const UNINITIALIZED = 1 << 50;
        const NO_INSTRUMENT_FUNCTION = 1 << 51;
        /// The parameter is declared as `a[static n]`.
        const STATIC_LENGTH = 1 << 61;
        /// The function is declared `inline`.
        const INLINE = 1 << 62;
        /// The alignment comes from `_Alignas`.
        const ALIGNAS = 1 << 63;
    }
}

impl AttributeFlags {
    /// The flags that stand for keywords, and that no attribute is named after.
    pub const KEYWORDS: AttributeFlags = Self::STATIC_LENGTH.union(Self::INLINE).union(Self::ALIGNAS);
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attributes {
    pub flags: AttributeFlags,
    /// Boxed, because few declarations have any.
    values: Option<Box<AttributeValues>>,
}

/// The attributes that take arguments. Parameter positions count from zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttributeValues {
    /// In bytes, from `aligned` or `_Alignas`.
    pub alignment: Option<u64>,
    /// The symbol's name in the object file, or the register of a `register` variable.
    pub asm_label: Option<String>,
    pub alias: Option<String>,
    pub ifunc: Option<String>,
    pub section: Option<String>,
    pub target: Option<String>,
    /// In bits.
    pub min_vector_width: Option<u32>,
    /// The alignment of what a pointer points to.
    pub align_value: Option<u64>,
    /// The names by which WebAssembly imports or exports a function.
    pub import_module: Option<String>,
    pub import_name: Option<String>,
    pub export_name: Option<String>,
    pub visibility: Option<Visibility>,
    pub tls_model: Option<TlsModel>,
    /// The priority, which is 65535 when none is given.
    pub constructor: Option<u32>,
    pub destructor: Option<u32>,
    pub cleanup: Option<FunctionId>,
    /// The member that holds the length of this flexible array.
    pub counted_by: Option<Symbol>,
    /// The parameters that `nonnull(...)` lists, one bit each.
    pub nonnull_parameters: u128,
    pub alloc_size: Option<(u32, Option<u32>)>,
    pub alloc_align: Option<u32>,
    /// The alignment and the offset from it.
    pub assume_aligned: Option<(u64, u64)>,
    pub format: Option<Format>,
    /// The message, which may be empty.
    pub deprecated: Option<String>,
    pub unavailable: Option<String>,
    /// The messages of `error` and `warning`, which the back end reports for calls that survive optimization.
    pub error_if_called: Option<String>,
    pub warning_if_called: Option<String>,
    /// The symbol of an `overloadable` function, unless it has an asm label.
    pub mangled_name: Option<String>,
    /// A function has one for each parameter with `pass_object_size`, and such a parameter has its own.
    pub passed_sizes: Vec<PassedSize>,
    pub conditions: Vec<Condition>,
    pub annotations: Vec<Annotation>,
}

/// What `pass_object_size` or `pass_dynamic_object_size` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassedSize {
    /// That of the pointer among the parameters, in a function's list.
    pub position: usize,
    /// The second argument of `__builtin_object_size`.
    pub mode: u8,
    pub is_dynamic: bool,
    /// The parameter that receives the size, in the pointer's own list.
    pub hidden: Option<VariableId>,
}

/// What `annotate` leaves in the IR for other tools.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    pub text: String,
    /// They are constants.
    pub arguments: Vec<ExprId>,
}

/// An `enable_if` or a `diagnose_if`.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub test: ExprId,
    /// Those of the declaration that `test` stands in.
    pub parameters: Box<[VariableId]>,
    pub message: String,
    pub consequence: Consequence,
}

/// What follows for a call whose arguments satisfy a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    Enabled,
    Warning,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TlsModel {
    GlobalDynamic,
    LocalDynamic,
    InitialExec,
    LocalExec,
}

/// A function that takes a format string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub family: FormatFamily,
    /// The position of the format string.
    pub string: u32,
    /// The position of the first value to format, or `None` when they come in a `va_list`.
    pub first_value: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatFamily {
    Printf,
    Scanf,
}

impl Attributes {
    pub fn is_empty(&self) -> bool {
        self.flags.is_empty() && self.values.is_none()
    }

    pub fn has(&self, flags: AttributeFlags) -> bool {
        self.flags.intersects(flags)
    }

    pub fn values(&self) -> &AttributeValues {
        static NONE: AttributeValues = AttributeValues {
            alignment: None,
            asm_label: None,
            alias: None,
            ifunc: None,
            section: None,
            target: None,
            min_vector_width: None,
            align_value: None,
            import_module: None,
            import_name: None,
            export_name: None,
            visibility: None,
            tls_model: None,
            constructor: None,
            destructor: None,
            cleanup: None,
            counted_by: None,
            nonnull_parameters: 0,
            alloc_size: None,
            alloc_align: None,
            assume_aligned: None,
            format: None,
            deprecated: None,
            unavailable: None,
            error_if_called: None,
            warning_if_called: None,
            mangled_name: None,
            passed_sizes: Vec::new(),
            conditions: Vec::new(),
            annotations: Vec::new(),
        };
        self.values.as_deref().unwrap_or(&NONE)
    }

    pub fn values_mut(&mut self) -> &mut AttributeValues {
        self.values.get_or_insert_default()
    }

    /// Whether it has `error` or `warning`.
    pub fn forbids_calls(&self) -> bool {
        self.values().error_if_called.is_some() || self.values().warning_if_called.is_some()
    }

    /// What a function passes for the parameter at `position`.
    pub fn passed_size(&self, position: usize) -> Option<PassedSize> {
        self.values().passed_sizes.iter().copied().find(|size| size.position == position)
    }

    pub fn enabling_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.values().conditions.iter().filter(|condition| condition.consequence == Consequence::Enabled)
    }

    pub fn is_alias(&self) -> bool {
        self.values().alias.is_some() || self.values().ifunc.is_some()
    }

    /// Drops the kinds of attribute that `other` lacks, except `alias` and `ifunc`. Returns whether there were any.
    pub fn keep_only_kinds_of(&mut self, other: &Attributes) -> bool {
        let has_nonnull = other.has(AttributeFlags::NONNULL) || other.values().nonnull_parameters != 0;
        let mut kept = other.flags | AttributeFlags::KEYWORDS;
        kept.set(AttributeFlags::NONNULL, has_nonnull);
        let mut has_dropped = !kept.contains(self.flags);
        self.flags &= kept;
        let Some(values) = &mut self.values else { return has_dropped };
        if !has_nonnull {
            has_dropped |= std::mem::take(&mut values.nonnull_parameters) != 0;
        }
        macro_rules! drop_if_new {
            ($($field:ident)*) => {
                $(if other.values().$field.is_none() {
                    has_dropped |= values.$field.take().is_some();
                })*
            };
        }
        drop_if_new!(alignment asm_label section target visibility tls_model constructor destructor cleanup);
        drop_if_new!(import_module import_name export_name);
        drop_if_new!(alloc_size alloc_align assume_aligned format deprecated unavailable min_vector_width align_value);
        if other.values().annotations.is_empty() {
            has_dropped |= !std::mem::take(&mut values.annotations).is_empty();
        }
        // To clang these two are one kind.
        if !other.forbids_calls() {
            drop_if_new!(error_if_called warning_if_called);
        }
        has_dropped
    }

    /// Drops what describes a pointer that is returned, for a function that returns something else.
    pub fn forget_pointer_result(&mut self) {
        self.flags -= AttributeFlags::MALLOC | AttributeFlags::RETURNS_NONNULL;
        if let Some(values) = &mut self.values {
            values.alloc_size = None;
            values.alloc_align = None;
            values.assume_aligned = None;
        }
    }

    /// Adds what a later declaration says. Its values win, except that alignment only grows.
    pub fn merge(&mut self, later: Attributes) {
        self.flags |= later.flags;
        let Some(later) = later.values else { return };
        let Some(values) = &mut self.values else {
            self.values = Some(later);
            return;
        };
        values.alignment = values.alignment.max(later.alignment);
        values.nonnull_parameters |= later.nonnull_parameters;
        macro_rules! prefer_later {
            ($($field:ident)*) => { $(values.$field = later.$field.or(values.$field.take());)* };
        }
        prefer_later!(asm_label alias ifunc section target visibility tls_model constructor destructor cleanup);
        prefer_later!(import_module import_name export_name);
        prefer_later!(alloc_size alloc_align assume_aligned format deprecated unavailable min_vector_width align_value);
        prefer_later!(error_if_called warning_if_called mangled_name);
        if values.passed_sizes.is_empty() {
            values.passed_sizes = later.passed_sizes;
        }
        // Each declaration of an overload repeats its `enable_if` conditions.
        if later.conditions.iter().any(|condition| condition.consequence == Consequence::Enabled) {
            values.conditions.retain(|condition| condition.consequence != Consequence::Enabled);
        }
        values.conditions.extend(later.conditions);
        values.annotations.retain(|earlier| later.annotations.iter().all(|later| later.text != earlier.text));
        values.annotations.extend(later.annotations);
    }
}
