//! Reports the padding in the structs of a C file, and how small each could be with its members in another order.
//!
//! Try `cargo run --example struct_padding c-tests/demo/linked-list.c`. Flags such as `-I` and `--target` may follow.

use std::cmp::Reverse;
use std::error::Error;
use std::path::Path;

use minicc::c::{Field, Record};
use minicc::pipeline::{self, Goal};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: struct_padding FILE.c [FLAGS...]")?;
    let options = minicc::Options::from_flags(std::env::args().skip(2))?;
    let compilation = pipeline::run(Path::new(&path), std::fs::read(&path)?, &options, Goal::Check);
    let Some(unit) = compilation.unit() else { return Err(compilation.into()) };
    for record in unit.records() {
        if !record.is_union()
            && let Some(size) = record.size()
            && let Some(place) = record.place().filter(|place| !place.is_in_system_header)
        {
            let holes = holes(record, size);
            if holes.is_empty() {
                continue;
            }
            let padding = amount(holes.iter().map(|&(_, bits)| bits).sum());
            println!("{place}: {record} has {size} bytes, with {padding} of padding");
            for (neighbour, bits) in holes {
                println!("    {} {neighbour}", amount(bits));
            }
            suggest_order(record, size);
        }
    }
    Ok(())
}

/// Where each run of unused bits is, and its length.
fn holes(record: Record, size: u64) -> Vec<(String, u64)> {
    let mut holes = Vec::new();
    let mut end = 0;
    // An unnamed bit-field holds nothing.
    for field in record.fields().filter(|field| field.name().is_some() || field.bit_width().is_none()) {
        if field.bit_offset() > end {
            holes.push((format!("before {field}"), field.bit_offset() - end));
        }
        end = field.bit_offset() + field.bit_width().map_or(8 * size_of(field), u64::from);
    }
    if 8 * size > end {
        holes.push(("at the end".to_owned(), 8 * size - end));
    }
    holes
}

/// Tries the members in order of falling alignment. A struct with a bit-field is left alone.
fn suggest_order(record: Record, size: u64) -> Option<()> {
    let mut fields = Vec::new();
    for field in record.fields() {
        fields.push((field, field.alignment()?));
    }
    // A flexible array has no size, and must stay last.
    fields.sort_by_key(|&(field, alignment)| (field.ty().size().is_none(), Reverse(alignment)));
    let mut end = 0u64;
    for &(field, alignment) in &fields {
        end = end.next_multiple_of(alignment) + size_of(field);
    }
    let smaller = end.next_multiple_of(record.alignment()?);
    if smaller < size {
        let names: Vec<_> = fields.iter().map(|(field, _)| field.name().unwrap_or("(anonymous)")).collect();
        println!("    it would have {smaller} bytes in the order {}", names.join(", "));
    }
    Some(())
}

fn size_of(field: Field) -> u64 {
    field.ty().size().unwrap_or(0)
}

fn amount(bits: u64) -> String {
    let (count, unit) = if bits.is_multiple_of(8) { (bits / 8, "byte") } else { (bits, "bit") };
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}
