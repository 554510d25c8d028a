//! Where one call is in its IR, and what each of its values is.

use serde::Serialize;

use super::Build;
use super::picture::{Names, hexadecimal};
use super::walk::{Cursor, Datum, Walk};
use crate::interpret::{Frame, Image};
use crate::ir::arithmetic::{little_endian, sign_extend};
use crate::ir::{BlockId, InstructionId, Operation, TextView, Type, Value};
use crate::lower::reason::Subject;
use crate::sema::types::Type as CType;
use crate::support::float::Float;
use crate::support::table::Id;

/// Blocks and instructions are given by their indices, as in the facts.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    frame: usize,
    function: usize,
    line: Option<u32>,
    next: usize,
    last: Option<usize>,
    came_from: Option<usize>,
    /// The name and the value of each.
    arguments: Vec<(String, String)>,
    values: Vec<(usize, String)>,
    /// For each phi that has been run, the block whose value it took last.
    edges: Vec<(usize, usize)>,
}

impl Position {
    pub fn of(build: &Build, walk: &Walk, depth: usize, names: &Names) -> Option<Position> {
        let cursor = walk.cursors.get(depth)?;
        let frame = walk.machine.frames().nth(depth)?;
        let speller = Speller { build, text: build.shown.text_view(), cursor, frame, names };
        let arguments = (0..cursor.body.parameter_types().len()).map(Value::argument);
        let named = |value| Some((speller.text.value(cursor.route.function, value).to_string(), speller.value(value)?));
        let has_run = |&id: &InstructionId| id != cursor.next;
        let instructions = cursor.body.all_instructions().filter(has_run);
        Some(Position {
            frame: depth,
            function: cursor.route.index,
            line: cursor.line,
            next: cursor.next.index(),
            last: cursor.last.map(Id::index),
            came_from: cursor.came_from.map(BlockId::index),
            arguments: arguments.filter_map(named).collect(),
            values: instructions.filter_map(|id| Some((id.index(), speller.value(id.into())?))).collect(),
            edges: cursor.phis.iter().map(|(phi, from, _)| (phi.index(), from.index())).collect(),
        })
    }
}

struct Speller<'a> {
    build: &'a Build,
    text: TextView<'a>,
    cursor: &'a Cursor<'a>,
    frame: Frame<'a>,
    names: &'a Names<'a>,
}

impl Speller<'_> {
    fn value(&self, value: Value) -> Option<String> {
        let module = &self.build.shown;
        let ty = self.cursor.body.type_of(module, value);
        if let Some(address) = value.as_instruction().and_then(|id| self.variable_address(id)) {
            return Some(address);
        }
        let c_type = self.c_type(value);
        Some(match self.cursor.value(value, self.frame)? {
            Datum::Computed(image) => self.image(&image, ty, c_type),
            Datum::Constant(constant) => self.text.constant(constant).to_string(),
        })
    }

    /// The machine gives no address to a variable of which the program takes none.
    fn variable_address(&self, id: InstructionId) -> Option<String> {
        let instruction = &self.cursor.body[id];
        let (Operation::Alloca { count: None, .. }, Subject::Variable(variable)) =
            (instruction.operation, Subject::of(instruction))
        else {
            return None;
        };
        let program = self.build.explanation.program();
        let is_ahead = std::iter::successors(Some(self.cursor.next), |&id| self.cursor.body[id].next())
            .take_while(|&id| matches!(self.cursor.body[id].operation, Operation::Alloca { .. }))
            .any(|other| other == id);
        let name = program.unit[variable].name.filter(|_| !is_ahead)?;
        Some(format!("&{}", program.interner.text(name)))
    }

    /// The IR has no signs and its pointers have no types, so the C says how a value is to be read.
    fn c_type(&self, value: Value) -> Option<CType> {
        let unit = self.build.explanation.program().unit;
        let body = self.cursor.body;
        let id = value.as_instruction().or_else(|| body.users(value).next())?;
        match Subject::of(&body[id]) {
            Subject::Expression(expr) if value.as_instruction().is_some() => Some(unit[expr].ty),
            Subject::Variable(variable) => Some(unit[variable].ty),
            _ => None,
        }
    }

    fn image(&self, image: &Image, ty: Type, c_type: Option<CType>) -> String {
        let types = &self.build.shown.types;
        let c_types = &self.build.explanation.program().unit.types;
        if types.is_vector(ty) || types.is_aggregate(ty) {
            let parts = image.parts(types, ty).map(|(part, ty)| self.image(&part, ty, None));
            let parts = parts.collect::<Vec<_>>().join(", ");
            return if types.is_vector(ty) { format!("<{parts}>") } else { format!("{{{parts}}}") };
        }
        if image.unset.iter().all(|&bits| bits == u8::MAX) {
            return "unset".into();
        }
        if !image.is_set() || image.values.len() > 16 {
            return hexadecimal(&image.clone().into());
        }
        let bits = little_endian(&image.values);
        let is_unsigned = c_type.is_some_and(|it| c_types.is_integer(it) && !c_types.is_signed(it));
        match (types.float_format(ty), types.integer_bits(ty)) {
            (Some(format), _) => real(Float { format, bits }.approximate(), types.size(ty)),
            (_, Some(1)) => (bits != 0).to_string(),
            (_, Some(_)) if is_unsigned => bits.to_string(),
            (_, Some(width)) => sign_extend(bits, width).to_string(),
            _ => {
                // An address that is made for an lvalue points to that lvalue's type.
                let pointee = c_type.map(|it| c_types.pointee(it).unwrap_or(it)).filter(|&it| c_types.is_complete(it));
                self.names.pointer(bits as u64, pointee.map(|it| c_types.size_of(it)))
            }
        }
    }
}

/// With no more digits than a number of `size` bytes needs.
pub fn real(value: f64, size: u64) -> String {
    if size <= 4 { format!("{:?}", value as f32) } else { format!("{value:?}") }
}
