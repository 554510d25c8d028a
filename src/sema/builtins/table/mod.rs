//! Finds a builtin by its name. The tables are `match` expressions, so nothing is built at start-up.

mod atomic;
mod compiler;
mod library;
mod math;
mod vector;

use super::{Builtin, Flags, Kind, Machine, PREFIX, Slot, Variadic, x86};
use crate::sema::types::Type;
use crate::target::{ObjectFormat, Target};
use crate::version::Difference;

const NONE: Flags = Flags::empty();
const NOTHROW: Flags = Flags::NOTHROW;
const CONST: Flags = Flags::CONST.union(NOTHROW);
const PURE: Flags = Flags::PURE.union(NOTHROW);
const NORETURN: Flags = Flags::NORETURN;
const GNU: Flags = Flags::GNU;
const UNPREFIXED: Flags = Flags::UNPREFIXED;

pub(super) fn find(name: &str, target: &Target) -> Option<Builtin> {
    if target.architecture.is_x86()
        && let Some(builtin) = x86::find(name, target.clang)
    {
        return Some(builtin);
    }
    let Some(name) = name.strip_prefix(PREFIX) else {
        return match name {
            "_setjmp" if target.object_format == ObjectFormat::Coff => {
                Some(library::find(name)?.is(Kind::Machine(Machine::SetJumpWithFrame)))
            }
            _ => atomic::find(name).or_else(|| library::find(name)),
        };
    };
    if name == "c23_va_start" && target.clang.has(Difference::C23VaStartBuiltin) {
        return Some(polymorphic(Kind::Variadic(Variadic::C23Start), NOTHROW));
    }
    compiler::find(name, target).or_else(|| math::find_prefixed(name, target)).or_else(|| {
        let mut builtin = library::find(name).filter(|builtin| !builtin.flags.contains(UNPREFIXED))?;
        if builtin.flags.contains(Flags::PREFIXED_NOTHROW) {
            builtin.flags |= NOTHROW;
        }
        Some(Builtin { header: None, ..builtin })
    })
}

fn row(result: Slot, parameters: &'static [Slot], flags: Flags) -> Builtin {
    Builtin { kind: Kind::Call, result, parameters, generic: Type::ERROR, flags, header: None }
}

/// A builtin that takes arguments of many types. No prototype describes it, so its calls are checked by its kind.
fn polymorphic(kind: Kind, flags: Flags) -> Builtin {
    row(Slot::Int, &[Slot::More], flags).is(kind)
}

impl Builtin {
    fn is(self, kind: Kind) -> Builtin {
        Builtin { kind, ..self }
    }

    fn of(self, generic: Type) -> Builtin {
        Builtin { generic, ..self }
    }

    fn declared_in(self, header: &'static str) -> Builtin {
        Builtin { header: Some(header), ..self }
    }
}
