//! Reads the C type of an x86 builtin from its row.

use super::X86Row;
use crate::sema::types::{FloatKind, IntegerKind, Qualifiers, Signature, Type, TypeKind, Types};

impl X86Row {
    pub(in crate::sema::builtins) fn function_type(&self, types: &mut Types) -> Type {
        let names = self.parameters.split_terminator(',').flat_map(|parameter| parameter.split('=').next());
        let parameters: Vec<Type> = names.map(|name| parse_type(types, name)).collect();
        let result = parse_type(types, self.result);
        types.function(Signature::new(result, parameters, false))
    }
}

fn parse_type(types: &mut Types, text: &str) -> Type {
    if let Some(pointee) = text.strip_suffix('*') {
        let pointee = parse_type(types, pointee);
        return types.pointer_to(pointee);
    }
    if let Some(plain) = text.strip_prefix("const:") {
        let plain = parse_type(types, plain);
        return types.qualified(plain, Qualifiers::CONST);
    }
    if let Some((element, length)) = text.split_once('x')
        && let Ok(length) = length.parse()
    {
        let element = parse_type(types, element);
        return types.intern(TypeKind::Vector { element, length });
    }
    match text {
        "void" => Type::VOID,
        "char" => Type::CHAR,
        "schar" => IntegerKind::SignedChar.into(),
        "uchar" => IntegerKind::UnsignedChar.into(),
        "short" => IntegerKind::Short.into(),
        "ushort" => IntegerKind::UnsignedShort.into(),
        "int" => Type::INT,
        "uint" => Type::UNSIGNED,
        "ulong" => types.size_type(),
        "llong" => IntegerKind::LongLong.into(),
        "ullong" => IntegerKind::UnsignedLongLong.into(),
        "bfloat" => Type::float(FloatKind::BFloat16),
        "half" => Type::float(FloatKind::Float16),
        "float" => Type::FLOAT,
        "double" => Type::DOUBLE,
        _ => unreachable!("the table of x86 builtins names no other type"),
    }
}
