//! A whole program: its units, linked by name, with an address for each function and global variable.

mod constant;
mod link;
mod unit;

pub use link::LinkError;
pub use unit::{Unit, expression_of};

use std::sync::OnceLock;

use super::decode::{self, Code};
use super::fault::Result;
use super::memory::{Memory, Offsets, Role, Site, slot_of};
use crate::ir::{self, GlobalId, GlobalKind};
use crate::sema::tree::{Entity, FunctionDefinition};
use crate::target::Target;

/// A linked program. Running does not change it, so any number of [machines](super::Machine) can share one.
pub struct Program {
    pub(super) units: Vec<Unit>,
    /// Each has the slot in memory that follows its index.
    pub(super) symbols: Vec<Symbol>,
    pub(super) main: u64,
    /// In the order in which they run.
    pub(super) constructors: Vec<u64>,
    pub(super) destructors: Vec<u64>,
    offsets: Offsets,
}

/// A function or a global variable: its definition, or else its first declaration.
pub(super) struct Symbol {
    pub address: u64,
    /// For a function, how many blocks it has. The address of a label is that of the function plus the block's number.
    size: u64,
    pub unit: u32,
    pub global: GlobalId,
    /// A function is decoded when it is first called. One that the program does not define has no code.
    code: OnceLock<Option<Code>>,
}

impl Program {
    /// The units, in the order in which they were given.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    pub(super) fn target(&self) -> &Target {
        &self.units[0].types().target
    }

    pub(super) fn unit_of(&self, symbol: u32) -> &Unit {
        &self.units[self.symbols[symbol as usize].unit as usize]
    }

    pub(super) fn global(&self, symbol: u32) -> &ir::Global {
        &self.unit_of(symbol).module()[self.symbols[symbol as usize].global]
    }

    /// What in C a symbol stands for. A literal stands for nothing.
    pub(super) fn entity(&self, symbol: u32) -> Option<Entity> {
        self.unit_of(symbol).entities.get(&self.symbols[symbol as usize].global).copied()
    }

    pub(super) fn definition(&self, symbol: u32) -> Option<&FunctionDefinition> {
        let Entity::Function(function) = self.entity(symbol)? else { return None };
        self.unit_of(symbol).tree()[function].definition.as_deref()
    }

    pub(super) fn name(&self, symbol: u32) -> &str {
        link::name_of(self.global(symbol))
    }

    /// The address of a variable that some unit declares and none defines.
    pub(super) fn undefined_variable(&self, name: &str) -> Option<u64> {
        let address = self.units.iter().find_map(|unit| Some(unit.address_of(unit.module().find_global(name)?)))?;
        let variable = self.global(self.symbol_at(address)?).as_variable()?;
        if variable.initializer.is_none() { Some(address) } else { None }
    }

    /// The symbol that starts at `address`.
    #[inline]
    pub(super) fn symbol_at(&self, address: u64) -> Option<u32> {
        let index = slot_of(address).checked_sub(1)?;
        if self.symbols.get(index)?.address == address { Some(index as u32) } else { None }
    }

    #[inline]
    pub(super) fn code(&self, symbol: u32) -> Option<&Code> {
        self.symbols[symbol as usize].code.get_or_init(|| decode::decode(self, symbol)).as_ref()
    }

    /// The function that has been at `site`.
    pub(super) fn code_at(&self, site: Site) -> &Code {
        self.code(site.symbol).expect("a site is in a function that has run")
    }

    pub(super) fn empty_memory(&self, limit: u64) -> Memory {
        Memory::new(limit, self.offsets.clone())
    }

    /// Puts all symbols into empty memory, with their initial values.
    pub(super) fn load(&self, memory: &mut Memory) -> Result {
        for (index, symbol) in (0..).zip(&self.symbols) {
            match self.global(index).kind {
                GlobalKind::Variable(ir::Variable { initializer: Some(initializer), is_constant }) => {
                    let bytes = memory.add_symbol(symbol.address, Role::Static(index), symbol.size)?;
                    self.unit_of(index).write_constant(initializer, bytes);
                    memory.set_read_only(symbol.address, is_constant);
                }
                _ => _ = memory.add_symbol(symbol.address, Role::Opaque(index), symbol.size)?,
            }
        }
        Ok(())
    }
}
