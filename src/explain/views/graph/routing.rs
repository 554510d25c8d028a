//! Leads each edge around the blocks, and apart from the other edges.
//!
//! The layout puts blocks in rows, and gives an edge a free place in each row that it crosses. A straight line between
//! those could cut a tall block. So an edge goes straight down through a row, and sideways only between two rows.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

pub type Point = (i32, i32);

/// What a row of labels takes above and below its middle.
const LABEL_REACH: i32 = 7;
/// How far an edge goes straight on past the row that it leaves. It enters one with twice that, for its arrowhead.
const STUB: i32 = 6;

#[derive(Clone, Copy)]
pub struct Block {
    pub centre: Point,
    pub size: Point,
}

/// An edge, from the top down.
pub struct Way {
    pub upper: usize,
    pub lower: usize,
    /// Its places in the rows between.
    pub through: Vec<Point>,
}

/// The corners of each way, from the bottom of its upper block to the top of its lower one.
pub fn route(blocks: &FxHashMap<usize, Block>, ways: &[Way]) -> Vec<Vec<Point>> {
    let mut reaches: BTreeMap<i32, i32> = BTreeMap::new();
    for block in blocks.values() {
        let reach = reaches.entry(block.centre.1).or_default();
        *reach = (block.size.1 / 2).max(*reach);
    }
    let reach = |y: i32| reaches.get(&y).copied().unwrap_or(LABEL_REACH);
    let exits = ports(blocks, ways.iter().map(|way| (way.upper, way.through.first().map_or(0, |next| next.0))));
    let entries = ports(blocks, ways.iter().map(|way| (way.lower, way.through.last().map_or(0, |last| last.0))));

    let corners = |(index, way): (usize, &Way)| {
        let Block { centre: (_, top), size: (_, top_height) } = blocks[&way.upper];
        let Block { centre: (_, bottom), size: (_, bottom_height) } = blocks[&way.lower];
        let mut points = vec![(exits[index], top + top_height / 2), (exits[index], top + reach(top) + STUB)];
        for &(x, y) in &way.through {
            points.extend([(x, y - reach(y)), (x, y + reach(y))]);
        }
        points.extend([
            (entries[index], bottom - reach(bottom) - 2 * STUB),
            (entries[index], bottom - bottom_height / 2),
        ]);
        points
    };
    ways.iter().enumerate().map(corners).collect()
}

/// Spreads the ends of edges over the middle of a block's side, in the order of the places that they lead to.
fn ports(blocks: &FxHashMap<usize, Block>, ends: impl Iterator<Item = (usize, i32)>) -> Vec<i32> {
    let mut by_block: FxHashMap<usize, Vec<(i32, usize)>> = FxHashMap::default();
    let mut ports = Vec::new();
    for (index, (block, towards)) in ends.enumerate() {
        by_block.entry(block).or_default().push((towards, index));
        ports.push(0);
    }
    for (block, mut ends) in by_block {
        let Block { centre: (middle, _), size: (width, _) } = blocks[&block];
        ends.sort_unstable();
        let places = ends.len() as i32 + 1;
        for (place, (_, index)) in (1..).zip(ends) {
            ports[index] = middle - width / 2 + width * place / places;
        }
    }
    ports
}
