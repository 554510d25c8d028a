//! Typed expressions and initializers.

use super::{BinaryOperator, FunctionId, LabelId, StmtId, Unit, VariableId};
use crate::sema::types::{EnumeratorId, FieldId, Type};
use crate::source::{Location, Span};
use crate::support::table::{List, define_id};

define_id! { pub struct ExprId; }
define_id! { pub struct StringId; }
define_id! { pub struct BitsId; }

/// `_Generic`, `__builtin_choose_expr` and `__extension__` leave only the expression that they select.
#[derive(Clone, Copy, Debug)]
// These are the most memory that a compilation takes, and a tenth of it would be padding.
#[repr(Rust, packed(4))]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    /// The whole expression, with any parentheses around it.
    pub span: Span,
    /// The one point that stands for it, such as its operator or member name (clang's `getExprLoc`).
    pub at: Location,
    /// It designates an object or a function. Only a [`CastKind::Load`] or a decay makes a value of it.
    pub is_lvalue: bool,
    pub is_parenthesized: bool,
    /// It certainly has no constant value. This spares the evaluator most of its walks.
    pub is_runtime_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExprKind {
    /// Stands where an error was reported. It never reaches lowering.
    Error,
    /// An integer or character constant, `_Alignof` or a constant `offsetof`. Truncate it to the type's width.
    Integer(u64),
    /// A type of more than 128 bits takes as many rows as it needs, from this one on and lowest first.
    WideInteger(BitsId),
    /// The bits of a floating constant, in the format of its type.
    Float(BitsId),
    /// A constant such as `2.0i`. The operand has the element type.
    Imaginary(ExprId),
    /// A string literal or `__func__`. As an array's initializer it has that array's type, and is cut or padded.
    String(StringId),
    NullPointer,
    Enumerator(EnumeratorId),
    Variable(VariableId),
    Function(FunctionId),
    /// `base.field` or `base->field`. A path through anonymous members has one node for each step.
    Member {
        base: ExprId,
        field: FieldId,
        arrow: bool,
    },
    /// `base` is a pointer value or a vector. `index` keeps its own integer type. `index_first` is `2[a]`.
    Subscript {
        base: ExprId,
        index: ExprId,
        index_first: bool,
    },
    /// `callee` is a pointer to a function, even when it names a builtin.
    Call {
        callee: ExprId,
        arguments: List<ExprId>,
    },
    Unary {
        operator: UnaryOperator,
        operand: ExprId,
    },
    /// `++` and `--`. The operand is an lvalue of its own type, not promoted.
    IncDec {
        operand: ExprId,
        is_increment: bool,
        is_prefix: bool,
    },
    /// Both operands have the common type, except that shifts promote each side alone, the integer beside a
    /// pointer is only promoted, and a real floating operand beside a complex one stays real.
    Binary {
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
    },
    /// `&&` and `||`. The operands are promoted scalars, not yet compared with zero.
    Logical {
        is_and: bool,
        left: ExprId,
        right: ExprId,
    },
    Comma {
        left: ExprId,
        right: ExprId,
    },
    Assign {
        target: ExprId,
        value: ExprId,
    },
    /// The target's value is converted to `computation`, combined with `value`, and converted back.
    CompoundAssign {
        operator: BinaryOperator,
        target: ExprId,
        value: ExprId,
        computation: Type,
    },
    Conditional {
        condition: ExprId,
        then: ExprId,
        otherwise: ExprId,
    },
    /// Evaluates `value` once, then `body`, in which [`ExprKind::Shared`] stands for it. This is GNU's `a ?: b`.
    Share {
        value: ExprId,
        body: ExprId,
    },
    Shared(ExprId),
    Cast {
        kind: CastKind,
        reason: CastReason,
        operand: ExprId,
    },
    /// `operand` is given for `sizeof expr`. It is evaluated only if `measured` is a variable length array.
    SizeOf {
        measured: Type,
        operand: Option<ExprId>,
    },
    /// An `offsetof` with a subscript that is not constant. The operand is the sum of its steps.
    OffsetOf(ExprId),
    CompoundLiteral {
        initializer: ExprId,
        is_static: bool,
    },
    /// A GNU statement expression. If the block's last statement, under any labels and not counting null
    /// statements, is an expression, that is the value.
    Statements(StmtId),
    /// `va_arg`. `list` is a pointer value where its type is an array, and otherwise an lvalue.
    VaArg {
        list: ExprId,
    },
    LabelAddress(LabelId),
    /// `__builtin_available`, with the version of macOS to ask for at run time, unless that is sure to be there.
    Available(Option<[u16; 3]>),
    /// `__builtin_bit_cast`: an lvalue for the bytes of the operand, or of a copy if that is no lvalue.
    Reinterpret(ExprId),
    /// A braced initializer with designators and brace elision resolved.
    ///
    /// A struct has one element for each field but its unnamed bit-fields and an uninitialized flexible array
    /// (an initialized one has its real length in the element's type). An array or vector has elements up to the
    /// last one given, and the rest are zero. A complex number has two. Braces around a scalar or a string leave
    /// no trace.
    InitList(List<ExprId>),
    /// A union's braced initializer. `{}` gives the first named field and [`ExprKind::Zero`], if there is one.
    UnionInit {
        field: Option<FieldId>,
        value: ExprId,
    },
    /// The zero that an initializer implies for what it does not mention.
    Zero,
    /// `base` initializes the whole aggregate, then the list `updates` overwrites parts of it. It is never constant.
    /// An inner aggregate that is only partly overwritten is an update of its own, with [`ExprKind::Keep`] as its base.
    Update {
        base: ExprId,
        updates: ExprId,
    },
    /// In the list of an [`ExprKind::Update`], a part that stays as it is, as do elements past the list's end.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOperator {
    Plus,
    Negate,
    /// `~`, which on a complex number is its conjugate.
    Complement,
    Not,
    AddressOf,
    Dereference,
    Real,
    Imaginary,
}

