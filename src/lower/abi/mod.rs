//! How arguments and results travel. Each target's file classifies a signature, and shared code acts on the answer.

mod aarch64;

mod eightbytes;
mod i386;
mod riscv;
mod rules;
mod shape;
mod signature;
mod system_v;
mod wasm;
mod win64;

pub(super) use aarch64::alignment_of_fields;
pub(super) use rules::{TargetRules, rules_of, target_rules};
pub(super) use shape::is_empty_record;
pub(super) use signature::{Signatures, signature_of};

use std::sync::OnceLock;

use smallvec::SmallVec;

use crate::ir::{self, Align};
use crate::sema::types::{Convention, Type};

/// A classified signature, of a function or of one call.
#[derive(Debug)]
pub struct FunctionAbi {
    pub result: Argument,
    /// With the hidden ones of `pass_object_size`, and for a call the arguments that match `...`.
    pub parameters: Vec<Argument>,
    pub ir_type: ir::Type,
    pub convention: ir::CallingConvention,
    pub is_noreturn: bool,
    /// Tells this signature from the others of the module.
    pub(super) number: usize,
    /// One for each IR argument but the `sret` pointer.
    pub(super) parameter_attributes: OnceLock<Vec<ir::AttributeSetId>>,
}

/// A parameter, an argument or a result.
#[derive(Clone, Debug)]
pub struct Argument {
    pub ty: Type,
    pub passing: Passing,
    pub rule: Rule,
    /// The class of each eightbyte, in the x86-64 System V ABI.
    pub classes: [Class; 2],
    /// The registers that it takes, or would take if there were enough.
    pub needed: Registers,
    /// The argument registers that were free before it.
    pub free: Registers,
    /// The position of its first IR argument. A result's `sret` pointer is argument 0.
    pub first_ir_argument: usize,
    pub ir_argument_count: usize,
}

/// How a value travels. `T` is a `Coercion` until the whole signature is classified.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing<T = ir::Type> {
    /// As a value of type `ty`, which is read from byte `offset` of the object if it is not the object's own type.
    /// An argument that is a struct is flattened: each field is an IR argument.
    Direct {
        ty: T,
        offset: u64,
        stack_align: Option<Align>,
    },
    /// As an integer of its own type, which the caller (or for a result the callee) widens to a register.
    Extend {
        ty: T,
        is_signed: bool,
    },
    /// Through a pointer to a copy, which the back end makes if `by_value` (`byval`) and else the caller does.
    /// For a result, the pointer is `sret`, and the callee also keeps it in a variable unless `by_value`.
    Indirect {
        align: Align,
        by_value: bool,
    },
    /// As the fields of the struct `layout` that are not padding (arrays of `i8`), each an IR argument.
    /// A result is `unpadded`: a struct of those fields, or the only one.
    Scattered {
        layout: ir::Type,
        unpadded: ir::Type,
    },
    /// As the members of a struct, each an IR argument. `scalars` is a struct of their types.
    Expanded {
        scalars: ir::Type,
    },
    Ignore,
}

/// The rule of the target's ABI that decided how something travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// `void`, or a struct without data.
    Empty,
    Scalar,
    /// An integer narrower than a register must be widened.
    SmallInteger,
    /// Each eightbyte goes into a register of its class.
    Eightbytes,
    TooLarge,
    /// A field is not at its natural alignment.
    UnalignedField,
    FlexibleArray,
    /// It holds a `long double`, which only a result can have in the x87's registers.
    X87,
    /// It would travel in registers, but too few are left.
    OutOfRegisters,
    /// Its bytes fill one or two general registers, whatever its fields are.
    GeneralRegisters,
    /// On AArch64, one to four floats or vectors of one type.
    Homogeneous,
    /// On RISC-V, a struct of one or two floats, or of a float and an integer.
    FloatFields,
    /// On Windows, a size other than 1, 2, 4 or 8 bytes.
    NotRegisterSized,
    /// On WebAssembly, a struct that only wraps one scalar.
    SingleElement,
    /// On WebAssembly and 32-bit x86, any other aggregate.
    Aggregate,
    /// On 32-bit x86, a small struct whose members lie just as separate arguments would.
    LikeItsMembers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    None,
    Integer,
    Sse,
    SseUp,
    X87,
    X87Up,
    ComplexX87,
    Memory,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub integer: u32,
    pub float: u32,
}

/// What a target's classifier is asked. Its types are canonical and unqualified.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Request {
    result: Type,
    arguments: SmallVec<[Type; 8]>,
    /// How many of the arguments have a parameter, if the function is variadic.
    fixed_count: Option<usize>,
    /// False for a call without a prototype, which is only made as if it were variadic.
    has_ellipsis: bool,
    convention: Convention,
    is_noreturn: bool,
}

/// A target's answer for one argument. Its fields are those of [`Argument`].
pub(super) struct Classified {
    ty: Type,
    passing: Passing<Coercion>,
    rule: Rule,
    classes: [Class; 2],
    needed: Registers,
    free: Registers,
}

/// The IR type that a target picks for a value that travels directly.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coercion {
    /// The value keeps its own type.
    None,
    To(ir::Type),
}

impl Request {
    /// Whether the argument at `index` has a parameter.
    fn is_named(&self, index: usize) -> bool {
        self.fixed_count.is_none_or(|count| index < count)
    }
}

impl Classified {
    fn new(ty: Type, passing: Passing<Coercion>, rule: Rule) -> Classified {
        let none = Registers::default();
        Classified { ty, passing, rule, classes: [Class::None; 2], needed: none, free: none }
    }
}

impl Passing<Coercion> {
    const UNCOERCED: Self = Passing::Direct { ty: Coercion::None, offset: 0, stack_align: None };

    fn coerced(ty: ir::Type) -> Self {
        Passing::Direct { ty: Coercion::To(ty), offset: 0, stack_align: None }
    }
}

impl Registers {
    fn fit_in(self, free: Registers) -> bool {
        self.integer <= free.integer && self.float <= free.float
    }
}
