//! The symbol of an `overloadable` function, which clang spells as the Itanium C++ ABI would.
//!
//! `int f(const char *, const char *, long)` is `_Z1fPKcS0_l`. Each type that is not built in is numbered when it is
//! first complete, and referred to after that: `Kc` is `S_`, and `PKc` is `S0_`.

use std::fmt::Write as _;

use crate::sema::tree::{
    Attributes, BinaryOperator, CastReason, Condition, ExprId, ExprKind, FunctionId, Linkage, UnaryOperator, Unit,
    VariableId,
};
use crate::sema::types::{ArrayLength, Convention, FloatKind, IntegerKind, Qualifiers, Signature, Type, TypeKind};
use crate::source::{Interner, Symbol};
use crate::target::Abi;

/// The error names the part that has no spelling here.
type Mangled<T = ()> = Result<T, &'static str>;

pub(super) fn function(unit: &Unit, interner: &Interner, id: FunctionId, attributes: &Attributes) -> Mangled<String> {
    let mut mangler = Mangler::new(unit, interner);
    mangler.text += if unit[id].linkage == Linkage::Internal { "_ZL" } else { "_Z" };
    mangler.name(unit[id].name);
    let mut conditions = attributes.enabling_conditions().peekable();
    if conditions.peek().is_some() {
        mangler.text += "Ua9enable_ifI";
        conditions.try_for_each(|condition| mangler.condition(condition))?;
        mangler.text += "E";
    }
    if let Some(signature) = unit.types.signature(unit[id].ty) {
        mangler.parameters(signature, attributes)?;
    }
    Ok(mangler.text)
}

/// Two conditions are the same if they have the same spelling, whatever their parameters are called.
pub(super) fn condition(unit: &Unit, interner: &Interner, condition: &Condition) -> Mangled<String> {
    let mut mangler = Mangler::new(unit, interner);
    mangler.condition(condition)?;
    Ok(mangler.text)
}

struct Mangler<'a> {
    unit: &'a Unit,
    interner: &'a Interner,
    text: String,
    /// Canonical types, by their numbers.
    numbered: Vec<Type>,
}

impl<'a> Mangler<'a> {
    fn new(unit: &'a Unit, interner: &'a Interner) -> Self {
        Mangler { unit, interner, text: String::new(), numbered: Vec::new() }
    }

    fn write(&mut self, text: std::fmt::Arguments) {
        let _ = self.text.write_fmt(text);
    }

    fn word(&mut self, word: &str) {
        self.write(format_args!("{}{word}", word.len()));
    }

    fn name(&mut self, name: Symbol) {
        self.word(self.interner.text(name));
    }

    fn parameters(&mut self, signature: &Signature, attributes: &Attributes) -> Mangled {
        if signature.has_prototype && signature.parameters.is_empty() && !signature.is_variadic {
            self.text += "v";
        }
        for (position, &parameter) in signature.parameters.iter().enumerate() {
            self.ty(self.unit.types.unqualified(parameter))?;
            if let Some(size) = attributes.passed_size(position) {
                let kind = if size.is_dynamic { "dynamic_object" } else { "object" };
                self.text += "U";
                self.word(&format!("pass_{kind}_size{}", size.mode));
            }
        }
        if signature.is_variadic {
            self.text += "z";
        }
        Ok(())
    }

    fn ty(&mut self, ty: Type) -> Mangled {
        let types = &self.unit.types;
        let ty = types.canonical(ty);
        if let Some(number) = self.numbered.iter().position(|&known| known == ty) {
            self.write(format_args!("S{}_", number.checked_sub(1).map(base_36).unwrap_or_default()));
            return Ok(());
        }
        if !ty.qualifiers().is_empty() && !types.is_array(ty) {
            let letters = [(Qualifiers::RESTRICT, 'r'), (Qualifiers::VOLATILE, 'V'), (Qualifiers::CONST, 'K')];
            self.text.extend(letters.iter().filter(|it| ty.qualifiers().contains(it.0)).map(|it| it.1));
            self.ty(types.unqualified(ty))?;
        } else if let Some(code) = built_in(types.kind(ty)) {
            self.text += code;
            return Ok(());
        } else {
            self.derived(ty)?;
        }
        self.numbered.push(ty);
        Ok(())
    }

