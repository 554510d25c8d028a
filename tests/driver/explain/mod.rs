//! `minicc explain`: the listing, the graph for Graphviz, the page, and the lessons that quote them.

mod lessons;
mod listing;
mod page;
mod reasons;
mod registers;

use crate::sandbox::Sandbox;

/// It holds `tour.c`, which has something for every view.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("tour.c", include_str!("tour.c"));
    sandbox
}
