// The facts, the reader's choices, and the helpers that build elements.

/** @type {ModuleFacts} */
let unit;
/** @type {(index: number) => FunctionFacts} */
let factsOf;
/** @type {Dictionary} */
let rules;
/** @type {Map<string, string>} */
let glossary;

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

/** @param {Vocabulary} vocabulary */
function takeVocabulary(vocabulary) {
  rules = vocabulary.rules;
  glossary = new Map(Object.entries(vocabulary.glossary));
}

/** @param {string} packed Compressed with zlib, and written in base 64. */
function unpacked(packed) {
  const text = atob(packed);
  const compressed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) compressed[index] = text.charCodeAt(index);
  return new Blob([compressed]).stream().pipeThrough(new DecompressionStream("deflate"));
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

function chosenName() {
  return unit.functions[chosen.function]?.name ?? "";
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
 * Leaves alone the children that stay, since moving an element makes it forget how far it was scrolled.
 * @param {HTMLElement} parent
 * @param {...HTMLElement} children
 */
function mount(parent, ...children) {
  if (children.some((child, index) => parent.children[index] !== child)) parent.replaceChildren(...children);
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
 * The number of the function whose definition has this place in it, or -1.
 * @param {Place} token
 */
function functionAround(token) {
  return unit.functions.findIndex(({ place }) => contains(place, token));
}

/**
 * Says so in a view that needs the body of a function that has none.
 * @param {HTMLElement} view
 */
function showNoBody(view) {
  const name = chosenName();
  view.replaceChildren(element("p", "band", prose(name ? `\`${name}\` has no body here.` : "There are no functions.")));
}
