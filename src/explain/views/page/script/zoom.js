// Lets the reader fit, zoom and drag a graph in its pane.

const ZOOM_STEP = 1.25;
/** Relative to the size of the text. A graph opens no smaller than this unless all of it then fits. */
const READABLE_ZOOM = 0.55;

/** What the reader last chose, and for which graph. `null` leaves it to the pane's size. */
const lastZoom = { graph: /** @type {Graph | null} */ (null), factor: /** @type {number | null} */ (null) };

/**
 * @param {SVGElement} svg
 * @param {Graph} graph
 */
function zoomablePane(svg, graph) {
  if (lastZoom.graph !== graph) Object.assign(lastZoom, { graph, factor: null });
  const pane = Object.assign(element("section", "pane drawing", svg), { tabIndex: 0 });
  const natural = graph.width / 15;
  const fitting = `min(100cqw - 1rem, (100cqh - 1rem) * ${graph.width / graph.height})`;
  const applyZoom = () => {
    const { factor } = lastZoom;
    if (factor === null) svg.style.width = `clamp(${natural * READABLE_ZOOM}rem, ${fitting}, ${natural * 1.2}rem)`;
    else svg.style.width = factor ? `${natural * factor}rem` : fitting;
  };
  /** The point at `x` and `y` in the pane stays where it is. */
  const zoomBy = (/** @type {number} */ step, x = pane.clientWidth / 2, y = pane.clientHeight / 2) => {
    const before = svg.getBoundingClientRect().width;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [left, top] = [pane.scrollLeft + x, pane.scrollTop + y];
    lastZoom.factor = Math.max(0.02, Math.min((before / rem / natural) * step, 4));
    applyZoom();
    const growth = svg.getBoundingClientRect().width / before;
    pane.scrollTo(left * growth - x, top * growth - y);
  };
  const fit = () => {
    lastZoom.factor = 0;
    applyZoom();
  };
  applyZoom();
  pane.onwheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const corner = pane.getBoundingClientRect();
    zoomBy(ZOOM_STEP ** (-event.deltaY / 100), event.clientX - corner.left, event.clientY - corner.top);
  };
  pane.onmousemove = (event) => {
    if (event.buttons === 1) pane.scrollBy(-event.movementX, -event.movementY);
  };
  const buttons = [
    zoomButton("Fit", "Show the whole graph", fit),
    zoomButton("−", "Zoom out", () => zoomBy(1 / ZOOM_STEP)),
    zoomButton("+", "Zoom in", () => zoomBy(ZOOM_STEP)),
  ];
  return element("div", "zoomable", pane, element("div", "zoom", buttons));
}

/**
 * @param {string} text
 * @param {string} label
 * @param {() => void} onclick
 */
function zoomButton(text, label, onclick) {
  return Object.assign(element("button", "", text), { ariaLabel: label, title: label, onclick });
}
