// The facts, the reader's choices, and the helpers that build elements.

/** @type {Uint8Array[]} */
let factLines;
/** @type {ModuleFacts} */
let unit;
/** @type {Dictionary} */
const rules = readJson("rules");
/** @type {Map<string, string>} */
const glossary = new Map(Object.entries(readJson("glossary")));
/** @type {FunctionFacts[]} */
const loadedFunctions = [];

/** `form` is 0 with variables in memory, and 1 in SSA form. */
const chosen = { view: "code", function: 0, form: 0 };

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function readJson(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

async function loadFacts() {
  factLines = await unpackedLines(byId("facts").textContent ?? "");
  unit = parsedLine(factLines.length - 1);
}

/** @param {string} packed */
async function unpackedLines(packed) {
  const text = atob(packed);
  const compressed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) compressed[index] = text.charCodeAt(index);
  const stream = new DecompressionStream("deflate");
  const writer = stream.writable.getWriter();
  writer.write(compressed).then(() => writer.close());
  const bytes = new Uint8Array(await new Response(stream.readable).arrayBuffer());
  const lines = [];
  let start = 0;
  for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, start)) {
    lines.push(bytes.subarray(start, end));
    start = end + 1;
  }
  return [...lines, bytes.subarray(start)];
}

/** @param {number} index */
function parsedLine(index) {
  return JSON.parse(new TextDecoder().decode(factLines[index]));
}

/**
 * Calls `answer` when the pointer moves, but not when the page moves under a resting pointer.
 * @param {HTMLElement} pane
 * @param {(event: MouseEvent) => void} answer
 */
function onPointing(pane, answer) {
  let [position, target] = ["", /** @type {EventTarget | null} */ (null)];
  pane.onmousemove = (event) => {
    const here = `${event.screenX},${event.screenY}`;
    if (here !== position && event.target !== target) {
      target = event.target;
      answer(event);
    }
    position = here;
  };
  pane.addEventListener("mouseleave", () => {
    target = null;
  });
}

/** @param {number} index */
function factsOf(index) {
  loadedFunctions[index] ??= parsedLine(index);
  return loadedFunctions[index];
}

function chosenFacts() {
  return unit.functions.length ? factsOf(chosen.function) : null;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string | (Node | string)[])} children Strings become text, never markup.
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.flat()) made.append(child);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string | Node[])} children
 */
function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children.flat()) made.append(child);
  return made;
}

/** @param {string} text */
function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

/** @param {string} text */
function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {string} className
 * @param {string[]} headings
 * @param {(Node | string | (Node | string)[])[][]} rows
 */
function table(className, headings, rows) {
  const head = element(
    "tr",
    "",
    headings.map((heading) => element("th", "", heading)),
  );
  const body = rows.map((cells) =>
    element(
      "tr",
      "",
      cells.map((cell) => element("td", "", cell)),
    ),
  );
  return element("table", className, head, body);
}

/**
 * @param {string} label
 * @param {...(Node | Node[])} children
 */
function listingPane(label, ...children) {
  return Object.assign(element("section", "pane listing", ...children), { tabIndex: 0, ariaLabel: label });
}

/**
 * Scrolls a pane just far enough up or down to show an element in it.
 * @param {Element | null | undefined} target
 */
function reveal(target) {
  const pane = target?.closest(".pane");
  if (!target || !pane) return;
  const [inner, outer] = [target.getBoundingClientRect(), pane.getBoundingClientRect()];
  const margin = outer.height / 6;
  if (inner.top < outer.top) pane.scrollTop += inner.top - outer.top - margin;
  else if (inner.bottom > outer.bottom - 20) {
    pane.scrollTop += Math.min(inner.bottom - outer.bottom + 3 * margin, inner.top - outer.top - margin);
  }
}

/**
 * @param {number} index
 * @param {number} length
 */
function clamped(index, length) {
  return Math.max(0, Math.min(index, length - 1));
}

/**
 * @param {Place | null} outer
 * @param {Place | null} inner
 */
function contains(outer, inner) {
  return !!outer && !!inner && outer[0] === inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2];
}

/**
 * Says so in a view that needs the body of a function that has none.
 * @param {HTMLElement} view
 */
function showNoBody(view) {
  const name = unit.functions[chosen.function]?.name;
  view.replaceChildren(element("p", "band", prose(name ? `\`${name}\` has no body here.` : "There are no functions.")));
}