    fn derived(&mut self, ty: Type) -> Mangled {
        let types = &self.unit.types;
        let (prefix, inner) = match types.kind(ty) {
            TypeKind::Pointer(pointee) => ("P".to_owned(), pointee),
            TypeKind::Complex(element) => ("C".to_owned(), element),
            TypeKind::Atomic(value) => ("U7_Atomic".to_owned(), value),
            TypeKind::Array { element, length: ArrayLength::Fixed(length) } => (format!("A{length}_"), element),
            TypeKind::Array { element, .. } => ("A_".to_owned(), element),
            TypeKind::Vector { element, length } => (format!("Dv{length}_"), element),
            TypeKind::BitInt { width, is_signed } => {
                self.write(format_args!("D{}{width}_", if is_signed { 'B' } else { 'U' }));
                return Ok(());
            }
            TypeKind::Function(signature) => return self.function_type(&types[signature]),
            TypeKind::Record(id) => {
                // AAPCS64 puts it in C++'s namespace `std`.
                if types.target.abi == Abi::Aapcs64 && types.is_same_unqualified(ty, types.va_list) {
                    self.text += "St";
                }
                return self.tag(types[id].tag.or(types[id].typedef.map(|typedef| types[typedef].name)));
            }
            TypeKind::Enum(id) => {
                return self.tag(types[id].tag.or(types[id].typedef.map(|typedef| types[typedef].name)));
            }
            _ => return Err("this parameter type"),
        };
        self.text += &prefix;
        self.ty(inner)
    }

    fn function_type(&mut self, signature: &Signature) -> Mangled {
        if let Some(name) = signature.convention.attribute()
            && matches!(signature.convention, Convention::Win64 | Convention::SystemV | Convention::Stdcall)
        {
            self.text += "U";
            self.word(name);
        }
        self.text += "F";
        self.ty(signature.result)?;
        self.parameters(signature, &Attributes::default())?;
        self.text += "E";
        Ok(())
    }

    fn tag(&mut self, name: Option<Symbol>) -> Mangled {
        self.name(name.ok_or("a type without a name")?);
        Ok(())
    }

    fn condition(&mut self, condition: &Condition) -> Mangled {
        let kind = self.unit[self.unit.without_implicit_casts(condition.test)].kind;
        let is_literal = matches!(kind, ExprKind::Integer(_) | ExprKind::Enumerator(_) | ExprKind::SizeOf { .. });
        self.text += if is_literal { "" } else { "X" };
        self.expression(condition.test, &condition.parameters)?;
        self.text += if is_literal { "" } else { "E" };
        Ok(())
    }

    fn expression(&mut self, id: ExprId, parameters: &[VariableId]) -> Mangled {
        const UNSUPPORTED: &str = "an 'enable_if' condition of this form";
        let unit = self.unit;
        let id = unit.without_implicit_casts(id);
        let mut end = "";
        match unit[id].kind {
            ExprKind::Integer(value) => return self.literal(unit.type_of(id), value.into()),
            ExprKind::Enumerator(enumerator) => return self.literal(unit.type_of(id), unit.types[enumerator].value),
            ExprKind::Variable(variable) => match parameters.iter().position(|&it| it == variable) {
                Some(position) => {
                    let qualifier = if unit[variable].ty.is_const() { "K" } else { "" };
                    let number = position.checked_sub(1).map(|number| number.to_string()).unwrap_or_default();
                    self.write(format_args!("fL0p{qualifier}{number}_"));
                }
                None => self.entity(unit[variable].name.ok_or(UNSUPPORTED)?, unit[variable].linkage),
            },
            ExprKind::Function(function) => self.entity(unit[function].name, unit[function].linkage),
            ExprKind::SizeOf { measured, .. } if !unit.types.is_variable_length_array(measured) => {
                return self.literal(unit.type_of(id), unit.types.size_of(measured).into());
            }
            ExprKind::Cast { reason: CastReason::Explicit, mut operand, .. } => {
                while let ExprKind::Cast { reason: CastReason::PartOfExplicit, operand: inner, .. } = unit[operand].kind
                {
                    operand = inner;
                }
                self.text += "cv";
                self.ty(unit.type_of(id))?;
                return self.expression(operand, parameters);
            }
            ExprKind::Call { .. } => {
                self.text += "cl";
                end = "E";
            }
            kind => self.text += operator(kind).ok_or(UNSUPPORTED)?,
        }
        let mut operands = Vec::new();
        unit.for_each_operand(id, |operand| operands.push(operand));
        operands.into_iter().try_for_each(|operand| self.expression(operand, parameters))?;
        self.text += end;
        Ok(())
    }

