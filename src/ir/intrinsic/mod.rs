//! LLVM's intrinsic functions. Each is declared on first use, from its row in `table`.

mod revisions;
mod table;
mod x86;

pub use self::table::Intrinsic;
use super::{Attribute, AttributeList, AttributeListId, AttributeSet, GlobalId, MemoryEffects, Module, Type, TypeKind};

/// All that LLVM knows about one intrinsic. No field has a default, because a wrong promise miscompiles.
#[derive(Clone, Copy)]
struct Row {
    /// Without `llvm.` and the suffixes.
    name: &'static str,
    /// The types that are appended to the name, as `f64` is in `llvm.fabs.f64`.
    overloads: &'static [Overload],
    effects: Effects,
    parameters: &'static [&'static [Attribute]],
    result: &'static [Attribute],
}

/// Where in a signature an overloaded type is found.
#[derive(Clone, Copy)]
enum Overload {
    Result,
    /// A field of the struct that is returned.
    ResultField(u64),
    Parameter(usize),
}

/// The attributes of the function itself.
#[derive(Clone, Copy)]
struct Effects {
    attributes: &'static [Attribute],
    /// `None` if it may read and write anything.
    memory: Option<MemoryEffects>,
}

impl Module {
    /// The declaration of `intrinsic` with this signature.
    pub(super) fn declare_intrinsic(&mut self, intrinsic: Intrinsic, result: Type, parameters: &[Type]) -> GlobalId {
        let row = &intrinsic.row_in(self.clang);
        let mut name = String::with_capacity(48);
        name.extend(["llvm.", row.name]);
        for &overload in row.overloads {
            let ty = match overload {
                Overload::Result => result,
                Overload::ResultField(index) => self.types.element(result, index),
                Overload::Parameter(index) => parameters[index],
            };
            name.push('.');
            self.mangle(ty, &mut name);
        }
        if let Some(declared) = self.find_global(&name) {
            self.note_use(declared);
            return declared;
        }

        let ty = self.types.function(result, parameters, false);
        let attributes = self.intrinsic_attributes(row);
        let declared = self.declare_function(&name, ty, attributes);
        if let Some(function) = self[declared].as_function_mut() {
            function.intrinsic = Some(intrinsic);
        }
        self.note_use(declared);
        declared
    }

    fn intrinsic_attributes(&mut self, row: &Row) -> AttributeListId {
        let function = AttributeSet { memory: row.effects.memory, ..AttributeSet::of(row.effects.attributes) };
        let list = AttributeList {
            function: self.attributes.set(function),
            result: self.attributes.set(AttributeSet::of(row.result)),
            parameters: row.parameters.iter().map(|flags| self.attributes.set(AttributeSet::of(flags))).collect(),
        };
        self.attributes.list(list)
    }

    fn mangle(&self, ty: Type, name: &mut String) {
        let mut digits = itoa::Buffer::new();
        match *self.types.kind(ty) {
            TypeKind::Pointer => name.push_str("p0"),
            TypeKind::SpacePointer { address_space } => name.extend(["p", digits.format(address_space)]),
            TypeKind::Integer { bits } => name.extend(["i", digits.format(bits)]),
            TypeKind::Float(_) if ty == Type::BFLOAT => name.push_str("bf16"),
            TypeKind::Float(format) => name.extend(["f", digits.format(format.bits())]),
            TypeKind::Vector { element, length } => {
                name.extend(["v", digits.format(length)]);
                self.mangle(element, name);
            }
            _ => unreachable!("intrinsics are overloaded only on scalars and vectors"),
        }
    }
}
