//! A program's module in one of its two forms, with variables in memory or promoted to SSA values.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::explain::Program;
use crate::explain::why::Surroundings;
use crate::ir::ssa::{self, Scope};
use crate::ir::{self, Body, GlobalId, Item, Metadata, MetadataNode, Module, NodeId, TextView};
use crate::sema::types::{FieldId, RecordId};

pub struct Form<'a> {
    pub program: &'a Program<'a>,
    pub module: &'a ir::Module,
    pub text_view: TextView<'a>,
    pub node_roles: NodeRoles<'a>,
    /// The C record behind each named struct type.
    pub records: FxHashMap<ir::Type, RecordId>,
    pub fields: FxHashMap<(ir::Type, u32), Vec<FieldId>>,
    /// Those of the function that was asked about last.
    surroundings: RefCell<Option<(GlobalId, Rc<Surroundings>)>>,
}

impl<'a> Form<'a> {
    pub fn new(program: &'a Program, module: &'a ir::Module) -> Form<'a> {
        let records = program.decisions.records.iter().map(|(id, layout)| (layout.ty, *id)).collect();
        Form {
            program,
            module,
            text_view: module.text_view(),
            node_roles: node_roles(module),
            records,
            fields: program.fields_by_element(),
            surroundings: RefCell::default(),
        }
    }

    /// Hands `write` the module that the compiler would print, with or without `--ssa`.
    pub fn as_printed<T>(program: &Program, is_ssa: bool, write: impl FnOnce(&Form) -> T) -> T {
        let promoted = is_ssa.then(|| ssa::promote(program.module.clone(), Scope::Optimizable, |_, _| {}));
        write(&Form::new(program, promoted.as_ref().unwrap_or(program.module)))
    }

    pub fn surroundings(&self, function: GlobalId, body: &Body) -> Rc<Surroundings> {
        let mut last = self.surroundings.borrow_mut();
        last.take_if(|(other, _)| *other != function);
        let find = || (function, Rc::new(Surroundings::of(self.program, self.program.function_of(function), body)));
        Rc::clone(&last.get_or_insert_with(find).1)
    }

    /// Visits each item of the text, without the newline that ends it.
    pub fn for_each_item(&self, mut visit: impl FnMut(Item, &str) -> io::Result<()>) -> io::Result<()> {
        self.module
            .print_items(|item, text| visit(item, &String::from_utf8_lossy(text.strip_suffix(b"\n").unwrap_or(text))))
    }
}

/// What each metadata node is part of: the name of an attachment, such as `tbaa`, or of a list.
type NodeRoles<'a> = FxHashMap<NodeId, &'a str>;

fn node_roles(module: &Module) -> NodeRoles<'_> {
    let mut pending = Vec::new();
    for (name, nodes) in module.metadata.named() {
        pending.extend(nodes.iter().map(|&node| (node, name.as_str())));
    }
    for body in module.globals().filter_map(|(_, global)| global.body()) {
        let attachments = body.all_instructions().flat_map(|id| body.attachments(id));
        pending.extend(attachments.map(|&(kind, node)| (node, kind.keyword())));
    }
    let mut roles = NodeRoles::default();
    while let Some((node, role)) = pending.pop() {
        if let (None, MetadataNode::Tuple(operands)) = (roles.insert(node, role), &module.metadata[node]) {
            for &operand in operands.iter() {
                if let Metadata::Node(operand) = operand {
                    pending.push((operand, role));
                }
            }
        }
    }
    roles
}
