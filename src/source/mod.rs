//! Source text and what is said about it: files, places in them, interned names and diagnostics.
//!
//! A [`Diagnostic`] points at the source with a [`Span`], which the [`SourceMap`] of its compilation turns into a
//! [`Position`]. Files come from a [`Host`].

mod contents;
mod diagnostic;
mod file;
mod file_name;
mod host;
mod interner;
pub(crate) mod lanes;
mod lines;
mod location;
mod map;
mod map_writer;
mod policy;
mod render;
mod sorted_list;
mod warning;
mod written;

pub(crate) use contents::Contents;
pub use diagnostic::{Diagnostic, Remark, Severity};
pub use file_name::FileName;
pub use host::{Host, MemoryHost, SystemHost};
pub use location::{Location, Span};
pub use map::{Position, SourceMap};
pub use policy::WarningSettings;
pub use render::RenderOptions;

pub(crate) use diagnostic::Diagnostics;
pub(crate) use file::{FileId, FileText, LineDirective, SourceFile};
pub(crate) use file_name::path_from_bytes;
pub(crate) use interner::{Interner, InternerWriter, Symbol};
pub(crate) use map::ExpansionKind;
pub(crate) use map_writer::SourceMapWriter;
pub(crate) use policy::WarningPolicy;
pub(crate) use render::render;
pub(crate) use warning::{DefaultSeverity, Warning};
