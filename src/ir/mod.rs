//! The ir phase.
