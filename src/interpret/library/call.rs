//! A call of a library function, as its shim sees it.

use smallvec::SmallVec;

use super::{Library, Reply};
use crate::interpret::decode::{CallSite, Register};
use crate::interpret::execute::{Argument, ArgumentList, Core};
use crate::interpret::fault::{Fault, Result, fail, undefined};
use crate::interpret::image::Image;
use crate::interpret::memory::{Bytes, Memory, Plan, Role};
use crate::interpret::report::Kind;
use crate::interpret::system::System;
use crate::interpret::word::Word;
use crate::ir;
use crate::ir::arithmetic::{little_endian, sign_extend};
use crate::sema::types::Type;
use crate::support::float::{Float, FloatFormat};

pub(super) struct Call<'a, 'p> {
    pub core: &'a mut Core<'p>,
    pub library: &'a mut Library,
    pub system: &'a mut dyn System,
    pub name: &'p str,
    /// The first register of each argument.
    pub words: SmallVec<[Word; 6]>,
    /// There is none if the library itself is the caller.
    pub site: Option<&'p CallSite>,
}

/// Arguments.
impl<'p> Call<'_, 'p> {
    pub fn take_arguments_of_site(&mut self) {
        self.site = self.core.call_site();
        if let Some(site) = self.site {
            let operands = &site.operands[site.has_result_pointer.into()..];
            self.words = operands.iter().map(|&(register, _)| self.core.get(register)).collect();
        }
    }

    pub fn pointer(&self, index: usize) -> Word {
        self.words[index]
    }

    pub fn is_null(&self, index: usize) -> bool {
        self.words[index].bits == 0
    }

    pub fn int(&self, index: usize) -> i32 {
        self.words[index].bits as i32
    }

    pub fn size(&self, index: usize) -> u64 {
        self.words[index].bits
    }

    /// A signed integer of whichever width was passed.
    pub fn signed(&self, index: usize) -> i64 {
        sign_extend(self.words[index].bits.into(), self.width(index)) as i64
    }

    pub fn width(&self, index: usize) -> u32 {
        self.operand(index).map_or(64, |(_, ty)| self.core.unit().module().types.bits(ty).min(64) as u32)
    }

    pub fn float(&self, index: usize) -> Result<Float> {
        if let Some((register, ty)) = self.operand(index) {
            let types = &self.core.unit().module().types;
            if let Some(format) = types.float_format(ty) {
                let image = Image::of_registers(self.core.registers_from(register), types, ty);
                return Ok(Float { format, bits: little_endian(&image.values) });
            }
        }
        undefined(
            Kind::WrongCall,
            format!("passes no floating number as argument {}, where `{}` takes one", index + 1, self.name),
        )
    }

    /// The arguments that match `...`, or that a `va_list` at `index` has left if the function's name says so.
    pub fn rest(&self, index: usize) -> Result<ArgumentList<'p>> {
        if !self.name.starts_with('v') {
            return Ok(self.site.map(|site| self.core.arguments_after(site, index)).unwrap_or_default());
        }
        let Some(&list) = self.words.get(index) else { return undefined(Kind::WrongCall, "passes no `va_list`") };
        let types = self.core.unit().types();
        if types.is_pointer(types.va_list) { self.core.arguments_at(list) } else { self.core.listed_arguments(list) }
    }

    /// The value of a floating argument that matched `...`.
    pub fn variadic_float(&self, argument: &Argument, format: FloatFormat) -> Result<Float> {
        if !argument.is_by_address() {
            return Ok(Float { format, bits: argument.word.bits.into() });
        }
        Ok(Float { format, bits: little_endian(self.bytes(argument.word, u64::from(format.bits() / 8))?) })
    }

    fn operand(&self, index: usize) -> Option<(Register, ir::Type)> {
        let site = self.site?;
        site.operands.get(index + usize::from(site.has_result_pointer)).copied()
    }

    pub fn long_size(&self) -> u8 {
        self.core.program.target().long_size as u8
    }

    pub fn wide_character_size(&self) -> u8 {
        let types = self.core.program.units[0].types();
        types.size_of(Type::integer(types.target.wchar_type)) as u8
    }

    pub fn long_double(&self) -> FloatFormat {
        self.core.program.target().long_double
    }
}

