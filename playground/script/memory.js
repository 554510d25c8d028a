// Draws memory: the globals and the frames on the left, and on the right the heap and what else pointers lead to.

import { drawArrows } from "./arrows.js";

/** @import { Arrow } from "./arrows.js" */

export class MemoryPane {
  stack = element("div", "stack");
  objects = element("div", "objects");
  svg = svgElement("svg", { class: "arrows", "aria-hidden": "true" });
  sheet = element("div", "picture", this.stack, this.objects, this.svg);
  pane = Object.assign(element("section", "pane", this.sheet), { id: "memory", tabIndex: 0, ariaLabel: "Memory" });
  /** @type {Arrow[]} */
  arrows = [];
  /** @type {Map<string, string>} What each box held at the step that was drawn last, by the way to it. */
  before = new Map();
  /** @type {Map<string, string>} */
  now = new Map();
  step = -1;
  /** @type {Map<string, {spot: Spot, box: HTMLElement}[]>} The boxes of each object, outermost first. */
  boxes = new Map();
  /** @type {{dot: HTMLElement, to: Spot}[]} */
  pointers = [];

  /** @param {{chooseFrame: (depth: number) => void, expand: (key: string) => void}} events */
  constructor(events) {
    this.events = events;
    this.pane.onmouseover = ({ target }) => {
      for (const [index, { from }] of this.arrows.entries()) {
        this.svg.children[index]?.classList.toggle("pointed", from.parentElement === target || from === target);
      }
    };
    const observer = new ResizeObserver(() => this.drawArrows());
    for (const column of [this.stack, this.objects]) observer.observe(column);
  }

  /** @param {Snapshot} snapshot */
  show({ picture, position, step, depth }) {
    if (step !== this.step) this.before = this.now;
    this.step = step;
    this.now = new Map();
    this.boxes = new Map();
    this.pointers = [];
    const globals = picture.globals.length ? [this.panel("", ["Globals"], picture.globals, "globals")] : [];
    const frames = picture.frames.flatMap((frame, index) => {
      const skipped = index ? frame.depth - picture.frames[index - 1].depth - 1 : 0;
      const gap = skipped ? [element("p", "faint", `⋮ ${skipped.toLocaleString("en")} more calls`)] : [];
      return [...gap, this.frame(frame, frame.depth === position?.frame)];
    });
    this.stack.replaceChildren(...globals, ...(depth ? [element("h3", "", "Stack")] : []), ...frames);
    const heap = this.trees(picture.objects.filter(({ isHeap }) => isHeap));
    const others = this.trees(picture.objects.filter(({ isHeap }) => !isHeap));
    if (picture.omitted) heap.push(element("p", "faint", `and ${picture.omitted.toLocaleString("en")} more blocks`));
    this.objects.replaceChildren(...group("Heap", heap), ...group("Elsewhere", others));
    this.blame(picture.culprit);
    for (const { dot, to } of this.pointers) dot.hidden = !this.boxes.has(to.object);
    this.arrows = [
      ...this.pointers.flatMap(({ dot, to }) => this.arrow(dot, to, "")),
      ...picture.copies.flatMap(({ from, to }) => this.copyArrow(from, to)),
    ];
    this.drawArrows();
    this.keepPlace();
  }

  /** Nothing can be measured on paper, so there the picture keeps the size that it has now. */
  drawArrows() {
    const { width, fontSize } = getComputedStyle(this.sheet);
    drawArrows(this.svg, this.arrows);
    this.sheet.style.setProperty("--drawn-width", width);
    this.sheet.style.setProperty("--drawn-font-size", fontSize);
  }

  clear() {
    this.arrows = [];
    for (const part of [this.stack, this.objects, this.svg]) part.replaceChildren();
  }

  keepPlace() {
    reveal(
      this.pane.querySelector(".outside") ?? this.pane.querySelector(".culprit") ?? this.pane.querySelector(".active"),
    );
  }

  /**
   * @param {FramePicture} frame
   * @param {boolean} isActive
   */
  frame({ depth, name, line, variables }, isActive) {
    const onclick = () => this.events.chooseFrame(depth);
    const title = Object.assign(element("button", "link", name), { onclick, title: "Show the IR of this call" });
    const heading = [title, element("small", "", line ? ` line ${line}` : "")];
    return this.panel(isActive ? "active" : "", heading, variables, `${depth} ${name}`);
  }

  /**
   * @param {string} className
   * @param {(Node | string)[]} heading
   * @param {Cell[]} variables
   * @param {string} path
   */
  panel(className, heading, variables, path) {
    return element("div", `panel ${className}`, element("h4", "", heading), this.members(variables, path));
  }

  /**
   * Each object stands to the right of its parent, so that a list is a row and a tree lies on its side.
   * @param {ObjectPicture[]} objects
   */
  trees(objects) {
    const keys = new Set(objects.map(({ key }) => key));
    const children = Map.groupBy(objects, ({ parent }) => (parent && keys.has(parent) ? parent : ""));
    /** @type {(root: ObjectPicture) => HTMLElement} */
    const tree = (root) => {
      const chain = [];
      let next = [root];
      while (next.length === 1) {
        chain.push(this.object(next[0]));
        next = children.get(next[0].key) ?? [];
      }
      if (next.length) chain.push(element("div", "fork", chain.splice(-1), element("div", "group", next.map(tree))));
      return element("div", "chain", chain);
    };
    return (children.get("") ?? []).map(tree);
  }

