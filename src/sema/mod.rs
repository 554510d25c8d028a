//! The sema phase.
