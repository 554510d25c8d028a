//! Says how each parameter and the result of a function travel, and which rule of the ABI decided that.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::registers::{Allocation, Place};
use crate::explain::Program;
use crate::explain::words::{code, count, list};
use crate::lower::abi::{Argument, Class, Passing, Rule};
use crate::sema::tree::FunctionId;
use crate::sema::types::{Type, TypeKind};
use crate::target::Abi;

/// A program's signatures on one target, by the functions' C names.
pub struct TargetSignatures {
    pub(super) name: &'static str,
    pub(super) signatures: FxHashMap<String, Signature>,
}

#[derive(Serialize)]
pub(super) struct Signature {
    declaration: String,
    /// The target's argument registers.
    registers: Vec<&'static str>,
    /// The result, and then the parameters.
    pub slots: Vec<Slot>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Slot {
    pub name: String,
    c_type: String,
    ir: String,
    pub reason: String,
    /// The key of the rule's full text.
    rule: String,
    /// Whether it does anything but travel as itself.
    pub is_notable: bool,
    eightbytes: Vec<Eightbyte>,
    taken: Vec<&'static str>,
    /// The argument registers that are free after it.
    left: Vec<&'static str>,
}

#[derive(Serialize)]
struct Eightbyte {
    class: &'static str,
    contents: Vec<String>,
}

impl TargetSignatures {
    pub fn of(program: &Program) -> TargetSignatures {
        let describe = |&id: &FunctionId| Some((program.function_name(id).to_owned(), Signature::of(program, id)?));
        let signatures = program.decisions.signatures.keys().filter_map(describe).collect();
        TargetSignatures { name: abi_name(program.unit.types.target.abi), signatures }
    }
}

pub fn abi_name(abi: Abi) -> &'static str {
    match abi {
        Abi::SystemV => "x86-64 Linux",
        Abi::Aapcs64 => "AArch64 Linux",
        Abi::DarwinArm64 => "Arm macOS",
        Abi::Win64 => "x86-64 Windows",
        Abi::I386 => "32-bit x86 Linux",
        Abi::RiscV => "RISC-V 64",
        Abi::Wasm => "WebAssembly",
    }
}

impl Signature {
    pub fn of(program: &Program, id: FunctionId) -> Option<Signature> {
        let abi = program.decisions.signatures.get(&id)?;
        let function = &program.unit[id];
        let ty = function.definition.as_ref().map_or(function.ty, |definition| definition.ty);
        let written = program.unit.types.signature(ty)?;
        let name = |index: usize| match function.definition.as_ref().and_then(|it| it.parameters.get(index)) {
            Some(&parameter) => program.quote_variable(parameter),
            None => format!("parameter {}", index + 1),
        };
        let mut allocation = Allocation::new(written.convention.abi(&program.unit.types.target), &program.module.types);
        let registers = allocation.argument_registers();
        let result =
            PassedValue { program, argument: &abi.result, place: allocation.result(&abi.result), is_result: true };
        let mut slots = vec![result.slot("result".to_owned(), written.result)];
        let pass =
            |argument| PassedValue { program, argument, place: allocation.parameter(argument), is_result: false };
        let mut passed = abi.parameters.iter().map(pass);
        for (index, &ty) in written.parameters.iter().enumerate() {
            slots.push(passed.next()?.slot(name(index), ty));
            if function.attributes.passed_size(index).is_some() {
                slots.push(
                    passed.next()?.slot(format!("the size behind {}", name(index)), program.unit.types.size_type()),
                );
            }
        }
        let declaration = program.unit.types.spell_declaration(ty, program.function_name(id), program.interner);
        Some(Signature { declaration, registers, slots })
    }
}

/// A parameter or a result.
struct PassedValue<'a> {
    program: &'a Program<'a>,
    argument: &'a Argument,
    place: Place,
    is_result: bool,
}

