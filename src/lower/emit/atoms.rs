//! Key instructions: which instructions a debugger should stop at in optimized code.
//!
//! Each step of the source that a person would stop at is an *atom*: an assignment, a branch or a return. For
//! `x = a + b` the `store` is the key instruction, of rank 1. The `add` has rank 2, and stands in if the store is
//! optimized away. Behind a cast, its operand has the next rank.
//!
//! Atoms are numbered through each function. One that turns out to have no instruction gives its number back.

use super::Emitter;
use crate::ir::{Atom, DebugLocation, InstructionId, MetadataNode, NodeId, Operation, Value};

/// The atoms of the function that is being lowered.
#[derive(Default)]
pub struct Atoms {
    /// The one that stores belong to for now.
    current: Option<u32>,
    last_opened: u32,
    last_used: u32,
}

impl Emitter {
    /// Starts an atom, and returns what [`Self::close_atom`] needs.
    #[inline]
    pub fn open_atom(&mut self) -> Option<u32> {
        let atoms = self.atoms.as_mut()?;
        atoms.last_opened += 1;
        atoms.current.replace(atoms.last_opened)
    }

    #[inline]
    pub fn close_atom(&mut self, outer: Option<u32>) {
        if let Some(atoms) = &mut self.atoms {
            atoms.last_opened = atoms.last_opened.min(atoms.last_used);
            atoms.current = outer;
        }
    }

    /// Makes `key` part of the current atom, if there is one. `source` is the value that it stores or tests.
    #[inline]
    pub fn mark_key(&mut self, key: impl Into<Value>, source: Option<Value>) {
        if let Some(Atoms { current: Some(group), .. }) = self.atoms {
            self.mark_key_of(group, key.into(), source);
        }
    }

    /// Makes `key` an atom of its own.
    #[inline]
    pub fn mark_own_atom(&mut self, key: impl Into<Value>, source: Option<Value>) {
        let outer = self.open_atom();
        self.mark_key(key, source);
        self.close_atom(outer);
    }

    pub fn mark_key_of(&mut self, group: u32, key: Value, mut source: Option<Value>) {
        let Some(key) = key.as_instruction() else { return };
        self.rank(key, group, 1);
        let mut rank = 2;
        while let Some(instruction) = source.and_then(Value::as_instruction) {
            self.rank(instruction, group, rank);
            source = match self.body[instruction].operation {
                Operation::Cast { operand, .. } => Some(operand),
                _ => None,
            };
            rank += 1;
        }
    }

    pub fn atom_of(&self, instruction: InstructionId) -> Option<u32> {
        Some(self.location_of(instruction)?.atom?.group())
    }

    /// The location of `instruction`, for other instructions to have.
    pub fn location_without_atom(&mut self, instruction: InstructionId) -> Option<NodeId> {
        match self.location_of(instruction)? {
            DebugLocation { atom: None, .. } => self.body.debug_location(instruction),
            location => Some(self.metadata.node(MetadataNode::Location(DebugLocation { atom: None, ..location }))),
        }
    }

    /// An instruction is in one atom only: that in which it has the lowest rank, or else the latest.
    fn rank(&mut self, instruction: InstructionId, group: u32, rank: u32) {
        let Some(location) = self.location_of(instruction).filter(|location| location.line != 0) else { return };
        if location.atom.is_some_and(|earlier| earlier.rank() < rank) {
            return;
        }
        if let Some(atoms) = &mut self.atoms {
            atoms.last_used = atoms.last_used.max(group);
        }
        let marked =
            self.metadata.node(MetadataNode::Location(DebugLocation { atom: Atom::new(group, rank), ..location }));
        self.body.set_debug_location(instruction, Some(marked));
    }

    fn location_of(&self, instruction: InstructionId) -> Option<DebugLocation> {
        self.metadata.as_location(self.body.debug_location(instruction)?)
    }
}