/// Memory.
impl Call<'_, '_> {
    pub fn memory(&mut self) -> &mut Memory {
        &mut self.core.memory
    }

    /// Bytes whose values matter.
    pub fn bytes(&self, pointer: Word, size: u64) -> Result<&[u8]> {
        demand_set(pointer, self.core.memory.read(pointer, size)?)
    }

    /// The string that an argument points to, without its zero.
    pub fn string(&self, index: usize) -> Result<&[u8]> {
        self.string_at(self.pointer(index), u64::MAX)
    }

    /// The bytes before the first zero, or the first `limit` if there is none among them.
    pub fn string_at(&self, pointer: Word, limit: u64) -> Result<&[u8]> {
        self.bytes_before(pointer, 0, limit)
    }

    pub fn bytes_before(&self, pointer: Word, end: u8, limit: u64) -> Result<&[u8]> {
        let Bytes { values, unset } = self.core.memory.read_to_end(pointer);
        let values = &values[..limit.min(values.len() as u64) as usize];
        let length = memchr::memchr(end, values);
        let seen = length.map_or(values.len(), |length| length + 1);
        demand_set(pointer, Bytes { values, unset: unset.get(..seen).unwrap_or_default() })?;
        match length {
            Some(length) => Ok(&values[..length]),
            None if values.len() as u64 == limit => Ok(values),
            None if values.is_empty() || end != 0 => self.bytes(pointer, values.len() as u64 + 1),
            None => fail(Fault::Unterminated(pointer)),
        }
    }

    /// A signed integer of `size` bytes.
    pub fn read_integer(&self, pointer: Word, size: u8) -> Result<i64> {
        Ok(sign_extend(little_endian(self.bytes(pointer, size.into())?), u32::from(size) * 8) as i64)
    }

    pub fn write_integer(&mut self, pointer: Word, size: u8, value: i64) -> Result {
        self.memory().write_bytes(pointer, &value.to_le_bytes()[..size.into()])
    }

    pub fn write_float(&mut self, pointer: Word, value: Float) -> Result {
        self.memory().write(pointer, image_of(value).bytes())
    }

    /// Writes `text` and a zero.
    pub fn write_string(&mut self, pointer: Word, text: &[u8]) -> Result {
        self.memory().check_writable(pointer, text.len() as u64 + 1)?;
        self.memory().write_bytes(pointer, text)?;
        self.memory().write_bytes(pointer.plus(text.len() as u64), &[0])
    }

    /// A new object of the library's, full of zeros. `what` names it in reports.
    pub fn new_object(&mut self, what: &'static str, size: u64) -> Result<Word> {
        let plan = Plan { role: Role::Library(what), size, align: 1, is_zeroed: true };
        self.memory().allocate(plan, None).map(Word::new)
    }

    /// The one object that has this name.
    pub fn object(&mut self, what: &'static str, size: u64) -> Result<Word> {
        if let Some(&object) = self.library.objects.get(what.as_bytes()) {
            return Ok(object);
        }
        let object = self.new_object(what, size)?;
        self.library.objects.insert(what.into(), object);
        Ok(object)
    }

    /// A string that the program may only read.
    pub fn constant_string(&mut self, text: &[u8]) -> Result<Word> {
        let key = [b"\"", text].concat();
        if let Some(&string) = self.library.objects.get(&key) {
            return Ok(string);
        }
        let string = self.new_object("a string of the C library", text.len() as u64 + 1)?;
        self.write_string(string, text)?;
        self.memory().set_read_only(string.bits, true);
        self.library.objects.insert(key, string);
        Ok(string)
    }
}

fn demand_set(pointer: Word, bytes: Bytes<'_>) -> Result<&[u8]> {
    match bytes.first_unset() {
        Some(offset) => fail(Fault::UnsetMemory { address: pointer.bits + offset as u64 }),
        None => Ok(bytes.values),
    }
}

pub(super) fn image_of(value: Float) -> Image {
    Image::of_number(value.bits, value.format.bits() as usize / 8)
}

impl From<Float> for Reply {
    fn from(value: Float) -> Reply {
        if value.format.bits() <= 64 { Word::new(value.bits as u64).into() } else { Reply::Image(image_of(value)) }
    }
}
