//! The pragmas that act on declarations and statements.

use rustc_hash::FxHashMap;

use super::attributes::visibility_named;
use crate::preprocess::{LoopHint, Pragma, PragmaKind};
use crate::sema::Analyzer;
use crate::sema::scope::Meaning;
use crate::sema::tree::{
    AttributeFlags, Attributes, Cause, Defined, Entity, FloatMode, Linkage, Storage, Variable, Visibility,
};
use crate::source::{Span, Symbol};
use crate::syntax::tree::Name;

#[derive(Default)]
pub(in crate::sema) struct PragmaState {
    pub has_ms_layout: bool,
    pub is_optimization_off: bool,
    pub float_mode: FloatMode,
    /// Waiting for the next statement, which must be a loop.
    pub loop_hints: Vec<(LoopHint, Span)>,
    visibility: Option<Visibility>,
    function_target: Option<Symbol>,
    /// What `weak` and `redefine_extname` said of names that are not declared yet.
    promised: FxHashMap<Symbol, Attributes>,
    /// Each `weak NAME = TARGET`.
    weak_aliases: Vec<(Name, Symbol)>,
    /// The index of the first of those for each name.
    weak_alias_index: FxHashMap<Symbol, usize>,
}

impl Analyzer<'_> {
    pub(in crate::sema) fn pragma(&mut self, pragma: &Pragma) {
        let interner = self.interner;
        let state = &mut self.pragma_state;
        match pragma.kind {
            PragmaKind::Pack(_) => {}
            PragmaKind::DependentLibrary(name) => self.unit.dependent_libraries.push(interner.bytes(name).into()),
            PragmaKind::MsStruct(is_on) => state.has_ms_layout = is_on,
            PragmaKind::Optimize(is_on) => state.is_optimization_off = !is_on,
            PragmaKind::FunctionTarget(features) => {
                state.function_target = features;
                if let Some(features) = features {
                    self.check_target_attribute(interner.text(features), pragma.span);
                }
            }
            PragmaKind::Visibility(name) => {
                state.visibility = name.and_then(|name| visibility_named(interner.text(name)))
            }
            PragmaKind::FpContract(contraction) => {
                self.set_float_mode(FloatMode { contraction, ..self.pragma_state.float_mode })
            }
            PragmaKind::ComplexLimitedRange(is_on) => {
                self.set_float_mode(FloatMode { has_limited_complex_range: is_on, ..self.pragma_state.float_mode });
            }
            PragmaKind::EnvironmentAccess(is_on) => {
                self.set_float_mode(FloatMode { has_environment_access: Some(is_on), ..self.pragma_state.float_mode });
            }
            PragmaKind::Loop(_) if self.body.is_none() => {
                self.report.error(pragma.span, "this pragma must precede a loop")
            }
            PragmaKind::Loop(hint) => state.loop_hints.push((hint, pragma.span)),
            PragmaKind::Weak { name, target: Some(target) } => {
                state.weak_alias_index.entry(name).or_insert(state.weak_aliases.len());
                state.weak_aliases.push((Name { symbol: name, span: pragma.span }, target));
                if self.linked.get(name).is_some() && self.linked.get(target).is_some() {
                    self.amend(name, weak());
                }
            }
            PragmaKind::Weak { name, target: None } => self.amend(name, weak()),
            PragmaKind::RedefineExtname { name, link_name } => {
                if !self.linked.get(name).is_some_and(|&entity| self.is_name_settled(entity)) {
                    let mut attributes = Attributes::default();
                    attributes.values_mut().asm_label = Some(interner.text(link_name).to_owned());
                    self.amend(name, attributes);
                }
            }
            PragmaKind::Unused(name) => {
                if let Some(Meaning::Variable(variable, _)) = self.scopes.ordinary.get(name) {
                    self.unit.variables[variable].attributes.flags |= AttributeFlags::UNUSED;
                }
            }
        }
    }

    /// Adds to the latest declaration of `name`, or else to its first one.
    fn amend(&mut self, name: Symbol, attributes: Attributes) {
        match self.linked.get(name) {
            Some(&entity) => self.unit.add_attributes(entity, attributes, Cause::Pragma),
            None => self.pragma_state.promised.entry(name).or_default().merge(attributes),
        }
    }

    /// Whether the entity's symbol is already in the output, so that it cannot be renamed.
    fn is_name_settled(&self, entity: Entity) -> bool {
        let is_tentative = matches!(entity, Entity::Variable(id) if self.unit[id].defined == Defined::Tentatively);
        self.unit.is_defined(entity) && !is_tentative
            || self.unit.first_use(entity).is_some_and(|event| !self.unit.timeline.viewpoint(event).is_deferred())
    }

    /// Adds what earlier pragmas say of a name with external linkage that is being declared.
    pub(super) fn add_pragma_attributes(&mut self, entity: Entity, name: Symbol, attributes: &mut Attributes) {
        if let Some(promised) = self.pragma_state.promised.remove(&name) {
            attributes.merge(promised);
        }
        if let Some(visibility) = self.pragma_state.visibility
            && self.unit.attributes(entity).values().visibility.is_none()
        {
            attributes.values_mut().visibility.get_or_insert(visibility);
        }
    }

    /// Gives a function that is being declared the `target` of `#pragma clang attribute`.
    #[inline]
    pub(super) fn add_pragma_target(&self, attributes: &mut Attributes) {
        if let Some(features) = self.pragma_state.function_target {
            attributes.values_mut().target.get_or_insert_with(|| self.text(features).to_owned());
        }
    }

    pub(super) fn check_target_attribute(&mut self, features: &str, span: Span) {
        if let Some(part) = self.unit.types.target.unknown_in_attribute(features) {
            self.report.error(span, format!("'{part}' in the 'target' attribute is not supported"));
        }
    }

    /// Declares the aliases of `#pragma weak`, now that their targets are known.
    pub(in crate::sema) fn apply_pending_pragmas(&mut self) {
        for (name, target) in std::mem::take(&mut self.pragma_state.weak_aliases) {
            let Some(alias) = self.declare_weak_alias(name, target) else { continue };
            if self.unit.attributes(alias).values().alias.is_some() {
                continue;
            }
            let mut attributes = weak();
            attributes.values_mut().alias = Some(self.text(target).to_owned());
            self.add_entity_attributes(alias, attributes, name);
        }
    }

    /// `#pragma weak NAME = TARGET` declares its name as soon as the target is declared.
    pub(in crate::sema) fn weak_alias_named(&mut self, name: Symbol) -> Option<Meaning> {
        let &(name, target) = self.pragma_state.weak_aliases.get(*self.pragma_state.weak_alias_index.get(&name)?)?;
        Some(match self.declare_weak_alias(name, target)? {
            Entity::Function(id) => Meaning::Function(id, self.unit[id].ty),
            Entity::Variable(id) => Meaning::Variable(id, self.unit[id].ty),
        })
    }

    /// Unless the program has declared it, the alias takes the type of its target.
    fn declare_weak_alias(&mut self, name: Name, target: Symbol) -> Option<Entity> {
        let alias = match (self.linked.get(name.symbol), *self.linked.get(target)?) {
            (Some(&declared), _) => declared,
            (None, Entity::Function(id)) => {
                Entity::Function(self.add_function(name, self.unit[id].ty, Linkage::External))
            }
            (None, Entity::Variable(id)) => {
                let variable = Variable::new(Some(name.symbol), name.span, self.unit[id].ty, Storage::Global);
                Entity::Variable(self.unit.variables.push(Variable { linkage: Linkage::External, ..variable }))
            }
        };
        self.linked.insert(name.symbol, alias);
        self.amend(name.symbol, weak());
        Some(alias)
    }
}

fn weak() -> Attributes {
    let mut attributes = Attributes::default();
    attributes.flags |= AttributeFlags::WEAK;
    attributes
}
