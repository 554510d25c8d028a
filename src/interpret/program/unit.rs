//! One source file, compiled for the interpreter.

use std::path::Path;

use rustc_hash::FxHashMap;

use crate::ir::{self, GlobalId};
use crate::lower::decisions::Decisions;
use crate::lower::reason::Subject;
use crate::options::{CodeOptions, Optimization, Standard};
use crate::pipeline::{self, Compilation, Compiled, Goal, Options};
use crate::sema::tree::{self, Entity, ExprId, VariableId};
use crate::sema::types::{Type, Types};
use crate::source::{Interner, SourceMap};
use crate::support::table::SideTable;

/// A source file that is ready to be [linked](super::Program::link).
///
/// It is compiled with the portable headers in place of the system's, and without optimization. Its IR is that of `-O0`
/// with lifetime markers, and with calls of `minicc.*` for what else C says and clang's IR leaves out.
pub struct Unit {
    compiled: Compiled,
    pub(in crate::interpret) entities: FxHashMap<GlobalId, Entity>,
    /// Filled in by linking.
    pub(in crate::interpret) addresses: SideTable<GlobalId, u64>,
    /// C89 defines a left shift by its bits, whatever the sign.
    pub(in crate::interpret) checks_signed_shifts: bool,
}

impl Unit {
    /// Compiles `source`, the contents of the file called `name`. The error holds the diagnostics.
    pub fn compile(
        name: impl AsRef<Path>,
        source: impl Into<Vec<u8>>,
        options: &Options,
    ) -> Result<Unit, Box<Compilation>> {
        let options = Unit::options_for(options);
        let checked = pipeline::run(name.as_ref(), source.into(), &options, Goal::Check);
        let (compiled, Decisions { entities, .. }) = checked.lower_with_facts(&options)?;
        let checks_signed_shifts = options.dialect.standard >= Standard::C99;
        Ok(Unit { compiled, entities, addresses: SideTable::default(), checks_signed_shifts })
    }

    /// What is left of `options` when a program is compiled to be run.
    pub(crate) fn options_for(options: &Options) -> Options {
        let mut options = options.clone().with_portable_headers();
        options.code = CodeOptions {
            value_names: true,
            llvm_passes: false,
            reverses_evaluation: options.code.reverses_evaluation,
            common: options.code.common,
            contraction: options.code.contraction,
            ..CodeOptions::new(&options.target, Optimization::O0)
        };
        options
    }

    /// The IR that is run, with the warnings and the source positions.
    pub fn compiled(&self) -> &Compiled {
        &self.compiled
    }

    pub(in crate::interpret) fn module(&self) -> &ir::Module {
        &self.compiled
    }

    pub(in crate::interpret) fn tree(&self) -> &tree::Unit {
        self.compiled.tree()
    }

    pub(in crate::interpret) fn types(&self) -> &Types {
        &self.tree().types
    }

    pub(in crate::interpret) fn sources(&self) -> &SourceMap {
        self.compiled.compilation().sources()
    }

    pub(in crate::interpret) fn interner(&self) -> &Interner {
        &self.compiled.compilation().preprocessed.interner
    }

    pub(in crate::interpret) fn variable_name(&self, variable: VariableId) -> Option<&str> {
        Some(self.interner().text(self.tree()[variable].name?))
    }

    /// The type in backticks.
    pub(in crate::interpret) fn quote_type(&self, ty: Type) -> String {
        format!("`{}`", self.types().spell(ty, self.interner()))
    }
}

/// The expression that an instruction was made for.
pub fn expression_of(instruction: &ir::Instruction) -> Option<ExprId> {
    if let Subject::Expression(expr) = Subject::of(instruction) { Some(expr) } else { None }
}
