//! Displays single types, values and instructions just as the module's text has them.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::mem;

use super::{Form, Memo, Numbering, Printer, Spellings};
use crate::ir::{BlockId, Body, Constant, GlobalId, InstructionId, Module, Type, Value};

/// Displays the parts of a module as IR text. [`Module::text_view`] makes one.
///
/// A method that takes a `function` panics if that has no body.
pub struct TextView<'a> {
    module: &'a Module,
    spellings: Spellings,
    numbering: Numbering,
    /// With the function whose values it has numbered, which is the one that was asked about last.
    memo: RefCell<(Memo, Option<GlobalId>)>,
}

impl Module {
    /// Numbers the whole module, so keep the result for as long as it is needed.
    pub fn text_view(&self) -> TextView<'_> {
        TextView {
            module: self,
            spellings: Spellings::of(self),
            numbering: Numbering::of(self, |_| &[]),
            memo: RefCell::default(),
        }
    }
}

impl TextView<'_> {
    /// For example `i32` or `[4 x %struct.point]`.
    pub fn ty(&self, ty: Type) -> impl Display {
        self.display(move |printer| _ = printer.ty(ty))
    }

    /// For example `42` or `@counter`, without the type.
    pub fn constant(&self, constant: Constant) -> impl Display {
        self.display(move |printer| _ = printer.constant(constant))
    }

    /// For example `%add`, `%3` or `42`, without the type.
    pub fn value(&self, function: GlobalId, value: Value) -> impl Display {
        self.display_in(function, move |printer, body| _ = printer.value(body, value))
    }

    /// The block's label, without `%`.
    pub fn block(&self, function: GlobalId, block: BlockId) -> impl Display {
        self.display_in(function, move |printer, body| printer.label(body, block))
    }

    /// For example `%add = add nsw i32 %0, 1`, without the indentation.
    pub fn instruction(&self, function: GlobalId, instruction: InstructionId) -> impl Display {
        self.display_in(function, move |printer, body| printer.instruction(body, instruction))
    }

    fn display_in(&self, function: GlobalId, print: impl Fn(&mut Printer, &Body)) -> impl Display {
        let body = self.module[function].body().expect("the function has a body");
        self.display(move |printer| {
            if self.memo.borrow_mut().1.replace(function) != Some(function) {
                printer.memo.slots.number(body, Form::Text);
            }
            print(printer, body);
        })
    }

    fn display(&self, print: impl Fn(&mut Printer)) -> impl Display {
        fmt::from_fn(move |formatter| {
            let mut printer = Printer::collecting(self.module, &self.spellings, Some(&self.numbering));
            printer.memo = mem::take(&mut self.memo.borrow_mut().0);
            print(&mut printer);
            self.memo.borrow_mut().0 = printer.memo;
            formatter.pad(String::from_utf8_lossy(&printer.text.bytes).trim_start())
        })
    }
}
