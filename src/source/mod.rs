//! The source phase.
