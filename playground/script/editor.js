// The editor, which stands in for the page's pane of C.
//
// The places in facts are those of the text that was compiled. A `Revision` follows the edits since then, so that they
// can still be found while the text has an error.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { ChangeSet, EditorState } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { breakpoints, litCode, runMarks, toggleBreakpoint } from "./marks.js";

/** @typedef {{changes: import("@codemirror/state").ChangeDesc}} Revision */

/** The classes are those of the views' own listings. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], class: "keyword" },
  { tag: tags.typeName, class: "type" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: [tags.string, tags.character, tags.escape], class: "string" },
  { tag: tags.comment, class: "comment" },
]);

/** @implements {Source} */
export class Editor {
  file = 0;
  view = new EditorView({ parent: byId("editor") });
  /** @type {SourceListener | null} */
  listener = null;
  /** @type {Set<Revision>} */
  revisions = new Set();
  /** @type {Revision | null} That of the facts which are shown. */
  shown = null;
  /** @type {Map<string, EditorState>} The works that have been open, each with what can be undone in it. */
  states = new Map();
  owner = "";

  /** @param {{edit: (text: string) => void, moveCaret: () => void}} events */
  constructor(events) {
    this.extensions = [
      lineNumbers({ domEventHandlers: { click: (_, line) => this.switchBreakpoint(line.from) } }),
      highlightSpecialChars(),
      history(),
      cpp(),
      syntaxHighlighting(COLOURS),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      EditorView.lineWrapping,
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, indentWithTab]),
      keymap.of([{ key: "Escape", run: () => this.leave() }]),
      [litCode.field, runMarks.field, breakpoints],
      EditorView.contentAttributes.of({ "aria-label": "C source" }),
      EditorView.updateListener.of((update) => {
        for (const revision of this.revisions) revision.changes = revision.changes.composeDesc(update.changes);
        if (update.docChanged) events.edit(update.state.doc.toString());
        else if (update.selectionSet) events.moveCaret();
      }),
    ];
    this.watchPointer();
  }

  /**
   * @param {string} owner
   * @param {string} text
   */
  load(owner, text) {
    this.states.set(this.owner, this.view.state);
    this.owner = owner;
    this.revisions.clear();
    this.shown = null;
    const kept = this.states.get(owner);
    const isKept = kept?.doc.toString() === text;
    this.view.setState(isKept ? kept : EditorState.create({ doc: text, extensions: this.extensions }));
    this.reveal(this.view.state.selection.main.head);
  }

  /** Starts to follow the edits to the present text. Only this revision and the shown one are followed from now on. */
  revision() {
    const text = this.view.state.doc.toString();
    const revision = { changes: ChangeSet.empty(text.length).desc };
    this.revisions = new Set(this.shown ? [this.shown, revision] : [revision]);
    return { text, revision };
  }

  /**
   * Where a place of an earlier text is now.
   * @param {Place | null} place
   */
  rangeOf(place, revision = this.shown) {
    if (place?.[0] !== 0 || !revision || !this.revisions.has(revision)) return null;
    const { changes } = revision;
    const from = changes.mapPos(Math.min(place[1], changes.length), 1);
    return { from, to: Math.max(from, changes.mapPos(Math.min(place[2], changes.length), -1)) };
  }

  /**
   * @param {number} position
   * @returns {Place | null} The character there, in the text that the facts are about.
   */
  tokenAt(position) {
    const start = this.shown?.changes.invertedDesc.mapPos(position, 1);
    return start === undefined ? null : [0, start, start + 1];
  }

  /** The code nearest to the caret on its line. Spaces and what ends a statement stand for no IR of their own. */
  tokenAtCaret() {
    const { head } = this.view.state.selection.main;
    const line = this.view.state.doc.lineAt(head);
    const before = line.text.slice(Math.max(head - line.from - 200, 0), head - line.from + 1);
    const trailing = before.match(/[\s;{]*$/)?.[0].length ?? 0;
    if (trailing < before.length) return this.tokenAt(Math.min(head + 1, line.to) - trailing - 1);
    return this.tokenAt(line.from + Math.max(line.text.search(/\S/), 0));
  }

  caretLine() {
    return this.view.state.doc.lineAt(this.view.state.selection.main.head).number;
  }

  open() {}

  /** @param {SourceListener} listener */
  listen(listener) {
    this.listener = listener;
  }

  /**
   * @param {Place | null} place
   * @param {boolean} scrolls
   */
  light(place, scrolls) {
    const range = this.rangeOf(place);
    litCode.replace(this.view, marked(range, "lit"));
    if (range && scrolls) this.reveal(range.from);
  }

  /**
   * Scrolls the editor alone, since on a phone the page around it can scroll too.
   * @param {number} position
   */
  reveal(position) {
    const { scrollDOM } = this.view;
    const { top, bottom } = this.view.lineBlockAt(position);
    const isInView = top >= scrollDOM.scrollTop && bottom + 8 <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }

  /**
   * Marks where a run is.
   * @param {{line: number | null, code: Place | null, fault?: Place | null, causes?: Remark[]} | null} run
   */
  markRun(run, scrolls = false) {
    const { doc } = this.view.state;
    const code = this.rangeOf(run?.fault ?? run?.code ?? null);
    const isInText = run?.line && run.line <= doc.lines && this.shown?.changes.empty;
    const start = isInText && !run.fault ? doc.line(run.line ?? 1).from : code && doc.lineAt(code.from).from;
    const ranges = [
      ...(start === null ? [] : [Decoration.line({ class: run?.fault ? "faulty-line" : "running-line" }).range(start)]),
      ...marked(code, run?.fault ? "fault" : "lit"),
      ...(run?.causes ?? []).flatMap(({ place }) => marked(this.rangeOf(place), "cause")),
    ];
    runMarks.replace(this.view, ranges);
    if (scrolls && start !== null) this.reveal(start);
  }

  /**
   * @param {Problem[]} problems
   * @param {Revision} revision
   */
  markProblems(problems, revision) {
    const diagnostics = problems.flatMap(({ isError, message, place, notes }) => {
      const range = this.rangeOf(place, revision);
      const severity = /** @type {"error" | "warning"} */ (isError ? "error" : "warning");
      return range ? { ...range, severity, message: [message, ...notes.map((note) => note.message)].join("\n") } : [];
    });
    const { state } = this.view;
    if (diagnostics.length || diagnosticCount(state)) this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** @param {{from: number, to: number} | null} range */
  select(range) {
    if (!range) return;
    this.view.dispatch({ selection: { anchor: range.from }, scrollIntoView: true });
    this.view.focus();
  }

  /** @param {number} position */
  lineAt(position) {
    return this.view.state.doc.lineAt(position).number;
  }

  breakpointLines() {
    const lines = [];
    for (const cursor = this.view.state.field(breakpoints).iter(); cursor.value; cursor.next()) {
      lines.push(this.lineAt(cursor.from));
    }
    return lines;
  }

  /** @param {number} start That of a line. */
  switchBreakpoint(start) {
    if (chosen.view === "run") this.view.dispatch({ effects: toggleBreakpoint.of(start) });
    return true;
  }

  /** Gives the keys to the views, and lets Tab move on. */
  leave() {
    byId("views").focus();
    return true;
  }

  watchPointer() {
    const { contentDOM } = this.view;
    let last = "";
    contentDOM.addEventListener("mousemove", (event) => {
      const here = `${event.screenX},${event.screenY}`;
      if (chosen.view !== "code" || event.buttons || here === last) return;
      last = here;
      const position = this.view.posAtCoords(event);
      const start = position === null ? null : this.view.coordsAtPos(position);
      if (position === null || !start || Math.abs(start.left - event.clientX) > start.bottom - start.top) return;
      this.listener?.point(this.tokenAt(Math.max(position - Number(event.clientX < start.left), 0)));
    });
    contentDOM.addEventListener("mouseleave", () => {
      if (chosen.view === "code") this.listener?.leave();
    });
  }
}

/**
 * @param {{from: number, to: number} | null} range
 * @param {string} className
 */
function marked(range, className) {
  return range && range.from < range.to ? [Decoration.mark({ class: className }).range(range.from, range.to)] : [];
}