/// What a conversion does. The operand's type and the cast's type give the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastKind {
    /// Reads the object that an lvalue designates (C17 6.3.2.1p2).
    Load,
    ArrayDecay,
    FunctionDecay,
    /// Between types that differ only in name or qualifiers.
    NoOp,
    ToVoid,
    /// GNU's cast to a union that has a field of the operand's type.
    ToUnion,
    /// Between pointer types.
    Pointer,
    /// From a null pointer constant, or from `nullptr_t`.
    NullToPointer,
    IntegerToPointer,
    PointerToInteger,
    PointerToBool,
    /// Between integer types, enumerations included, and from `_Bool`.
    Integer,
    IntegerToBool,
    IntegerToFloat,
    Float,
    FloatToInteger,
    FloatToBool,
    /// From the complex type's element type.
    RealToComplex,
    /// To the complex type's element type.
    ComplexToReal,
    ComplexToBool,
    Complex,
    /// Reinterprets a vector as another vector or an integer of the same size, or the reverse.
    Bitcast,
    /// Repeats a value of the element type in every lane.
    Splat,
    /// `__builtin_convertvector`: converts each lane.
    Lanes,
    AtomicToValue,
    ValueToAtomic,
}

/// The rule of C that calls for a conversion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastReason {
    /// The program wrote a cast. Only the last step of a conversion that takes several has this reason.
    Explicit,
    /// An earlier step of a written cast.
    PartOfExplicit,
    /// An lvalue, array or function is used for its value.
    Value,
    IntegerPromotion,
    UsualArithmetic,
    /// The operands of a comparison or the arms of `?:` are brought to one type.
    CommonType,
    Assignment,
    Initialization,
    Argument,
    /// An argument with no parameter to convert to.
    DefaultPromotion,
    Return,
}

