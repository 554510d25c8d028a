//! Reads a machine between steps: its calls, their values and variables, and its objects. Nothing here changes it.

mod view;

pub use view::{Content, Row, View};

use super::execute::{Activation, Core};
use super::image::Image;
use super::machine::Machine;
use super::memory::{self, Role};
use super::program::{Unit, expression_of};
use super::report::{self, Place};
use super::word::Word;
use crate::ir::{self, BlockId, GlobalId, InstructionId, Operation};
use crate::sema::tree::{Entity, ExprKind};
use crate::support::table::Id;

/// A call that is under way.
#[derive(Clone, Copy)]
pub struct Frame<'m> {
    core: &'m Core<'m>,
    activation: &'m Activation<'m>,
}

/// A piece of memory with a lifetime of its own: a variable, a literal or a block from `malloc`.
#[derive(Clone, Copy)]
pub struct Object<'m> {
    core: &'m Core<'m>,
    object: &'m memory::Object,
}

/// What decides how long an [`Object`] lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Storage {
    /// It lives as long as the program.
    Static,
    /// It lives as long as a block or a call.
    Automatic,
    /// It lives until it is freed.
    Allocated,
    /// It is a function, or belongs to the C library.
    Other,
}

/// The bytes of a value or an object, lowest address first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bytes {
    /// Their values. That of a bit which was never set means nothing.
    pub values: Vec<u8>,
    /// For each byte, the bits that were never set.
    pub unset: Vec<u8>,
}

impl From<Image> for Bytes {
    fn from(image: Image) -> Bytes {
        Bytes { values: image.values.into_vec(), unset: image.unset.into_vec() }
    }
}

impl Machine<'_> {
    /// The calls under way, with the innermost last.
    pub fn frames(&self) -> impl DoubleEndedIterator<Item = Frame<'_>> + ExactSizeIterator {
        self.core.frames.iter().map(|activation| Frame { core: &self.core, activation })
    }

    /// The variables that have static storage, each with its name.
    pub fn globals(&self) -> impl Iterator<Item = (&str, View<'_>)> {
        self.core.memory.living().filter_map(|object| {
            let Role::Static(symbol) = object.role else { return None };
            let unit = self.core.program.unit_of(symbol);
            let Entity::Variable(variable) = self.core.program.entity(symbol)? else { return None };
            Some((unit.variable_name(variable)?, Object { core: &self.core, object }.view()?))
        })
    }

    /// The objects that are alive. A local whose address is never taken is none: see [`Frame::variables`].
    pub fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        self.core.memory.living().map(|object| Object { core: &self.core, object })
    }

    /// The object that a pointer with this address belongs to, even if it has died lately.
    pub fn object_at(&self, address: u64) -> Option<Object<'_>> {
        let object = self.core.memory.object(address).filter(|object| object.role != Role::Null)?;
        Some(Object { core: &self.core, object })
    }
}

impl<'m> Frame<'m> {
    /// The function's name.
    pub fn name(self) -> &'m str {
        self.core.program.name(self.activation.code.symbol)
    }

    /// The unit that defines the function.
    pub fn unit(self) -> &'m Unit {
        self.core.program.unit_of(self.activation.code.symbol)
    }

    /// The function, in that unit's module.
    pub fn function(self) -> GlobalId {
        self.core.program.symbols[self.activation.code.symbol as usize].global
    }

    /// The function's body.
    pub fn body(self) -> &'m ir::Body {
        self.activation.body(self.core.program)
    }

    /// The instruction that is next. In a caller, it is the call.
    pub fn instruction(self) -> InstructionId {
        self.activation.instruction()
    }

    /// The source text of that instruction.
    pub fn place(self) -> Option<Place> {
        self.core.program.place_of(self.activation.site())
    }

    /// The block from which control came to the one that it is in. This is the edge that a phi takes.
    pub fn came_from(self) -> Option<BlockId> {
        self.body()[self.activation.code.origins[self.activation.came_from? as usize]].block()
    }

    /// What an argument is, or what an instruction gave when it was last run in this call.
    ///
    /// There is none for an instruction that has not been run, for the `alloca` of a variable that has no
    /// [address](View::address), or after [`Machine::run`], which does not keep track.
    pub fn value(self, value: ir::Value) -> Option<Bytes> {
        self.image(value).map(Bytes::from)
    }

    pub(crate) fn image(self, value: ir::Value) -> Option<Image> {
        let module = self.unit().module();
        let body = self.body();
        let registers = self.registers_from(self.activation.code.register_of(value)?);
        let ty = body.type_of(module, value);
        let first = *registers.first().filter(|_| ty != ir::Type::VOID && self.core.clears_registers)?;
        let is_alloca = value.as_instruction().is_some_and(|id| matches!(body[id].operation, Operation::Alloca { .. }));
        if first == Word::OUT_OF_SCOPE || is_alloca && !self.activation.code.is_in_memory(value) {
            return None;
        }
        Some(Image::of_registers(registers, &module.types, ty))
    }

    /// Tells this call from every other of the run.
    pub(crate) fn serial(self) -> u64 {
        self.activation.serial
    }

    /// For each `byval` parameter, the address of what `caller` has passed, and that of this call's copy of it.
    pub(crate) fn copies(self, caller: Frame<'m>) -> impl Iterator<Item = (u64, u64)> {
        let site = caller.activation.code.call_at(caller.activation.position).filter(|site| {
            let callee = caller.registers_from(site.callee)[0].bits;
            self.core.program.symbol_at(callee) == Some(self.activation.code.symbol)
        });
        self.activation.code.copied_parameters.iter().filter_map(move |&(register, _)| {
            let &(argument, _) = site?.words.get(register as usize)?;
            Some((caller.registers_from(argument)[0].bits, self.registers_from(register)[0].bits))
        })
    }

    /// The parameters, and the local variables that are alive, each with its name and in the order of the source.
    pub fn variables(self) -> impl Iterator<Item = (&'m str, View<'m>)> {
        let unit = self.unit();
        let code = self.activation.code;
        code.variables.iter().filter_map(move |local| {
            let word = self.registers_from(local.register)[0];
            let ty = unit.tree()[local.variable].ty;
            let view = if local.is_in_register {
                (word != Word::OUT_OF_SCOPE).then(|| View::of_register(self.core, unit, ty, word))?
            } else {
                let object = self.core.memory.object(word.bits).filter(|it| it.is_alive && !word.is_unset_pointer())?;
                View::of_memory(self.core, unit, ty, word.bits, object.base + object.size - word.bits)
            };
            Some((unit.variable_name(local.variable)?, view))
        })
    }

    fn registers_from(self, register: u32) -> &'m [Word] {
        &self.core.registers[self.activation.base + register as usize..]
    }
}

