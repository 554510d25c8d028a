//! LLVM's attributes: `call` makes those that a function shares with its calls, and `function` the rest.

mod call;
mod function;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::input::Input;
use super::types::{LoweredTypes, TypeLowering};
use crate::ir::{self, AttributeListId, AttributeSetId, GlobalId};
use crate::sema::tree::{FunctionId, Unit, Viewpoint};
use crate::sema::types::Types;
use crate::support::table::SideTable;
use crate::target::Target;

#[derive(Default)]
pub(super) struct LoweredAttributes {
    calls: FxHashMap<call::CallKey, AttributeListId>,
    /// What each function's attributes become with those from options, and then with a vector width.
    with_options: SideTable<AttributeSetId, AttributeSetId>,
    with_width: FxHashMap<(AttributeSetId, u64), AttributeSetId>,
    /// The function that each global was declared as, which may be an alias of it, and the viewpoint at that time.
    declared_from: SideTable<GlobalId, (FunctionId, Viewpoint)>,
    /// By the text of a `target` attribute.
    targets: FxHashMap<String, Arc<Target>>,
}

/// Adds lists of attributes to the module, and gives them to its functions.
pub(super) struct AttributeLowering<'v> {
    input: &'v Input<'v>,
    unit: &'v Unit,
    types: &'v Types,
    ir: &'v mut ir::Module,
    lowered_types: &'v mut LoweredTypes,
    lowered: &'v mut LoweredAttributes,
}

impl<'v> AttributeLowering<'v> {
    #[inline]
    pub fn new(
        input: &'v Input<'v>,
        ir: &'v mut ir::Module,
        lowered_types: &'v mut LoweredTypes,
        lowered: &'v mut LoweredAttributes,
    ) -> Self {
        AttributeLowering { input, unit: input.unit, types: input.types, ir, lowered_types, lowered }
    }

    /// The target of a function that has the `target` attribute.
    pub fn own_target(&mut self, function: FunctionId) -> Option<Arc<Target>> {
        let attribute = self.input.attributes_of(function).values().target.as_ref()?;
        if !self.lowered.targets.contains_key(attribute) {
            self.lowered.targets.insert(attribute.clone(), Arc::new(self.input.target.with_attribute(attribute)));
        }
        self.lowered.targets.get(attribute).cloned()
    }

    fn type_lowering(&mut self) -> TypeLowering<'_> {
        TypeLowering::new(self.input, &mut self.ir.types, self.lowered_types)
    }
}
