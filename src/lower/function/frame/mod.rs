//! The function's own memory: its entry and exit, its variables, and how long each of them lives.

pub mod bypassed;
pub mod epilogue;
mod filling;
mod local;
mod prologue;
pub mod variable_length;
