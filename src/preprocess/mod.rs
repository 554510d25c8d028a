//! The preprocess phase.
