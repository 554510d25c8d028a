//! Numbers the globals and the constants, and writes the blocks of constants.
//!
//! All values share one sequence of numbers: the globals, the module's constants, and then, anew for each function, its
//! arguments, its constants and its instructions' results.

use rustc_hash::FxHashMap;

use super::codes::{self, block, constant as code};
use super::stream::{Abbreviation, Encoding, Stream, signed};
use super::types::TypeTable;
use crate::ir::constant::{little_endian, sign_extend};
use crate::ir::numbering::{Form, Slots};
use crate::ir::{BlockId, Constant, ConstantKind, FloatFormat, GlobalId, InlineAssembly, Module, Type};
use crate::support::table::Id;

const STRING_RECORD: &[Encoding] = &[Encoding::Literal(code::STRING), Encoding::Bytes];
const NO_NUMBER: u32 = u32::MAX;

/// A constant of the bitcode. The text leaves some of them implied, so the module need not have them.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Interned(Constant),
    Integer(Type, i64),
    Undef(Type),
    Poison(Type),
    /// With the type of its call.
    Assembly(&'a InlineAssembly, Type),
}

pub struct Constants<'a> {
    module: &'a Module,
    numbers: Vec<u32>,
    /// How many values there are.
    pub count: u32,
    /// Those of the module, or of one function, each after its operands.
    entries: Vec<Entry<'a>>,
    /// The numbers in each function in which a label's address is taken.
    address_slots: FxHashMap<GlobalId, Slots>,
}

