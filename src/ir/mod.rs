//! LLVM IR in memory: a [`Module`] of [`Global`]s, whose functions have a [`Body`] of blocks of [`Instruction`]s.
//!
//! Everything is named by a small id, and read by indexing what holds it: `module[global]`, `body[instruction]`. An id
//! means nothing in another module or body, where indexing with it may panic. Nothing here knows C.
//!
//! ```
//! use minicc::ir::Operation;
//!
//! let source = "int twice(int); int f(int n) { return twice(n) + 1; }";
//! let module = minicc::compile("f.c", source, &minicc::Options::default())?;
//! let function = module.find_global("f").unwrap();
//! let body = module[function].body().unwrap();
//!
//! let call = body.all_instructions().find(|&id| matches!(body[id].operation, Operation::Call { .. })).unwrap();
//! assert_eq!(module[module.callee(&body[call]).unwrap()].name(), "twice");
//!
//! let text = module.text_view();
//! assert_eq!(text.ty(body[call].ty).to_string(), "i32");
//! assert_eq!(text.value(function, call.into()).to_string(), "%4");
//! let users: Vec<_> = body.users(call.into()).map(|user| text.instruction(function, user).to_string()).collect();
//! assert_eq!(users, ["%5 = add nsw i32 %4, 1"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod arithmetic;
mod attributes;
mod bitcode;
mod body;
mod builder;
mod constant;
mod data_layout;
mod debug_nodes;
mod fold;
mod inline;
mod instruction;
mod interned;
mod intrinsic;
mod metadata;
mod module;
mod names;
mod numbering;
mod operators;
mod print;
mod provisional;
pub(crate) mod replica;
pub(crate) mod ssa;
mod types;
mod value;

// What reading a module takes.
pub use attributes::Attribute;
pub use body::{BasicBlock, BlockId, Body, BundleId, DestinationsId, Edge, EdgesId, InstructionId};
pub use constant::{Constant, ConstantKind, InlineAssembly};
pub use data_layout::Align;
pub use instruction::{Access, Call, Instruction, OperandBundle, Operation};
pub use intrinsic::Intrinsic;
pub use metadata::NodeId;
pub use module::{
    Function, Global, GlobalId, GlobalKind, Linkage, Module, ThreadLocalMode, UnnamedAddress, Variable, Visibility,
};
pub use operators::{
    AtomicOperator, AtomicOrdering, BinaryOperator, BundleTag, CallingConvention, CastOperator, FastMath,
    FloatPredicate, GepFlags, IntegerFlags, IntegerPredicate, TailKind,
};
pub use print::{ModuleText, TextView};
pub use types::{FunctionType, StructType, Type, TypeKind, Types};
pub use value::{Value, ValueKind};

pub use crate::support::float::FloatFormat;
pub use crate::support::table::List;

// What building one takes.
pub(crate) use attributes::{
    AttributeList, AttributeListId, AttributeSet, AttributeSetId, Attributes, MemoryEffects, TypeAttribute,
};
pub(crate) use builder::{Builder, FloatEnvironment, FloatExceptions, Position};
pub(crate) use data_layout::DataLayout;
pub(crate) use debug_nodes::{Atom, DebugLocation, Field, NodeKind};
pub(crate) use instruction::{Origin, Reason};
pub(crate) use metadata::{AttachmentKind, FlagMerge, Metadata, MetadataNode, MetadataTable, StringId};
pub(crate) use print::{Drafter, Item, Memo};

/// Declares an enum whose variants each have a keyword in the IR's text. One that is given none is not written.
macro_rules! keywords {
    ($(#[$outer:meta])* pub enum $name:ident { $($(#[$inner:meta])* $variant:ident $(= $keyword:literal)?,)* }) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[doc = concat!("`", $keyword, "`.")])? $(#[$inner])* $variant,)*
        }

        impl $name {
            #[allow(dead_code, reason = "only some of these enums are ever listed")]
            pub(crate) const ALL: &[$name] = &[$($name::$variant,)*];

            /// How it is written in the IR's text.
            pub fn keyword(self) -> &'static str {
                match self { $($name::$variant => concat!($($keyword)?),)* }
            }
        }
    };
}
use keywords;
