//! The arguments that match `...`.
//!
//! A call puts them into an object of their own, 8 bytes each, which dies with the callee. The first 8 bytes of a
//! `va_list`, on any target, point to the next one. Their types are those of the call at which the object was made.

use super::Core;
use crate::explain::words::count;
use crate::interpret::decode::CallSite;
use crate::interpret::fault::{Result, undefined};
use crate::interpret::memory::{Plan, Role};
use crate::interpret::program::Unit;
use crate::interpret::report::Kind;
use crate::interpret::signature::{Class, Typed};
use crate::interpret::word::Word;
use crate::ir::Type;
use crate::lower::emit::fact::is_passed_by_address;

#[derive(Clone, Copy)]
pub struct Argument<'p> {
    /// The value, or if it is large the address of a copy.
    pub word: Word,
    pub typed: Typed,
    /// The unit of the call.
    pub unit: &'p Unit,
    /// Counted from 1, among all arguments of the call.
    pub number: usize,
}

impl Argument<'_> {
    pub fn is_by_address(&self) -> bool {
        is_passed_by_address(self.unit.types(), self.typed.ty)
    }

    pub fn quote_type(&self) -> String {
        self.unit.quote_type(self.typed.ty)
    }
}

pub type ArgumentList<'p> = Vec<Argument<'p>>;

/// What a `va_list` has not passed yet.
struct Remaining<'p> {
    cursor: Word,
    site: &'p CallSite,
    unit: &'p Unit,
    count: usize,
}

impl<'p> Core<'p> {
    /// Returns the address of the last `count` arguments of a call.
    pub(super) fn store_variadic_arguments(&mut self, site: &CallSite, count: usize) -> Result<u64> {
        let area =
            self.push_local(Plan { role: Role::Arguments, size: count as u64 * 8, align: 8, is_zeroed: true })?;
        for (index, &(register, ty)) in (0..).zip(&site.operands[site.operands.len() - count..]) {
            let slot = area.plus(index * 8);
            let word = self.get(register);
            if ty == Type::PTR {
                self.memory.store_pointer(slot, 0, word)?
            } else {
                self.memory.store::<8>(slot, 0, word)?
            }
        }
        Ok(area.bits)
    }

    pub(super) fn start_list(&mut self, list: Word) -> Result {
        self.memory.store_pointer(list, 0, Word::new(self.frame().variadic_arguments))
    }

    /// `va_arg` for a type of the innermost frame's unit. Returns the address of the value.
    pub(super) fn next_argument(&mut self, list: Word, wanted: Typed) -> Result<Word> {
        let remaining = self.remaining(self.memory.load_pointer(list, 0)?)?;
        if remaining.count == 0 {
            let passed = count(remaining.site.arguments.len(), "argument");
            return undefined(Kind::VariadicArgument, format!("asks for one more than the {passed} of the call"));
        }
        let argument = self.argument(&remaining, 0)?;
        // C17 7.16.1.1p2 lets only some pointers stand in for others, but all are alike on every target.
        let are_pointers = matches!((wanted.class, argument.typed.class), (Class::Pointer(_), Class::Pointer(_)));
        if wanted.class != argument.typed.class && !are_pointers {
            let [wanted, given] = [self.unit().quote_type(wanted.ty), argument.quote_type()];
            let number = argument.number;
            return undefined(Kind::VariadicArgument, format!("asks for {wanted}, but argument {number} is {given}"));
        }
        self.memory.store_pointer(list, 0, remaining.cursor.plus(8))?;
        Ok(if argument.is_by_address() { argument.word } else { remaining.cursor })
    }

    /// All that a `va_list` has left.
    pub fn listed_arguments(&self, list: Word) -> Result<ArgumentList<'p>> {
        self.arguments_at(self.memory.load_pointer(list, 0)?)
    }

    /// The same, given the pointer that the `va_list` holds.
    pub fn arguments_at(&self, cursor: Word) -> Result<ArgumentList<'p>> {
        let remaining = self.remaining(cursor)?;
        (0..remaining.count).map(|index| self.argument(&remaining, index)).collect()
    }

    /// The arguments of the call at hand, after the first `fixed`.
    pub fn arguments_after(&self, site: &CallSite, fixed: usize) -> ArgumentList<'p> {
        let numbered = (1..).zip(site.arguments.iter().zip(&site.operands)).skip(fixed);
        let unit = self.unit();
        numbered
            .map(|(number, (&typed, &(register, _)))| Argument { word: self.get(register), typed, unit, number })
            .collect()
    }

    fn remaining(&self, cursor: Word) -> Result<Remaining<'p>> {
        let area = self.memory.object(cursor.bits).filter(|area| area.role == Role::Arguments && cursor.shadow == 0);
        let Some((area, made)) = area.and_then(|area| Some((area, area.made?))) else {
            return undefined(Kind::VariadicArgument, "uses a `va_list` that has not been started, or has been ended");
        };
        let site = self.program.code_at(made).call_at(made.position).expect("a call makes the arguments");
        if !area.is_alive {
            return undefined(Kind::VariadicArgument, "uses the `va_list` of a function that has returned");
        }
        let left = (area.base + area.size).saturating_sub(cursor.bits).min(area.size);
        Ok(Remaining { cursor, site, unit: self.program.unit_of(made.symbol), count: (left / 8) as usize })
    }

    fn argument(&self, remaining: &Remaining<'p>, index: usize) -> Result<Argument<'p>> {
        let position = remaining.site.arguments.len() - remaining.count + index;
        let typed = remaining.site.arguments[position];
        let slot = remaining.cursor.plus(index as u64 * 8);
        let is_pointer = matches!(typed.class, Class::Pointer(_));
        let word = if is_pointer { self.memory.load_pointer(slot, 0)? } else { self.memory.load::<8>(slot, 0)? };
        Ok(Argument { word, typed, unit: remaining.unit, number: position + 1 })
    }
}
