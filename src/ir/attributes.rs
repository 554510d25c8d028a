//! Attributes of functions, results, parameters and calls. Sets and lists of them are interned.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::ops::Index;

use smallvec::SmallVec;

use super::interned::Interned;
use super::{Align, Type, keywords};
use crate::support::table::define_id;

keywords! {
    /// An attribute without an argument. They are listed in the order in which LLVM prints them.
    #[non_exhaustive]
    pub enum Attribute {
        AllocAlign = "allocalign",
        AlwaysInline = "alwaysinline",
        Cold = "cold",
        Convergent = "convergent",
        DeadOnReturn = "dead_on_return",
        DeadOnUnwind = "dead_on_unwind",
        DisableSanitizerInstrumentation = "disable_sanitizer_instrumentation",
        ReturnThunk = "fn_ret_thunk_extern",
        Hot = "hot",
        ImmArg = "immarg",
        InReg = "inreg",
        InlineHint = "inlinehint",
        MinSize = "minsize",
        Naked = "naked",
        NoAlias = "noalias",
        NoBuiltin = "nobuiltin",
        NoCallback = "nocallback",
        NoCapture = "nocapture",
        NoCreateUndefOrPoison = "nocreateundeforpoison",
        NoDuplicate = "noduplicate",
        NoFree = "nofree",
        NoImplicitFloat = "noimplicitfloat",
        NoInline = "noinline",
        NoMerge = "nomerge",
        NoProfile = "noprofile",
        NoRedZone = "noredzone",
        NoReturn = "noreturn",
        NoSync = "nosync",
        NoUndef = "noundef",
        NoUnwind = "nounwind",
        NonLazyBind = "nonlazybind",
        NonNull = "nonnull",
        NullPointerIsValid = "null_pointer_is_valid",
        OptSize = "optsize",
        OptNone = "optnone",
        ReadOnly = "readonly",
        ReturnsTwice = "returns_twice",
        SignExt = "signext",
        Speculatable = "speculatable",
        StackProtect = "ssp",
        StackProtectRequired = "sspreq",
        StackProtectStrong = "sspstrong",
        StrictFp = "strictfp",
        WillReturn = "willreturn",
        Writable = "writable",
        WriteOnly = "writeonly",
        ZeroExt = "zeroext",
    }
}

impl Attribute {
    fn bit(self) -> u64 {
        const { assert!(Attribute::ALL.len() <= 64) };
        1 << self as u8
    }
}

keywords! {
    /// An attribute of a pointer that names the type behind it.
    pub enum TypeAttribute {
        ByValue = "byval",
        ElementType = "elementtype",
        StructReturn = "sret",
    }
}

keywords! {
    /// The argument of `memory(...)`: what a function may read or write.
    pub enum MemoryEffects {
        None = "none",
        Read = "read",
        ArgumentRead = "argmem: read",
        ArgumentWrite = "argmem: write",
        ArgumentReadWrite = "argmem: readwrite",
        InaccessibleRead = "inaccessiblemem: read",
        InaccessibleWrite = "inaccessiblemem: write",
        InaccessibleReadWrite = "inaccessiblemem: readwrite",
        ArgumentAndInaccessibleReadWrite = "argmem: readwrite, inaccessiblemem: readwrite",
        ReadAndArgumentWrite = "read, argmem: readwrite",
    }
}

/// The attributes of one function, result or parameter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct AttributeSet {
    /// One bit for each [`Attribute`].
    pub flags: u64,
    pub pointee: Option<(TypeAttribute, Type)>,
    pub align: Option<Align>,
    /// The indices of the parameters that give the size of an element and the number of elements.
    pub allocation_size: Option<(u32, Option<u32>)>,
    pub dereferenceable: Option<u64>,
    pub memory: Option<MemoryEffects>,
    /// The argument of `nofpclass(...)`.
    pub excluded_float_classes: Option<&'static str>,
    pub stack_align: Option<Align>,
    /// `uwtable` or `uwtable(sync)`.
    pub unwind_table: Option<&'static str>,
    /// Attributes written `"key"="value"`, or just `"key"` if the value is empty.
    pub strings: BTreeMap<String, String>,
}

impl AttributeSet {
    pub fn of(attributes: &[Attribute]) -> AttributeSet {
        let mut set = AttributeSet::default();
        for &attribute in attributes {
            set.add(attribute);
        }
        set
    }

    pub fn aligned(align: Option<Align>) -> AttributeSet {
        AttributeSet { align, ..AttributeSet::default() }
    }

    pub fn add(&mut self, attribute: Attribute) {
        self.flags |= attribute.bit();
    }

    pub fn add_if(&mut self, condition: bool, attribute: Attribute) {
        if condition {
            self.add(attribute);
        }
    }

    pub fn remove(&mut self, attribute: Attribute) {
        self.flags &= !attribute.bit();
    }