impl<'m> Object<'m> {
    /// Where it starts. No other object of the run ever has this address.
    pub fn address(self) -> u64 {
        self.object.base
    }

    /// In bytes.
    pub fn size(self) -> u64 {
        self.object.size
    }

    /// Whether its lifetime has not ended.
    pub fn is_alive(self) -> bool {
        self.object.is_alive
    }

    /// What decides how long it lives.
    pub fn storage(self) -> Storage {
        match self.object.role {
            Role::Static(_) => Storage::Static,
            Role::Local(_) | Role::Dynamic(_) | Role::Arguments => Storage::Automatic,
            Role::Heap => Storage::Allocated,
            Role::Null | Role::Opaque(_) | Role::Stream | Role::Library(_) => Storage::Other,
        }
    }

    /// What reports call it, such as "`marks`" or "the block from `malloc(n)`".
    pub fn name(self) -> String {
        report::name_of_object(self.core.program, self.object)
    }

    /// Where it was declared or allocated.
    pub fn place(self) -> Option<Place> {
        report::birthplace(self.core.program, self.object)
    }

    /// What it holds. A dead object holds nothing.
    pub fn bytes(self) -> Bytes {
        Image::of_bytes(self.object.contents()).into()
    }

    /// The variable that it is, while that is alive. Any other object has only the type of a [pointer](View::target) to
    /// it.
    pub fn view(self) -> Option<View<'m>> {
        let (unit, ty) = report::declared_type(self.core.program, self.object).filter(|_| self.object.is_alive)?;
        Some(View::of_memory(self.core, unit, ty, self.object.base, self.object.size))
    }

    /// A block as the type that the program gave it at once, as in `int *p = malloc(n)`.
    pub(crate) fn row_as_allocated(self) -> Option<Row<'m>> {
        let site = self.object.made.filter(|_| self.object.is_alive)?;
        let unit = self.core.program.unit_of(site.symbol);
        let call = expression_of(self.core.program.instruction_at(site))?;
        // An expression comes right after its operands.
        let cast = unit.tree().expressions.rows().get(call.index() + 1)?;
        if !matches!(cast.kind, ExprKind::Cast { operand, .. } if operand == call) {
            return None;
        }
        View::of_register(self.core, unit, cast.ty, Word::new(self.object.base)).target_row()
    }

    /// Whether it has bytes, or had them. A function and a `FILE` have none.
    pub(crate) fn is_data(self) -> bool {
        !matches!(self.object.role, Role::Null | Role::Opaque(_) | Role::Stream)
    }

    /// Counts the blocks of the heap from 1, and any other object as the last block before it.
    pub(crate) fn block_number(self) -> u32 {
        self.object.block_number
    }

    /// Some of what it holds, without copying the rest.
    pub(crate) fn first_bytes(self, most: usize) -> Bytes {
        let memory::Bytes { values, unset } = self.object.contents();
        let [values, unset] = [values, unset].map(|bytes| &bytes[..bytes.len().min(most)]);
        Image::of_bytes(memory::Bytes { values, unset }).into()
    }
}
