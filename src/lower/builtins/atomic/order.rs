//! Turns a C memory order into LLVM's. An order that is not constant becomes a `switch` over every valid one.

use crate::ir::{self, AtomicOrdering, AtomicOrdering::*, BlockId, Value};
use crate::lower::builtins::BuiltinCall;

/// The orders that an operation allows, and the shape that clang gives the choice between them.
#[derive(Clone, Copy)]
pub(super) struct Orders {
    allowed: &'static [AtomicOrdering],
    /// Follows the name of each block.
    suffix: &'static str,
    /// The block where the cases meet is made before them, and `memory_order_relaxed` has a case of its own.
    is_for_flag: bool,
}

impl Orders {
    pub const ANY: Orders = Orders::of(&[Monotonic, Acquire, Release, AcquireRelease, SequentiallyConsistent]);
    pub const LOAD: Orders = Orders::of(&[Monotonic, Acquire, SequentiallyConsistent]);
    pub const STORE: Orders = Orders::of(&[Monotonic, Release, SequentiallyConsistent]);
    pub const FENCE: Orders = Orders::of(&[Acquire, Release, AcquireRelease, SequentiallyConsistent]);
    pub const FAILURE: Orders = Orders { suffix: "_fail", ..Orders::LOAD };
    pub const SET_FLAG: Orders = Orders { is_for_flag: true, ..Orders::ANY };
    pub const CLEAR_FLAG: Orders = Orders { is_for_flag: true, ..Orders::STORE };

    const fn of(allowed: &'static [AtomicOrdering]) -> Orders {
        Orders { allowed, suffix: "", is_for_flag: false }
    }

    /// An order that is not allowed is undefined behaviour. clang then relaxes some operations, and leaves out the rest.
    fn constant(self, order: u128) -> Option<AtomicOrdering> {
        let ordering = self.allowed.iter().copied().find(|&ordering| describe(ordering).1.contains(&order));
        ordering.or((self.is_for_flag || !self.suffix.is_empty()).then_some(Monotonic))
    }
}

/// The name of an ordering's block, and the values of `memory_order` that mean it.
fn describe(ordering: AtomicOrdering) -> (&'static str, &'static [u128]) {
    match ordering {
        Monotonic => ("monotonic", &[0]),
        Acquire => ("acquire", &[1, 2]),
        Release => ("release", &[3]),
        AcquireRelease => ("acqrel", &[4]),
        SequentiallyConsistent => ("seqcst", &[5]),
    }
}

impl BuiltinCall<'_, '_, '_> {
    /// Runs `emit` for each ordering that `order` may stand for. Returns what it gave, with the block where it ended.
    pub(super) fn for_each_ordering<T>(
        &mut self,
        order: Value,
        orders: Orders,
        mut emit: impl FnMut(&mut Self, AtomicOrdering) -> T,
    ) -> Vec<(T, Option<BlockId>)> {
        if let Some(order) = self.ir().as_unsigned(order) {
            return match orders.constant(order) {
                Some(ordering) => vec![(emit(self, ordering), None)],
                None => Vec::new(),
            };
        }
        let early_end = if orders.is_for_flag { Some(self.ir().appended_block("atomic.continue")) } else { None };
        let name = |ordering| [describe(ordering).0, orders.suffix].concat();
        let cases: Vec<_> =
            orders.allowed.iter().map(|&ordering| (ordering, self.ir().appended_block(&name(ordering)))).collect();
        let end = early_end.unwrap_or_else(|| self.ir().appended_block("atomic.continue"));
        let switch = self.ir().switch(order, if cases[0].0 == Monotonic { cases[0].1 } else { end });
        let mut results = Vec::new();
        for (ordering, block) in cases {
            for &value in describe(ordering).1.iter().filter(|&&value| value != 0 || orders.is_for_flag) {
                let value = self.ir().integer(ir::Type::I32, value as i128);
                self.ir().add_case(switch, value, block);
            }
            self.ir().position_at_end(block);
            results.push((emit(self, ordering), self.ir().current_block()));
            self.ir().branch(end);
        }
        self.ir().position_at_end(end);
        results
    }
}
