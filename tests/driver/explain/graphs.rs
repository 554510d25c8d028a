//! A drawn graph must show no path that the function lacks: no edge runs under a block or along another edge.

use serde_json::Value;

use super::{definitions, sandbox};

type Point = (f64, f64);

fn point(pair: &Value) -> Point {
    (pair[0].as_f64().unwrap(), pair[1].as_f64().unwrap())
}

/// The places that an edge passes, about two pixels apart.
fn samples(edge: &Value) -> Vec<Point> {
    let corners: Vec<Point> = edge["points"].as_array().unwrap().iter().map(point).collect();
    let mut samples = Vec::new();
    for pair in corners.windows(2) {
        let (across, down) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
        let count = (across.hypot(down) / 2.0).ceil();
        let shares = (0..count as u32).map(|step| f64::from(step) / count);
        samples.extend(shares.map(|share| (pair[0].0 + share * across, pair[0].1 + share * down)));
    }
    samples
}

fn is_inside((x, y): Point, node: &Value) -> bool {
    let (centre, size) = (point(&node["centre"]), point(&node["size"]));
    (x - centre.0).abs() < size.0 / 2.0 - 1.5 && (y - centre.1).abs() < size.1 / 2.0 - 1.5
}

#[test]
fn edges_keep_clear_of_blocks_and_of_each_other() {
    // Two edges that cross at a flat angle are close for a short way.
    const MOST_SHARED_SAMPLES: usize = 15;
    let sandbox = sandbox();
    sandbox.write("loops.c", include_str!("loops.c"));
    let functions = definitions(&sandbox.ok("minicc explain -w --html loops.c"));
    assert!(functions.len() > 10);
    for facts in functions {
        let nodes = facts["graph"]["nodes"].as_array().unwrap();
        let edges = facts["graph"]["edges"].as_array().unwrap();
        let paths: Vec<Vec<Point>> = edges.iter().map(samples).collect();
        for (index, path) in paths.iter().enumerate() {
            let covering = nodes.iter().find(|node| path.iter().any(|&place| is_inside(place, node)));
            assert_eq!(covering, None, "{}", edges[index]);
            for (other, edge) in paths[..index].iter().zip(edges) {
                let is_near = |place: &&Point| other.iter().any(|it| (it.0 - place.0).hypot(it.1 - place.1) < 1.5);
                assert!(path.iter().filter(is_near).count() <= MOST_SHARED_SAMPLES, "{edge} and {}", edges[index]);
            }
        }
    }
}
