//! Gives a graph's blocks and edges their coordinates, in pixels.

use dugong::graphlib::{self, GraphOptions};
use dugong::{EdgeLabel, GraphLabel, LabelPos, NodeLabel};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::routing::{self, Block, Point, Way};
use super::{Edge, EdgeKind, Graph, Node};

/// These must agree with the page's style for `.graph`.
const CHARACTER_WIDTH: f64 = 7.9;
const LINE_HEIGHT: f64 = 18.0;
const PADDING: f64 = 10.0;
const MARGIN: f64 = 20.0;

/// A layered drawing of more edges takes long to compute and is too tangled to follow. The blocks then form a column.
const MOST_EDGES_IN_LAYERS: usize = 400;

#[derive(Serialize)]
pub struct Drawing {
    width: i32,
    height: i32,
    nodes: Vec<PlacedNode>,
    edges: Vec<PlacedEdge>,
}

#[derive(Serialize)]
struct PlacedNode {
    #[serde(flatten)]
    node: Node,
    centre: Point,
    size: Point,
}

#[derive(Serialize)]
struct PlacedEdge {
    #[serde(flatten)]
    edge: Edge,
    /// Its ends and its corners.
    points: Vec<Point>,
    middle: Point,
}

type Layers = graphlib::Graph<NodeLabel, EdgeLabel, GraphLabel>;

impl Drawing {
    pub fn of(graph: Graph) -> Drawing {
        let layers = if graph.edges.len() <= MOST_EDGES_IN_LAYERS { in_layers(&graph) } else { None };
        let (nodes, mut edges) = match layers {
            Some(layers) => read_layers(graph, &layers),
            None => in_a_column(graph),
        };
        for edge in &mut edges {
            edge.points = ends_and_corners(&edge.points);
        }
        let corners = nodes.iter().map(|it| (it.centre.0 + it.size.0 / 2, it.centre.1 + it.size.1 / 2));
        let labels = edges.iter().map(|it| (it.middle.0 + text_width(&it.edge.label) as i32 / 2, it.middle.1));
        let points = corners.chain(labels).chain(edges.iter().flat_map(|edge| edge.points.iter().copied()));
        let (right, bottom) = points.fold((0, 0), |(right, bottom), (x, y)| (x.max(right), y.max(bottom)));
        Drawing { width: right + MARGIN as i32, height: bottom + MARGIN as i32, nodes, edges }
    }
}

/// Leaves out the points within each vertical stretch, which are most of them.
fn ends_and_corners(points: &[Point]) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for &next in points {
        if let [.., before, last] = kept[..]
            && before.0 == last.0
            && last.0 == next.0
            && (before.1 < last.1) == (last.1 < next.1)
        {
            kept.pop();
        }
        kept.push(next);
    }
    kept
}

fn in_layers(graph: &Graph) -> Option<Layers> {
    let mut layers = Layers::new(GraphOptions { multigraph: true, ..GraphOptions::default() });
    layers.set_graph(GraphLabel {
        nodesep: 36.0,
        ranksep: 56.0,
        edgesep: 22.0,
        marginx: MARGIN,
        marginy: MARGIN,
        ..GraphLabel::default()
    });
    for node in &graph.nodes {
        let (width, height) = size_of(node);
        layers.set_node(node.block.to_string(), NodeLabel { width, height, ..NodeLabel::default() });
    }
    for (index, edge) in graph.edges.iter().enumerate() {
        let (upper, lower) = ends_of(edge);
        // Heavy edges are kept short and straight, so a loop's body stays together and its way back bends around it.
        let weight = if matches!(edge.kind, EdgeKind::Plain | EdgeKind::True) { 4.0 } else { 1.0 };
        let label = EdgeLabel {
            width: text_width(&edge.label),
            height: 14.0,
            labelpos: LabelPos::C,
            weight,
            ..EdgeLabel::default()
        };
        layers.set_edge_named(upper, lower, Some(index.to_string()), Some(label));
    }
    for (last, next) in ends_of_loops(graph) {
        layers.set_edge_named(
            last.to_string(),
            next.to_string(),
            Some("unseen"),
            Some(EdgeLabel { weight: 2.0, ..EdgeLabel::default() }),
        );
    }
    dugong::layout(&mut layers).ok().map(|()| layers)
}

/// Each loop's last block with the block that follows it in the text. An unseen edge between the two keeps what
/// comes after the loop below it, where the edge that closes the loop cannot seem to enclose it.
fn ends_of_loops(graph: &Graph) -> impl Iterator<Item = (usize, usize)> {
    let back_edges = graph.edges.iter().filter(|edge| edge.kind == EdgeKind::Back);
    let last_blocks: FxHashMap<usize, usize> = back_edges.map(|edge| (edge.to, edge.from)).collect();
    let neighbours = graph.nodes.windows(2).map(|pair| (pair[0].block, pair[1].block));
    neighbours.filter(move |(block, _)| last_blocks.values().any(|last| last == block))
}

