//! The alignment that `assume_aligned` and `alloc_align` promise for the result of a call.

use smallvec::SmallVec;

use super::argument::CallArgument;
use crate::ir::{Align, AttributeListId, Value};
use crate::lower::emit::Emitter;
use crate::lower::function::RValue;
use crate::sema::tree::Attributes;

/// The result is `offset` bytes past a multiple of `alignment`.
#[derive(Clone, Copy)]
pub(super) struct PromisedAlignment {
    alignment: Value,
    offset: u64,
}

#[inline]
pub(super) fn find(
    ir: &mut Emitter,
    callee: &Attributes,
    arguments: &[CallArgument],
) -> SmallVec<[PromisedAlignment; 2]> {
    let mut promises = SmallVec::new();
    if let Some((alignment, offset)) = callee.values().assume_aligned {
        promises.push(PromisedAlignment { alignment: ir.size_value(alignment), offset });
    }
    if let Some(index) = callee.values().alloc_align
        && let Some(&CallArgument::Value(RValue::Scalar(alignment))) = arguments.get(index as usize)
    {
        promises.push(PromisedAlignment { alignment, offset: 0 });
    }
    promises
}

impl PromisedAlignment {
    /// Adds the promise to the attributes of the call, if an attribute can say it.
    pub fn add_to(self, ir: &mut Emitter, attributes: AttributeListId) -> AttributeListId {
        let Some(align) = self.as_attribute(ir) else { return attributes };
        ir.attributes.change_result(attributes, |set| set.align = set.align.max(Some(align)))
    }

    /// Makes the promise with `llvm.assume`, unless an attribute has made it.
    pub fn assume(self, ir: &mut Emitter, result: Value) {
        if self.as_attribute(ir).is_none() {
            let size_type = ir.size_type();
            let offset = if self.offset == 0 { None } else { Some(ir.size_value(self.offset)) };
            let alignment = ir.integer_cast(self.alignment, size_type, false, "casted.align");
            ir.assume_aligned(result, alignment, offset);
        }
    }

    fn as_attribute(self, ir: &Emitter) -> Option<Align> {
        let bytes = ir.as_unsigned(self.alignment)?;
        if bytes.is_power_of_two() && self.offset == 0 { Some(Align::from_bytes(bytes as u64)) } else { None }
    }
}
