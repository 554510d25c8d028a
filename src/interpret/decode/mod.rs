//! Turns a function's IR into [`Op`]s, once, when it is first called.
//!
//! Each instruction becomes one op, so that a step of the machine is a step in the IR. Each value has a register, and
//! so has each constant: an op never asks what kind of operand it has. A scalar variable whose address is never taken
//! needs no memory, so it lives in the register of its `alloca`:
//!
//! ```text
//! %n = alloca i32                EnterScope(r1)
//! store i32 %0, ptr %n           Copy(r1 ← r0)
//! %1 = load i32, ptr %n          Read(r2 ← r1)
//! %2 = add nsw i32 %1, 7         SignedAdd(r3 ← r2, r4)         r4 starts out as 7
//! ```

mod address;
mod call;
mod control;
mod number;
mod op;
mod storage;
mod survey;

pub use call::CallSite;
pub use control::SwitchTable;
pub use number::written_count;
pub use op::{Binary, Op, Position, Register, Transfer, Unary};
pub use survey::{Use, stated_fact};

use rustc_hash::FxHashMap;

use self::survey::Survey;
use super::image::{self, Image};
use super::memory::{Plan, Site};
use super::program::{Program, Unit};
use super::signature::Signature;
use super::word::Word;
use crate::ir::{self, BlockId, Body, Constant, InstructionId, Operation, Value, ValueKind};
use crate::sema::tree::{FunctionDefinition, VariableId};
use crate::support::table::SideTable;

/// A function that is ready to run.
#[derive(Default)]
pub struct Code {
    pub symbol: u32,
    pub ops: Vec<Op>,
    /// The instruction that each op stands for.
    pub origins: Vec<InstructionId>,
    pub block_starts: SideTable<BlockId, Position>,

    /// The arguments come first in the registers, then the results, then the constants.
    pub argument_words: usize,
    pub first_constant: usize,
    pub constants: Vec<Word>,
    argument_registers: Vec<Register>,
    result_registers: SideTable<InstructionId, Register>,
    constant_registers: FxHashMap<Constant, Register>,

    /// A function that lowering made up has none.
    pub signature: Option<Signature>,
    pub fingerprint: u64,
    pub result_words: usize,
    /// The `byval` parameters, of which the function gets copies.
    pub copied_parameters: Vec<(Register, Plan)>,
    /// The parameters and the local variables, in the order of the source.
    pub variables: Vec<Local>,

    pub calls: Vec<CallSite>,
    pub switches: Vec<SwitchTable>,
    /// For each phi, the value that comes with each branch.
    pub phis: Vec<Box<[(Position, Register)]>>,
    pub plans: Vec<Plan>,
    /// What is done at the address that a `getelementptr` gives, in the same expression.
    pub uses: SideTable<InstructionId, Use>,
    in_registers: SideTable<InstructionId, ()>,
}

/// Where an automatic variable is.
#[derive(Clone, Copy, Debug)]
pub struct Local {
    pub variable: VariableId,
    pub register: Register,
    /// The register holds the variable itself, and not its address.
    pub is_in_register: bool,
}

impl Code {
    pub fn register_count(&self) -> usize {
        self.first_constant + self.constants.len()
    }

    /// A constant has one only if some op reads it.
    pub fn register_of(&self, value: Value) -> Option<Register> {
        match value.kind() {
            ValueKind::Instruction(instruction) => self.result_registers.get(instruction).copied(),
            ValueKind::Argument(index) => self.argument_registers.get(index).copied(),
            ValueKind::Constant(constant) => self.constant_registers.get(&constant).copied(),
        }
    }

    pub fn site(&self, position: Position) -> Site {
        Site { symbol: self.symbol, position }
    }

    /// The call that the op at `position` makes.
    pub fn call_at(&self, position: Position) -> Option<&CallSite> {
        if let Op::Call(index) = self.ops[position as usize] { Some(&self.calls[index as usize]) } else { None }
    }

    /// Whether the register of this `alloca` holds an address.
    pub fn is_in_memory(&self, alloca: Value) -> bool {
        alloca.as_instruction().is_some_and(|id| self.in_registers.get(id).is_none())
    }

    /// The variable that lives in the register of this `alloca`.
    pub fn variable_in(&self, alloca: Value) -> Option<VariableId> {
        let register = self.register_of(alloca)?;
        let local = self.variables.iter().find(|local| local.is_in_register && local.register == register)?;
        Some(local.variable)
    }
}

/// There is nothing to decode if the program does not define the symbol as a function.
pub fn decode(program: &Program, symbol: u32) -> Option<Code> {
    let unit = program.unit_of(symbol);
    let body = program.global(symbol).body()?;
    let function = program.symbols[symbol as usize].global;
    let mut decoder = Decoder {
        unit,
        unit_index: program.symbols[symbol as usize].unit,
        module: unit.module(),
        body,
        definition: program.definition(symbol),
        survey: Survey::of(unit.module(), body),
        code: Code { symbol, ..Code::default() },
        block_ends: SideTable::default(),
    };
    decoder.assign_registers();
    decoder.place_blocks();
    for position in 0..decoder.code.origins.len() {
        let op = decoder.op(decoder.code.origins[position]);
        decoder.code.ops.push(op);
    }
    decoder.describe_entry(function);
    decoder.code.variables.sort_by_key(|local| local.variable);
    Some(Code { uses: decoder.survey.uses, in_registers: decoder.survey.in_registers, ..decoder.code })
}

