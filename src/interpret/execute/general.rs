//! Runs an instruction straight from the IR, for any type. This is slow, and takes what has no op of its own.

use super::{Core, numeric};
use crate::interpret::decode::Position;
use crate::interpret::fault::{Access, Fault, Result, fail, undefined, unsupported};
use crate::interpret::image::{self, Image, Lane, Lanes};
use crate::interpret::memory::{Plan, Role};
use crate::interpret::report::Kind;
use crate::interpret::word::{Word, are_related};
use crate::ir::arithmetic::{little_endian, sign_extend};
use crate::ir::{self, BlockId, Body, Instruction, InstructionId, Operation, Type, Types, Value};
use crate::lower::reason::{Reason, Subject};
use crate::support::table::Id;

/// The instruction at hand, and the machine.
pub(super) struct General<'c, 'p> {
    pub core: &'c mut Core<'p>,
    pub module: &'p ir::Module,
    pub types: &'p Types,
    pub body: &'p Body,
    pub id: InstructionId,
    pub instruction: &'p Instruction,
}

impl Core<'_> {
    pub(super) fn general(&mut self) -> Result {
        let module = self.unit().module();
        let body = self.frame().body(self.program);
        let id = self.frame().instruction();
        let mut general = General { core: self, module, types: &module.types, body, id, instruction: &body[id] };
        if body[id].operation.is_terminator() {
            let target = general.terminator()?;
            let frame = self.frame_mut();
            frame.came_from = Some(frame.position);
            frame.position = target;
        } else {
            general.run()?;
            self.move_on();
        }
        Ok(())
    }
}

impl General<'_, '_> {
    fn run(&mut self) -> Result {
        let types = self.types;
        let ty = self.instruction.ty;
        let result = match self.instruction.operation {
            Operation::Call { call, .. } => return self.call(&call),
            Operation::Alloca { allocated_type, count: Some(count), align } => {
                return self.allocate(allocated_type, count, align);
            }
            Operation::GetElementPtr { element_type, base, indices, .. } => {
                let indices: Vec<i64> = self.body[indices].iter().map(|&it| self.signed(it)).collect::<Result<_>>()?;
                let offset = self.core.unit().offset_of_indices(element_type, indices.into_iter());
                return self.give_word(self.word(base).plus(offset));
            }
            Operation::Load { pointer, access } => self.load(pointer, ty, access)?,
            Operation::Store { value, pointer, access } => return self.store(pointer, &self.image(value), access),
            Operation::AtomicUpdate { operator, pointer, operand, access } => {
                let old = self.load(pointer, ty, access)?;
                let new = numeric::update(types, ty, operator, old.lanes(types, ty)[0], self.lanes(operand)[0])?;
                self.store(pointer, &Image::of_lanes(&[new], types, ty), access)?;
                old
            }
            Operation::CompareExchange { pointer, expected, desired, access, .. } => {
                let mut result = self.load(pointer, self.type_of(expected), access)?;
                let is_as_expected = result.values == self.image(expected).values;
                if is_as_expected {
                    self.store(pointer, &self.image(desired), access)?;
                }
                result.resize(image::size(types, ty));
                result.values[image::part_offset(types, ty, 1)] = is_as_expected.into();
                result
            }
            Operation::ExtractValue { aggregate, index } => {
                let offset = image::part_offset(types, self.type_of(aggregate), index.into());
                self.image(aggregate).part(offset, image::size(types, ty))
            }
            Operation::InsertValue { aggregate, element, index } => self.with_part(aggregate, index.into(), element),
            Operation::ExtractElement { vector, index } => {
                let offset = image::part_offset(types, self.type_of(vector), self.lane_index(vector, index)?);
                self.image(vector).part(offset, image::size(types, ty))
            }
            Operation::InsertElement { vector, element, index } => {
                self.with_part(vector, self.lane_index(vector, index)?, element)
            }
            Operation::ShuffleVector { left, right, mask } => self.shuffle([left, right], mask),
            Operation::Select { condition, if_true, if_false } => self.select(condition, [if_true, if_false])?,
            Operation::Freeze { operand } => Image::of_values(&self.image(operand).values),
            _ => self.compute()?,
        };
        self.give(&result)
    }

