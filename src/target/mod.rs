//! The target phase.
