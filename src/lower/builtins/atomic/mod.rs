//! The atomic builtins. `builtin` lowers `__c11_atomic_*` and `__atomic_*`, `sync` the older `__sync_*` and the fences,
//! and `order` turns a memory order into LLVM's.

mod builtin;
mod order;
mod sync;
