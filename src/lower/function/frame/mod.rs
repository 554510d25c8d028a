//! The function's own memory: its entry and exit, its variables, and how long each of them lives.

mod constant_fill;
pub mod epilogue;
pub mod lifetime;
mod local;
mod prologue;
pub mod variable_length;
