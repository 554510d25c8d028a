//! LLVM IR in memory: a [`Module`] of globals, whose functions hold [`BasicBlock`]s of [`Instruction`]s.
//!
//! A [`Builder`] adds to a module and folds constants as LLVM's own builder does, and [`Module::print`] writes the text
//! that LLVM 19 would write for it. Nothing here knows C.

mod attributes;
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
mod print;
pub(crate) mod replica;
pub mod ssa;
mod types;
mod value;

pub use attributes::{
    Attribute, AttributeList, AttributeListId, AttributeSet, AttributeSetId, Attributes, MemoryEffects, TypeAttribute,
};
pub use body::{BasicBlock, BlockId, Body, BundleId, DestinationsId, Edge, EdgesId, InstructionId};
pub use builder::{Builder, Position};
pub use constant::{Constant, ConstantKind, InlineAssembly};
pub use data_layout::{Align, DataLayout};
pub use debug_nodes::{DebugLocation, Field, NodeKind};

pub use instruction::{
    Access, AtomicOperator, AtomicOrdering, BinaryOperator, BundleTag, Call, CallingConvention, CastOperator, FastMath,
    FloatPredicate, GepFlags, Instruction, IntegerFlags, IntegerPredicate, OperandBundle, Operation, Origin, Reason,
    TailKind,
};
pub use intrinsic::Intrinsic;
pub use metadata::{AttachmentKind, FlagMerge, Metadata, MetadataNode, MetadataTable, NodeId, StringId};
pub use module::{
    Function, Global, GlobalId, GlobalKind, Linkage, Module, ThreadLocalMode, UnnamedAddress, Variable, Visibility,
};
pub(crate) use print::Drafter;
pub use print::{Item, ModuleText, Speller};
pub use types::{FunctionType, StructType, Type, TypeKind, Types};
pub use value::{Value, ValueKind};

/// Declares an enum whose variants each have a keyword in the IR's text.
macro_rules! keywords {
    ($(#[$outer:meta])* pub enum $name:ident { $($(#[$inner:meta])* $variant:ident = $keyword:literal,)* }) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$inner])* $variant,)* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant,)*];

            pub fn keyword(self) -> &'static str {
                match self { $($name::$variant => $keyword,)* }
            }
        }
    };
}
use keywords;