    /// Returns where it goes.
    fn terminator(&self) -> Result<Position> {
        let code = self.core.frame().code;
        let block = match self.instruction.operation {
            Operation::Switch { condition, default, cases } => {
                let value = self.number(condition)?;
                let case = self.body[cases].iter().find(|case| self.module.as_unsigned(case.value) == Some(value));
                case.map_or(default, |case| case.block)
            }
            Operation::IndirectBranch { address, destinations } => {
                let address = self.number(address)? as u64;
                let function = self.core.program.symbols[code.symbol as usize].address;
                let is_it = |block: &BlockId| function + block.index() as u64 + 1 == address;
                match self.body[destinations].iter().copied().find(is_it) {
                    Some(block) if are_related(address, function) => block,
                    _ => return undefined(Kind::WildPointer, "jumps to an address that is no label of this function"),
                }
            }
            Operation::Unreachable if Reason::of(self.instruction) == Reason::NoReturn => {
                let text = "a function that is declared `noreturn` returns".into();
                return fail(Fault::Sentence { kind: Kind::Unreachable, text });
            }
            Operation::Unreachable => return undefined(Kind::Unreachable, "is reached"),
            Operation::CallBranch { .. } => return unsupported("`asm goto`"),
            _ => return self.refuse(),
        };
        code.block_starts.get(block).copied().map_or_else(|| self.refuse(), Ok)
    }

    pub(super) fn refuse<T>(&self) -> Result<T> {
        let function = self.core.program.symbols[self.core.frame().code.symbol as usize].global;
        unsupported(format_args!("`{}`", self.module.text_view().instruction(function, self.id)))
    }

    fn allocate(&mut self, element: Type, count: Value, align: ir::Align) -> Result {
        let size = (self.number(count)? as u64).saturating_mul(self.types.size(element));
        let unit = self.core.program.symbols[self.core.frame().code.symbol as usize].unit;
        let variable = match Subject::of(self.instruction) {
            Subject::Variable(variable) => Some((unit, variable)),
            _ => None,
        };
        let plan = Plan { role: Role::Dynamic(variable), size, align: align.bytes(), is_zeroed: false };
        let pointer = self.core.push_local(plan)?;
        self.give_word(pointer)
    }

    fn load(&self, pointer: Value, ty: Type, access: ir::Access) -> Result<Image> {
        let size = image::size(self.types, ty) as u64;
        let pointer = self.aligned(pointer, size, access, false)?;
        Ok(Image::of_bytes(self.core.memory.read(pointer, size)?))
    }

    fn store(&mut self, pointer: Value, value: &Image, access: ir::Access) -> Result {
        let pointer = self.aligned(pointer, value.values.len() as u64, access, true)?;
        self.core.memory.write(pointer, value.bytes())
    }

    fn aligned(&self, pointer: Value, size: u64, access: ir::Access, is_write: bool) -> Result<Word> {
        let pointer = self.word(pointer);
        let align = access.align.bytes();
        if pointer.bits.is_multiple_of(align) {
            Ok(pointer)
        } else {
            fail(Fault::Access(Access { pointer, size, align, is_write }))
        }
    }

    fn with_part(&self, whole: Value, index: u64, part: Value) -> Image {
        let mut result = self.image(whole);
        result.replace_part(image::part_offset(self.types, self.type_of(whole), index), &self.image(part));
        result
    }

    fn lane_index(&self, vector: Value, index: Value) -> Result<u64> {
        let length = self.types.element_count(self.type_of(vector));
        let index = self.signed(index)?;
        if (index as u64) < length {
            return Ok(index as u64);
        }
        undefined(Kind::OutOfBounds, format!("uses lane {index} of a vector that has {length}"))
    }

