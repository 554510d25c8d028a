//! The tables of attributes. A *group* is a set at one position, and a list names a group for each position that has one.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::codes::block;
use super::stream::Stream;
use super::types::TypeTable;
use crate::ir::{Attribute, AttributeListId, AttributeSet, AttributeSetId, Attributes, MemoryEffects, TypeAttribute};
use crate::support::table::SideTable;
use crate::version::{ClangVersion, Difference};

const LIST_RECORD: u32 = 2;
const GROUP_RECORD: u32 = 3;

/// The positions of a group. Parameters count from 1.
const FUNCTION: u32 = u32::MAX;
const RESULT: u32 = 0;

/// What follows in a group's record.
const FLAG: u64 = 0;
const WITH_NUMBER: u64 = 1;
const STRING: u64 = 3;
const STRING_WITH_VALUE: u64 = 4;
const WITH_TYPE: u64 = 6;

pub struct AttributeTable<'a> {
    attributes: &'a Attributes,
    clang: ClangVersion,
    numbers: SideTable<AttributeListId, u32>,
    /// The groups of each list, in the order of the lists' numbers.
    lists: Vec<Vec<u64>>,
    groups: IndexSet<(u32, AttributeSetId), FxBuildHasher>,
}

impl<'a> AttributeTable<'a> {
    pub fn new(attributes: &'a Attributes, clang: ClangVersion) -> AttributeTable<'a> {
        AttributeTable {
            attributes,
            clang,
            numbers: SideTable::default(),
            lists: Vec::new(),
            groups: IndexSet::default(),
        }
    }

    /// Zero stands for no attributes.
    #[inline]
    pub fn number(&mut self, list: AttributeListId) -> u64 {
        match self.numbers.get(list) {
            Some(&number) => number.into(),
            None => self.add(list),
        }
    }

    #[cold]
    fn add(&mut self, id: AttributeListId) -> u64 {
        let list = &self.attributes[id];
        let parameters = (1..).zip(list.parameters.iter().copied());
        let mut groups = Vec::new();
        for (position, set) in [(FUNCTION, list.function), (RESULT, list.result)].into_iter().chain(parameters) {
            if set != AttributeSetId::EMPTY {
                groups.push(self.groups.insert_full((position, set)).0 as u64 + 1);
            }
        }
        let mut number = 0;
        if !groups.is_empty() {
            self.lists.push(groups);
            number = self.lists.len() as u32;
        }
        self.numbers.insert(id, number);
        number.into()
    }

    pub fn write(&self, types: &mut TypeTable, out: &mut Stream) {
        out.enter(block::ATTRIBUTE_GROUPS);
        for (number, &(position, set)) in (1..).zip(&self.groups) {
            let mut record = vec![number, position.into()];
            encode_set(&self.attributes[set], self.clang, types, &mut record);
            out.record(GROUP_RECORD, &record);
        }
        out.end();
        out.enter(block::ATTRIBUTE_LISTS);
        for groups in &self.lists {
            out.record(LIST_RECORD, groups);
        }
        out.end();
    }
}

fn encode_set(set: &AttributeSet, clang: ClangVersion, types: &mut TypeTable, record: &mut Vec<u64>) {
    // Naming every field makes a new one a compile error here.
    let AttributeSet {
        flags: _,
        pointee,
        align,
        allocation_size,
        dereferenceable,
        memory,
        excluded_float_classes,
        stack_align,
        unwind_table,
        ref strings,
    } = *set;
    for flag in set.flags() {
        record.extend([FLAG, flag_key(flag)]);
    }
    if let Some((attribute, ty)) = pointee {
        let key = match attribute {
            TypeAttribute::ByValue => 3,
            TypeAttribute::StructReturn => 29,
            TypeAttribute::ElementType => 77,
        };
        record.extend([WITH_TYPE, key, types.number(ty)]);
    }
    let numbers = [
        (1, align.map(|align| align.bytes())),
        (25, stack_align.map(|align| align.bytes())),
        (33, unwind_table.map(|keyword| if keyword.ends_with("(sync)") { 1 } else { 2 })),
        (41, dereferenceable),
        (51, allocation_size.map(|(size, count)| u64::from(size) << 32 | u64::from(count.unwrap_or(u32::MAX)))),
        (86, memory.map(|effects| memory_bits(effects, clang))),
        (87, excluded_float_classes.map(float_class_bits)),
    ];
    for (key, number) in numbers {
        if let Some(number) = number {
            record.extend([WITH_NUMBER, key, number]);
        }
    }
    let terminated = |text: &'_ String| text.bytes().map(u64::from).chain([0]).collect::<Vec<_>>();
    for (key, value) in strings {
        record.push(if value.is_empty() { STRING } else { STRING_WITH_VALUE });
        record.extend(terminated(key));
        if !value.is_empty() {
            record.extend(terminated(value));
        }
    }
}

fn memory_bits(effects: MemoryEffects, clang: ClangVersion) -> u64 {
    const READ: u64 = 1;
    const WRITE: u64 = 2;
    let [arguments, inaccessible, other] = match effects {
        MemoryEffects::None => [0, 0, 0],
        MemoryEffects::Read => [READ, READ, READ],
        MemoryEffects::ArgumentRead => [READ, 0, 0],
        MemoryEffects::ArgumentWrite => [WRITE, 0, 0],
        MemoryEffects::ArgumentReadWrite => [READ | WRITE, 0, 0],
        MemoryEffects::InaccessibleRead => [0, READ, 0],
        MemoryEffects::InaccessibleWrite => [0, WRITE, 0],
        MemoryEffects::InaccessibleReadWrite => [0, READ | WRITE, 0],
        MemoryEffects::ArgumentAndInaccessibleReadWrite => [READ | WRITE, READ | WRITE, 0],
        MemoryEffects::ReadAndArgumentWrite => [READ | WRITE, READ, READ],
    };
    if !clang.has(Difference::TargetMemoryKinds) {
        return arguments | inaccessible << 2 | other << 4;
    }
    // `errno` and the target's two kinds are treated as all other memory is.
    const SECOND_ENCODING: u64 = 1 << 56;
    SECOND_ENCODING | arguments | inaccessible << 2 | other << 4 | other << 6 | other << 8 | other << 10
}

fn float_class_bits(classes: &str) -> u64 {
    let bits_if = |class, bits| if classes.contains(class) { bits } else { 0 };
    bits_if("nan", 0x3) | bits_if("inf", 0x204)
}

fn flag_key(attribute: Attribute) -> u64 {
    use Attribute::*;
    match attribute {
        AlwaysInline => 2,
        InReg => 5,
        NoImplicitFloat => 13,
        ReturnThunk => 84,
        InlineHint => 4,
        MinSize => 6,
        Naked => 7,
        NoAlias => 9,
        NoBuiltin => 10,
        NoCapture => 11,
        NoDuplicate => 12,
        NoInline => 14,
        NonLazyBind => 15,
        NoRedZone => 16,
        NoReturn => 17,
        NoUnwind => 18,
        OptSize => 19,
        ReadOnly => 21,
        ReturnsTwice => 23,
        SignExt => 24,
        StackProtect => 26,
        StackProtectRequired => 27,
        StackProtectStrong => 28,
        ZeroExt => 34,
        Cold => 36,
        OptNone => 37,
        NonNull => 39,
        Convergent => 43,
        WriteOnly => 52,
        Speculatable => 53,
        StrictFp => 54,
        ImmArg => 60,
        WillReturn => 61,
        NoFree => 62,
        NoSync => 63,
        NoMerge => 66,
        NullPointerIsValid => 67,
        NoUndef => 68,
        NoCallback => 71,
        Hot => 72,
        NoProfile => 73,
        DisableSanitizerInstrumentation => 78,
        AllocAlign => 80,
        Writable => 89,
        DeadOnUnwind => 91,
        DeadOnReturn => 103,
        NoCreateUndefOrPoison => 105,
    }
}
