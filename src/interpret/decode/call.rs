//! Decodes calls, and what a function expects of its callers.

use super::storage::misalignment;
use super::{Decoder, Local, Op, Register, stated_fact};
use crate::interpret::image;
use crate::interpret::program::expression_of;
use crate::interpret::signature::{Signature, Typed};
use crate::interpret::word::Demand;
use crate::ir::{
    self, Align, Attribute, AttributeListId, GlobalId, InstructionId, Intrinsic, Type, TypeAttribute, Value,
};
use crate::lower::emit::fact::Fact;
use crate::lower::reason::{Reason, Subject};
use crate::sema::tree::{ExprKind, Storage};

pub struct CallSite {
    pub callee: Register,
    /// Each register of each argument.
    pub words: Box<[(Register, Demand)]>,
    /// Each argument of the IR, as its first register and its type.
    pub operands: Box<[(Register, Type)]>,
    /// The first of those is where the result goes.
    pub has_result_pointer: bool,
    pub result: Register,
    pub result_type: Type,
    pub result_words: usize,
    pub uses_result: bool,
    /// The callee takes the place of the caller on the stack.
    pub is_tail_call: bool,
    /// A call that the program did not write has none.
    pub signature: Option<Signature>,
    pub fingerprint: u64,
    /// The types of the arguments in C.
    pub arguments: Box<[Typed]>,
}

