//! `minicc explain`: the listing, the graph for Graphviz, the page, and the lessons that quote them.

mod graphs;
mod lessons;
mod listing;
mod page;
mod passes;
mod reasons;
mod registers;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::sandbox::Sandbox;

/// It holds `tour.c`, which has something for every view.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("tour.c", include_str!("tour.c"));
    sandbox
}

/// What a page knows about each function that has a body.
fn definitions(page: &str) -> Vec<Value> {
    let packed = page.split_once("id=\"facts\">").unwrap().1.split_once('<').unwrap().0;
    let lines = miniz_oxide::inflate::decompress_to_vec_zlib(&BASE64_STANDARD.decode(packed).unwrap()).unwrap();
    let facts = serde_json::Deserializer::from_slice(&lines).into_iter::<Value>().map(Result::unwrap);
    facts.filter(|facts| facts["graph"].is_object()).collect()
}