    fn shuffle(&self, [left, right]: [Value; 2], mask: Value) -> Image {
        let mut all = self.lanes(left);
        all.extend(self.lanes(right));
        let is_undefined = |index: usize| {
            let element = mask.as_constant().and_then(|mask| self.module.constant(mask).operands().nth(index));
            element.is_some_and(|element| self.module.is_undefined(element))
        };
        let pick = |(index, lane): (usize, Lane)| match all.get(lane.bits as usize) {
            Some(&picked) if lane.unset == 0 && !is_undefined(index) => picked,
            _ => Lane::UNSET,
        };
        self.of_lanes(&self.lanes(mask).into_iter().enumerate().map(pick).collect::<Lanes>())
    }

    fn select(&self, condition: Value, [if_true, if_false]: [Value; 2]) -> Result<Image> {
        if self.type_of(condition) == Type::I1 {
            return Ok(self.image(if self.number(condition)? != 0 { if_true } else { if_false }));
        }
        self.lanewise([condition, if_true, if_false], |[condition, if_true, if_false]| {
            Ok(match condition {
                Lane { unset: 1.., .. } => Lane::UNSET,
                Lane { bits: 0, .. } => if_false,
                _ => if_true,
            })
        })
    }
}

/// Operands and the result.
impl General<'_, '_> {
    pub(super) fn type_of(&self, value: Value) -> Type {
        self.body.type_of(self.module, value)
    }

    fn registers(&self, value: Value) -> &[Word] {
        self.core.registers_from(self.core.frame().code.register_of(value).expect("each operand has a register"))
    }

    pub(super) fn word(&self, value: Value) -> Word {
        self.registers(value)[0]
    }

    pub(super) fn image(&self, value: Value) -> Image {
        Image::of_registers(self.registers(value), self.types, self.type_of(value))
    }

    pub(super) fn lanes(&self, value: Value) -> Lanes {
        self.image(value).lanes(self.types, self.type_of(value))
    }

    /// A scalar whose value matters.
    pub(super) fn number(&self, value: Value) -> Result<u128> {
        let image = self.image(value);
        if image.is_set() { Ok(little_endian(&image.values)) } else { fail(Fault::UnsetOperand) }
    }

    pub(super) fn signed(&self, value: Value) -> Result<i64> {
        Ok(sign_extend(self.number(value)?, self.types.bits(self.type_of(value)) as u32) as i64)
    }

    /// The result that has these lanes.
    pub(super) fn of_lanes(&self, lanes: &[Lane]) -> Image {
        Image::of_lanes(lanes, self.types, self.instruction.ty)
    }

    /// Computes each lane of the result from those of the operands. A lane of a vector may be left unset, where a
    /// scalar would be a fault, because vectors often have lanes that nothing looks at.
    pub(super) fn lanewise<const N: usize>(
        &self,
        operands: [Value; N],
        compute: impl Fn([Lane; N]) -> Result<Lane>,
    ) -> Result<Image> {
        let is_vector = self.types.is_vector(self.instruction.ty);
        let operands = operands.map(|operand| self.lanes(operand));
        let mut results = Lanes::new();
        for index in 0..operands[0].len() {
            results.push(match compute(operands.each_ref().map(|lanes| lanes[index.min(lanes.len() - 1)])) {
                Err(fault) if is_vector && matches!(*fault, Fault::UnsetOperand) => Lane::UNSET,
                lane => lane?,
            });
        }
        Ok(self.of_lanes(&results))
    }

    pub(super) fn give(&mut self, result: &Image) -> Result {
        let first = self.core.frame().code.register_of(self.id.into()).expect("each result has a register");
        for (register, word) in (first..).zip(result.words()) {
            self.core.set(register, if self.instruction.ty == Type::PTR { word.as_pointer() } else { word });
        }
        Ok(())
    }

    pub(super) fn give_word(&mut self, word: Word) -> Result {
        let register = self.core.frame().code.register_of(self.id.into()).expect("each result has a register");
        self.core.set(register, word);
        Ok(())
    }
}