impl Decoder<'_> {
    pub(super) fn call(&mut self, id: InstructionId, call: &ir::Call) -> Option<Op> {
        let arguments = &self.body[call.arguments];
        if let Some(fact) = stated_fact(self.module, self.body, id) {
            return self.fact(id, fact, arguments);
        }
        if let Some(intrinsic) = self.module.called_intrinsic(call) {
            return self.intrinsic(id, intrinsic, call);
        }
        let is_assembly = |callee| matches!(self.module.constant(callee), ir::ConstantKind::InlineAssembly(_));
        let is_processors =
            self.module.as_global(call.callee).is_some_and(|callee| self.module[callee].has_reserved_name());
        if is_processors || call.callee.as_constant().is_some_and(is_assembly) {
            return None;
        }
        let site = self.call_site(id, call);
        self.code.calls.push(site);
        Some(Op::Call(self.code.calls.len() as u32 - 1))
    }

    fn fact(&mut self, id: InstructionId, fact: Fact, arguments: &[Value]) -> Option<Op> {
        let operand = arguments[0];
        match fact {
            Fact::Part => {
                let size = u32::try_from(self.module.as_unsigned(arguments[1])?).ok()?;
                Some(Op::Narrow(self.unary(id, operand), size))
            }
            Fact::Whole => Some(Op::Whole(self.unary(id, operand), 0)),
            Fact::Constant if self.survey.is_in_register(operand) => Some(Op::Nothing),
            // A local without lifetime markers is the same object each time its initializer is reached.
            Fact::Constant if !self.survey.is_scoped(operand) && !self.is_for_parameter(id) => Some(Op::Nothing),
            Fact::Home => {
                let Subject::Variable(variable) = Subject::of(&self.body[id]) else { return None };
                let register = self.register(operand);
                self.code.variables.retain(|local| local.variable != variable);
                self.code.variables.push(Local { variable, register, is_in_register: false });
                Some(Op::Nothing)
            }
            _ => None,
        }
    }

    fn is_for_parameter(&self, id: InstructionId) -> bool {
        let Subject::Variable(variable) = Subject::of(&self.body[id]) else { return false };
        self.unit.tree()[variable].storage == Storage::Parameter
    }

    fn intrinsic(&mut self, id: InstructionId, intrinsic: Intrinsic, call: &ir::Call) -> Option<Op> {
        match (intrinsic, &self.body[call.arguments]) {
            (Intrinsic::LifetimeStart, &[.., pointer]) => self.lifetime_start(pointer),
            (Intrinsic::LifetimeEnd, &[.., pointer]) => Some(self.lifetime_end(pointer)),
            (Intrinsic::ThreadLocalAddress, &[address]) => Some(Op::Copy(self.unary(id, address))),
            (Intrinsic::Expect | Intrinsic::ExpectWithProbability, &[value, ..]) if self.words_of(value) == 1 => {
                Some(Op::Copy(self.unary(id, value)))
            }
            (Intrinsic::Fabs, &[operand]) => self.magnitude(id, operand),
            (Intrinsic::Fmuladd, &[left, right, addend]) if self.body[id].ty == Type::DOUBLE => {
                Some(Op::MultiplyAdd(self.operands(id, [left, right], 0), self.register(addend)))
            }
            (Intrinsic::Memcpy, &[to, from, size, _]) if Reason::of(&self.body[id]) == Reason::CopyAggregate => {
                let [first, second] = [0, 1].map(|index| self.parameter(call.attributes, index).align);
                let misalignment = misalignment(first.min(second).unwrap_or(Align::ONE));
                let [to, from, size] = [to, from, size].map(|operand| self.register(operand));
                Some(Op::Assign { to, from, size, misalignment })
            }
            _ => None,
        }
    }

    fn call_site(&mut self, id: InstructionId, call: &ir::Call) -> CallSite {
        let mut words = Vec::new();
        let mut operands = Vec::new();
        for (index, &argument) in self.body[call.arguments].iter().enumerate() {
            let register = self.register(argument);
            let ty = self.type_of(argument);
            let demand = match ty {
                _ if !self.parameter(call.attributes, index).has(Attribute::NoUndef) => Demand::Nothing,
                Type::PTR => Demand::Pointer,
                _ if self.module.types.is_vector(ty) => Demand::Nothing,
                _ => Demand::Number,
            };
            words.extend((register..).take(self.words_of(argument)).map(|register| (register, demand)));
            operands.push((register, ty));
        }
        let result_words = self.words_of(id.into());
        let (signature, arguments) = self.written_call(id).unzip();
        let plain = signature.as_ref().filter(|signature| !signature.is_variadic);
        CallSite {
            callee: self.register(call.callee),
            fingerprint: plain.map_or(0, |signature| signature.fingerprint([words.len(), result_words])),
            words: words.into(),
            operands: operands.into(),
            has_result_pointer: matches!(
                self.parameter(call.attributes, 0).pointee,
                Some((TypeAttribute::StructReturn, _))
            ),
            result: self.register(id),
            result_type: self.body[id].ty,
            result_words,
            is_tail_call: matches!(self.body[id].operation, ir::Operation::Call { tail: ir::TailKind::MustTail, .. }),
            uses_result: self.body[id].use_count() > 0,
            signature,
            arguments: arguments.unwrap_or_default(),
        }
    }

    /// The signature that a call in the source assumes, and the types of its arguments.
    fn written_call(&self, id: InstructionId) -> Option<(Signature, Box<[Typed]>)> {
        let tree = self.unit.tree();
        let types = &tree.types;
        let ExprKind::Call { callee, arguments } = tree[expression_of(&self.body[id])?].kind else { return None };
        if !matches!(Reason::of(&self.body[id]), Reason::Call | Reason::TailCall) {
            return None;
        }
        let arguments: Box<[Typed]> = tree[arguments].iter().map(|&it| Typed::new(types, tree[it].ty)).collect();
        let mut signature = Signature::new(types, types.signature(types.pointee(tree[callee].ty)?)?);
        if !signature.has_prototype {
            signature.parameters = arguments.clone();
        }
        Some((signature, arguments))
    }

    pub(super) fn describe_entry(&mut self, function: GlobalId) {
        let ir_types = &self.module.types;
        let types = self.unit.types();
        let code = &mut self.code;
        code.result_words = image::word_count(ir_types, ir_types.signature(self.module[function].value_type).result);
        code.signature = self.definition.and_then(|it| types.signature(it.ty)).map(|it| Signature::new(types, it));
        let words = [code.argument_words, code.result_words];
        code.fingerprint = code.signature.as_ref().map_or(u64::MAX, |signature| signature.fingerprint(words));

        for index in 0..self.body.parameter_types().len() {
            let attributes = self.parameter(self.module.function_attributes(function), index);
            let Some((TypeAttribute::ByValue, ty)) = attributes.pointee else { continue };
            let align = attributes.align.unwrap_or(Align::ONE);
            let register = self.register(Value::argument(index));
            let local = self.code.variables.iter().find(|local| local.register == register);
            let plan = self.plan(local.map(|local| local.variable), ty, align);
            self.code.copied_parameters.push((register, plan));
        }
    }

    fn parameter(&self, list: AttributeListId, index: usize) -> &ir::AttributeSet {
        let attributes = &self.module.attributes;
        &attributes[attributes[list].parameter(index)]
    }
}