/// An edge that closes a loop is laid out in reverse, so that the loop's head is always on top.
fn ends_of(edge: &Edge) -> (String, String) {
    let from = edge.from.to_string();
    let to = edge.to.to_string();
    if edge.kind == EdgeKind::Back { (to, from) } else { (from, to) }
}

fn read_layers(graph: Graph, layers: &Layers) -> (Vec<PlacedNode>, Vec<PlacedEdge>) {
    let place_node = |node: Node| {
        let placed = layers.node(&node.block.to_string())?;
        Some(PlacedNode { node, centre: point(placed.x?, placed.y?), size: point(placed.width, placed.height) })
    };
    let nodes: Vec<PlacedNode> = graph.nodes.into_iter().filter_map(place_node).collect();
    let blocks = nodes.iter().map(|it| (it.node.block, Block { centre: it.centre, size: it.size })).collect();
    let place_edge = |(index, edge): (usize, Edge)| {
        let (upper, lower) = ends_of(&edge);
        let placed = layers.edge(&upper, &lower, Some(&index.to_string()))?;
        let mut points: Vec<Point> = placed.points.iter().map(|it| point(it.x, it.y)).collect();
        if edge.kind == EdgeKind::Back {
            points.reverse();
        }
        let middle = placed.x.zip(placed.y).map(|(x, y)| point(x, y)).or(points.get(points.len() / 2).copied())?;
        Some(PlacedEdge { edge, points, middle })
    };
    let mut edges: Vec<PlacedEdge> = graph.edges.into_iter().enumerate().filter_map(place_edge).collect();
    reroute(&blocks, &mut edges);
    (nodes, edges)
}

fn reroute(blocks: &FxHashMap<usize, Block>, edges: &mut [PlacedEdge]) {
    let is_upward = |edge: &Edge| blocks[&edge.from].centre.1 > blocks[&edge.to].centre.1;
    let way = |placed: &PlacedEdge| {
        let Edge { from, to, .. } = placed.edge;
        let mut through = placed.points[1..placed.points.len() - 1].to_vec();
        through.sort_by_key(|point| point.1);
        let (upper, lower) = if is_upward(&placed.edge) { (to, from) } else { (from, to) };
        Way { upper, lower, through }
    };
    let (mut between, own): (Vec<_>, Vec<_>) = edges.iter_mut().partition(|placed| placed.edge.from != placed.edge.to);
    let ways: Vec<Way> = between.iter().map(|placed| way(placed)).collect();
    for (placed, points) in between.iter_mut().zip(routing::route(blocks, &ways)) {
        placed.points = points;
        if is_upward(&placed.edge) {
            placed.points.reverse();
        }
    }
    // The layout has left room to the right of a block that branches to itself.
    for placed in own {
        let Block { centre: (x, y), size: (width, _) } = blocks[&placed.edge.from];
        let side = x + width / 2;
        placed.points = vec![(side, y + 12), (side + 28, y + 12), (side + 28, y - 12), (side, y - 12)];
        placed.middle = (side + 32 + text_width(&placed.edge.label) as i32 / 2, y);
    }
}

/// The blocks in the order of the text. Jumps down pass on the right and jumps up on the left, the longer the wider.
fn in_a_column(graph: Graph) -> (Vec<PlacedNode>, Vec<PlacedEdge>) {
    const CENTRE: i32 = 460;
    const WIDTH: i32 = 380;
    const GAP: i32 = 44;
    let mut rows = FxHashMap::default();
    let mut top = MARGIN as i32;
    let stack = |node: Node| {
        let height = size_of(&node).1 as i32;
        rows.insert(node.block, (top, top + height));
        top += height + GAP;
        PlacedNode { node, centre: (CENTRE, top - GAP - height / 2), size: (WIDTH, height) }
    };
    let nodes = graph.nodes.into_iter().map(stack).collect();
    let route = |edge: Edge| {
        let start = rows[&edge.from].1;
        let end = rows[&edge.to].0;
        if end == start + GAP {
            return PlacedEdge {
                edge,
                points: vec![(CENTRE, start), (CENTRE, end)],
                middle: (CENTRE, start + GAP / 2),
            };
        }
        let side = if end > start { 1 } else { -1 };
        let near = CENTRE + side * WIDTH / 2;
        let reach = 12 * (end - start).abs().max(1).ilog2() as i32;
        let far = near + side * reach;
        let start = start - 10;
        let end = end + 10;
        let bend = side * GAP / 2;
        let points = vec![(near, start), (far, start), (far, start + bend), (far, end - bend), (far, end), (near, end)];
        PlacedEdge { edge, points, middle: (near + side * reach / 2, start) }
    };
    (nodes, graph.edges.into_iter().map(route).collect())
}

fn size_of(node: &Node) -> (f64, f64) {
    let widest = node.source.iter().chain([&node.name]).map(|line| text_width(line)).fold(96.0, f64::max);
    (widest + 2.0 * PADDING, (node.source.len() + 1) as f64 * LINE_HEIGHT + 1.5 * PADDING)
}

fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * CHARACTER_WIDTH
}

fn point(x: f64, y: f64) -> Point {
    (x.round() as i32, y.round() as i32)
}
