//! Constants. They are interned and kept in LLVM's canonical forms, so equal constants have equal handles.

use num_bigint::BigUint;

use super::{
    BinaryOperator, BlockId, CastOperator, GepFlags, GlobalId, IntegerFlags, Metadata, Module, Type, TypeKind, Value,
};
use crate::support::float::{Float, FloatFormat};
use crate::support::table::{Id, define_id};

define_id! {
    /// A constant of a module.
    pub struct Constant;
}

/// What a [`Constant`] is. [`Module::constant`] gives it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConstantKind {
    /// The bits of an integer, zero-extended.
    Integer(u128),
    /// The bits of an integer, if they do not fit in the above.
    WideInteger(Box<BigUint>),
    /// The bits of a floating-point number.
    Float(u128),
    /// `null` or `zeroinitializer`.
    Zero,
    /// `undef`: any value, which may be another at each use.
    Undef,
    /// `poison`: the result of an operation that broke its promise.
    Poison,
    /// An array of plain numbers, not all zero, as little-endian bytes.
    Data(Box<[u8]>),
    /// Any other array, struct or vector.
    Aggregate(Box<[Constant]>),
    /// The address of a global.
    Global(GlobalId),
    /// `blockaddress`: the address of a label.
    BlockAddress {
        /// The function that the label is in.
        function: GlobalId,
        /// The label's block.
        block: BlockId,
    },
    /// A conversion of an address, which only the linker can finish.
    Cast {
        /// Which conversion it is.
        operator: CastOperator,
        /// What is converted.
        operand: Constant,
    },
    /// Arithmetic on an address, which only the linker can finish.
    Binary {
        /// Which operation it is.
        operator: BinaryOperator,
        /// What it promises.
        flags: IntegerFlags,
        /// The first operand.
        left: Constant,
        /// The second operand.
        right: Constant,
    },
    /// One lane of a vector that is itself an expression, such as a mask that was cast from an integer.
    ExtractElement {
        /// The whole.
        vector: Constant,
        /// Which lane it is.
        index: Constant,
    },
    /// An address at a fixed distance from another.
    GetElementPtr {
        /// What the first index counts, and the others reach into.
        element_type: Type,
        /// What it promises.
        flags: GepFlags,
        /// The address to start from.
        base: Constant,
        /// One for each level of the type.
        indices: Box<[Constant]>,
    },
    /// Usable only as a callee.
    InlineAssembly(Box<InlineAssembly>),
    /// Usable only as an argument of an intrinsic.
    Metadata(Metadata),
}

/// The code of an `asm` statement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct InlineAssembly {
    /// The instructions, with `$0`, `$1` and so on for the operands.
    pub template: Vec<u8>,
    /// Where each operand goes, and which registers the code overwrites.
    pub constraints: String,
    /// It must run even if its results are not used.
    pub has_side_effects: bool,
    /// It is in Intel's syntax and not in AT&T's.
    pub is_intel_dialect: bool,
}

/// How many constants of each type up to `i64`, from zero up, are found without hashing.
pub(super) const SMALL_INTEGERS: usize = 128;

impl Module {
    /// What a constant is.
    #[inline]
    pub fn constant(&self, constant: Constant) -> &ConstantKind {
        &self.constants[constant].1
    }

    /// The type of a constant.
    #[inline]
    pub fn constant_type(&self, constant: Constant) -> Type {
        self.constants[constant].0
    }

    /// The low bits of `value` as an integer of type `ty`, or as every element if `ty` is a vector.
    #[inline]
    pub(crate) fn integer(&mut self, ty: Type, value: i128) -> Constant {
        // Indices and field numbers are most of all constants.
        self.small_constant(ty, value, |module| module.any_integer(ty, value))
    }

    /// What `make` returns, which is the constant of type `ty` that stands for `value`.
    #[inline(always)]
    fn small_constant(&mut self, ty: Type, value: i128, make: impl FnOnce(&mut Module) -> Constant) -> Constant {
        let small = usize::try_from(value).ok().filter(|&value| value < SMALL_INTEGERS && ty <= Type::I64);
        let Some(small) = small else { return make(self) };
        if let Some(known) = self.small_integers[ty.index()][small] {
            return known;
        }
        let constant = make(self);
        self.small_integers[ty.index()][small] = Some(constant);
        constant
    }

    fn any_integer(&mut self, ty: Type, value: i128) -> Constant {
        match self.types.integer_bits(ty) {
            Some(129..) if value < 0 => self.wide_integer(ty, value.into()),
            Some(bits) => self.intern(ty, ConstantKind::Integer(value as u128 & low_bits(bits))),
            None => self.splat_with(ty, |module, element| module.integer(element, value)),
        }
    }

    pub(crate) fn boolean(&mut self, value: bool) -> Constant {
        self.integer(Type::I1, value.into())
    }