impl<'a> Constants<'a> {
    pub fn new(module: &'a Module) -> Constants<'a> {
        let mut numbers = vec![NO_NUMBER; module.constants.len()];
        let mut count = 0;
        for (_, global) in module.globals() {
            numbers[global.address().index()] = count;
            count += 1;
        }
        Constants { module, numbers, count, entries: Vec::new(), address_slots: FxHashMap::default() }
    }

    /// The number of a global's address, or of a constant that has been added.
    #[inline]
    pub fn number(&self, constant: Constant) -> u32 {
        debug_assert_ne!(self.numbers[constant.index()], NO_NUMBER);
        self.numbers[constant.index()]
    }

    #[inline]
    pub fn add(&mut self, constant: Constant) -> u32 {
        if self.numbers[constant.index()] == NO_NUMBER {
            self.add_new(constant);
        }
        self.numbers[constant.index()]
    }

    fn add_new(&mut self, constant: Constant) {
        let kind = self.module.constant(constant);
        // Metadata has numbers of its own, and assembly gets an entry for each call.
        if matches!(kind, ConstantKind::Metadata(_) | ConstantKind::InlineAssembly(_)) {
            return;
        }
        for operand in kind.operands() {
            self.add(operand);
        }
        self.numbers[constant.index()] = self.add_entry(Entry::Interned(constant));
    }

    pub fn add_entry(&mut self, entry: Entry<'a>) -> u32 {
        self.entries.push(entry);
        self.count += 1;
        self.count - 1
    }

    /// Lets the constants so far serve every function.
    pub fn keep(&mut self) {
        self.entries.clear();
    }

    /// Forgets a function's values. `count` is how many there were before it.
    pub fn forget(&mut self, count: u32) {
        for entry in self.entries.drain(..) {
            if let Entry::Interned(constant) = entry {
                self.numbers[constant.index()] = NO_NUMBER;
            }
        }
        self.count = count;
    }

    pub fn write(&mut self, types: &mut TypeTable, out: &mut Stream) {
        out.enter(block::CONSTANTS);
        let mut current_type = Type::I32;
        let mut string_record: Option<Abbreviation> = None;
        let mut operands = Vec::new();
        // The block starts out in `i32`, so the table must have that.
        types.number(current_type);
        for index in 0..self.entries.len() {
            let entry = self.entries[index];
            let ty = match entry {
                Entry::Interned(constant) => self.module.constant_type(constant),
                Entry::Integer(ty, _) | Entry::Undef(ty) | Entry::Poison(ty) => ty,
                Entry::Assembly(..) => Type::PTR,
            };
            if ty != current_type {
                out.record(code::SET_TYPE, &[types.number(ty)]);
                current_type = ty;
            }
            if let Entry::Interned(constant) = entry
                && let ConstantKind::Data(bytes) = self.module.constant(constant)
                && self.module.types.element(ty, 0) == Type::I8
            {
                let abbreviation = *string_record.get_or_insert_with(|| out.define(STRING_RECORD));
                out.abbreviated(abbreviation, &[], bytes);
                continue;
            }
            operands.clear();
            let code = match entry {
                Entry::Interned(constant) => self.encode(constant, types, &mut operands),
                Entry::Integer(_, value) => {
                    operands.push(signed(value));
                    code::INTEGER
                }
                Entry::Undef(_) => code::UNDEF,
                Entry::Poison(_) => code::POISON,
                Entry::Assembly(assembly, function_type) => {
                    encode_assembly(assembly, types.number(function_type), &mut operands)
                }
            };
            out.record(code, &operands);
        }
        out.end();
    }

    /// Returns the record's code.
    fn encode(&mut self, constant: Constant, types: &mut TypeTable, operands: &mut Vec<u64>) -> u32 {
        let module = self.module;
        let ty = module.constant_type(constant);
        let kind = module.constant(constant);
        let mut typed = |operand| [types.number(module.constant_type(operand)), self.number(operand).into()];
        match *kind {
            ConstantKind::Zero => code::ZERO,
            ConstantKind::Undef => code::UNDEF,
            ConstantKind::Poison => code::POISON,
            ConstantKind::Integer(bits) if module.types.bits(ty) <= 64 => {
                operands.push(signed(sign_extend(bits, module.types.bits(ty) as u32) as i64));
                code::INTEGER
            }
            ConstantKind::Integer(bits) => {
                operands.extend(wide_words(bits));
                code::WIDE_INTEGER
            }
            ConstantKind::WideInteger(ref bits) => {
                operands.extend(bits.iter_u64_digits().map(|word| signed(word as i64)));
                code::WIDE_INTEGER
            }
            ConstantKind::Float(bits) => {
                match module.types.float_format(ty) {
                    Some(FloatFormat::X87Extended) => operands.extend([(bits >> 16) as u64, bits as u64 & 0xFFFF]),
                    Some(FloatFormat::Quad) => operands.extend([bits as u64, (bits >> 64) as u64]),
                    _ => operands.push(bits as u64),
                }
                code::FLOAT
            }
            ConstantKind::Data(ref bytes) => {
                let size = module.types.size(module.types.element(ty, 0)) as usize;
                operands.extend(bytes.chunks_exact(size).map(|element| little_endian(element) as u64));
                code::DATA
            }
            ConstantKind::Aggregate(ref elements) => {
                operands.extend(elements.iter().map(|&element| u64::from(self.number(element))));
                code::AGGREGATE
            }
            ConstantKind::BlockAddress { function, block } => {
                operands.extend(typed(module[function].address()));
                operands.push(self.block_number(function, block));
                code::BLOCK_ADDRESS
            }
            ConstantKind::Cast { operator, operand } => {
                operands.push(codes::cast_operator(operator));
                operands.extend(typed(operand));
                code::CAST
            }
            ConstantKind::Binary { operator, flags, left, right } => {
                operands.extend([
                    codes::binary_operator(operator),
                    self.number(left).into(),
                    self.number(right).into(),
                ]);
                operands.push(codes::integer_flags(flags));
                code::BINARY
            }
            ConstantKind::ExtractElement { .. } => {
                operands.extend(kind.operands().flat_map(typed));
                code::EXTRACT_ELEMENT
            }
            ConstantKind::GetElementPtr { element_type, flags, .. } => {
                operands.extend(kind.operands().flat_map(typed));
                operands.splice(..0, [types.number(element_type), codes::gep_flags(flags)]);
                code::GET_ELEMENT_PTR
            }
            ConstantKind::Global(_) | ConstantKind::InlineAssembly(_) | ConstantKind::Metadata(_) => {
                unreachable!("these are never entries")
            }
        }
    }

    fn block_number(&mut self, function: GlobalId, block: BlockId) -> u64 {
        let body = self.module[function].body().expect("a label is in a body");
        self.address_slots.entry(function).or_insert_with(|| Slots::of(body, Form::Bitcode)).block(block).into()
    }
}

/// The low word and then the high one.
pub fn wide_words(bits: u128) -> [u64; 2] {
    [signed(bits as i64), signed((bits >> 64) as i64)]
}

fn encode_assembly(assembly: &InlineAssembly, function_type: u64, operands: &mut Vec<u64>) -> u32 {
    let InlineAssembly { template, constraints, has_side_effects, is_intel_dialect } = assembly;
    operands.extend([function_type, u64::from(*has_side_effects) | u64::from(*is_intel_dialect) << 2]);
    for text in [template, constraints.as_bytes()] {
        operands.push(text.len() as u64);
        operands.extend(text.iter().map(|&byte| u64::from(byte)));
    }
    code::INLINE_ASSEMBLY
}
