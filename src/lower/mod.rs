//! Turns the typed tree into IR, by the mechanisms that clang's code generator uses, so that the text is the same.
//!
//! [`ModuleLowering`] holds what lasts for the whole unit. `global` decides what is emitted, and when; `types`,
//! `record` and `abi` give C's types and signatures their IR forms; `constant` makes initial values; and `function`
//! lowers one body at a time. With `-g`, all of them report to `debug`.

pub mod abi;
mod aliasing;
mod asm;
mod builtins;
mod constant;
mod debug;
pub mod decisions;
mod emit;
mod function;
mod global;
mod labels;
pub mod reason;
pub mod record;
mod types;
mod variadic;

use crate::ir;
use crate::options::{CodeOptions, Contraction, Dialect};
use crate::sema::tree::{Unit, VariableId};
use crate::sema::types::Types;
use crate::source::{Diagnostics, Interner, SourceMap};
use crate::support::table::SideTable;
use crate::target::Target;

/// What a module is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Anything,
    /// A body may then be printed as soon as it is made, and have no blocks in the module.
    OnlyPrinting,
}

/// Lowers a unit that has no errors. A few errors are found only now, and the module is then of no use.
pub fn lower(
    unit: &Unit,
    interner: &Interner,
    sources: &SourceMap,
    dialect: &Dialect,
    options: &CodeOptions,
    diagnostics: &mut Diagnostics,
    purpose: Purpose,
) -> ir::Module {
    let mut own_diagnostics = diagnostics.fork();
    let mut lowering = ModuleLowering::new(unit, interner, sources, dialect, options, &mut own_diagnostics);
    let drafts = purpose == Purpose::OnlyPrinting && !lowering.expects_inlining();
    if drafts {
        // About two instructions come of three expressions.
        lowering.ir.start_drafting(unit.expressions.len() / 3 * 2);
    }
    lowering.emit_definitions();
    lowering.ir.end_drafting();
    if drafts && lowering.must_revise_bodies() {
        // That is rare, and shows only now: a function was called before its parameters were known, for example.
        drop(lowering);
        return lower(unit, interner, sources, dialect, options, diagnostics, Purpose::Anything);
    }
    lowering.finish_unit();
    let module = lowering.ir.builder.module;
    own_diagnostics.reported().iter().for_each(|diagnostic| diagnostics.report(diagnostic.clone()));
    module
}

/// A preprocessed file is named after the source that its first line marker names.
fn source_name(sources: &SourceMap) -> &[u8] {
    let file = sources.file(sources.main_file());
    let second_line = memchr::memchr(b'\n', file.text.bytes()).map_or(0, |end| end as u32 + 1);
    match file.name.as_bytes() {
        b"<stdin>" => b"-",
        name if name.ends_with(b".i") => {
            file.line_directive_at(second_line).map_or(name, |marker| marker.name.as_bytes())
        }
        name => name,
    }
}

/// The state of lowering one unit. The references are `Copy`, so they can be used while the rest is borrowed.
struct ModuleLowering<'a> {
    unit: &'a Unit,
    /// C's types. Those of the IR are in `ir.types`.
    types: &'a Types,
    target: &'a Target,
    interner: &'a Interner,
    sources: &'a SourceMap,
    dialect: &'a Dialect,
    options: &'a CodeOptions,
    diagnostics: &'a mut Diagnostics,
    ir: emit::Emitter,
    labels: labels::LabelBlocks,
    /// Where each automatic variable lives, in the function that it belongs to.
    locals: SideTable<VariableId, emit::Address>,
    lowered_types: types::LoweredTypes,
    /// By signature, callee, and the flags that the call sees, and whether it sees `alloc_size`.
    call_attributes:
        rustc_hash::FxHashMap<(usize, Option<crate::sema::tree::FunctionId>, u64, bool), ir::AttributeListId>,
    globals: global::Globals<'a>,
    literals: constant::Literals,
    debug: debug::Descriptions<'a>,
    /// There are none unless the optimizer is to use alias analysis.
    alias_nodes: Option<aliasing::AliasNodes>,
}

impl<'a> ModuleLowering<'a> {
    fn new(
        unit: &'a Unit,
        interner: &'a Interner,
        sources: &'a SourceMap,
        dialect: &'a Dialect,
        options: &'a CodeOptions,
        diagnostics: &'a mut Diagnostics,
    ) -> Self {
        let target = &unit.types.target;
        let module = ir::Module::new(source_name(sources), &target.triple, target.data_layout);
        let mut lowering = ModuleLowering {
            unit,
            types: &unit.types,
            target,
            interner,
            sources,
            dialect,
            options,
            diagnostics,
            ir: emit::Emitter { builder: ir::Builder::new(module, options.value_names) },
            labels: labels::LabelBlocks::default(),
            locals: SideTable::default(),
            lowered_types: types::LoweredTypes::default(),
            call_attributes: Default::default(),
            globals: global::Globals::default(),
            literals: constant::Literals::default(),
            debug: debug::Descriptions::default(),
            alias_nodes: (options.optimization.is_on() && options.strict_aliasing).then(Default::default),
        };
        lowering.ir.fast_math = options.fast_math;
        lowering.ir.fast_math.set(ir::FastMath::CONTRACT, options.contraction == Contraction::Fast);
        lowering
    }

    #[inline]
    fn alias_analysis(&mut self) -> Option<aliasing::AliasAnalysis<'_>> {
        let nodes = self.alias_nodes.as_mut()?;
        Some(aliasing::AliasAnalysis {
            types: self.types,
            interner: self.interner,
            standard: self.dialect.standard,
            ir: &mut self.ir,
            lowered_types: &mut self.lowered_types,
            nodes,
        })
    }
}