    /// The number of type `ty` that has these bits, or a vector of it.
    pub(crate) fn float_from_bits(&mut self, ty: Type, bits: u128) -> Constant {
        if self.types.is_vector(ty) {
            return self.splat_with(ty, |module, element| module.float_from_bits(element, bits));
        }
        self.intern(ty, ConstantKind::Float(bits))
    }

    /// The number of type `ty` that is nearest to `value`, or a vector of it.
    pub(crate) fn float(&mut self, ty: Type, value: f64) -> Constant {
        let format = self.types.float_format(self.types.scalar(ty)).unwrap_or(FloatFormat::Double);
        self.float_from_bits(
            ty,
            Float { format: FloatFormat::Double, bits: value.to_bits().into() }.convert(format).bits,
        )
    }

    /// The value of any type whose bits are all zero.
    pub(crate) fn zero(&mut self, ty: Type) -> Constant {
        self.small_constant(ty, 0, |module| module.any_zero(ty))
    }

    fn any_zero(&mut self, ty: Type) -> Constant {
        let kind = match self.types.kind(ty) {
            TypeKind::Integer { .. } => ConstantKind::Integer(0),
            TypeKind::Float(_) => ConstantKind::Float(0),
            _ => ConstantKind::Zero,
        };
        self.intern(ty, kind)
    }

    pub(crate) fn undef(&mut self, ty: Type) -> Constant {
        self.intern(ty, ConstantKind::Undef)
    }

    pub(crate) fn poison(&mut self, ty: Type) -> Constant {
        self.intern(ty, ConstantKind::Poison)
    }

    /// An array of integers or floats of 1, 2, 4 or 8 bytes each, from their little-endian bytes.
    pub(crate) fn data_array(&mut self, element: Type, bytes: Vec<u8>) -> Constant {
        let ty = self.types.array(element, bytes.len() as u64 / self.types.size(element));
        if bytes.iter().all(|&byte| byte == 0) {
            self.zero(ty)
        } else {
            self.intern(ty, ConstantKind::Data(bytes.into()))
        }
    }

    /// The array, struct or vector of type `ty` that has these elements.
    pub(crate) fn aggregate(&mut self, ty: Type, elements: &[Constant]) -> Constant {
        let all = |test: fn(&ConstantKind) -> bool| elements.iter().all(|&element| test(self.constant(element)));
        let kind = if all(ConstantKind::is_zero) {
            ConstantKind::Zero
        } else if all(|kind| *kind == ConstantKind::Poison) {
            ConstantKind::Poison
        } else if all(|kind| *kind == ConstantKind::Undef) {
            ConstantKind::Undef
        } else if let Some(bytes) = self.pack_numbers(ty, elements) {
            ConstantKind::Data(bytes)
        } else {
            ConstantKind::Aggregate(elements.into())
        };
        self.intern(ty, kind)
    }

    /// A struct of the literal type that its fields make.
    pub(crate) fn literal_struct(&mut self, fields: &[Constant], is_packed: bool) -> Constant {
        let field_types: Vec<Type> = fields.iter().map(|&field| self.constant_type(field)).collect();
        let ty = self.types.literal_struct(&field_types, is_packed);
        self.aggregate(ty, fields)
    }

    pub(crate) fn inline_assembly(&mut self, assembly: InlineAssembly) -> Constant {
        self.intern(Type::PTR, ConstantKind::InlineAssembly(Box::new(assembly)))
    }

    pub(crate) fn metadata_operand(&mut self, metadata: Metadata) -> Constant {
        self.intern(Type::METADATA, ConstantKind::Metadata(metadata))
    }

    /// The element at `index` of an array, struct or vector, unless it is out of range or part of an expression.
    pub(crate) fn element(&mut self, aggregate: Constant, index: u64) -> Option<Constant> {
        let whole = self.constant_type(aggregate);
        if index >= self.types.element_count(whole) {
            return None;
        }
        let ty = self.types.element(whole, index);
        Some(match self.constant(aggregate) {
            ConstantKind::Zero => self.zero(ty),
            ConstantKind::Undef => self.undef(ty),
            ConstantKind::Poison => self.poison(ty),
            ConstantKind::Aggregate(elements) => elements[index as usize],
            ConstantKind::Data(bytes) => {
                let size = self.types.size(ty) as usize;
                let bits = little_endian(&bytes[index as usize * size..][..size]);
                if self.types.is_float(ty) { self.float_from_bits(ty, bits) } else { self.integer(ty, bits as i128) }
            }
            _ => return None,
        })
    }

    pub(crate) fn is_zero(&self, value: impl Into<Value>) -> bool {
        value.into().as_constant().is_some_and(|constant| self.constant(constant).is_zero())
    }

