//! Words the faults of pointers. The core says only that an access has failed; why is found out here.

use super::{Kind, Reporter, names};
use crate::explain::words::count;
use crate::interpret::decode::Use;
use crate::interpret::fault::Access;
use crate::interpret::memory::{Object, Role};
use crate::interpret::program::expression_of;
use crate::interpret::word::Word;
use crate::ir::Operation;
use crate::sema::tree::ExprKind;

/// An address this close to zero is a null pointer with an offset.
const NEAR_NULL: u64 = 1 << 16;

/// What a pointer may reach.
struct Extent {
    start: u64,
    end: u64,
    /// Such as "`marks`, which has 5 elements".
    description: String,
}

impl Reporter<'_, '_> {
    pub(super) fn access(&mut self, access: Access) -> (Kind, String) {
        let Access { pointer, size, align, is_write } = access;
        let address = pointer.bits;
        if pointer.is_unset_pointer() {
            return (Kind::Unset, self.unset_operand());
        }
        let subject = self.accessor();
        let verb = if is_write { "writes" } else { "reads" };
        let Some(object) = self.core.memory.object(address).filter(|object| object.role != Role::Null) else {
            let (kind, target) = self.nowhere(address);
            return (kind, format!("{subject} {verb} {target}"));
        };
        if let Role::Opaque(symbol) = object.role
            && self.program.global(symbol).as_variable().is_some()
        {
            let name = self.mention(address);
            return (
                Kind::Unsupported,
                format!("{name} is defined neither in the program nor in the interpreter's C library"),
            );
        }
        let is_inside = pointer.reaches(size)
            && address >= object.base
            && (address - object.base).saturating_add(size) <= object.size;
        let (kind, target) = match object.role {
            _ if !object.is_alive => self.dead(object),
            Role::Opaque(_) | Role::Stream => {
                (Kind::WildPointer, format!("{}, which is not data", self.mention(address)))
            }
            _ if !is_inside => {
                let first_outside =
                    address.max((object.base + object.size).min(address.saturating_add(size.max(1) - 1)));
                self.reached = Some(if address < object.base { address } else { first_outside }.into());
                (Kind::OutOfBounds, overrun(&self.extent(pointer, object), address, size))
            }
            _ if is_write && object.is_read_only => {
                let is_const = names::is_declared(self.program, object);
                (
                    Kind::ReadOnly,
                    format!("to {}{}", self.mention(address), if is_const { ", which is `const`" } else { "" }),
                )
            }
            _ => {
                let place = format!("at offset {} of {}", address - object.base, self.mention(address));
                (
                    Kind::Misaligned,
                    format!("{} {place}, but needs an address that is a multiple of {align}", count(size, "byte")),
                )
            }
        };
        (kind, format!("{subject} {verb} {target}"))
    }

    pub(super) fn escape(&mut self, pointer: Word, distance: i128) -> (Kind, String) {
        let object = self.core.memory.object(pointer.bits).filter(|object| object.role != Role::Null);
        let subject = self.subject();
        let index = self.index_remark();
        self.reached = object.filter(|it| it.is_alive).map(|_| i128::from(pointer.bits) + distance);
        match (object, self.use_of_result()) {
            (Some(object), Some(Use { is_write, size })) if object.is_alive => {
                let extent = self.extent(pointer, object);
                let overrun = overrun(&extent, i128::from(pointer.bits) + distance, size);
                (Kind::OutOfBounds, format!("{subject} {} {overrun}{index}", if is_write { "writes" } else { "reads" }))
            }
            (_, Some(Use { is_write, size })) => self.access(Access { pointer, size, align: 1, is_write }),
            (Some(object), None) => {
                let extent = self.extent(pointer, object);
                (Kind::PointerArithmetic, format!("{subject} {}", stray(&extent, i128::from(pointer.bits) + distance)))
            }
            (None, None) => (Kind::PointerArithmetic, format!("{subject} does arithmetic on a null pointer")),
        }
    }

    pub(super) fn subscript(&mut self, array: Word, index: i64, length: u64) -> (Kind, String) {
        let Some(culprit) = self.culprit() else { return (Kind::OutOfBounds, "a subscript is out of range".into()) };
        let tree = culprit.unit.tree();
        let object = self.mention(array.bits);
        let (name, scale) = match expression_of(culprit.instruction).map(|expr| (tree[expr].kind, tree[expr].ty)) {
            Some((ExprKind::Subscript { base, .. }, ty)) => (names::quote(culprit.unit, base), tree.types.size_of(ty)),
            _ => (object, 1),
        };
        let description = format!("{name}, which has {}", count(length, "element"));
        let extent = Extent { start: 0, end: length * scale, description };
        let offset = i128::from(index) * i128::from(scale);
        self.reached = Some(i128::from(array.bits) + offset);
        let subject = self.subject();
        let index = self.index_remark();
        match self.use_of_result() {
            Some(Use { is_write, size }) => {
                let verb = if is_write { "writes" } else { "reads" };
                (Kind::OutOfBounds, format!("{subject} {verb} {}{index}", overrun(&extent, offset, size)))
            }
            None => (Kind::PointerArithmetic, format!("{subject} {}{index}", stray(&extent, offset))),
        }
    }

