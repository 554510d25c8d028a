//! The reasons for storage, for reading and writing it, and for addresses.

use super::Why;
use crate::explain::words::{code, count};
use crate::ir::{BinaryOperator, Operation};
use crate::lower::reason::Reason::*;
use crate::lower::reason::Subject;
use crate::sema::tree::ExprKind;

impl Why<'_> {
    pub(super) fn memory(&self) -> Option<String> {
        self.storage().or_else(|| self.access()).or_else(|| self.address())
    }

    fn storage(&self) -> Option<String> {
        let is_alloca = matches!(self.instruction.operation, Operation::Alloca { .. });
        Some(match self.reason {
            LocalVariable => format!("a stack slot for {}", self.it()),
            Parameter if is_alloca => format!("a stack slot for parameter {}", self.it()),
            Parameter => format!("the argument goes into the slot of {}", self.it()),
            OldStyleParameter => format!("{} arrives promoted, and is narrowed again", self.it()),
            ReturnSlot => format!("a slot in which `return` leaves {}", self.result()),
            Temporary => format!("a temporary for {}", self.it()),
            CompoundLiteral => format!("the unnamed object {}", self.it()),
            VariableLengthArray => format!("room for {}, whose size is known only now", self.it()),
            VariableLength => format!("a length for {}, computed at run time", self.it()),
            SaveStack => format!("remembers the top of the stack before {}", self.it()),
            RestoreStack => format!("frees the variable length arrays of a scope in {}", self.function()),
            LifetimeStart => format!("{} comes to life here", self.it()),
            LifetimeEnd => format!("{} is dead from here on", self.marked_object()),
            ThreadLocal => format!("finds this thread's copy of {}", self.it()),
            _ => return None,
        })
    }

    fn access(&self) -> Option<String> {
        Some(match self.reason {
            Load => format!("reads {}", self.object()),
            Assignment => format!("writes {}", self.object()),
            Initialization => format!("initializes {}", self.initialized_part().unwrap_or_else(|| self.it())),
            ImplicitZero => match self.initialized_part() {
                Some(part) if self.is_store_to_omitted() => format!("the initializer leaves out {part}, so it is zero"),
                _ => format!("zeroes what {} leaves out", self.it()),
            },
            ClearFirst => format!("{} is mostly zero, so all of it is cleared first", self.it()),
            ZeroedPadding => format!("zeroes padding in {}", self.it()),
            RepeatedByte => format!("every byte of {} is the same", self.it()),
            CopyConstant => format!("{} starts as a copy of a constant", self.it()),
            CopyAggregate => format!("copies the bytes of {}", self.it()),
            MemoryWidth => format!("{} has more bits in memory than as a value", self.object()),
            BitFieldRead => format!("bit-field {}: {}", self.object(), self.bit_field_read()),
            BitFieldWrite => format!("bit-field {}: {}", self.object(), self.bit_field_write()),
            BitFieldResult => format!("the value is what bit-field {} now holds", self.object()),
            VectorLane => format!("one lane of a vector, for {}", self.it()),
            ComplexPart => format!("the real or imaginary part of {}", self.object()),
            _ => return None,
        })
    }

    /// The variable or the temporary of a lifetime marker.
    fn marked_object(&self) -> String {
        let slot = self.body.operands(self.id).find_map(|operand| operand.as_instruction());
        match slot.map(|slot| Subject::of(&self.body[slot])) {
            Some(Subject::Variable(variable)) => self.program.quote_variable(variable),
            Some(Subject::Expression(expr)) => format!("the temporary for {}", self.quote(expr)),
            _ => "the object".to_owned(),
        }
    }

    fn is_store_to_omitted(&self) -> bool {
        self.initializing_element().is_some_and(|element| matches!(self.program.unit[element].kind, ExprKind::Zero))
    }

    /// An address in an initializer has the element as its subject, unless it is for the list as a whole.
    fn is_for_element(&self) -> bool {
        use ExprKind::{InitList, UnionInit};
        let base = match self.instruction.operation {
            Operation::GetElementPtr { base, .. } => base.as_instruction(),
            _ => None,
        };
        let is_loop = base.is_some_and(|base| matches!(self.body[base].operation, Operation::Phi { .. }));
        let is_rest = self.body.value_name(self.id.into()).is_some_and(|name| !name.starts_with("arrayinit.element"));
        match self.expression() {
            Some(InitList(_) | UnionInit { .. }) => self.reason == Member || !(is_loop || is_rest),
            Some(ExprKind::VaArg { .. }) | None => false,
            Some(_) => true,
        }
    }

    fn bit_field_read(&self) -> &'static str {
        match self.instruction.operation {
            Operation::Load { .. } => "loads its whole unit",
            Operation::Binary { operator: BinaryOperator::Shl, .. } => "moves its sign bit to the top",
            Operation::Binary { operator: BinaryOperator::AShr, .. } => "shifts it down, keeping its sign",
            Operation::Binary { operator: BinaryOperator::LShr, .. } => "shifts it down",
            Operation::Binary { .. } => "masks off its neighbours",
            _ => "converts to its declared type",
        }
    }

    fn bit_field_write(&self) -> &'static str {
        match self.instruction.operation {
            Operation::Load { .. } => "loads the unit, to keep its neighbours",
            Operation::Binary { operator: BinaryOperator::Shl, .. } => "shifts the value into place",
            Operation::Binary { operator: BinaryOperator::Or, .. } => "joins the value with its neighbours",
            Operation::Binary { left, .. } => match left.as_instruction().map(|id| &self.body[id]) {
                Some(unit)
                    if unit.reason == self.instruction.reason && matches!(unit.operation, Operation::Load { .. }) =>
                {
                    "clears its old bits"
                }
                _ => "cuts the value to its width",
            },
            Operation::Store { .. } => "stores the unit back",
            _ => "converts the value to the unit's type",
        }
    }

    fn address(&self) -> Option<String> {
        Some(match (self.reason, self.expression()) {
            (Member, Some(ExprKind::Member { .. })) | (Subscript, Some(ExprKind::Subscript { .. })) => {
                format!("the address of {}", self.it())
            }
            (Member | Subscript, _) if let Some(part) = self.initialized_part() => {
                format!("the address of {}{part}", if self.is_for_element() { "" } else { "a part of " })
            }
            (Member, _) if !self.is_for_element() => format!("the address of a field of {}", self.it()),
            (Subscript, _) if !self.is_for_element() => format!("the address of an element of {}", self.it()),
            (Member | Subscript, _) => format!("the address of the part that {} initializes", self.it()),
            (ArrayDecay, _) => format!("array {} decays to a pointer to its first element", self.it()),
            (IndexWidth, _) => {
                format!("the index in {} must be as wide as a pointer, so {}", self.it(), self.keyword())
            }
            (PointerArithmetic, _) => format!("{} moves in steps of {}", self.it(), self.stride()),
            (PointerDifference, _) => format!("{}: {}", self.it(), self.pointer_difference()),
            _ => return None,
        })
    }

    fn stride(&self) -> String {
        let Operation::GetElementPtr { element_type, .. } = self.instruction.operation else {
            return "whole elements".to_owned();
        };
        let size = count(self.module.types.size(element_type), "byte");
        format!("{size}, one {}", code(self.program.spell_ir(element_type)))
    }

    fn pointer_difference(&self) -> &'static str {
        match self.instruction.operation {
            Operation::Cast { .. } => "takes the address as a number",
            Operation::Binary { operator: BinaryOperator::Sub, .. } => "the distance in bytes",
            _ => "divides by the size of an element",
        }
    }
}