    /// Whether this is `undef` or `poison`.
    pub(crate) fn is_undefined(&self, constant: Constant) -> bool {
        matches!(self.constant(constant), ConstantKind::Undef | ConstantKind::Poison)
    }

    /// The value of an integer constant, read as unsigned.
    pub fn as_unsigned(&self, value: impl Into<Value>) -> Option<u128> {
        if let ConstantKind::Integer(bits) = *self.constant(value.into().as_constant()?) { Some(bits) } else { None }
    }

    /// The value of an integer constant, read as signed.
    pub fn as_signed(&self, value: impl Into<Value>) -> Option<i128> {
        let constant = value.into().as_constant()?;
        Some(sign_extend(self.as_unsigned(constant)?, self.types.integer_bits(self.constant_type(constant))?))
    }

    /// The global whose address `value` is.
    pub fn as_global(&self, value: impl Into<Value>) -> Option<GlobalId> {
        if let ConstantKind::Global(global) = *self.constant(value.into().as_constant()?) { Some(global) } else { None }
    }

    /// Visits each global whose address is part of `constant`.
    pub(crate) fn for_each_global_in(&self, constant: Constant, visit: &mut impl FnMut(GlobalId)) {
        let kind = self.constant(constant);
        if let ConstantKind::Global(global) = *kind {
            visit(global);
        }
        for operand in kind.operands() {
            self.for_each_global_in(operand, visit);
        }
    }

    #[inline]
    pub(super) fn intern(&mut self, ty: Type, kind: ConstantKind) -> Constant {
        self.constants.intern((ty, kind))
    }

    fn splat_with(&mut self, vector: Type, element: impl FnOnce(&mut Module, Type) -> Constant) -> Constant {
        assert!(self.types.is_vector(vector), "a number was asked for in a type that holds none");
        let element = element(self, self.types.scalar(vector));
        self.aggregate(vector, &vec![element; self.types.element_count(vector) as usize])
    }

    fn pack_numbers(&self, ty: Type, elements: &[Constant]) -> Option<Box<[u8]>> {
        let TypeKind::Array { element, .. } = *self.types.kind(ty) else { return None };
        let size @ (8 | 16 | 32 | 64) = self.types.bits(element) as usize else { return None };
        let mut bytes = Vec::with_capacity(elements.len() * size / 8);
        for &element in elements {
            let (ConstantKind::Integer(bits) | ConstantKind::Float(bits)) = self.constant(element) else { return None };
            bytes.extend_from_slice(&bits.to_le_bytes()[..size / 8]);
        }
        Some(bytes.into())
    }
}

impl ConstantKind {
    pub(crate) fn is_zero(&self) -> bool {
        matches!(self, ConstantKind::Zero | ConstantKind::Integer(0) | ConstantKind::Float(0))
    }

    /// The constants that this one is made of.
    pub fn operands(&self) -> impl Iterator<Item = Constant> {
        let (single, list): ([Option<Constant>; 2], &[Constant]) = match *self {
            ConstantKind::Aggregate(ref elements) => ([None, None], elements),
            ConstantKind::Cast { operand, .. } => ([Some(operand), None], &[]),
            ConstantKind::Binary { left, right, .. } => ([Some(left), Some(right)], &[]),
            ConstantKind::ExtractElement { vector, index } => ([Some(vector), Some(index)], &[]),
            ConstantKind::GetElementPtr { base, ref indices, .. } => ([Some(base), None], indices),
            _ => ([None, None], &[]),
        };
        single.into_iter().flatten().chain(list.iter().copied())
    }

    /// Whether only the linker can finish computing this.
    pub(crate) fn is_expression(&self) -> bool {
        matches!(
            self,
            ConstantKind::Cast { .. }
                | ConstantKind::Binary { .. }
                | ConstantKind::ExtractElement { .. }
                | ConstantKind::GetElementPtr { .. }
        )
    }
}

pub fn low_bits(count: u32) -> u128 {
    u128::MAX >> 128u32.saturating_sub(count)
}

pub fn sign_extend(value: u128, bits: u32) -> i128 {
    let unused = 128u32.saturating_sub(bits);
    (value << unused) as i128 >> unused
}

pub fn little_endian(bytes: &[u8]) -> u128 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u128::from(byte))
}

impl Module {
    /// Whether it is a vector with one number, other than zero, in every lane.
    pub(crate) fn is_splat(&self, constant: Constant) -> bool {
        use ConstantKind::{Aggregate, Float, Integer, WideInteger};
        let Aggregate(lanes) = self.constant(constant) else { return false };
        self.types.is_vector(self.constant_type(constant))
            && matches!(self.constant(lanes[0]), Integer(_) | WideInteger(_) | Float(_))
            && lanes.iter().all(|&lane| lane == lanes[0])
    }
}