    pub fn has(&self, attribute: Attribute) -> bool {
        self.flags & attribute.bit() != 0
    }

    pub fn add_string(&mut self, key: &str, value: &str) {
        self.strings.insert(key.to_owned(), value.to_owned());
    }

    pub fn flags(&self) -> impl Iterator<Item = Attribute> {
        Attribute::ALL.iter().copied().filter(|&attribute| self.has(attribute))
    }
}

define_id! { pub struct AttributeSetId; }
define_id! { pub struct AttributeListId; }

impl AttributeSetId {
    pub const EMPTY: AttributeSetId = AttributeSetId(NonZeroU32::MIN);
}

impl AttributeListId {
    pub const EMPTY: AttributeListId = AttributeListId(NonZeroU32::MIN);
}

/// All the attributes of a function or of a call.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AttributeList {
    pub function: AttributeSetId,
    pub result: AttributeSetId,
    /// Parameters beyond the end have no attributes.
    pub parameters: SmallVec<[AttributeSetId; 6]>,
}

impl Default for AttributeList {
    fn default() -> Self {
        AttributeList { function: AttributeSetId::EMPTY, result: AttributeSetId::EMPTY, parameters: SmallVec::new() }
    }
}

impl AttributeList {
    pub fn parameter(&self, index: usize) -> AttributeSetId {
        self.parameters.get(index).copied().unwrap_or(AttributeSetId::EMPTY)
    }

    pub fn parameter_mut(&mut self, index: usize) -> &mut AttributeSetId {
        if index >= self.parameters.len() {
            self.parameters.resize(index + 1, AttributeSetId::EMPTY);
        }
        &mut self.parameters[index]
    }
}

/// All the attribute sets and lists of a module. Index it with either kind of id.
#[derive(Clone, Debug)]
pub struct Attributes {
    pub(super) sets: Interned<AttributeSetId, AttributeSet>,
    pub(super) lists: Interned<AttributeListId, AttributeList>,
}

impl Attributes {
    pub(super) fn new() -> Attributes {
        let mut attributes = Attributes { sets: Interned::default(), lists: Interned::default() };
        attributes.sets.intern(AttributeSet::default());
        attributes.list(AttributeList::default());
        attributes
    }

    #[inline]
    pub fn set(&mut self, set: AttributeSet) -> AttributeSetId {
        // Most are empty, which is quicker to see than to hash.
        if set == AttributeSet::default() { AttributeSetId::EMPTY } else { self.sets.intern(set) }
    }

    pub fn list(&mut self, list: AttributeList) -> AttributeListId {
        self.lists.intern(list)
    }

    /// A list that has only these, for the function itself.
    pub fn with_function_flags(&mut self, flags: &[Attribute]) -> AttributeListId {
        let function = self.set(AttributeSet::of(flags));
        self.list(AttributeList { function, ..AttributeList::default() })
    }

    /// The attributes in `list` of the function itself.
    pub fn of_function(&self, list: AttributeListId) -> &AttributeSet {
        &self[self[list].function]
    }

    /// A copy of `set` with `change` made to it.
    pub fn change(&mut self, set: AttributeSetId, change: impl FnOnce(&mut AttributeSet)) -> AttributeSetId {
        let mut copy = self[set].clone();
        change(&mut copy);
        self.set(copy)
    }

    /// A copy of `list` with `change` made to the attributes of the function itself.
    pub fn change_function(
        &mut self,
        list: AttributeListId,
        change: impl FnOnce(&mut AttributeSet),
    ) -> AttributeListId {
        let function = self.change(self[list].function, change);
        self.list(AttributeList { function, ..self[list].clone() })
    }

    pub fn change_result(&mut self, list: AttributeListId, change: impl FnOnce(&mut AttributeSet)) -> AttributeListId {
        let result = self.change(self[list].result, change);
        self.list(AttributeList { result, ..self[list].clone() })
    }

    pub fn change_parameter(
        &mut self,
        list: AttributeListId,
        index: usize,
        change: impl FnOnce(&mut AttributeSet),
    ) -> AttributeListId {
        let mut copy = self[list].clone();
        *copy.parameter_mut(index) = self.change(copy.parameter(index), change);
        self.list(copy)
    }

    /// In the order of their ids.
    pub(super) fn sets(&self) -> impl Iterator<Item = &AttributeSet> {
        self.sets.rows().iter()
    }
}

impl Index<AttributeSetId> for Attributes {
    type Output = AttributeSet;

    fn index(&self, id: AttributeSetId) -> &AttributeSet {
        &self.sets[id]
    }
}

impl Index<AttributeListId> for Attributes {
    type Output = AttributeList;

    fn index(&self, id: AttributeListId) -> &AttributeList {
        &self.lists[id]
    }
}
