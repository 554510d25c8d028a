// The view with C and IR side by side. Pointing at either lights the other.

/** In a module with more instructions, a function is unfolded only when it is wanted. */
const MOST_UNFOLDED_INSTRUCTIONS = 1500;
const NOISY_SECTIONS = ["target", "attributes", "metadata"];

/** @implements {View} */
class CodeView {
  pane = byId("ir");
  /** What is drawn: the facts, their form, and the name of the function that was chosen last. */
  drawn = { unit: /** @type {ModuleFacts | null} */ (null), form: -1, function: "" };
  /** @type {WeakMap<Element, {text: string, note: Note, function: number | null, id?: number}>} */
  meanings = new WeakMap();
  /** @type {Map<number, {fold: HTMLDetailsElement, lines: HTMLElement[]}>} */
  functions = new Map();
  /** @type {HTMLElement[]} */
  outlineLines = [];
  /** @type {Element[]} */
  litLines = [];
  /** @type {HTMLElement | null} The line that stays lit when the pointer is elsewhere. */
  current = null;

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    source.open(0);
    source.listen({
      point: (token) => this.pointAtSource(token),
      choose: (token) => this.follow(token),
      leave: () => this.pointAtLine(this.current, false),
    });
    this.pane.append(element("div", ""));
    onPointing(this.pane, (event) => this.pointAtLine(this.lineOf(event)));
    this.pane.onclick = (event) => this.choose(this.lineOf(event));
    this.pane.onmouseleave = () => {
      const file = this.meaningOf(this.current)?.note.place?.[0] ?? 0;
      const isElsewhere = file !== this.source.file;
      this.source.open(file);
      this.pointAtLine(this.current, isElsewhere);
    };
  }

  show() {
    const before = this.drawn;
    this.drawn = { unit, form: chosen.form, function: chosenName() };
    if (before.form !== chosen.form) this.changeForm(before.form);
    else if (before.unit !== unit) this.draw();
    const header = this.unfold(chosen.function)?.fold.querySelector("summary");
    if (!this.current) showInvitation();
    if (!header || before.function === chosenName() || this.meaningOf(this.current)?.function === chosen.function)
      return;
    if (before.unit) this.choose(header);
    if (before.unit || location.hash) {
      this.pane.scrollTop += header.getBoundingClientRect().top - this.pane.getBoundingClientRect().top;
      this.source.light(this.meaningOf(header)?.note.place ?? null, true);
    }
  }

  /** Forgets the reader's place, when the next facts are about another program. */
  reset() {
    this.clear();
    this.drawn = { unit: null, form: -1, function: "" };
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

  /**
   * Draws the chosen form, and finds the chosen instruction in it, or else the next one that it still has.
   * @param {number} before The form that is drawn now.
   */
  changeForm(before) {
    const index = this.meaningOf(this.current)?.function ?? null;
    const lines = before < 0 ? [] : this.linesOf(index);
    const position = this.current ? lines.indexOf(this.current) : -1;
    const wanted = position < 0 ? [] : lines.slice(position).map((line) => this.meaningOf(line)?.id);
    this.clear();
    this.draw();
    if (index === null || !wanted.length) return;
    const byId = new Map(this.unfold(index)?.lines.map((line) => [this.meaningOf(line)?.id, line]));
    this.choose(byId.get(wanted.find((id) => byId.has(id))) ?? this.linesOf(index)[0]);
    reveal(this.current);
  }

  clear() {
    this.current = null;
    this.pane.replaceChildren(element("div", ""));
  }

  /** Keeps what it can of the last drawing, and with that the folds, the chosen line and the scrolling. */
  draw() {
    this.functions.clear();
    this.outlineLines = [];
    const isSmall = unit.functions.reduce((sum, { size }) => sum + size, 0) <= MOST_UNFOLDED_INSTRUCTIONS;
    const sections = Array.from(Map.groupBy(unit.outlines[chosen.form], (line) => line.section));
    const folds = alignedChildren(
      this.pane.children[0],
      sections.map(([name]) => name),
      () => newFold("line section"),
    );
    for (const [position, [name, lines]] of sections.entries()) {
      const fold = /** @type {HTMLDetailsElement} */ (folds[position]);
      const isNoise = NOISY_SECTIONS.includes(name);
      if (fold.dataset.section !== name) fold.open = name === "functions" || (isSmall && !isNoise);
      fold.dataset.section = name;
      fold.classList.toggle("noisy", isNoise);
      fold.children[0].textContent = `${capitalized(name)} (${lines.length})`;
      fillWhenOpen(fold, (contents) => this.drawOutline(contents, lines, isSmall));
    }
    if (!this.current?.isConnected) this.current = null;
  }

  /**
   * @param {Element} parent
   * @param {OutlineLine[]} outline
   * @param {boolean} unfolds Whether a new function starts unfolded.
   */
  drawOutline(parent, outline, unfolds) {
    const keys = outline.map(({ text, function: index }) => (index === null ? text : unit.functions[index].name));
    const holders = alignedChildren(parent, keys, () => element("div", ""));
    for (const [position, { text, note, function: index }] of outline.entries()) {
      const holder = holders[position];
      const hasBody = index !== null && unit.functions[index].size > 0;
      if (!holder.querySelector(hasBody ? ":scope > details" : ":scope > div")) {
        const made = hasBody ? Object.assign(newFold("line"), { className: "function", open: unfolds }) : blankLine();
        holder.replaceChildren(made);
      }
      const line = /** @type {HTMLElement} */ (holder.querySelector(".line"));
      this.describe(line, text, unit.notes[note], index);
      this.outlineLines.push(line);
      if (!hasBody) continue;
      const shown = { fold: /** @type {HTMLDetailsElement} */ (holder.children[0]), lines: [] };
      this.functions.set(index, shown);
      fillWhenOpen(shown.fold, (contents) => this.drawBlocks(contents, index, shown.lines));
    }
  }

  /**
   * @param {Element} parent
   * @param {number} index
   * @param {HTMLElement[]} drawn Receives the line of each instruction.
   */
  drawBlocks(parent, index, drawn) {
    if (!parent.hasChildNodes()) parent.append(element("div", ""), element("div", "line", "}"));
    const { forms, notes } = factsOf(index);
    const blocks = forms[chosen.form];
    const folds = alignedChildren(
      parent.children[0],
      blocks.map(({ label }) => keyOfIr(label[1])),
      () => Object.assign(newFold("line"), { open: true }),
    );
    for (const [position, { label, lines }] of blocks.entries()) {
      const [summary, contents] = folds[position].children;
      this.describe(/** @type {HTMLElement} */ (summary), label[1], notes[label[2]], index);
      const keys = lines.map(([, text]) => keyOfIr(text));
      for (const [offset, line] of alignedChildren(contents, keys, blankLine).entries()) {
        const [id, text, note] = lines[offset];
        this.describe(line, text, notes[note], index, id);
        drawn.push(line);
      }
    }
  }

  /**
   * @param {HTMLElement} line
   * @param {string} text
   * @param {Note} note
   * @param {number | null} index
   * @param {number} [id]
   */
  describe(line, text, note, index, id) {
    setLine(line, { text, reason: note.rule === "Block" ? "" : note.brief });
    this.meanings.set(line, { text, note, function: index, id });
  }

  /** @param {number} index */
  unfold(index) {
    const shown = this.functions.get(index);
    if (shown) openNow(shown.fold);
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
  choose(line, scrolls = true) {
    if (!line) return;
    this.current?.classList.remove("current");
    this.current = line;
    line.classList.add("current");
    this.pointAtLine(line, scrolls);
    const index = this.meaningOf(line)?.function;
    if (typeof index !== "number") return;
    noteChoice({ function: index });
    this.drawn.function = chosenName();
  }

  /**
   * Chooses the line for a token, or failing that at least its function.
   * @param {Place | null} token
   */
  follow(token) {
    const index = token ? functionAround(token) : -1;
    const header = index === chosen.function ? null : this.unfold(index)?.fold.querySelector("summary");
    const line = this.pointAtSource(token) ?? header;
    this.choose(line, false);
    reveal(line);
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
    const index = functionAround(token);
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

/** @param {string} className That of its summary. */
function newFold(className) {
  const summary = Object.assign(element("summary", className), { tabIndex: -1 });
  return /** @type {HTMLDetailsElement} */ (element("details", "", summary, element("div", "")));
}

/**
 * Brings a fold's contents up to date: now if it is open, and otherwise when it is opened.
 * @param {HTMLDetailsElement} fold
 * @param {(contents: Element) => void} fill
 */
function fillWhenOpen(fold, fill) {
  const fillOnce = () => {
    if (!fold.open) return;
    fold.ontoggle = null;
    fill(fold.children[1]);
  };
  fold.ontoggle = fillOnce;
  fillOnce();
}

/**
 * Opens a fold now. The browser would only announce that later.
 * @param {HTMLDetailsElement} fold
 */
function openNow(fold) {
  fold.open = true;
  fold.dispatchEvent(new Event("toggle"));
}