#[derive(Clone, Debug)]
pub struct StringLiteral {
    /// The code units, each `unit_size` bytes in little-endian order, without the terminating zero.
    pub bytes: Box<[u8]>,
    pub unit_size: u8,
    /// For `__func__` and its kin, that spelling and the function that it names.
    pub predefined: Option<(&'static str, Option<FunctionId>)>,
    /// It is no literal but a braced list of integers, as from `#embed`, kept in this compact form.
    pub is_packed_list: bool,
}

impl StringLiteral {
    /// The number of code units, without the terminating zero.
    pub fn length(&self) -> usize {
        self.bytes.len() / usize::from(self.unit_size)
    }

    /// The code unit at `index`, which is zero past the end.
    pub fn unit(&self, index: usize) -> u32 {
        let bytes = self.bytes.chunks_exact(self.unit_size.into()).nth(index).unwrap_or_default();
        bytes.iter().rev().fold(0, |unit, &byte| unit << 8 | u32::from(byte))
    }

    pub fn text(&self) -> String {
        if self.unit_size == 1 {
            return String::from_utf8_lossy(&self.bytes).into_owned();
        }
        (0..self.length()).filter_map(|index| char::from_u32(self.unit(index))).collect()
    }
}

impl Unit {
    /// The expression under the conversions that the program did not write.
    pub fn without_implicit_casts(&self, mut expr: ExprId) -> ExprId {
        while let ExprKind::Cast { reason, operand, .. } = self[expr].kind
            && reason != CastReason::Explicit
        {
            expr = operand;
        }
        expr
    }

    /// The expression under all conversions.
    pub fn without_casts(&self, mut expr: ExprId) -> ExprId {
        while let ExprKind::Cast { operand, .. } = self[expr].kind {
            expr = operand;
        }
        expr
    }

    /// The function that a call's `callee` names directly, as in `f()`, `(*f)()` or `(&f)()`.
    pub fn direct_callee(&self, callee: ExprId) -> Option<FunctionId> {
        use UnaryOperator::{AddressOf, Dereference};
        match self[self.without_implicit_casts(callee)].kind {
            ExprKind::Function(function) => Some(function),
            ExprKind::Unary { operator: AddressOf | Dereference, operand } => self.direct_callee(operand),
            _ => None,
        }
    }

    /// Calls `visit` on each operand in source order. The statements of a statement expression are not operands.
    pub fn for_each_operand(&self, expr: ExprId, mut visit: impl FnMut(ExprId)) {
        use ExprKind::*;
        match self[expr].kind {
            Error | Integer(_) | WideInteger(_) | Float(_) | String(_) | NullPointer | Enumerator(_) | Variable(_)
            | Function(_) | Shared(_) | Statements(_) | LabelAddress(_) | Available(_) | Zero | Keep => {}
            SizeOf { operand: None, .. } => {}
            SizeOf { operand: Some(operand), .. }
            | Imaginary(operand)
            | Reinterpret(operand)
            | OffsetOf(operand)
            | Member { base: operand, .. }
            | Unary { operand, .. }
            | IncDec { operand, .. }
            | Cast { operand, .. }
            | CompoundLiteral { initializer: operand, .. }
            | VaArg { list: operand }
            | UnionInit { value: operand, .. } => visit(operand),
            Subscript { base: first, index: second, .. }
            | Binary { left: first, right: second, .. }
            | Logical { left: first, right: second, .. }
            | Comma { left: first, right: second }
            | Assign { target: first, value: second }
            | CompoundAssign { target: first, value: second, .. }
            | Share { value: first, body: second }
            | Update { base: first, updates: second } => {
                visit(first);
                visit(second);
            }
            Conditional { condition, then, otherwise } => {
                visit(condition);
                visit(then);
                visit(otherwise);
            }
            Call { callee, arguments } => {
                visit(callee);
                for &argument in &self[arguments] {
                    visit(argument);
                }
            }
            InitList(elements) => {
                for &element in &self[elements] {
                    visit(element);
                }
            }
        }
    }
}
