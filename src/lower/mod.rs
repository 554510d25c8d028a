//! Turns the typed tree into IR, by the mechanisms that clang's code generator uses, so that the text is the same.
//!
//! `global` decides which definitions are emitted, and when. `function` walks one body at a time, with the help of
//! `builtins`, `asm` and `variadic`, and builds it through `emit`.
//!
//! What outlasts a body is in [`ModuleLowering`]. It is reached through these parts, each of which borrows only the
//! state that it changes. Apart from errors and `static` locals, they are all that a body adds to the module.
//!
//! | Part | Folder | Adds to the module |
//! |---|---|---|
//! | `type_lowering()` | `types`, `record`, `abi` | named structs, and function types |
//! | `attributes()` | `attributes` | lists of attributes |
//! | `symbols()` | `symbols` | declarations, at their first use |
//! | `constants()` | `constant` | the globals of literals, and the symbols whose addresses they hold |
//! | `debug_info()` | `debug` | debug metadata |
//! | `alias_analysis()` | `aliasing` | `!tbaa` nodes |

pub mod abi;
mod aliasing;
mod asm;
mod attributes;
mod builtins;
mod constant;
mod debug;
pub mod decisions;
pub mod emit;
mod function;
mod global;
mod input;
mod progress;
pub mod reason;
pub mod record;
mod symbols;
mod types;
mod variadic;

use self::aliasing::{AliasAnalysis, AliasNodes};
use self::attributes::{AttributeLowering, LoweredAttributes};
use self::constant::{ConstantLowering, Literals};
use self::debug::{DebugInfo, DebugState};
use self::emit::{Address, Emitter};
use self::global::Definitions;
pub(crate) use self::global::{BodySink, EarlyLowering};
pub(crate) use self::input::Input;
use self::progress::Progress;
use self::symbols::{SymbolTable, Symbols};
use self::types::{LoweredTypes, TypeLowering};
use crate::ir;
use crate::options::{CodeOptions, Dialect};
use crate::sema::tree::{Unit, VariableId};
use crate::sema::types::Types;
use crate::source::{Diagnostics, Interner, SourceMap};
use crate::support::table::SideTable;

/// Lowers a unit that has no errors. A few errors are found only now, and the module is then of no use.
///
/// The bodies that `sink` takes are missing from the module, which is then only good for completing what the sink made.
pub(crate) fn lower(
    unit: &Unit,
    interner: &Interner,
    sources: &SourceMap,
    dialect: &Dialect,
    options: &CodeOptions,
    diagnostics: &mut Diagnostics,
    sink: Option<&mut (dyn BodySink + 'static)>,
) -> ir::Module {
    let mut lowering = ModuleLowering::new(Input::new(unit, interner, sources, dialect, options), diagnostics);
    if let Some(sink) = sink {
        lowering.stream_to(sink);
    }
    lowering.emit_unit();
    lowering.ir.builder.module
}

/// The state of lowering one unit.
struct ModuleLowering<'a> {
    input: Input<'a>,
    unit: &'a Unit,
    types: &'a Types,
    diagnostics: &'a mut Diagnostics,
    ir: Emitter,
    /// Where each automatic variable lives. One table serves all functions, because it is indexed by the unit's ids.
    locals: SideTable<VariableId, Address>,
    lowered_types: LoweredTypes,
    lowered_attributes: LoweredAttributes,
    symbol_table: SymbolTable,
    literals: Literals,
    debug: Option<Box<DebugState<'a>>>,
    alias_nodes: Option<AliasNodes>,
    definitions: Definitions<'a>,
}

impl<'a> ModuleLowering<'a> {
    fn new(input: Input<'a>, diagnostics: &'a mut Diagnostics) -> Self {
        ModuleLowering::resume(input, diagnostics, Progress::new(&input))
    }

    #[inline]
    fn type_lowering(&mut self) -> TypeLowering<'_> {
        TypeLowering::new(&self.input, &mut self.ir.types, &mut self.lowered_types)
    }

    #[inline]
    fn attributes(&mut self) -> AttributeLowering<'_> {
        AttributeLowering::new(&self.input, &mut self.ir, &mut self.lowered_types, &mut self.lowered_attributes)
    }

    #[inline]
    fn symbols(&mut self) -> Symbols<'_, 'a> {
        Symbols {
            input: &self.input,
            unit: self.unit,
            types: self.types,
            ir: &mut self.ir,
            lowered_types: &mut self.lowered_types,
            lowered_attributes: &mut self.lowered_attributes,
            table: &mut self.symbol_table,
        }
    }

    #[inline]
    fn constants(&mut self) -> ConstantLowering<'_, 'a> {
        ConstantLowering { unit: self.unit, types: self.types, module: self }
    }

    /// `None` without `-g`.
    #[inline]
    fn debug_info(&mut self) -> Option<DebugInfo<'_, 'a>> {
        let state = self.debug.as_deref_mut()?;
        Some(DebugInfo {
            input: &self.input,
            unit: self.unit,
            types: self.types,
            ir: &mut self.ir,
            lowered_types: &mut self.lowered_types,
            state,
        })
    }

    /// `None` unless the optimizer is to use the types of accesses.
    #[inline]
    fn alias_analysis(&mut self) -> Option<AliasAnalysis<'_>> {
        let nodes = self.alias_nodes.as_mut()?;
        Some(AliasAnalysis {
            input: &self.input,
            types: self.types,
            ir: &mut self.ir,
            lowered_types: &mut self.lowered_types,
            nodes,
        })
    }
}
