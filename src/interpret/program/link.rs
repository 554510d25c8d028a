//! Resolves names between units as a static linker would, and gives out addresses.

use std::fmt;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Program, Symbol, Unit};
use crate::interpret::library;
use crate::interpret::memory::{Offsets, address_in_slot};
use crate::ir::{ConstantKind, Global, GlobalId, GlobalKind, Linkage};
use crate::support::table::Id;

/// Why some units are no program. It displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError(String);

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for LinkError {}

/// A global of the unit with this index.
type Member = (usize, GlobalId);

impl Program {
    /// Joins units that were compiled for one target, whose pointers have 64 bits.
    ///
    /// A function or variable that nothing defines is no error until the program reaches it.
    pub fn link(mut units: Vec<Unit>) -> Result<Program, LinkError> {
        check_target(&units)?;
        let chosen = choose_definitions(&units)?;
        let main = chosen.get("main").copied().filter(|&(unit, id)| !units[unit].module()[id].is_declaration());
        let main = main.ok_or_else(|| LinkError("the program has no `main` function".into()))?;

        let mut symbols = Vec::new();
        let mut offsets = Offsets::default();
        let mut addresses = FxHashMap::default();
        let mut references = Vec::new();
        for (member, global) in members(&units) {
            let definition = if global.linkage.is_local() { member } else { chosen[name_of(global)] };
            references.push((member, definition));
            if definition != member || matches!(global.kind, GlobalKind::Alias { .. }) {
                continue;
            }
            let size = size_of(&units[member.0], global);
            let offset = offsets.next(size, global.align.map_or(1, |align| align.bytes()));
            let address = address_in_slot(symbols.len() + 1, offset);
            symbols.push(Symbol { address, size, unit: member.0 as u32, global: member.1, code: OnceLock::new() });
            let is_absent = global.linkage == Linkage::ExternWeak && !library::defines(name_of(global));
            addresses.insert(member, if is_absent { 0 } else { address });
        }
        record_addresses(&mut units, references, addresses);

        let main = units[main.0].address_of(main.1);
        let constructors = listed_functions(&units, "llvm.global_ctors");
        let mut destructors = listed_functions(&units, "llvm.global_dtors");
        destructors.reverse();
        Ok(Program { units, symbols, main, constructors, destructors, offsets })
    }
}

/// An asm label names the same symbol as the plain name does.
pub(super) fn name_of(global: &Global) -> &str {
    global.name().trim_start_matches('\u{1}')
}

fn check_target(units: &[Unit]) -> Result<(), LinkError> {
    for unit in units {
        let target = &unit.types().target;
        if target.pointer_size != 8 {
            return Err(LinkError(format!("the interpreter needs 64-bit pointers, which {} lacks", target.triple)));
        }
        if unit.module().types.has_address_spaces {
            return Err(LinkError("the interpreter has no segments, so it cannot run `__seg_fs` or `__seg_gs`".into()));
        }
        if target.triple != units[0].types().target.triple {
            return Err(LinkError("the files were compiled for different targets".into()));
        }
    }
    Ok(())
}

fn members(units: &[Unit]) -> impl Iterator<Item = (Member, &Global)> {
    let all = units.iter().enumerate();
    let all = all.flat_map(|(index, unit)| unit.module().globals().map(move |(id, global)| ((index, id), global)));
    all.filter(|(_, global)| !global.has_reserved_name())
}

/// What each external name stands for.
fn choose_definitions(units: &[Unit]) -> Result<FxHashMap<&str, Member>, LinkError> {
    let mut chosen = FxHashMap::default();
    for (member, global) in members(units).filter(|(_, global)| !global.linkage.is_local()) {
        let best: &mut Member = chosen.entry(name_of(global)).or_insert(member);
        let rival = &units[best.0].module()[best.1];
        if *best != member && strength(global) == Strength::Strong && strength(rival) == Strength::Strong {
            let [first, second] = [best.0, member.0].map(|unit| units[unit].module().source_name.escape_ascii());
            return Err(LinkError(format!("`{}` is defined in both {first} and {second}", name_of(global))));
        }
        let is_larger = size_of(&units[member.0], global) > size_of(&units[best.0], rival);
        let are_common = strength(global) == Strength::Common && strength(rival) == Strength::Common;
        if strength(global) > strength(rival) || are_common && is_larger {
            *best = member;
        }
    }
    Ok(chosen)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    WeakReference,
    Reference,
    Inline,
    Weak,
    Common,
    Strong,
}

fn strength(global: &Global) -> Strength {
    match global.linkage {
        Linkage::ExternWeak => Strength::WeakReference,
        _ if global.is_declaration() => Strength::Reference,
        Linkage::AvailableExternally => Strength::Inline,
        Linkage::Weak => Strength::Weak,
        Linkage::Common => Strength::Common,
        _ => Strength::Strong,
    }
}

fn size_of(unit: &Unit, global: &Global) -> u64 {
    match global.body() {
        Some(body) => body.blocks().map(|block| block.index() as u64 + 1).max().unwrap_or(0),
        None if global.is_declaration() || global.as_variable().is_none() => 0,
        None => unit.module().types.size(global.value_type),
    }
}

/// Tells each unit where its globals are. An alias can be worked out only once its target has been, so this goes round
/// until nothing is left.
fn record_addresses(units: &mut [Unit], mut references: Vec<(Member, Member)>, mut known: FxHashMap<Member, u64>) {
    loop {
        let count = references.len();
        references.retain(|&((unit, id), definition)| {
            let owner = &units[definition.0];
            if let GlobalKind::Alias { target } = owner.module()[definition.1].kind {
                let mut is_ready = true;
                owner.module().for_each_global_in(target, &mut |id| is_ready &= owner.addresses.get(id).is_some());
                if is_ready {
                    known.insert(definition, owner.scalar_constant(target) as u64);
                }
            }
            let Some(&address) = known.get(&definition) else { return true };
            units[unit].addresses.insert(id, address);
            false
        });
        if references.is_empty() || references.len() == count {
            return;
        }
    }
}

/// The functions in all the lists of this name, by priority.
fn listed_functions(units: &[Unit], name: &str) -> Vec<u64> {
    let mut functions = Vec::new();
    for unit in units {
        let module = unit.module();
        let Some(list) = module.find_global(name).and_then(|id| module[id].as_variable()?.initializer) else {
            continue;
        };
        for entry in module.constant(list).operands() {
            if let ConstantKind::Aggregate(fields) = module.constant(entry) {
                functions.push((unit.scalar_constant(fields[0]), unit.scalar_constant(fields[1]) as u64));
            }
        }
    }
    functions.sort_by_key(|&(priority, _)| priority);
    functions.into_iter().map(|(_, address)| address).collect()
}