    pub(super) fn unrelated(&mut self, addresses: [u64; 2]) -> (Kind, String) {
        let is_difference =
            self.culprit().is_some_and(|it| matches!(it.instruction.operation, Operation::Binary { .. }));
        let verb = if is_difference { "subtracts" } else { "compares" };
        let [left, right] = addresses.map(|address| {
            if address == 0 { "a null pointer".into() } else { format!("a pointer into {}", self.mention(address)) }
        });
        (Kind::UnrelatedPointers, format!("{} {verb} {left} and {right}", self.subject()))
    }

    pub(super) fn unterminated(&mut self, pointer: Word) -> (Kind, String) {
        let object = self.core.memory.object(pointer.bits);
        let array = object.map_or("its array".into(), |object| self.extent(pointer, object).description);
        (Kind::OutOfBounds, format!("{} finds no zero to end the string in {array}", self.subject()))
    }

    /// What is at an address that has no object.
    fn nowhere(&self, address: u64) -> (Kind, String) {
        if address < NEAR_NULL {
            (Kind::NullPointer, "through a null pointer".into())
        } else if self.core.memory.is_forgotten(address) {
            (Kind::EndedLifetime, "an object whose lifetime ended long ago".into())
        } else {
            (Kind::WildPointer, format!("at the address {address:#x}, which is in no object"))
        }
    }

    fn dead(&mut self, object: &Object) -> (Kind, String) {
        let name = self.mention(object.base);
        match object.role {
            Role::Heap => (Kind::UseAfterFree, format!("{name} after it was freed")),
            _ => (Kind::EndedLifetime, format!("{name} after its lifetime has ended")),
        }
    }

    fn extent(&mut self, pointer: Word, object: &Object) -> Extent {
        let name = self.mention(object.base);
        let declared = names::declared_type(self.program, object);
        let end = object.base + object.size;
        let Some((start, end)) =
            pointer.bounds().filter(|&(start, bound)| object.base <= start && start <= bound && bound <= end)
        else {
            let description = format!("{name}, which has {}", names::measure(declared, object.size));
            return Extent { start: object.base, end, description };
        };
        let size = end - start;
        let path =
            declared.and_then(|(unit, ty)| Some((unit, names::path_to_part(unit, ty, start - object.base, size)?)));
        let description = match path {
            Some((unit, (path, ty))) => {
                format!("`{}{path}`, which has {}", name.trim_matches('`'), names::measure(Some((unit, ty)), size))
            }
            None => format!("the part of {} at offset {} of {name}", count(size, "byte"), start - object.base),
        };
        Extent { start, end, description }
    }

    /// What the expression was about to do at the address that it failed to compute.
    fn use_of_result(&self) -> Option<Use> {
        let frame = self.culprit()?.frame;
        frame.code.uses.get(frame.instruction()).copied()
    }

    /// The value of a subscript that the source does not show.
    fn index_remark(&self) -> String {
        let value = || {
            let culprit = self.culprit()?;
            let tree = culprit.unit.tree();
            let ExprKind::Subscript { index: written, .. } = tree[expression_of(culprit.instruction)?].kind else {
                return None;
            };
            let Operation::GetElementPtr { indices, .. } = culprit.instruction.operation else { return None };
            let index = *culprit.frame.body(self.program)[indices].last()?;
            let is_scaled = tree.types.is_variable_length_array(tree[expression_of(culprit.instruction)?].ty);
            if index.as_constant().is_some() || is_scaled {
                return None;
            }
            let value = self.core.get(culprit.frame.code.register_of(index)?).bits as i64;
            Some(format!(" ({} is {value})", names::quote(culprit.unit, written)))
        };
        value().unwrap_or_default()
    }
}

/// How an access of `size` bytes leaves the extent.
fn overrun(extent: &Extent, address: impl Into<i128>, size: u64) -> String {
    let Extent { start, end, ref description } = *extent;
    let address = address.into();
    let bytes = count(size, "byte");
    let before = i128::from(start) - address;
    let after = address - i128::from(end);
    match () {
        _ if before > size.into() => format!("{bytes}, {} before the start of {description}", count(before, "byte")),
        _ if before > 0 => format!("{} before the start of {description}", count(before, "byte")),
        _ if after > 0 => format!("{bytes}, {} past the end of {description}", count(after, "byte")),
        _ if after == 0 => format!("{bytes} past the end of {description}"),
        _ => format!("{bytes}, {} of them past the end of {description}", after + i128::from(size)),
    }
}

/// Where a pointer that is only computed has gone.
fn stray(extent: &Extent, address: i128) -> String {
    let before = i128::from(extent.start) - address;
    let (distance, side) =
        if before > 0 { (before, "before the start") } else { (address - i128::from(extent.end), "past the end") };
    format!("makes a pointer {} {side} of {}", count(distance, "byte"), extent.description)
}
