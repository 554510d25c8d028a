//! A read-only view of a C file's declarations, types and layouts, for tools.
//!
//! [`Compilation::unit`](crate::pipeline::Compilation::unit) gives a [`Unit`]. Everything here is a small `Copy` handle
//! that borrows the compilation. Sizes and offsets are those of the target that it was compiled for.
//!
//! ```
//! use minicc::c::TypeKind;
//! use minicc::pipeline::{self, Goal};
//!
//! let source = "struct point { char tag; int x : 5; double y; };  const struct point *find(const char *name);";
//! let compilation = pipeline::run("point.c".as_ref(), source.into(), &minicc::Options::default(), Goal::Check);
//! let unit = compilation.unit().ok_or("the file has errors")?;
//!
//! let find = unit.functions().next().unwrap();
//! assert_eq!(find.ty().declaration_of(find.name()), "const struct point *find(const char *)");
//! assert_eq!(find.place().unwrap().to_string(), "point.c:1:71");
//!
//! let point = find.ty().result().unwrap().pointee().unwrap();
//! assert_eq!((point.kind(), point.is_const(), point.size()), (TypeKind::Struct, true, Some(16)));
//!
//! let fields = point.record().unwrap().fields();
//! let bits: Vec<_> = fields.map(|field| (field.bit_offset(), field.bit_width())).collect();
//! assert_eq!(bits, [(0, None), (8, Some(5)), (64, None)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod declaration;
mod tagged;
mod types;

pub use declaration::{Function, Linkage, Typedef, Variable};
pub use tagged::{Enum, Enumerator, Field, Record};
pub use types::{Type, TypeKind};

use std::fmt;

use crate::sema::tree;
use crate::source::{FileName, Interner, SourceMap, Span, Symbol};

/// A source file with all that it includes. Each list is in order of first declaration, and has each thing once.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    tree: &'a tree::Unit,
    interner: &'a Interner,
    sources: &'a SourceMap,
}

/// Where a name is declared: after any `#line`, and for a name that comes from a macro, where the macro is used.
///
/// It displays as `file:line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place<'a> {
    /// The path by which the file was found.
    pub file: &'a FileName,
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1, in bytes.
    pub column: u32,
    /// Whether the file is one of the system's or the compiler's headers, or was found through `-isystem`.
    pub is_in_system_header: bool,
}

impl<'a> Unit<'a> {
    pub(crate) fn new(tree: &'a tree::Unit, interner: &'a Interner, sources: &'a SourceMap) -> Self {
        Unit { tree, interner, sources }
    }

    /// The functions that the program declares or defines. One that is only called, such as a builtin, is left out.
    pub fn functions(self) -> impl Iterator<Item = Function<'a>> {
        let declared = self.tree.functions.iter().filter(|(_, function)| !function.is_implicit);
        declared.map(move |(id, _)| Function { unit: self, id })
    }

    /// The variables that are declared at file scope, or `extern` in a block.
    pub fn variables(self) -> impl Iterator<Item = Variable<'a>> {
        let global = self.tree.variables.iter().filter(|(_, variable)| variable.storage == tree::Storage::Global);
        global.map(move |(id, _)| Variable { unit: self, id })
    }

    /// The typedefs that the program declares, in any scope. One that is repeated comes once for each declaration.
    pub fn typedefs(self) -> impl Iterator<Item = Typedef<'a>> {
        let written = self.tree.types.typedefs.iter().filter(|(_, typedef)| !typedef.span.is_none());
        written.map(move |(id, _)| Typedef { unit: self, id })
    }

    /// The structs and unions that the program declares, in any scope, with or without a tag.
    pub fn records(self) -> impl Iterator<Item = Record<'a>> {
        let written = self.tree.types.records.iter().filter(|(_, record)| !record.span.is_none());
        written.map(move |(id, _)| Record { unit: self, id })
    }

    /// The enumerations that the program declares, in any scope, with or without a tag.
    pub fn enums(self) -> impl Iterator<Item = Enum<'a>> {
        self.tree.types.enums.ids().map(move |id| Enum { unit: self, id })
    }

    fn text(self, name: Symbol) -> &'a str {
        self.interner.text(name)
    }

    fn place(self, span: Span) -> Option<Place<'a>> {
        let position = self.sources.presumed_position(span.start)?;
        Some(Place {
            file: position.file_name,
            line: position.line,
            column: position.column,
            is_in_system_header: self.sources.is_in_system_header(span.start),
        })
    }
}

impl fmt::Debug for Unit<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Unit({})", self.sources.file(self.sources.main_file()).name)
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// Defines a handle to one row of a unit. Two are equal if they are the same row, and `Debug` is `Display`.
macro_rules! handle {
    ($(#[$documentation:meta])* pub struct $name:ident($id:ty);) => {
        $(#[$documentation])*
        #[derive(Clone, Copy)]
        pub struct $name<'a> {
            pub(super) unit: $crate::c::Unit<'a>,
            pub(super) id: $id,
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.unit.tree, other.unit.tree) && self.id == other.id
            }
        }

        impl Eq for $name<'_> {}

        impl std::hash::Hash for $name<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.id.hash(state);
            }
        }

        impl std::fmt::Debug for $name<'_> {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, formatter)
            }
        }
    };
}
use handle;