struct Decoder<'p> {
    unit: &'p Unit,
    unit_index: u32,
    module: &'p ir::Module,
    body: &'p Body,
    definition: Option<&'p FunctionDefinition>,
    survey: Survey,
    code: Code,
    /// The position of each block's terminator.
    block_ends: SideTable<BlockId, Position>,
}

impl Decoder<'_> {
    fn assign_registers(&mut self) {
        let types = &self.module.types;
        let mut next = 0;
        for &ty in self.body.parameter_types() {
            self.code.argument_registers.push(next as Register);
            next += image::word_count(types, ty);
        }
        self.code.argument_words = next;
        for instruction in self.body.all_instructions() {
            self.code.result_registers.insert(instruction, next as Register);
            next += image::word_count(types, self.body[instruction].ty);
        }
        self.code.first_constant = next;

        // What only keeps a constant from being folded needs no op.
        for instruction in self.body.all_instructions() {
            if let Some(constant) = survey::unfolded_constant(self.module, self.body, instruction) {
                let register = self.register(constant);
                self.code.result_registers.insert(instruction, register);
            }
        }
    }

    fn place_blocks(&mut self) {
        for block in self.body.blocks() {
            self.code.block_starts.insert(block, self.code.origins.len() as Position);
            let instructions = self.body.instructions(block);
            let is_needed = |&id: &InstructionId| survey::unfolded_constant(self.module, self.body, id).is_none();
            self.code.origins.extend(instructions.filter(is_needed));
            self.block_ends.insert(block, (self.code.origins.len() as Position).saturating_sub(1));
        }
    }

    fn op(&mut self, id: InstructionId) -> Op {
        let op = match self.body[id].operation {
            Operation::Alloca { allocated_type, count, align } => self.alloca(id, allocated_type, count, align),
            Operation::Load { pointer, access } => self.load(id, pointer, access),
            Operation::Store { value, pointer, access } => self.store(id, value, pointer, access),
            Operation::GetElementPtr { element_type, flags, base, indices } => {
                self.address(id, element_type, flags, base, &self.body[indices])
            }
            Operation::Binary { operator, flags, left, right } => self.binary(id, operator, flags, [left, right]),
            Operation::FloatNegate { operand } => self.negate(id, operand),
            Operation::Cast { operator, operand } => self.cast(id, operator, operand),
            Operation::IntegerCompare { predicate, left, right } => self.compare(id, predicate, [left, right]),
            Operation::FloatCompare { predicate, left, right } => self.compare_reals(id, predicate, [left, right]),
            Operation::Fence { .. } => Some(Op::Nothing),
            Operation::Call { call, .. } => self.call(id, &call),
            _ => self.control(id),
        };
        op.unwrap_or_else(|| {
            for operand in self.body.operands(id) {
                self.register(operand);
            }
            Op::General
        })
    }

    fn register(&mut self, value: impl Into<Value>) -> Register {
        let value = value.into();
        if let Some(register) = self.code.register_of(value) {
            return register;
        }
        // An instruction in no block is an operand only in code that cannot be reached.
        let Some(constant) = value.as_constant() else { return self.add_constant([Word::UNSET]) };
        let ty = self.module.constant_type(constant);
        let mut image = Image::default();
        image.resize(image::size(&self.module.types, ty));
        self.unit.write_constant(constant, &mut image.values);
        if self.module.is_undefined(constant) {
            image.unset.fill(u8::MAX);
        }
        let register = self.add_constant(image.words());
        self.code.constant_registers.insert(constant, register);
        register
    }

    fn add_constant(&mut self, words: impl IntoIterator<Item = Word>) -> Register {
        let register = self.code.register_count() as Register;
        self.code.constants.extend(words);
        register
    }

    fn type_of(&self, value: Value) -> ir::Type {
        self.body.type_of(self.module, value)
    }

    fn words_of(&self, value: Value) -> usize {
        image::word_count(&self.module.types, self.type_of(value))
    }

    fn unary(&mut self, id: InstructionId, operand: Value) -> Unary {
        Unary { result: self.register(id), operand: self.register(operand) }
    }

    fn operands(&mut self, id: InstructionId, [left, right]: [Value; 2], spare: u8) -> Binary {
        Binary { result: self.register(id), left: self.register(left), right: self.register(right), spare }
    }

    /// The bits of a register that an integer of this type leaves unused, if it fits in one.
    fn spare_bits(&self, ty: ir::Type) -> Option<u8> {
        Some(64u32.checked_sub(self.module.types.integer_bits(ty)?)? as u8)
    }
}
