//! The state of lowering that outlasts a function. It borrows nothing, so the unit can grow meanwhile.

use super::ModuleLowering;
use super::aliasing::AliasNodes;
use super::attributes::LoweredAttributes;
use super::constant::Literals;
use super::emit::{Address, Emitter};
use super::global::Definitions;
use super::input::{Input, source_name};
use super::symbols::SymbolTable;
use super::types::LoweredTypes;
use crate::ir;
use crate::options::Contraction;
use crate::sema::tree::VariableId;
use crate::source::Diagnostics;
use crate::support::table::SideTable;

pub(super) struct Progress {
    ir: Emitter,
    locals: SideTable<VariableId, Address>,
    lowered_types: LoweredTypes,
    lowered_attributes: LoweredAttributes,
    symbol_table: SymbolTable,
    literals: Literals,
    alias_nodes: Option<AliasNodes>,
}

impl Progress {
    pub fn new(input: &Input) -> Progress {
        let Input { target, options, .. } = input;
        let module = ir::Module::new(source_name(input.sources), &target.triple, target.data_layout, target.clang);
        let mut builder = ir::Builder::new(module, options.value_names);
        builder.fast_math = options.fast_math;
        builder.fast_math.set(ir::FastMath::CONTRACT, options.contraction == Contraction::Fast);
        Progress::with(input, Emitter::new(builder))
    }

    /// For bodies that are lowered early.
    pub fn provisional(input: &Input) -> Progress {
        let mut progress = Progress { lowered_types: LoweredTypes::provisional(), ..Progress::new(input) };
        progress.ir.make_provisional();
        progress
    }

    /// As if nothing had been lowered, except that all that the early bodies refer to keeps its id.
    pub fn settled(mut self, input: &Input) -> Progress {
        self.ir.settle();
        let lowered_types = self.lowered_types.settled();
        Progress { lowered_types, literals: self.literals.settled(), ..Progress::with(input, self.ir) }
    }

    fn with(input: &Input, ir: Emitter) -> Progress {
        let tracks_aliasing = input.options.optimization.is_on() && input.options.strict_aliasing;
        Progress {
            ir,
            locals: SideTable::default(),
            lowered_types: LoweredTypes::default(),
            lowered_attributes: LoweredAttributes::default(),
            symbol_table: SymbolTable::default(),
            literals: Literals::default(),
            alias_nodes: tracks_aliasing.then(AliasNodes::default),
        }
    }
}

impl<'a> ModuleLowering<'a> {
    pub(super) fn resume(input: Input<'a>, diagnostics: &'a mut Diagnostics, progress: Progress) -> Self {
        let Progress { ir, locals, lowered_types, lowered_attributes, symbol_table, literals, alias_nodes } = progress;
        ModuleLowering {
            input,
            unit: input.unit,
            types: input.types,
            diagnostics,
            ir,
            locals,
            lowered_types,
            lowered_attributes,
            symbol_table,
            literals,
            debug: None,
            alias_nodes,
            definitions: Definitions::default(),
        }
    }

    pub(super) fn suspend(self) -> Progress {
        // Every field is named: what an early body adds to a new one must be replayed, or must leave it for the end.
        let ModuleLowering {
            input: _,
            unit: _,
            types: _,
            diagnostics: _,
            ir,
            locals,
            lowered_types,
            lowered_attributes,
            symbol_table,
            literals,
            debug: _,
            alias_nodes,
            definitions: _,
        } = self;
        Progress { ir, locals, lowered_types, lowered_attributes, symbol_table, literals, alias_nodes }
    }
}
