// Draws a control-flow graph as SVG, and the view that shows it beside the IR.

const CORNER_RADIUS = 8;
/** @type {Dictionary} */
const BADGE_TEXTS = { phi: "φ", obstacle: "stays" };

/** @type {WeakMap<Element, string>} What each edge and node was drawn from, as JSON. */
const drawnParts = new WeakMap();

/**
 * Draws again only the edges and nodes that have changed.
 * @param {SVGElement} svg
 * @param {Graph} graph
 * @param {Map<number, string[]>} roles The badges of each block.
 */
function drawGraph(svg, graph, roles) {
  const old = Array.from(svg.children);
  const parts = [...graph.edges, ...graph.nodes.map((node) => ({ node, roles: roles.get(node.block) ?? [] }))];
  for (const [index, part] of parts.entries()) {
    const json = JSON.stringify(part);
    if (drawnParts.get(old[index]) === json) continue;
    const drawn = "node" in part ? drawNode(part.node, part.roles) : drawEdge(part);
    drawnParts.set(drawn, json);
    if (old[index]) old[index].replaceWith(drawn);
    else svg.append(drawn);
  }
  for (const extra of old.slice(parts.length)) extra.remove();
}

/**
 * @param {GraphNode} node
 * @param {string[]} roles
 */
function drawNode(node, roles) {
  const [[x, y], [width, height]] = [node.centre, node.size];
  const lines = [node.name, ...node.source].map((text, index) =>
    svgElement("text", { x: 10, y: 21 + 18 * index, class: index ? "" : "label" }, text),
  );
  let left = width / 2 + 10;
  const badges = roles.map((role) => {
    const text = BADGE_TEXTS[role] ?? role;
    const length = 7 * text.length + 12;
    const start = left;
    left += length + 2;
    const shape = svgElement("rect", { x: start, y: -9, width: length, height: 17, rx: 8 });
    return svgElement(
      "g",
      { class: `badge ${role}` },
      shape,
      svgElement("text", { x: start + length / 2, y: 3.5 }, text),
    );
  });
  const classes = ["node", node.isReachable ? "" : "unreachable", roles.length ? `badged ${roles.at(-1)}` : ""];
  const transform = `translate(${x - width / 2} ${y - height / 2})`;
  const box = svgElement("rect", { width, height, rx: 7 });
  return svgElement("g", { class: classes.join(" "), transform, "data-block": node.block }, box, lines, badges);
}

/** @param {GraphEdge} edge */
function drawEdge({ from, to, points, middle, kind, label }) {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return svgElement(
    "g",
    { class: `edge ${kind}`, "data-from": from, "data-to": to },
    svgElement("path", { d: roundedPath(points) }),
    svgElement("polygon", { points: "0,0 -10,4.5 -10,-4.5", transform: `translate(${x} ${y}) rotate(${angle})` }),
    svgElement("text", { x: middle[0], y: middle[1] + 4 }, label),
  );
}

/**
 * The corners are rounded so little that the path keeps clear of the blocks.
 * @param {Point[]} points
 */
function roundedPath(points) {
  const towards = (/** @type {Point} */ [x, y], /** @type {Point} */ [toX, toY]) => {
    const share = Math.min(0.5, CORNER_RADIUS / (Math.hypot(toX - x, toY - y) || 1));
    return [x + (toX - x) * share, y + (toY - y) * share];
  };
  const bends = points
    .slice(1, -1)
    .map((corner, index) => `L${towards(corner, points[index])} Q${corner} ${towards(corner, points[index + 2])}`);
  return `M${points[0]} ${bends.join(" ")} L${points.at(-1)}`;
}

/**
 * Scrolls a graph's pane so that a block is in view.
 * @param {Element | null} node
 */
function revealNode(node) {
  const pane = node?.closest(".pane");
  if (!node || !pane) return;
  const [inner, outer] = [node.getBoundingClientRect(), pane.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right) {
    pane.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
  reveal(node);
}

/** @implements {View} */
class FlowView {
  view = byId("flow-view");
  band = element("p", "band");
  graph = new GraphPane();
  listing = new Listing();
  function = "";
  position = 0;

  show() {
    const facts = chosenFacts();
    if (!facts?.graph) return showNoBody(this.view);
    const isSameFunction = this.function === chosenName();
    this.function = chosenName();
    mount(this.view, this.band, this.graph.element, this.listing.pane);
    this.graph.show(facts.graph, new Map());
    const blocks = this.listing.show(
      facts.forms[chosen.form].map(({ label, lines }) => [
        { text: label[1], reason: "" },
        ...lines.map(([, text, note]) => ({ text, reason: facts.notes[note].brief })),
      ]),
    );
    for (const [position, node] of this.graph.nodes().entries()) {
      for (const target of [node, blocks[position]]) target.onclick = () => this.select(position);
    }
    const kept = blocks.findIndex((block) => block.classList.contains("selected"));
    if (isSameFunction) this.mark(kept >= 0 ? kept : clamped(this.position, blocks.length));
    else this.select(0);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    const count = this.view.querySelectorAll(".node").length;
    if (count) this.select(clamped(this.position + across + down, count));
  }

  keepPlace() {
    revealNode(this.view.querySelector(".node.selected"));
    reveal(this.view.querySelector(".block.selected"));
  }

  /** @param {number} position */
  select(position) {
    this.mark(position);
    this.keepPlace();
  }

  /** @param {number} position */
  mark(position) {
    const { graph } = factsOf(chosen.function);
    if (!graph) return;
    this.position = position;
    for (const kind of [".node", ".block"]) {
      this.view.querySelector(`${kind}.selected`)?.classList.remove("selected");
      this.view.querySelectorAll(kind)[position].classList.add("selected");
    }
    const block = String(graph.nodes[position].block);
    for (const edge of this.view.querySelectorAll(".edge")) {
      edge.classList.toggle(
        "chosen",
        edge.getAttribute("data-from") === block || edge.getAttribute("data-to") === block,
      );
    }
    this.band.replaceChildren(...prose(describeBlock(graph, graph.nodes[position])));
  }
}

/**
 * @param {Graph} graph
 * @param {GraphNode} node
 */
function describeBlock(graph, node) {
  const name = (/** @type {number} */ block) => `\`${graph.nodes.find((other) => other.block === block)?.name}\``;
  if (!node.isReachable) return `No path from the entry leads to ${name(node.block)}.`;
  if (node.dominator === null)
    return `The function starts in ${name(node.block)}. Click a block, or press ↓, to find its IR.`;
  const latches = graph.edges
    .filter((edge) => edge.to === node.block && edge.kind === "back")
    .map((edge) => name(edge.from));
  const loop = latches.length ? ` It is the head of a loop, which comes back from ${latches.join(" and ")}.` : "";
  return `Every path to ${name(node.block)} passes through ${name(node.dominator)}, its immediate dominator.${loop}`;
}
