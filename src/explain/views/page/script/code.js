// The view with C and IR side by side. Pointing at either lights the other.

/** In a module with more instructions, a function is unfolded only when it is wanted. */
const MOST_UNFOLDED_INSTRUCTIONS = 1500;
const NOISY_SECTIONS = ["target", "attributes", "metadata"];

/** @implements {View} */
class CodeView {
  source = new SourcePane();
  pane = byId("ir");
  form = -1;
  /** @type {WeakMap<Element, {text: string, note: Note, function: number | null}>} */
  meanings = new WeakMap();
  /** @type {Map<number, {fold: HTMLDetailsElement, lines: HTMLElement[]}>} */
  functions = new Map();
  /** @type {HTMLElement[]} */
  outlineLines = [];
  /** @type {Element[]} */
  litLines = [];
  /** @type {HTMLElement | null} The line that stays lit when the pointer is elsewhere. */
  current = null;

  constructor() {
    this.source.open(0);
    onPointing(this.pane, (event) => this.pointAtLine(this.lineOf(event)));
    this.pane.onclick = (event) => this.choose(this.lineOf(event));
    onPointing(this.source.pane, (event) => this.pointAtSource(this.source.placeOf(event)));
    this.source.pane.onclick = (event) => this.choose(this.pointAtSource(this.source.placeOf(event)));
    this.source.pane.onmouseleave = () => this.pointAtLine(this.current, false);
    this.pane.onmouseleave = () => {
      const file = this.meaningOf(this.current)?.note.place?.[0] ?? 0;
      const isElsewhere = file !== this.source.file;
      this.source.open(file);
      this.pointAtLine(this.current, isElsewhere);
    };
  }

  show() {
    const isFirstVisit = this.form < 0;
    if (this.form !== chosen.form) this.redraw();
    const header = this.unfold(chosen.function)?.fold.querySelector("summary");
    if (isFirstVisit) showInvitation();
    if (!header || this.meaningOf(this.current)?.function === chosen.function) return;
    if (!isFirstVisit) this.choose(header);
    if (!isFirstVisit || location.hash) {
      header.scrollIntoView({ block: "start" });
      this.source.light(this.meaningOf(header)?.note.place ?? null, true);
    }
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    const fold = this.current?.closest("details");
    if (across && fold) {
      const target = across < 0 && !fold.open ? (fold.parentElement?.closest("details") ?? fold) : fold;
      target.open = across > 0;
      this.choose(target.querySelector("summary"));
    } else if (down) {
      const lines = Array.from(this.pane.querySelectorAll(".line")).filter((line) => line.checkVisibility());
      const start = this.current ?? this.functions.get(chosen.function)?.fold.querySelector("summary");
      const index = start ? lines.indexOf(start) + (this.current ? down : 0) : 0;
      this.choose(/** @type {HTMLElement} */ (lines[clamped(index, lines.length)]));
    }
    reveal(this.current);
  }

  keepPlace() {
    reveal(this.current);
    if (this.current) this.pointAtLine(this.current);
  }

  /** Draws the chosen form, and finds the chosen instruction in it, or else the next one that it still has. */
  redraw() {
    const index = this.meaningOf(this.current)?.function ?? null;
    const position = this.current ? this.linesOf(index).indexOf(this.current) : -1;
    const idsIn = (/** @type {number} */ form) =>
      factsOf(index ?? 0).forms[form].flatMap(({ lines }) => lines.map(([id]) => id));
    const wanted = position < 0 ? [] : idsIn(this.form).slice(position);
    this.draw();
    if (index === null || !wanted.length) return;
    const positions = new Map(idsIn(this.form).map((id, at) => [id, at]));
    const found = wanted.find((id) => positions.has(id));
    this.choose(this.unfold(index)?.lines[positions.get(found ?? -1) ?? 0]);
    reveal(this.current);
  }

  draw() {
    this.form = chosen.form;
    this.functions.clear();
    this.outlineLines = [];
    this.current = null;
    const isSmall = unit.functions.reduce((sum, { size }) => sum + size, 0) <= MOST_UNFOLDED_INSTRUCTIONS;
    const sections = Map.groupBy(unit.outlines[this.form], (line) => line.section);
    const folds = Array.from(sections, ([name, lines]) => {
      const summary = element("summary", "line section", `${capitalized(name)} (${lines.length})`);
      const isNoise = NOISY_SECTIONS.includes(name);
      const fold = lazyFold(summary, () => lines.map((line) => this.outlineLine(line)));
      fold.classList.toggle("noisy", isNoise);
      return name === "functions" || (isSmall && !isNoise) ? opened(fold) : fold;
    });
    this.pane.replaceChildren(element("div", "", folds));
    if (isSmall) for (const index of this.functions.keys()) this.unfold(index);
  }

