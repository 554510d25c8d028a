//! The syntax phase.