    fn entity(&mut self, name: Symbol, linkage: Linkage) {
        self.text += if linkage == Linkage::Internal { "L_ZL" } else { "L_Z" };
        self.name(name);
        self.text += "E";
    }

    fn literal(&mut self, ty: Type, value: i128) -> Mangled {
        self.text += "L";
        self.ty(ty)?;
        self.write(format_args!("{}{}E", if value < 0 { "n" } else { "" }, value.unsigned_abs()));
        Ok(())
    }
}

fn built_in(kind: TypeKind) -> Option<&'static str> {
    use IntegerKind::*;
    Some(match kind {
        TypeKind::Void | TypeKind::Error => "v",
        TypeKind::NullPointer => "Dn",
        TypeKind::Integer(kind) => match kind {
            Bool => "b",
            Char => "c",
            SignedChar => "a",
            UnsignedChar => "h",
            Short => "s",
            UnsignedShort => "t",
            Int => "i",
            UnsignedInt => "j",
            Long => "l",
            UnsignedLong => "m",
            LongLong => "x",
            UnsignedLongLong => "y",
            Int128 => "n",
            UnsignedInt128 => "o",
        },
        TypeKind::Float(kind) => match kind {
            FloatKind::Float16 => "DF16_",
            FloatKind::BFloat16 => "DF16b",
            FloatKind::StorageHalf => "Dh",
            FloatKind::Float => "f",
            FloatKind::Double => "d",
            FloatKind::LongDouble => "e",
            FloatKind::Float128 => "g",
        },
        _ => return None,
    })
}

fn operator(kind: ExprKind) -> Option<&'static str> {
    use BinaryOperator::*;
    Some(match kind {
        ExprKind::Binary { operator, .. } => match operator {
            Multiply => "ml",
            Divide => "dv",
            Remainder => "rm",
            Add => "pl",
            Subtract => "mi",
            ShiftLeft => "ls",
            ShiftRight => "rs",
            Less => "lt",
            Greater => "gt",
            LessEqual => "le",
            GreaterEqual => "ge",
            Equal => "eq",
            NotEqual => "ne",
            BitAnd => "an",
            BitXor => "eo",
            BitOr => "or",
        },
        ExprKind::Unary { operator: UnaryOperator::Plus, .. } => "ps",
        ExprKind::Unary { operator: UnaryOperator::Negate, .. } => "ng",
        ExprKind::Unary { operator: UnaryOperator::Complement, .. } => "co",
        ExprKind::Unary { operator: UnaryOperator::Not, .. } => "nt",
        ExprKind::Unary { operator: UnaryOperator::AddressOf, .. } => "ad",
        ExprKind::Unary { operator: UnaryOperator::Dereference, .. } => "de",
        ExprKind::Logical { is_and: true, .. } => "aa",
        ExprKind::Logical { is_and: false, .. } => "oo",
        ExprKind::Subscript { index_first: false, .. } => "ix",
        ExprKind::Conditional { .. } => "qu",
        ExprKind::Comma { .. } => "cm",
        _ => return None,
    })
}

fn base_36(number: usize) -> String {
    let last = char::from(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[number % 36]);
    if number < 36 { last.into() } else { format!("{}{last}", base_36(number / 36)) }
}
