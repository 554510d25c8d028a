//! The driver phase.
