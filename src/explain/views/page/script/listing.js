// Draws lines of IR, and changes a drawing in place when the program has been edited.
//
// One new statement can renumber a thousand lines. Their elements stay, so the reader's place does. Those in view are
// painted before the next frame, and the rest once the typing pauses.

/** @typedef {{text: string, reason: string, classes?: string, emphasis?: string}} LineContent */

const PAUSE_MILLISECONDS = 200;
const LINES_PER_SLICE = 60;

/** @type {WeakMap<Element, LineContent>} */
const paintedLines = new WeakMap();
/** @type {Map<HTMLElement, LineContent>} */
const waitingLines = new Map();
/** @type {WeakMap<Element, string>} */
const keysOfChildren = new WeakMap();
let isPaintingDeferred = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let paintingTimer;

/** A pane with the blocks of one function. */
class Listing {
  blocks = element("div", "");
  pane = listingPane("IR of the function", this.blocks);

  /** @param {LineContent[][]} blocks Each starts with its label. */
  show(blocks) {
    const labels = blocks.map(([label]) => keyOfIr(label.text));
    const drawn = alignedChildren(this.blocks, labels, () => element("div", "block"));
    for (const [position, contents] of blocks.entries()) {
      const keys = contents.map(({ text }) => keyOfIr(text));
      for (const [offset, line] of alignedChildren(drawn[position], keys, blankLine).entries()) {
        const className = `line ir ${contents[offset].classes ?? ""}`;
        if (line.className !== className) line.className = className;
        setLine(line, contents[offset]);
      }
    }
    return drawn;
  }
}

function blankLine() {
  return element("div", "line ir");
}

/**
 * @param {string} text
 * @param {string} reason
 */
function irLine(text, reason) {
  const line = blankLine();
  paintLine(line, { text, reason });
  return line;
}

/**
 * What is left of a line when only the numbers of its values and blocks may have changed.
 * @param {string} text
 */
function keyOfIr(text) {
  return text.replace(/\d+| +;.*/g, "");
}

/**
 * Gives `parent` one child for each key. Children are added or removed where the keys first differ from the last ones.
 * @param {Element} parent
 * @param {string[]} keys
 * @param {() => HTMLElement} make
 */
function alignedChildren(parent, keys, make) {
  const children = /** @type {HTMLElement[]} */ (Array.from(parent.children));
  let same = 0;
  while (same < children.length && keysOfChildren.get(children[same]) === keys[same]) same++;
  for (const child of children.splice(same, Math.max(children.length - keys.length, 0))) child.remove();
  const added = Array.from({ length: keys.length - children.length }, make);
  for (const child of added) parent.insertBefore(child, children[same] ?? null);
  const all = [...children.slice(0, same), ...added, ...children.slice(same)];
  for (let index = same; index < all.length; index++) keysOfChildren.set(all[index], keys[index]);
  return all;
}

/**
 * @param {HTMLElement} line
 * @param {LineContent} content
 */
function setLine(line, content) {
  waitingLines.delete(line);
  const { text, reason, emphasis } = paintedLines.get(line) ?? {};
  if (text === content.text && reason === content.reason && emphasis === content.emphasis) return;
  if (isPaintingDeferred) waitingLines.set(line, content);
  else paintLine(line, content);
}

/**
 * @param {HTMLElement} line
 * @param {LineContent} content
 */
function paintLine(line, content) {
  waitingLines.delete(line);
  paintedLines.set(line, content);
  const text = content.text.replace(ATTRIBUTES_COMMENT, "$2").replace(/: +; preds/, ":  ; preds");
  const { emphasis = "" } = content;
  const start = emphasis ? text.indexOf(emphasis) : -1;
  const end = start + emphasis.length;
  const coloured =
    start < 0
      ? colouredIr(text)
      : [
          ...colouredIr(text.slice(0, start)),
          element("mark", "", colouredIr(emphasis)),
          ...colouredIr(text.slice(end)),
        ];
  line.classList.add("ir");
  line.replaceChildren(element("span", "text", coloured), element("span", "reason", prose(content.reason)));
}

/**
 * Runs `draw`. After an edit, only the lines in view are painted at first.
 * @param {() => void} draw
 * @param {boolean} isEdit
 */
function drawLines(draw, isEdit) {
  byId("views").classList.toggle("edited", isEdit);
  isPaintingDeferred = isEdit;
  try {
    draw();
  } finally {
    isPaintingDeferred = false;
  }
  requestAnimationFrame(paintLinesInView);
  clearTimeout(paintingTimer);
  paintingTimer = setTimeout(paintSlice, PAUSE_MILLISECONDS);
}

/** All are measured before any is painted, so that the page is laid out only once. */
function paintLinesInView() {
  const isInView = (/** @type {Element | null} */ part) => {
    const { top = 0, bottom = 0 } = part?.getBoundingClientRect() ?? {};
    return bottom > 0 && top < innerHeight;
  };
  // Measuring a line would make the browser lay out a block that it has skipped.
  const blocks = Map.groupBy(waitingLines, ([line]) => line.closest(".block, details"));
  const inView = Array.from(blocks).flatMap(([block, lines]) => (isInView(block) ? lines : []));
  for (const [line, content] of inView) paintLine(line, content);
}

function paintSlice() {
  paintLinesInView();
  for (const [line, content] of Array.from(waitingLines).slice(0, LINES_PER_SLICE)) paintLine(line, content);
  if (waitingLines.size) paintingTimer = setTimeout(paintSlice);
}
