//! Entering and leaving functions, and checking that caller and callee agree.

use super::{Activation, Core, Pause};
use crate::explain::words::count;
use crate::interpret::decode::{CallSite, Code, Op, Register};
use crate::interpret::fault::{Fault, Result, fail, over_limit, undefined, undefined_on};
use crate::interpret::image::Image;
use crate::interpret::memory::Role;
use crate::interpret::report::Kind;
use crate::interpret::signature::{Class, Signature};
use crate::interpret::word::{Demand, Word};
use crate::ir::Type;

/// A call that the C library makes, such as that of `qsort`'s comparison. Its arguments are integers and pointers.
pub struct Callback<'a> {
    pub function: Word,
    pub arguments: &'a [(Word, Class)],
    /// With none, the result is ignored and the function may take only the first few arguments, as `main` may.
    pub result: Option<Class>,
}

impl<'p> Core<'p> {
    #[inline]
    pub(super) fn call(&mut self, site: &'p CallSite) -> Result<Option<Pause>> {
        let symbol = self.function_at(self.get(site.callee))?;
        let caller = self.frame().base;
        for &(register, demand) in &site.words {
            if !demand.is_met_by(self.registers[caller + register as usize]) {
                return fail(Fault::UnsetOperand);
            }
        }
        let Some(code) = self.program.code(symbol) else { return Ok(Some(Pause::External(symbol))) };
        let extra_count = if site.fingerprint == code.fingerprint { None } else { self.check_call(site, code)? };

        let mut frame = self.new_frame(code)?;
        for (index, &(register, _)) in site.words[..code.argument_words].iter().enumerate() {
            self.registers[frame.base + index] = self.registers[caller + register as usize];
        }
        for &(register, plan) in &code.copied_parameters {
            let copy = self.push_local(plan)?;
            let parameter = &mut self.registers[frame.base + register as usize];
            self.memory.copy(copy, *parameter, plan.size)?;
            *parameter = copy;
        }
        if let Some(count) = extra_count {
            frame.variadic_arguments = self.store_variadic_arguments(site, count)?;
        }
        if site.is_tail_call {
            self.replace_frame(frame);
        } else {
            self.frames.push(frame);
        }
        Ok(None)
    }

    /// Enters a function for the machine. If the program does not define it, this returns its symbol instead.
    pub fn call_back(&mut self, callback: Callback) -> Result<Option<u32>> {
        let symbol = self.function_at(callback.function)?;
        let Some(code) = self.program.code(symbol) else { return Ok(Some(symbol)) };
        let agrees = |signature: &Signature| {
            let parameters = &signature.parameters;
            parameters.iter().zip(callback.arguments).all(|(parameter, (_, class))| parameter.class.matches(*class))
                && callback.result.is_none_or(|result| {
                    result.matches(signature.result.class) && parameters.len() == callback.arguments.len()
                })
        };
        if code.argument_words > callback.arguments.len() || !code.signature.as_ref().is_none_or(agrees) {
            let name = self.program.name(symbol);
            let text = format!("the C library calls `{name}`, which does not have the type that it must have");
            return fail(Fault::Sentence { kind: Kind::WrongCall, text });
        }
        let frame = Activation { is_callback: true, ..self.new_frame(code)? };
        for (index, &(word, _)) in callback.arguments[..code.argument_words].iter().enumerate() {
            self.registers[frame.base + index] = word;
        }
        self.frames.push(frame);
        Ok(None)
    }

