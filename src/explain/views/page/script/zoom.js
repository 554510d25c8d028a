// Lets the reader fit, zoom and drag a graph in its pane.

const ZOOM_STEP = 1.25;
/** Relative to the size of the text. A graph opens no smaller than this unless all of it then fits. */
const READABLE_ZOOM = 0.55;

class GraphPane {
  svg = svgElement("svg", { class: "graph", role: "img", "aria-label": "Control-flow graph" });
  pane = Object.assign(element("section", "pane drawing", this.svg), { tabIndex: 0 });
  element = element(
    "div",
    "zoomable",
    this.pane,
    element(
      "div",
      "zoom",
      zoomButton("Fit", "Show the whole graph", () => this.zoomTo(0)),
      zoomButton("−", "Zoom out", () => this.zoomBy(1 / ZOOM_STEP)),
      zoomButton("+", "Zoom in", () => this.zoomBy(ZOOM_STEP)),
    ),
  );
  function = "";
  size = { width: 1, height: 1 };
  /** @type {number | null} What the reader chose for this function. 0 fits it, and `null` leaves it to the pane's size. */
  factor = null;

  constructor() {
    this.pane.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const corner = this.pane.getBoundingClientRect();
      this.zoomBy(ZOOM_STEP ** (-event.deltaY / 100), event.clientX - corner.left, event.clientY - corner.top);
    };
    this.pane.onmousemove = (event) => {
      if (event.buttons === 1) this.pane.scrollBy(-event.movementX, -event.movementY);
    };
  }

  /**
   * @param {Graph} graph
   * @param {Map<number, string[]>} roles The badges of each block.
   */
  show(graph, roles) {
    this.size = graph;
    this.svg.setAttribute("viewBox", `0 0 ${graph.width} ${graph.height}`);
    drawGraph(this.svg, graph, roles);
    this.zoomTo(this.function === chosenName() ? this.factor : null);
    this.function = chosenName();
  }

  nodes() {
    return /** @type {SVGElement[]} */ (Array.from(this.svg.querySelectorAll(".node")));
  }

  /** In `rem`, at which its text is as large as the page's. */
  naturalWidth() {
    return this.size.width / 15;
  }

  /** @param {number | null} factor */
  zoomTo(factor) {
    this.factor = factor;
    const { style } = this.svg;
    const natural = this.naturalWidth();
    const fitting = `min(100cqw - 1rem, (100cqh - 1rem) * ${this.size.width / this.size.height})`;
    if (factor === null) style.width = `clamp(${natural * READABLE_ZOOM}rem, ${fitting}, ${natural * 1.2}rem)`;
    else style.width = factor ? `${natural * factor}rem` : fitting;
  }

  /**
   * The point at `x` and `y` in the pane stays where it is.
   * @param {number} step
   */
  zoomBy(step, x = this.pane.clientWidth / 2, y = this.pane.clientHeight / 2) {
    const before = this.svg.getBoundingClientRect().width;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [left, top] = [this.pane.scrollLeft + x, this.pane.scrollTop + y];
    this.zoomTo(Math.max(0.02, Math.min((before / rem / this.naturalWidth()) * step, 4)));
    const growth = this.svg.getBoundingClientRect().width / before;
    this.pane.scrollTo(left * growth - x, top * growth - y);
  }
}

/**
 * @param {string} text
 * @param {string} label
 * @param {() => void} onclick
 */
function zoomButton(text, label, onclick) {
  return Object.assign(element("button", "", text), { ariaLabel: label, title: label, onclick });
}
