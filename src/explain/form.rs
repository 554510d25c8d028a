//! A program's module in one of its two forms, with variables in memory or promoted to SSA values.

use std::io;

use rustc_hash::FxHashMap;

use super::Program;
use super::why::{self, NodeRoles};
use crate::ir::ssa::{self, Scope};
use crate::ir::{self, Item, Speller};

use crate::sema::types::{FieldId, RecordId};

pub struct Form<'a> {
    pub program: &'a Program<'a>,
    pub module: &'a ir::Module,
    pub speller: Speller<'a>,
    pub node_roles: NodeRoles<'a>,
    /// The C record behind each named struct type.
    pub records: FxHashMap<ir::Type, RecordId>,
    pub fields: FxHashMap<(ir::Type, u32), Vec<FieldId>>,
}

impl<'a> Form<'a> {
    pub fn new(program: &'a Program, module: &'a ir::Module) -> Form<'a> {
        let records = program.decisions.records.iter().map(|(id, layout)| (layout.ty, *id)).collect();
        Form {
            program,
            module,
            speller: Speller::new(module),
            node_roles: why::node_roles(module),
            records,
            fields: program.fields_by_element(),
        }
    }

    /// Hands `write` the module that the compiler would print, with or without `--ssa`.
    pub fn as_printed<T>(program: &Program, is_ssa: bool, write: impl FnOnce(&Form) -> T) -> T {
        let promoted = is_ssa.then(|| ssa::promote(program.module.clone(), Scope::Optimizable, |_, _| {}));
        write(&Form::new(program, promoted.as_ref().unwrap_or(&program.module)))
    }

    /// Visits each item of the text, without the newline that ends it.
    pub fn for_each_item(&self, mut visit: impl FnMut(Item, &str) -> io::Result<()>) -> io::Result<()> {
        self.module
            .print_items(|item, text| visit(item, &String::from_utf8_lossy(text.strip_suffix(b"\n").unwrap_or(text))))
    }
}
