//! The three families of atomic builtins: `__c11_atomic_*`, `__atomic_*` and `__sync_*`.

use super::{NONE, NOTHROW, polymorphic, row};
use crate::sema::builtins::AtomicOperation::*;
use crate::sema::builtins::Slot::*;
use crate::sema::builtins::{AtomicFamily, AtomicOperation, AtomicSupport, Builtin, Kind, UpdateOperator};

pub(super) fn find(name: &str) -> Option<Builtin> {
    let name = name.strip_prefix("__")?;
    support(name).or_else(|| {
        let (family, operation) = (name.strip_prefix("c11_atomic_").and_then(c11))
            .or_else(|| name.strip_prefix("atomic_").and_then(gnu))
            .or_else(|| name.strip_prefix("sync_").and_then(sync))?;
        Some(polymorphic(Kind::Atomic(family, operation), NONE))
    })
}

fn support(name: &str) -> Option<Builtin> {
    let fence = |is_for_signals| (row(Void, &[Int], NOTHROW), AtomicSupport::Fence { is_for_signals });
    let size_and_object = row(Bool, &[Size, ConstVolatilePointer], NOTHROW);
    let (builtin, operation) = match name {
        "atomic_thread_fence" | "c11_atomic_thread_fence" => fence(false),
        "atomic_signal_fence" | "c11_atomic_signal_fence" => fence(true),
        "sync_synchronize" => (row(Void, &[], NOTHROW), AtomicSupport::Synchronize),
        "atomic_test_and_set" => (row(Bool, &[VolatilePointer, Int], NOTHROW), AtomicSupport::TestAndSet),
        "atomic_clear" => (row(Void, &[VolatilePointer, Int], NOTHROW), AtomicSupport::Clear),
        "c11_atomic_is_lock_free" => (row(Bool, &[Size], NOTHROW), AtomicSupport::IsLockFree),
        "atomic_is_lock_free" => (size_and_object, AtomicSupport::IsLockFree),
        "atomic_always_lock_free" => (size_and_object, AtomicSupport::AlwaysLockFree),
        _ => return None,
    };
    Some(builtin.is(Kind::AtomicSupport(operation)))
}

fn c11(name: &str) -> Option<(AtomicFamily, AtomicOperation)> {
    let operation = match name {
        "init" => Initialize,
        "load" => Load,
        "store" => Store,
        "exchange" => Exchange,
        "compare_exchange_strong" => CompareExchange { is_weak: Some(false) },
        "compare_exchange_weak" => CompareExchange { is_weak: Some(true) },
        _ => update(name.strip_prefix("fetch_")?, false)?,
    };
    Some((AtomicFamily::C11, operation))
}

fn gnu(name: &str) -> Option<(AtomicFamily, AtomicOperation)> {
    let (stem, family) =
        name.strip_suffix("_n").map_or((name, AtomicFamily::GnuByAddress), |stem| (stem, AtomicFamily::Gnu));
    Some(match stem {
        "load" => (family, Load),
        "store" => (family, Store),
        "exchange" => (family, Exchange),
        "compare_exchange" => (family, CompareExchange { is_weak: None }),
        _ => (AtomicFamily::Gnu, fetch_before_or_after(name, "fetch_", "_fetch")?),
    })
}

fn sync(name: &str) -> Option<(AtomicFamily, AtomicOperation)> {
    // The object's type decides the size, whatever a suffix says.
    let name = ["_1", "_2", "_4", "_8", "_16"].iter().find_map(|size| name.strip_suffix(size)).unwrap_or(name);
    let operation = match name {
        "val_compare_and_swap" => CompareAndSwap { gives_old_value: true },
        "bool_compare_and_swap" => CompareAndSwap { gives_old_value: false },
        "lock_test_and_set" | "swap" => Exchange,
        "lock_release" => Release,
        "max_and_fetch" | "min_and_fetch" => return None,
        _ => fetch_before_or_after(name, "fetch_and_", "_and_fetch")?,
    };
    Some((AtomicFamily::Sync, operation))
}

fn fetch_before_or_after(name: &str, before: &str, after: &str) -> Option<AtomicOperation> {
    match name.strip_prefix(before) {
        Some(operator) => update(operator, false),
        None => update(name.strip_suffix(after)?, true),
    }
}

fn update(operator: &str, gives_new_value: bool) -> Option<AtomicOperation> {
    let operator = match operator {
        "add" => UpdateOperator::Add,
        "sub" => UpdateOperator::Subtract,
        "and" => UpdateOperator::And,
        "or" => UpdateOperator::Or,
        "xor" => UpdateOperator::Xor,
        "nand" => UpdateOperator::Nand,
        "max" => UpdateOperator::Max,
        "min" => UpdateOperator::Min,
        _ => return None,
    };
    Some(Update { operator, gives_new_value })
}