    /// The call that the innermost frame is making.
    pub fn call_site(&self) -> Option<&'p CallSite> {
        let frame = self.frames.last()?;
        frame.code.call_at(frame.position)
    }

    /// Completes a call that [paused](Pause::External) with a result of at most one word.
    pub fn finish_call(&mut self, result: Word) {
        if let Some(site) = self.call_site() {
            let bits = self.unit().module().types.bits(site.result_type);
            let result = if bits < 64 { Word::new(result.bits & !(u64::MAX << bits)) } else { result };
            for index in 0..site.result_words as Register {
                self.set(site.result + index, if index == 0 { result } else { Word::new(0) });
            }
        }
        self.move_on();
    }

    /// The same for any result.
    pub fn finish_call_with(&mut self, mut result: Image) -> Result {
        match self.call_site() {
            Some(site) if site.has_result_pointer => self.memory.write(self.get(site.operands[0].0), result.bytes())?,
            Some(site) if site.result_type != Type::VOID => {
                result.resize(site.result_words * 8);
                for (register, word) in (site.result..).zip(result.words()) {
                    self.set(register, word);
                }
            }
            _ => {}
        }
        self.move_on();
        Ok(())
    }

    #[inline]
    pub(super) fn leave(&mut self, value: Register, words: usize, demand: Demand) -> Result<Option<Pause>> {
        let frame = *self.frame();
        let source = frame.base + value as usize;
        let first = if words == 0 { Word::new(0) } else { self.registers[source] };
        if !demand.is_met_by(first) || first.is_vacant_variable() {
            self.check_unset_result(first)?;
        }
        self.pop_frame();
        if frame.is_callback {
            return Ok(Some(Pause::Returned(first)));
        }
        let caller = self.frames.last_mut().expect("only a callback has no caller");
        if let Op::Call(index) = caller.code.ops[caller.position as usize] {
            let site = &caller.code.calls[index as usize];
            let destination = caller.base + site.result as usize;
            for word in 0..words.min(site.result_words) {
                self.registers[destination + word] = self.registers[source + word];
            }
        }
        caller.position += 1;
        Ok(None)
    }

    /// Reaching the end of a function is undefined only if the caller uses the value (C17 6.9.1p12).
    #[cold]
    fn check_unset_result(&self, result: Word) -> Result {
        let is_missing = result.is_vacant_variable() || self.frame().code.result_words > 1;
        if !is_missing {
            return fail(Fault::UnsetOperand);
        }
        let is_used = match self.frames[..] {
            [.., caller, callee] => {
                callee.is_callback || caller.code.call_at(caller.position).is_some_and(|site| site.uses_result)
            }
            _ => false,
        };
        if is_used { fail(Fault::NoResult) } else { Ok(()) }
    }

    #[inline]
    fn function_at(&self, pointer: Word) -> Result<u32> {
        match self.program.symbol_at(pointer.bits) {
            Some(symbol) if pointer.shadow == 0 => Ok(symbol),
            _ => self.refuse_callee(pointer),
        }
    }

    #[cold]
    pub fn refuse_callee<T>(&self, pointer: Word) -> Result<T> {
        match self.memory.object(pointer.bits).map(|object| object.role) {
            _ if pointer.is_unset_pointer() => fail(Fault::UnsetOperand),
            Some(Role::Null) if pointer.bits == 0 => undefined(Kind::NullPointer, "calls a null pointer"),
            None | Some(Role::Null) => {
                undefined(Kind::WildPointer, format!("calls the address {:#x}, where no function is", pointer.bits))
            }
            Some(_) => {
                undefined_on(Kind::WrongCall, "calls a pointer that is not to a function, but into", pointer.bits)
            }
        }
    }

    /// Makes room for a frame above the others.
    #[inline]
    fn new_frame(&mut self, code: &'p Code) -> Result<Activation<'p>> {
        let base = self.registers_in_use();
        let end = base + code.register_count();
        if end > self.registers.len() || self.frames.len() >= self.deepest_call {
            self.grow_stack(end)?;
        }
        let (results, constants) = self.registers[base..end].split_at_mut(code.first_constant);
        constants.copy_from_slice(&code.constants);
        if self.clears_registers {
            results.fill(Word::OUT_OF_SCOPE);
        }
        self.calls_made += 1;
        Ok(Activation {
            code,
            position: 0,
            came_from: None,
            base,
            first_local: self.locals.len(),
            serial: self.calls_made,
            variadic_arguments: 0,
            is_callback: false,
        })
    }

    #[cold]
    fn grow_stack(&mut self, registers: usize) -> Result {
        if self.frames.len() >= self.deepest_call || registers > self.most_registers {
            return over_limit(format!(
                "the stack has overflowed, with {} under way",
                count(self.frames.len(), "call")
            ));
        }
        self.registers.resize(registers, Word::UNSET);
        Ok(())
    }

    /// For a variadic callee, returns how many arguments match its `...`.
    #[inline(never)]
    fn check_call(&self, site: &CallSite, code: &Code) -> Result<Option<usize>> {
        let name = self.program.name(code.symbol);
        let wrong =
            |why: String| undefined_on(Kind::WrongCall, format!("{why}, in a call of"), self.get(site.callee).bits);
        let mut extra_count = None;
        if let (Some(assumed), Some(actual)) = (&site.signature, &code.signature) {
            if let Some(why) = self.disagreement(site, assumed, code, actual) {
                return wrong(why);
            }
            extra_count = actual.is_variadic.then(|| site.arguments.len() - actual.parameters.len());
        }
        let has_all_words = site.words.len() == code.argument_words + extra_count.unwrap_or(0);
        if !has_all_words || site.uses_result && site.result_words != code.result_words {
            return undefined(Kind::WrongCall, format!("passes its values in another way than `{name}` takes them"));
        }
        Ok(extra_count)
    }

    fn disagreement(&self, site: &CallSite, assumed: &Signature, code: &Code, actual: &Signature) -> Option<String> {
        let ours = |ty| self.unit().quote_type(ty);
        let theirs = |ty| self.program.unit_of(code.symbol).quote_type(ty);
        let given = assumed.parameters.len();
        let taken = actual.parameters.len();
        if assumed.has_prototype && assumed.is_variadic != actual.is_variadic {
            return Some("disagrees with the definition on whether there is a `...`".into());
        }
        if given < taken || given > taken && (assumed.has_prototype || !actual.is_variadic) {
            return Some(format!("passes {} instead of {taken}", count(given.min(site.arguments.len()), "argument")));
        }
        for (number, (passed, parameter)) in (1..).zip(assumed.parameters.iter().zip(&actual.parameters)) {
            if !passed.class.matches(parameter.class) {
                return Some(format!(
                    "passes {} instead of {} as argument {number}",
                    ours(passed.ty),
                    theirs(parameter.ty)
                ));
            }
        }
        // C89 has no other way to call a `void` function that is not declared.
        let is_ignored = !assumed.has_prototype && !site.uses_result && !site.has_result_pointer;
        if !assumed.result.class.matches(actual.result.class) && !is_ignored {
            return Some(format!(
                "expects {} instead of {} as the result",
                ours(assumed.result.ty),
                theirs(actual.result.ty)
            ));
        }
        None
    }
}
