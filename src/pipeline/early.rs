//! Lowers functions while the unit is still being read, and drops their trees.

use super::streaming::TextSink;
use super::{Goal, Options, threads};
use crate::ir::{Body, GlobalId, Module, ModuleText};
use crate::lower::{BodySink, EarlyLowering, Input};
use crate::preprocess::Preprocessed;
use crate::sema::Unit;
use crate::sema::tree::FunctionId;
use crate::source::{Diagnostics, Interner, SourceMap};
use crate::syntax::tree::{ExternalDeclaration, SpecifierKind};

/// Analysis and lowering each run best for a while on end, while their code is in the processor's caches.
const BATCH_EXPRESSIONS: usize = 8000;
/// Lowering early is more work. That pays only in a large unit, and with a second core to parse meanwhile. A debug build
/// does it always, so that every test tries it.
const EXPRESSIONS_BEFORE_START: usize = 20_000;
const STARTS_AT_ONCE: bool = cfg!(debug_assertions);

pub(super) struct Early<'a> {
    options: &'a Options,
    lowering: EarlyLowering,
    sink: Sink,
    /// Analyzed, and not yet tried.
    waiting: Vec<FunctionId>,
    waiting_expressions: usize,
}

/// Where the bodies wait for the rest of the module.
enum Sink {
    Text(TextSink),
    Bodies(Vec<(GlobalId, Body)>),
}

pub(super) enum Product {
    Text(ModuleText),
    Module(Module),
}

impl<'a> Early<'a> {
    /// Whether neither the goal nor the options need the whole tree.
    pub fn suits(options: &Options, goal: Goal) -> bool {
        let suits_goal = match goal {
            Goal::Print => STARTS_AT_ONCE || threads::can_run_two(),
            // Bitcode lists metadata in the order of its making, which must not depend on the machine.
            Goal::Lower => !options.is_inspected,
            Goal::Preprocess | Goal::Check => false,
        };
        suits_goal && EarlyLowering::suits(&options.code)
    }

    /// Without `text`, the product is a module.
    pub fn new(options: &'a Options, text: Option<TextSink>) -> Self {
        let sink = text.map_or(Sink::Bodies(Vec::new()), Sink::Text);
        Early { options, lowering: EarlyLowering::default(), sink, waiting: Vec::new(), waiting_expressions: 0 }
    }

    /// `function` has just been defined.
    pub fn add(&mut self, function: FunctionId, unit: &Unit, sources: &SourceMap) {
        self.lowering.note_definition(&unit[function], sources);
        if unit.expressions.len() < EXPRESSIONS_BEFORE_START && !STARTS_AT_ONCE {
            // This tree stays, so none before it can be dropped.
            self.waiting.clear();
            return;
        }
        self.waiting.push(function);
        self.waiting_expressions +=
            unit[function].definition.as_ref().map_or(0, |definition| definition.expression_count());
    }

    /// Whether to lower now. A tree can be dropped only while nothing that lasts lies after it.
    pub fn is_due_before(&self, next: &ExternalDeclaration) -> bool {
        let lasts = match next {
            ExternalDeclaration::Declaration(declaration) => {
                declaration.declarators.iter().any(|declarator| declarator.initializer.is_some())
            }
            ExternalDeclaration::Function(function) => {
                function.specifiers.iter().any(|specifier| matches!(specifier.kind, SpecifierKind::Inline))
            }
            ExternalDeclaration::Postponed(_) => false,
            _ => true,
        };
        !self.waiting.is_empty() && (lasts || self.waiting_expressions >= BATCH_EXPRESSIONS)
    }

    /// There must have been no error.
    pub fn lower_waiting(&mut self, unit: &mut Unit, interner: &Interner, diagnostics: &Diagnostics) {
        let input = Input::new(unit, interner, diagnostics.sources(), &self.options.dialect, &self.options.code);
        let mut lowered = Vec::new();
        for function in self.waiting.drain(..) {
            if self.lowering.lower(input, function, diagnostics.fork(), &mut self.sink) {
                lowered.push(function);
            } else {
                lowered.clear();
            }
        }
        self.waiting_expressions = 0;
        unit.forget_bodies(&lowered);
    }

    /// Returns `None` if a later declaration has outdated one of the bodies.
    pub fn finish(mut self, unit: &Unit, preprocessed: &mut Preprocessed) -> Option<Product> {
        let Preprocessed { interner, sources, diagnostics, .. } = preprocessed;
        let input = Input::new(unit, interner, sources, &self.options.dialect, &self.options.code);
        let mut module = self.lowering.finish(input, diagnostics, &mut self.sink)?;
        Some(match self.sink {
            Sink::Text(sink) => Product::Text(sink.finish(module)),
            Sink::Bodies(bodies) => {
                for (function, body) in bodies {
                    module.give_back_body(function, body);
                }
                Product::Module(module)
            }
        })
    }
}

impl BodySink for Sink {
    fn accept(&mut self, module: &Module, function: GlobalId, body: &mut Body) {
        match self {
            Sink::Text(sink) => sink.accept(module, function, body),
            Sink::Bodies(bodies) => bodies.push((function, body.take_copy())),
        }
    }
}
