//! Finds a function's allocas, and sorts the uses of each into loads, stores and obstacles to promoting it.

use super::{Access, Fate, Obstacle, Variable};
use crate::ir::{BlockId, Builder, InstructionId, Intrinsic, Operation, Type, Value};
use crate::support::table::SideTable;

enum Use {
    Load,
    Store(Value),
    Marker,
    Obstacle(Obstacle),
}

/// The allocas of the entry block. Those that nothing obstructs are `Unused` until their fate is settled.
pub(super) fn find(builder: &Builder) -> Vec<Variable> {
    let body = &builder.body;
    let mut variables = Vec::new();
    let mut indices = SideTable::default();
    for alloca in body.blocks().take(1).flat_map(|entry| body.instructions(entry)) {
        if let Operation::Alloca { allocated_type, .. } = body[alloca].operation {
            indices.insert(alloca, variables.len());
            variables.push(Variable::new(alloca, allocated_type));
        }
    }
    let index_of = |value: Value| indices.get(value.as_instruction()?).copied();
    for block in body.blocks() {
        for user in body.instructions(block) {
            if let Operation::DebugRecord { address: Some(address), .. } = body[user].operation
                && let Some(index) = index_of(address)
            {
                variables[index].declaration = Some(user);
            }
            body.for_each_operand(user, |operand| {
                if let Some(variable) = index_of(operand).map(|index| &mut variables[index]) {
                    variable.add_use(classify(builder, user, operand, variable.ty), user, block);
                }
            });
        }
    }
    variables
}

fn classify(builder: &Builder, user: InstructionId, address: Value, ty: Type) -> Use {
    let body = &builder.body;
    match body[user].operation {
        Operation::Store { value, .. } if value == address => Use::Obstacle(Obstacle::AddressStored),
        Operation::Load { access, .. } | Operation::Store { access, .. } if access.is_volatile => {
            Use::Obstacle(Obstacle::Volatile)
        }
        Operation::Load { .. } if body[user].ty == ty => Use::Load,
        Operation::Store { value, .. } if builder.type_of(value) == ty => Use::Store(value),
        Operation::Load { .. } | Operation::Store { .. } => Use::Obstacle(Obstacle::OtherType),
        Operation::GetElementPtr { indices, .. } => {
            let is_idle = body[user].use_count() == 0 && body[indices].iter().all(|&index| builder.is_zero(index));
            if is_idle { Use::Marker } else { Use::Obstacle(Obstacle::PartAddressed) }
        }
        Operation::Call { call, .. } | Operation::CallBranch { call, .. } | Operation::Invoke { call, .. } => {
            let is_marker =
                matches!(builder.called_intrinsic(&call), Some(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd));
            if is_marker { Use::Marker } else { Use::Obstacle(Obstacle::AddressPassed) }
        }
        _ => Use::Obstacle(Obstacle::AddressUsed),
    }
}

impl Variable {
    fn new(alloca: InstructionId, ty: Type) -> Variable {
        let (accesses, markers) = Default::default();
        Variable { alloca, ty, accesses, fate: Fate::Unused, was_pointed_to: false, markers, declaration: None }
    }

    fn add_use(&mut self, kind: Use, instruction: InstructionId, block: BlockId) {
        match kind {
            _ if matches!(self.fate, Fate::Stays { .. }) => {}
            Use::Load => self.accesses.push(Access { instruction, block, stored: None }),
            Use::Store(value) => self.accesses.push(Access { instruction, block, stored: Some(value) }),
            Use::Marker => self.markers.push(instruction),
            Use::Obstacle(obstacle) => self.fate = Fate::Stays { obstacle, user: instruction },
        }
    }
}
