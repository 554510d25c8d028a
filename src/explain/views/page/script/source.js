// The pane with the C source. Lines are drawn a chunk at a time, when they come near the window.

const C_TOKENS = new RegExp(
  [
    /(?<comment>\/\*[\s\S]*?\*\/|\/\/.*)/,
    /(?<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/,
    /(?<type>\b(?:void|char|short|int|long|float|double|signed|unsigned|_Bool|bool|_Complex|_BitInt|struct|union|enum)\b)/,
    /(?<keyword>#\s*\w+|\b(?:if|else|for|while|do|switch|case|default|break|continue|goto|return|sizeof|typedef|static|extern|const|volatile|inline|register|restrict)\b)/,
    /(?<number>\b\d[\w.]*)/,
    /(?<name>\w+)/,
    /(?<operator>\S)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

const LINES_PER_CHUNK = 100;

/** @implements {Source} */
class SourcePane {
  pane = byId("source");
  file = -1;
  /** @type {{kind: string, text: string, start: number}[][]} */
  lines = [];
  /** @type {HTMLElement[]} */
  chunks = [];
  /** @type {Map<number, ModuleFacts["warnings"]>} By the number of their line. */
  warnings = new Map();
  /** @type {Element[]} */
  litTokens = [];
  observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) this.fill(this.chunks.indexOf(/** @type {HTMLElement} */ (target)));
      }
    },
    { root: this.pane, rootMargin: "100%" },
  );

  /** @param {SourceListener} listener */
  listen(listener) {
    onPointing(this.pane, (event) => listener.point(this.placeOf(event)));
    this.pane.onclick = (event) => listener.choose(this.placeOf(event));
    this.pane.onmouseleave = listener.leave;
  }

  /** @param {number} file */
  open(file) {
    if (file === this.file) return;
    this.file = file;
    this.lines = SourcePane.linesOf(unit.files[file].text);
    this.observer.disconnect();
    this.chunks = Array.from({ length: Math.ceil(this.lines.length / LINES_PER_CHUNK) }, (_, index) => {
      const chunk = element("div", "");
      chunk.style.minHeight = `${1.5 * Math.min(LINES_PER_CHUNK, this.lines.length - index * LINES_PER_CHUNK)}em`;
      this.observer.observe(chunk);
      return chunk;
    });
    const back = Object.assign(element("button", "", `Back to ${unit.files[0].name}`), { onclick: () => this.open(0) });
    this.pane.replaceChildren(file ? element("h3", "", unit.files[file].name, " ", back) : "", ...this.chunks);
    this.warnings = Map.groupBy(
      unit.warnings.filter(({ place }) => (place?.[0] ?? 0) === file),
      ({ place }) => this.lineOf(place?.[1] ?? 0),
    );
    this.fill(0);
  }

  /**
   * Each line starts with an empty token, which tells where it is even if it is blank.
   * @param {string} text
   */
  static linesOf(text) {
    const lines = [[{ kind: "", text: "", start: 0 }]];
    for (const token of tokens(text, C_TOKENS)) {
      let start = token.start;
      token.text.split(/(\r\n|\r|\n)/).forEach((piece, index) => {
        if (index % 2) lines.push([{ kind: "", text: "", start: start + piece.length }]);
        else if (piece) lines[lines.length - 1].push({ kind: token.kind, text: piece, start });
        start += piece.length;
      });
    }
    return lines;
  }

  /** @param {number} index */
  fill(index) {
    const [chunk, first] = [this.chunks[index], index * LINES_PER_CHUNK];
    if (!chunk || chunk.hasChildNodes()) return;
    this.lines.slice(first, first + LINES_PER_CHUNK).forEach((tokens, offset) => {
      const line = element(
        "div",
        "line",
        tokens.slice(1).map((token) => {
          const span = element("span", token.kind, token.text);
          span.dataset.start = String(token.start);
          return span;
        }),
      );
      line.dataset.number = String(first + offset + 1);
      for (const { message } of this.warnings.get(first + offset) ?? [])
        line.append(element("div", "warning", message));
      chunk.append(line);
    });
  }

  /**
   * The place of the token that an event happened on.
   * @param {Event} event
   * @returns {Place | null}
   */
  placeOf(event) {
    const span = event.target;
    if (!(span instanceof HTMLElement) || !span.dataset.start || !span.className) return null;
    return [this.file, Number(span.dataset.start), Number(span.dataset.start) + 1];
  }

  /**
   * @param {Place | null} place
   * @param {boolean} scrolls Whether to bring it into view, even from another file.
   */
  light(place, scrolls) {
    for (const token of this.litTokens.splice(0)) token.classList.remove("lit");
    if (place && scrolls) this.open(place[0]);
    if (!place || place[0] !== this.file) return;
    const [, start, end] = place;
    const first = this.lineOf(start);
    for (let number = first; this.lines[number]?.[0].start < end; number++) {
      const spans = this.lineElement(number).children;
      this.lines[number].slice(1).forEach((token, index) => {
        if (token.start + token.text.length > start && token.start < end) this.litTokens.push(spans[index]);
      });
    }
    for (const token of this.litTokens) token.classList.add("lit");
    if (!scrolls) return;
    reveal(this.lineElement(first));
    this.litTokens[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} offset */
  lineOf(offset) {
    return this.lines.findLastIndex((line) => line[0].start <= offset);
  }

  /** @param {number} number Counted from 0. */
  lineElement(number) {
    const index = Math.floor(number / LINES_PER_CHUNK);
    this.fill(index);
    return this.chunks[index].children[number % LINES_PER_CHUNK];
  }
}