  /** @param {OutlineLine} outline */
  outlineLine({ text, note, function: index }) {
    const hasBody = index !== null && unit.functions[index].size > 0;
    const line = this.line(text, unit.notes[note], index, hasBody ? "summary" : "div");
    this.outlineLines.push(line);
    if (!hasBody) return line;
    /** @type {HTMLElement[]} */
    const lines = [];
    const fold = lazyFold(line, () => [...this.blocks(index, lines), element("div", "line", "}")]);
    fold.className = "function";
    this.functions.set(index, { fold, lines });
    return fold;
  }

  /**
   * @param {number} index
   * @param {HTMLElement[]} lines Receives the line of each instruction.
   */
  blocks(index, lines) {
    const { forms, notes } = factsOf(index);
    return forms[this.form].map((block) => {
      const own = block.lines.map(([, text, note]) => this.line(text, notes[note], index, "div"));
      for (const line of own) lines.push(line);
      return opened(lazyFold(this.line(block.label[1], notes[block.label[2]], index, "summary"), () => own));
    });
  }

  /**
   * @param {string} text
   * @param {Note} note
   * @param {number | null} index
   * @param {string} tag
   */
  line(text, note, index, tag) {
    const line = irLine(text, note.rule === "Block" ? "" : note.brief, tag);
    this.meanings.set(line, { text, note, function: index });
    return line;
  }

  /** @param {number} index */
  unfold(index) {
    const shown = this.functions.get(index);
    if (shown) opened(shown.fold);
    return shown;
  }

  /** @param {Event} event */
  lineOf(event) {
    return /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(".line"));
  }

  /** @param {Element | null | undefined} line */
  meaningOf(line) {
    return line ? this.meanings.get(line) : undefined;
  }

  /** @param {HTMLElement | null | undefined} line */
  choose(line) {
    if (!line) return;
    this.current?.classList.remove("current");
    this.current = line;
    line.classList.add("current");
    this.pointAtLine(line);
    const index = this.meaningOf(line)?.function;
    if (typeof index === "number") noteChoice({ function: index });
  }

  /** @param {HTMLElement | null} line */
  pointAtLine(line, scrolls = true) {
    const meaning = this.meaningOf(line);
    const place = meaning?.note.place ?? null;
    this.source.light(place, scrolls);
    this.lightLines(line && meaning ? [line] : [], this.linesOf(meaning?.function), place);
    if (meaning) showWhy(meaning.text, meaning.note);
  }

  /**
   * Lights the smallest construct around a token that has any IR, and returns its main line.
   * @param {Place | null} token
   */
  pointAtSource(token) {
    if (!token) return null;
    const index = unit.functions.findIndex(({ place }) => contains(place, token));
    const lines = [...this.outlineLines, ...(this.unfold(index)?.lines ?? [])];
    const placeOf = (/** @type {Element} */ line) => this.meaningOf(line)?.note.place ?? null;
    const places = lines
      .map(placeOf)
      .filter((place) => place !== null)
      .filter((place) => contains(place, token));
    const place = places.sort((a, b) => a[2] - a[1] - (b[2] - b[1])).at(0) ?? null;
    const exact = lines.filter((line) => contains(place, placeOf(line)) && contains(placeOf(line), place));
    const main = exact.findLast((line) => this.meaningOf(line)?.note.rule !== "FallThrough") ?? exact.at(-1);
    this.source.light(place, false);
    this.lightLines(exact, lines, place);
    const meaning = this.meaningOf(main);
    if (meaning) showWhy(meaning.text, meaning.note);
    reveal(main);
    return main;
  }

  /** @param {number | null | undefined} index */
  linesOf(index) {
    return this.functions.get(index ?? -1)?.lines ?? [];
  }

  /**
   * Lights `main`, and more faintly those of `others` that stand for a part of `place`.
   * @param {HTMLElement[]} main
   * @param {HTMLElement[]} others
   * @param {Place | null} place
   */
  lightLines(main, others, place) {
    for (const line of this.litLines) line.classList.remove("lit", "half-lit");
    const parts = others.filter((line) => contains(place, this.meaningOf(line)?.note.place ?? null));
    for (const line of parts) line.classList.add("half-lit");
    for (const line of main) line.classList.add("lit");
    this.litLines = [...main, ...parts];
  }
}

/**
 * A fold whose contents are made when it is first opened.
 * @param {HTMLElement} summary
 * @param {() => HTMLElement[]} contents
 */
function lazyFold(summary, contents) {
  const fold = /** @type {HTMLDetailsElement} */ (element("details", "", summary));
  summary.tabIndex = -1;
  fold.addEventListener("toggle", () => fold.append(element("div", "", contents())), { once: true });
  return fold;
}

/**
 * Opens a fold now. The browser would only announce that later.
 * @param {HTMLDetailsElement} fold
 */
function opened(fold) {
  fold.open = true;
  fold.dispatchEvent(new Event("toggle"));
  return fold;
}
