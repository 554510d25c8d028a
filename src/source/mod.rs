//! Source text and what is said about it: files, places in them, interned names and diagnostics.

mod diagnostic;
mod file;
mod host;
mod interner;
pub(crate) mod lanes;
mod lines;
mod location;
mod map;
mod policy;
mod render;
mod sorted_list;
mod warning;

pub use diagnostic::{Diagnostic, Diagnostics, Remark, Severity};
pub use file::{FileId, FileText, LineDirective, SourceFile};
pub use host::{Host, MemoryHost, SystemHost};
pub use interner::{Interner, InternerWriter, Symbol};
pub use location::{Location, Span};
pub use map::{Expansion, ExpansionKind, Position, SourceMap};
pub use policy::{WarningPolicy, WarningSettings};
pub use render::{RenderOptions, render};
pub use warning::{DefaultSeverity, Warning};
