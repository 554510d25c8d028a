//! The forms that an expression takes once it is lowered: a place in memory, or a value of one of three shapes.

use crate::ir::{Access, Value};
use crate::lower::emit::Address;
use crate::lower::emit::complex::Complex;
use crate::sema::tree::VariableId;
use crate::sema::types::{FieldId, RecordId, Type, TypeKind, Types};

/// An object that an expression designates.
#[derive(Clone, Copy, Debug)]
pub struct LValue {
    pub address: Address,
    pub ty: Type,
    pub part: Part,
    pub is_volatile: bool,
    /// The alignment is that of a declaration, so a pointer cast does not replace it with that of the new type.
    pub has_declared_alignment: bool,
    pub aliasing: Aliasing,
}

impl LValue {
    /// The whole object of type `ty` at `address`.
    pub fn new(address: Address, ty: Type) -> LValue {
        LValue {
            address,
            ty,
            part: Part::Whole,
            is_volatile: ty.is_volatile(),
            has_declared_alignment: false,
            aliasing: Aliasing::ByType,
        }
    }

    /// An object whose storage the compiler laid out itself.
    pub fn declared(address: Address, ty: Type) -> LValue {
        LValue { has_declared_alignment: true, ..LValue::new(address, ty) }
    }

    #[inline]
    pub fn access(self) -> Access {
        Access::new(self.address.align, self.is_volatile)
    }

    pub fn is_whole(self) -> bool {
        matches!(self.part, Part::Whole)
    }
}

/// How much of the memory at an lvalue's address is the object.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Whole,
    /// The address is that of the integer in which the bit-field is stored.
    BitField(FieldId),
    /// The element at this index. The address and the type are those of the vector.
    Lane(Value),
    /// None: it is a global register variable, which has no address.
    Register(VariableId),
}

/// What the optimizer may assume about other accesses to the same memory (C17 6.5p7).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aliasing {
    /// The access says nothing.
    Unknown,
    /// It may overlap an object of any type.
    Anything,
    /// It is an object of the lvalue's type.
    ByType,
    /// It is the member at this byte offset in a struct.
    Member { record: RecordId, offset: u64 },
}

/// The value of an expression.
#[derive(Clone, Copy, Debug)]
pub enum RValue {
    Void,
    Scalar(Value),
    Complex(Complex),
    /// A struct or union is never held in a register, so its value is a copy in memory.
    Aggregate(Address),
}

impl RValue {
    pub fn as_scalar(self) -> Option<Value> {
        if let RValue::Scalar(value) = self { Some(value) } else { None }
    }

    /// The value of an expression whose type has [`Shape::Scalar`] and is not `void`.
    #[inline]
    pub fn scalar(self) -> Value {
        self.as_scalar().expect("sema gives an operand of this kind a scalar type")
    }

    /// The value of an expression whose type has [`Shape::Complex`].
    pub fn complex(self) -> Complex {
        let RValue::Complex(parts) = self else { panic!("sema gives an operand of this kind a complex type") };
        parts
    }
}

/// Which kind of [`RValue`] a type has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Also vectors and `void`.
    Scalar,
    Complex,
    Aggregate,
}

impl Shape {
    #[inline]
    pub fn of(types: &Types, ty: Type) -> Shape {
        match types.kind(ty) {
            TypeKind::Complex(_) => Shape::Complex,
            TypeKind::Record(_) | TypeKind::Array { .. } => Shape::Aggregate,
            TypeKind::Atomic(value) => Shape::of(types, value),
            _ => Shape::Scalar,
        }
    }
}

/// Where an aggregate expression builds its value.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// There is none when only the side effects are wanted.
    pub address: Option<Address>,
    pub is_volatile: bool,
    /// The expression may read this memory too, so a call must not return straight into it.
    pub may_be_read: bool,
    /// The memory is known to be zero.
    pub is_zeroed: bool,
}

impl Slot {
    pub const IGNORED: Slot = Slot { address: None, is_volatile: false, may_be_read: false, is_zeroed: false };

    /// Memory that nothing else refers to yet.
    pub fn fresh(address: Address) -> Slot {
        Slot { address: Some(address), ..Slot::IGNORED }
    }

    pub fn initializing(object: LValue) -> Slot {
        Slot { is_volatile: object.is_volatile, ..Slot::fresh(object.address) }
    }
}