impl PassedValue<'_> {
    fn slot(&self, name: String, written_type: Type) -> Slot {
        let rule = self.argument.rule;
        let is_void = self.program.unit.types.is_void(written_type);
        Slot {
            name,
            c_type: self.program.spell(written_type),
            ir: self.ir_form(),
            reason: if is_void {
                "there is none".to_owned()
            } else {
                format!("{}, so {}", self.cause(), self.effect())
            },
            rule: format!("Abi.{rule:?}"),
            is_notable: (rule != Rule::Scalar || self.place.is_on_stack) && !is_void,
            eightbytes: self.eightbytes(),
            taken: self.place.taken.clone(),
            left: self.place.left.clone(),
        }
    }

    fn ir_form(&self) -> String {
        let program = self.program;
        let types = &program.module.types;
        match self.argument.passing {
            Passing::Direct { ty, .. }
            | Passing::Scattered { unpadded: ty, .. }
            | Passing::Expanded { scalars: ty } => match types.as_struct(ty) {
                Some(body) if !self.is_result => {
                    body.fields.iter().map(|&it| program.spell_ir(it)).collect::<Vec<_>>().join(", ")
                }
                _ => program.spell_ir(ty),
            },
            Passing::Extend { ty, is_signed: true } => format!("{} signext", program.spell_ir(ty)),
            Passing::Extend { ty, is_signed: false } => format!("{} zeroext", program.spell_ir(ty)),
            Passing::Indirect { .. } if self.is_result => "ptr sret".to_owned(),
            Passing::Indirect { by_value: true, .. } => "ptr byval".to_owned(),
            Passing::Indirect { .. } => "ptr".to_owned(),
            Passing::Ignore if self.is_result => "void".to_owned(),
            Passing::Ignore => "(nothing)".to_owned(),
        }
    }

    fn cause(&self) -> String {
        let size = count(self.program.unit.types.size_of(self.argument.ty), "byte");
        let is_direct = !matches!(self.argument.passing, Passing::Indirect { .. });
        match self.argument.rule {
            Rule::Scalar | Rule::SmallInteger | Rule::GeneralRegisters | Rule::Homogeneous
                if self.place.is_on_stack && is_direct && self.argument.classes[0] != Class::X87 =>
            {
                "too few registers of its kind are left".to_owned()
            }
            Rule::Empty => "it holds no data".to_owned(),
            Rule::Scalar if !self.program.unit.types.is_scalar(self.argument.ty) => {
                "it fits a register as it is".to_owned()
            }
            Rule::Scalar => "it is a scalar".to_owned(),
            Rule::SmallInteger => "it is narrower than a register".to_owned(),
            Rule::Eightbytes => {
                let classes: Vec<String> = self.eightbytes().iter().map(|part| part.class.to_owned()).collect();
                format!("{size} in {} ({})", count(classes.len(), "eightbyte"), classes.join(", "))
            }
            Rule::TooLarge => format!("{size} are too many for registers"),
            Rule::UnalignedField => "it has a field that is not naturally aligned".to_owned(),
            Rule::FlexibleArray => "it ends in a flexible array".to_owned(),
            Rule::X87 => "no argument register can hold a `long double`".to_owned(),
            Rule::OutOfRegisters => self.shortage(),
            Rule::GeneralRegisters => format!("general registers can hold its {size}"),
            Rule::Homogeneous => "it is one to four floating-point numbers or short vectors of one type".to_owned(),
            Rule::FloatFields => "it is a float and at most one more field".to_owned(),
            Rule::NotRegisterSized => format!("it has {size}, not 1, 2, 4 or 8"),
            Rule::SingleElement => "it only wraps one scalar".to_owned(),
            Rule::Aggregate => "this target passes only scalars in registers".to_owned(),
            Rule::LikeItsMembers => "its members lie just as separate arguments would".to_owned(),
        }
    }

    fn shortage(&self) -> String {
        let Argument { needed, free, .. } = *self.argument;
        let banks =
            [("integer register", needed.integer, free.integer), ("floating-point register", needed.float, free.float)];
        let describe = |(bank, needed, free): (&str, u32, u32)| match free {
            0 => format!("it needs {} and none is left", count(needed, bank)),
            _ => format!("it needs {} and only {free} is left", count(needed, bank)),
        };
        let shortages = list(banks.into_iter().filter(|(_, needed, free)| needed > free).map(describe));
        if shortages.is_empty() { "too few registers are left for its fields".to_owned() } else { shortages }
    }

    fn effect(&self) -> String {
        let form = code(self.ir_form());
        let registers = list(self.place.taken.iter().map(code));
        let place = match (registers.is_empty(), self.place.is_on_stack) {
            (true, true) => " on the stack".to_owned(),
            (true, false) => String::new(),
            (false, true) => format!(" in {registers} and on the stack"),
            (false, false) => format!(" in {registers}"),
        };
        match self.argument.passing {
            Passing::Ignore => "nothing travels".to_owned(),
            Passing::Indirect { .. } if self.is_result => format!("the caller passes memory for it{place} (`sret`)"),
            Passing::Indirect { by_value: true, .. } => "all of it is copied onto the stack (`byval`)".to_owned(),
            Passing::Indirect { .. } => format!("the caller passes a pointer to a copy{place}"),
            Passing::Extend { .. } if !self.place.is_on_stack => format!("it is widened{place}: {form}"),
            _ => format!("it travels as {form}{place}"),
        }
    }

    fn eightbytes(&self) -> Vec<Eightbyte> {
        let describe = |(index, &class): (usize, &Class)| {
            let name = match class {
                Class::None => return None,
                Class::Memory if index > 0 => return None,
                Class::Memory => return Some(Eightbyte { class: "MEMORY", contents: Vec::new() }),
                Class::Integer => "INTEGER",
                Class::Sse => "SSE",
                Class::SseUp => "SSEUP",
                Class::X87 => "X87",
                Class::X87Up => "X87UP",
                Class::ComplexX87 => "COMPLEX_X87",
            };
            let mut contents = Vec::new();
            self.find_scalars(self.argument.ty, "", -64 * index as i64, &mut contents);
            Some(Eightbyte { class: name, contents })
        };
        self.argument.classes.iter().enumerate().filter_map(describe).collect()
    }

    /// Collects the scalars within the first 64 bits, if an object of type `ty` called `path` is put at bit `start`.
    fn find_scalars(&self, ty: Type, path: &str, start: i64, found: &mut Vec<String>) {
        let types = &self.program.unit.types;
        let bits = types.size_of(ty) as i64 * 8;
        match types.kind(ty) {
            _ if bits == 0 || start >= 64 || start + bits <= 0 => {}
            TypeKind::Record(record) => {
                for field in types.initializable_fields(record).map(|field| &types[field]) {
                    let name = field.name.map_or("", |name| self.program.interner.text(name));
                    let path = [path, name].join(if path.is_empty() || name.is_empty() { "" } else { "." });
                    let start = start + field.bit_offset as i64;
                    if field.bit_width.is_none_or(|width| start + i64::from(width) > 0) {
                        self.find_scalars(field.ty, &path, start, found);
                    }
                }
            }
            TypeKind::Array { element, .. } => {
                for (index, offset) in (0..bits).step_by(types.size_of(element) as usize * 8).enumerate() {
                    self.find_scalars(element, &format!("{path}[{index}]"), start + offset, found);
                }
            }
            _ => found.push(types.spell_declaration(ty, path, self.program.interner)),
        }
    }
}
