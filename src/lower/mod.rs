//! The lower phase.
