//! Spells single values and blocks just as the module's text does, for those who write about that text.

use std::cell::{Cell, RefCell};

use super::text::Text;
use super::{Numbering, Printer, Slots, Spellings};
use crate::ir::{BlockId, Constant, GlobalId, Module, Value};

pub struct Speller<'a> {
    module: &'a Module,
    spellings: Spellings,
    numbering: Numbering,
    /// The function that was asked about last, and its numbers.
    numbered: Cell<Option<GlobalId>>,
    slots: RefCell<Slots>,
}

impl<'a> Speller<'a> {
    pub fn new(module: &'a Module) -> Speller<'a> {
        Speller {
            module,
            spellings: Spellings::of(module),
            numbering: Numbering::of(module, |_| &[]),
            numbered: Cell::new(None),
            slots: RefCell::default(),
        }
    }

    /// For example `%add`, `%3` or `42`.
    pub fn value(&self, function: GlobalId, value: Value) -> String {
        if let Some(constant) = value.as_constant() {
            return self.constant(constant);
        }
        let name = self.module[function].body().and_then(|body| body.value_name(value));
        format!("%{}", self.name_or_number(function, name, |slots| slots.local(value)))
    }

    /// The block's label, without `%`.
    pub fn block(&self, function: GlobalId, block: BlockId) -> String {
        let name = self.module[function].body().and_then(|body| body.block_name(block));
        self.name_or_number(function, name, |slots| slots.block(block))
    }

    pub fn constant(&self, constant: Constant) -> String {
        let mut printer = Printer::collecting(self.module, &self.spellings, Some(&self.numbering));
        String::from_utf8_lossy(&printer.constant(constant).text.bytes).into_owned()
    }

    fn name_or_number(&self, function: GlobalId, name: Option<&str>, number: impl FnOnce(&Slots) -> u32) -> String {
        if let Some(name) = name {
            return String::from_utf8_lossy(&Text::default().name(name).bytes).into_owned();
        }
        if self.numbered.replace(Some(function)) != Some(function) {
            self.slots.replace(self.module[function].body().map(Slots::of).unwrap_or_default());
        }
        number(&self.slots.borrow()).to_string()
    }
}
