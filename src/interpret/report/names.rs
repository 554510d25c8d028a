//! What reports call expressions and objects.

use super::Place;
use crate::explain::words::{code, count, one_line};
use crate::interpret::memory::{Object, Role, Site};
use crate::interpret::program::{Program, Unit};
use crate::lower::reason::Subject;
use crate::sema::tree::{Entity, ExprId, ExprKind, VariableId};
use crate::sema::types::{Type, Types};
use crate::source::Span;

/// How many characters of C a message may quote.
const QUOTE_WIDTH: usize = 48;

/// A variable is called by its name, even where a macro mentions it.
pub(super) fn quote(unit: &Unit, expr: ExprId) -> String {
    let tree = unit.tree();
    match tree[tree.without_implicit_casts(expr)].kind {
        ExprKind::Variable(variable) => quote_variable(unit, variable),
        _ => quote_span(unit, tree[expr].span).unwrap_or_else(|| "this expression".into()),
    }
}

pub(super) fn quote_variable(unit: &Unit, variable: VariableId) -> String {
    unit.variable_name(variable).map_or("a parameter".into(), code)
}

/// What the instruction at `site` was made for.
pub(super) fn quote_site(program: &Program, site: Site) -> String {
    let unit = program.unit_of(site.symbol);
    let instruction = program.instruction_at(site);
    match Subject::of(instruction) {
        Subject::Expression(expr) => quote(unit, expr),
        Subject::Variable(variable) => format!("the initialization of {}", quote_variable(unit, variable)),
        Subject::Statement(_) => quote_span(unit, instruction.span).unwrap_or_else(|| "this statement".into()),
        Subject::Function => code(program.name(site.symbol)),
    }
}

/// An expression that starts in one argument of a macro and ends elsewhere has no text of its own.
fn quote_span(unit: &Unit, span: Span) -> Option<String> {
    let text = unit.sources().text(span)?;
    let is_split = (span.start.is_from_macro() || span.end.is_from_macro()) && !is_whole(text);
    if text.is_empty() || is_split { None } else { Some(code(one_line(text, QUOTE_WIDTH))) }
}

fn is_whole(text: &[u8]) -> bool {
    let mut depth = 0;
    for byte in text {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' | b',' if depth == 0 => return false,
            b')' | b']' => depth -= 1,
            _ => {}
        }
    }
    depth == 0
}

/// The variable that an object is, with the number of its unit.
fn variable_of(program: &Program, object: &Object) -> Option<(u32, VariableId)> {
    match object.role {
        Role::Local(variable) | Role::Dynamic(variable) => variable,
        Role::Static(symbol) | Role::Opaque(symbol) => match program.entity(symbol)? {
            Entity::Variable(variable) => Some((program.symbols[symbol as usize].unit, variable)),
            Entity::Function(_) => None,
        },
        _ => None,
    }
}

pub(super) fn is_declared(program: &Program, object: &Object) -> bool {
    variable_of(program, object).is_some() || matches!(object.role, Role::Opaque(_))
}

pub fn declared_type<'p>(program: &'p Program, object: &Object) -> Option<(&'p Unit, Type)> {
    let (unit, variable) = variable_of(program, object)?;
    let unit = &program.units[unit as usize];
    Some((unit, unit.tree()[variable].ty))
}

pub fn birthplace(program: &Program, object: &Object) -> Option<Place> {
    match (variable_of(program, object), object.role) {
        (Some((unit, variable)), _) => program.place(unit, program.units[unit as usize].tree()[variable].span),
        (None, Role::Static(symbol) | Role::Opaque(symbol)) => {
            program.place(program.symbols[symbol as usize].unit, program.global(symbol).span)
        }
        _ => program.place_of(object.made?),
    }
}

pub fn name_of_object(program: &Program, object: &Object) -> String {
    if let Some((unit, variable)) = variable_of(program, object) {
        return quote_variable(&program.units[unit as usize], variable);
    }
    let origin = || object.made.map_or("the C library".into(), |site| quote_site(program, site));
    match object.role {
        Role::Null => "no object".into(),
        Role::Static(symbol) => match quote_span(program.unit_of(symbol), program.global(symbol).span) {
            Some(text) if text.contains('"') && !text.contains('{') => format!("the string literal {text}"),
            text => text.unwrap_or_else(|| "a literal".into()),
        },
        Role::Opaque(symbol) => code(program.name(symbol)),
        Role::Local(_) => format!("the unnamed object for {}", origin()),
        Role::Dynamic(_) | Role::Heap => format!("the block from {}", origin()),
        Role::Arguments => format!("the arguments of {}", origin()),
        Role::Stream => format!("the file from {}", origin()),
        Role::Library(name) => name.into(),
    }
}

/// "5 elements" for an array of `size` bytes, and otherwise "20 bytes".
pub(super) fn measure(declared: Option<(&Unit, Type)>, size: u64) -> String {
    let element_size = |(unit, ty): (&Unit, Type)| {
        let element = unit.types().element(ty).filter(|&it| !unit.types().is_variable_length_array(it))?;
        Some(unit.types().size_of(element)).filter(|&size| size > 0)
    };
    declared.and_then(element_size).map_or_else(|| count(size, "byte"), |element| count(size / element, "element"))
}

/// The array or the scalar of `size` bytes at `offset` in a `ty`: the way there, such as `[2].name`, and its type.
pub(super) fn path_to_part(unit: &Unit, ty: Type, offset: u64, size: u64) -> Option<(String, Type)> {
    let types: &Types = unit.types();
    if types.is_variable_length_array(ty) {
        return None;
    }
    if !types.is_record(ty) && offset == 0 && types.size_of(ty) == size {
        return Some((String::new(), ty));
    }
    if let Some(element) = types.element(ty) {
        let index = offset.checked_div(types.size_of(element))?;
        let (rest, part) = path_to_part(unit, element, offset - index * types.size_of(element), size)?;
        return Some((format!("[{index}]{rest}"), part));
    }
    types[types.record_of(ty)?].fields.iter().map(|&field| &types[field]).find_map(|field| {
        let inside = offset.checked_sub(field.byte_offset()).filter(|&inside| inside < types.size_of(field.ty))?;
        let (rest, part) = path_to_part(unit, field.ty, inside, size)?;
        let step = field.name.map(|name| format!(".{}", unit.interner().text(name)));
        Some((step.unwrap_or_default() + &rest, part))
    })
}
