//! Reads a gcc-style command line, which no argument library can: `-MD` is one flag, and `-DM` a flag and its value.
//!
//! Every flag that minicc honours is a row of one `table`, which also gives `--help`, the manual page and the shell completions. The command
//! and the library both get their options here, so the same flags give the same IR. Nothing here reads a file or the
//! environment.

mod arguments;
mod back_end;
mod clang_flags;
mod flag;
mod floating_point;
mod front_end;
mod invocation;
mod machine;
mod options;
mod products;
mod settle;
mod table;
mod values;

pub use arguments::{Argument, Meaning, all_flags, parse, split, typeable_words};
pub use flag::{Flag, FlagError};
pub use invocation::{
    Headers, Input, Invocation, Item, Language, Product, Query, RuleTarget, STANDARD_STREAM, Stage, is_standard_stream,
};
pub use table::GROUPS;