  /** @param {ObjectPicture} object */
  object({ key, title, origin, size, isHeap, cell }) {
    const heading = element("h4", "", title, element("span", "kind", ` ${cell?.type ?? ""}`));
    const box = cell ? this.box(cell, key) : element("div", "box gone", isHeap ? "freed" : "its lifetime has ended");
    if (!cell) this.register({ object: key, offset: 0, size }, box);
    const hint = `${capitalized(origin.replaceAll("`", ""))}: ${size} byte${size === 1 ? "" : "s"}`;
    return Object.assign(element("div", "object", heading, box), { title: hint });
  }

  /**
   * @param {Cell[]} cells
   * @param {string} path
   */
  members(cells, path) {
    const rows = cells.flatMap((cell, index) => {
      const label = element("div", "name", element("span", "c-type", cell.type), " ", cell.name);
      label.dataset.name = cell.name;
      label.title = cell.type;
      return [label, element("div", "", this.box(cell, `${path}/${index} ${cell.name}`))];
    });
    return element("div", "members", rows);
  }

  /**
   * @param {Cell} cell
   * @param {string} path
   * @returns {HTMLElement}
   */
  box(cell, path) {
    const box = element("div", `box ${cell.kind === "number" ? "plain" : cell.kind}`);
    if (cell.at) this.register(cell.at, box);
    if ("parts" in cell) {
      const item = (/** @type {Cell} */ part) =>
        element("div", "item", this.box(part, `${path}/${part.name}`), element("small", "", part.name));
      const parts = cell.kind === "struct" ? [this.members(cell.parts, path)] : cell.parts.map(item);
      // The rows of a table stand below each other, and so do pointers, whose arrows leave to the right.
      const [first] = cell.parts;
      box.classList.toggle(
        "upright",
        cell.kind === "array" && (first?.kind === "array" || !!first?.type.includes("*")),
      );
      box.append(...parts, ...this.rest(cell.more, cell.key));
      return box;
    }
    const text = cell.kind === "unset" ? (cell.bytes ?? "?") : cell.text;
    box.append(text);
    if (cell.kind === "unset") box.title = cell.bytes ? "The bytes shown as ?? have never been set" : "Never set";
    if (cell.kind === "pointer" && cell.to) {
      const dot = box.appendChild(element("span", "dot"));
      this.pointers.push({ dot, to: cell.to });
    }
    this.now.set(path, text);
    box.classList.toggle("changed", cell.kind !== "unset" && this.before.size > 0 && this.before.get(path) !== text);
    return box;
  }

  /**
   * @param {number} count
   * @param {string | null | undefined} key
   */
  rest(count, key) {
    const text = `… ${count.toLocaleString("en")} more`;
    if (!count) return [];
    if (!key) return [element("span", "more faint", text)];
    return [Object.assign(element("button", "more link", text), { onclick: () => this.events.expand(key) })];
  }

  /**
   * @param {Spot} spot
   * @param {HTMLElement} box
   */
  register(spot, box) {
    const boxes = this.boxes.get(spot.object) ?? [];
    boxes.push({ spot, box });
    this.boxes.set(spot.object, boxes);
  }

  /**
   * The outermost box that is just these bytes, or else the innermost that has the first of them.
   * @param {Spot} wanted
   */
  boxAt({ object, offset, size }) {
    const boxes = this.boxes.get(object) ?? [];
    const around = boxes.filter(({ spot }) => spot.offset <= offset && offset < spot.offset + (spot.size ?? 0));
    const exact = around.find(({ spot }) => spot.offset === offset && (spot.size ?? 0) <= (size ?? Infinity));
    const { box } = exact ?? around.at(-1) ?? boxes[0] ?? {};
    return { box: (exact ? null : box?.querySelector(":scope > .more")) ?? box, isPastEnd: !around.length };
  }

  /**
   * @param {Element} from
   * @param {Spot} to
   * @param {string} className
   * @returns {Arrow[]}
   */
  arrow(from, to, className) {
    const { box, isPastEnd } = this.boxAt(to);
    return box ? [{ from, to: box, isPastEnd, className: box.matches(".gone") ? "dangling" : className }] : [];
  }

  /**
   * @param {Spot} from
   * @param {Spot} to
   */
  copyArrow(from, to) {
    const { box } = this.boxAt(from);
    return (box ? this.arrow(box, to, "copy") : []).map((arrow) => ({ ...arrow, label: "copy" }));
  }

  /**
   * Marks what a report is about, and draws the place outside it that the program has reached.
   * @param {Culprit | null} culprit
   */
  blame(culprit) {
    if (!culprit) return;
    const names = /** @type {HTMLElement[]} */ (
      Array.from(this.stack.querySelectorAll(".panel:last-child > * > .name"))
    );
    const variable = names.findLast((name) => name.dataset.name === culprit.variable)?.nextElementSibling?.children[0];
    const box = this.boxes.get(culprit.object ?? "")?.[0].box ?? variable;
    box?.classList.add("culprit");
    if (!box || !culprit.outside) return;
    const [name, isBefore] = culprit.outside;
    const ghost = element("div", "item outside", element("div", "box", "✕"), element("small", "", name));
    if (box.matches(".array")) box[isBefore ? "prepend" : "append"](ghost);
    else box[isBefore ? "before" : "after"](ghost);
  }
}

/**
 * @param {string} title
 * @param {HTMLElement[]} objects
 */
function group(title, objects) {
  return objects.length ? [element("h3", "", title), element("div", "group", objects)] : [];
}
