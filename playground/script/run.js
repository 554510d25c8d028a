// The view that runs the program, a step at a time and in both directions.

import { Outdated, Refusal } from "./library.js";
import { MemoryPane } from "./memory.js";
import { nextInstruction, RunListing } from "./run-ir.js";
import { describeRun } from "./run-words.js";
import { asLines, Terminal } from "./terminal.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Program } from "./format.js"
 * @import { Library } from "./library.js"
 *
 * @typedef {object} Owner
 * @property {() => SourceFile | null} source What the facts are about, if anything has compiled.
 * @property {() => Program} program
 * @property {(change: Partial<Program>) => void} edit
 * @property {() => void} note The run has moved.
 */

/** @type {Command} */
const CONTINUE = { kind: "continue" };

/** @implements {View} */
export class RunView {
  view = byId("run-view");
  slider = /** @type {HTMLInputElement} */ (byId("run-slider"));
  listing = new RunListing();
  memory = new MemoryPane({
    chooseFrame: (depth) => this.look({ frame: depth }),
    expand: (key) => this.look({ expanded: [...this.wishes.expanded, key] }),
  });
  wishes = { frame: /** @type {number | null} */ (null), expanded: /** @type {string[]} */ ([]) };
  /** @type {Snapshot | null} */
  snapshot = null;
  /** @type {Bookmark | null} Where the run is taken up again after an edit. */
  bookmark = null;
  form = -1;
  /** @type {Command[]} */
  commands = [];
  isAsking = false;
  /** Counts the programs that have been opened. The library starts a new run for each. */
  opening = 0;

  /**
   * @param {Library} library
   * @param {Editor} editor
   * @param {Owner} owner
   */
  constructor(library, editor, owner) {
    this.library = library;
    this.editor = editor;
    this.owner = owner;
    this.terminal = new Terminal(owner.program, owner.edit);
    byId("run-panes").append(this.memory.pane, this.listing.pane);
    const atBreakpoint = () => /** @type {Stop} */ ({ kind: "lines", lines: editor.breakpointLines() });
    /** @type {Record<string, () => Command>} */
    const commands = {
      "run-back": () =>
        editor.breakpointLines().length ? { kind: "back", until: atBreakpoint() } : { kind: "seek", step: 0 },
      "line-back": () => ({ kind: "back", until: { kind: "line" } }),
      "instruction-back": () => ({ kind: "back", until: { kind: "instruction" } }),
      "instruction-forward": () => ({ kind: "forward", until: { kind: "instruction" } }),
      "line-forward": () => ({ kind: "forward", until: { kind: "line" } }),
      "run-over": () => ({ kind: "forward", until: { kind: "depth", depth: this.snapshot?.depth ?? 1 } }),
      "run-to-caret": () => ({ kind: "forward", until: { kind: "lines", lines: [editor.caretLine()] } }),
      "run-forward": () => (this.isBusy() ? { kind: "pause" } : { kind: "forward", until: atBreakpoint() }),
    };
    for (const [id, command] of Object.entries(commands)) byId(id).onclick = () => this.obey(command());
    this.slider.oninput = () => {
      this.commands = [];
      this.obey({ kind: "seek", step: this.slider.valueAsNumber });
    };
    byId("show-ir").onchange = () => {
      this.view.classList.toggle("without-ir");
      this.keepPlace();
    };
  }

  /** @param {Bookmark} bookmark Where the run of the next program is to start. */
  reset(bookmark) {
    this.opening++;
    this.bookmark = bookmark;
    this.snapshot = null;
    this.commands = [];
    this.wishes = { frame: null, expanded: [] };
  }

  show() {
    if (this.form !== chosen.form && this.snapshot?.step && this.bookmark?.kind === "line") {
      this.bookmark = { kind: "machine", steps: this.snapshot.machineSteps };
    }
    this.form = chosen.form;
    this.noteCaret();
    this.send(CONTINUE);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    this.obey({ kind: across + down > 0 ? "forward" : "back", until: { kind: across ? "line" : "instruction" } });
  }

  keepPlace() {
    this.memory.keepPlace();
    this.listing.keepPlace();
  }

  noteCaret() {
    byId("run-to-caret").textContent = `To line ${this.editor.caretLine()}`;
  }

  isBusy() {
    return this.snapshot?.state.kind === "busy";
  }

  /** @param {Partial<RunView["wishes"]>} wishes */
  look(wishes) {
    Object.assign(this.wishes, wishes);
    this.send(CONTINUE);
  }

  /** @param {Command} command */
  obey(command) {
    this.wishes.frame = null;
    this.send(command);
  }

  /**
   * A long command is answered in slices, between which the next one can take over.
   * @param {Command} command
   */
  async send(command) {
    this.commands.push(command);
    if (this.isAsking) return;
    this.isAsking = true;
    this.view.ariaBusy = "true";
    try {
      while (chosen.view === "run" && (this.commands.length || this.isBusy())) {
        await this.ask(this.commands.shift() ?? CONTINUE);
      }
    } finally {
      this.commands = [];
      this.isAsking = false;
      this.view.ariaBusy = "false";
    }
  }

  /** @param {Command} command */
  async ask(command) {
    const { input, isInputClosed, arguments: words } = this.owner.program();
    const program = this.owner.source();
    if (!program) return this.refuse("The program has errors.");
    const [facts, opening] = [unit, this.opening];
    const isCurrent = () => facts === unit && opening === this.opening && chosen.view === "run";
    try {
      /** @type {Snapshot} */
      const snapshot = await this.library.ask({
        kind: "run",
        opening,
        program,
        isSsa: chosen.form === 1,
        arguments: words,
        input: { text: asLines(input), isClosed: isInputClosed },
        command,
        bookmark: this.bookmark,
        ...this.wishes,
      });
      if (isCurrent()) this.draw(snapshot);
    } catch (error) {
      if (error instanceof Outdated) return;
      if (!(error instanceof Refusal)) throw error;
      if (isCurrent()) this.refuse(error.message);
    }
  }

  /** @param {Snapshot} snapshot */
  draw(snapshot) {
    const isSameFunction = !!snapshot.position && snapshot.position.function === this.snapshot?.position?.function;
    this.snapshot = snapshot;
    this.bookmark = snapshot.bookmark;
    const { state, position, step, furthest } = snapshot;
    this.view.dataset.state = state.kind;
    byId("run-forward").textContent = this.isBusy() ? "Pause" : "Run ▶▶";
    byId("run-step").textContent = `Step ${step.toLocaleString("en")}`;
    this.slider.max = String(furthest);
    this.slider.value = String(step);
    byId("run-words").replaceChildren(...describeRun(snapshot, this.editor));
    this.terminal.show(snapshot.transcript, state.kind === "waiting");
    if (this.isBusy()) return this.editor.markRun(null);
    this.memory.show(snapshot);
    drawLines(() => this.listing.show(position), isSameFunction);
    const finding = state.kind === "stopped" && this.wishes.frame === null ? state.finding : null;
    const code = (position && nextInstruction(position)?.note.place) ?? null;
    const marks = position && { line: position.line, code, fault: finding?.place, causes: finding?.notes };
    this.editor.markRun(marks, !this.editor.view.hasFocus);
    this.owner.note();
  }

  /** @param {string} message */
  refuse(message) {
    this.snapshot = null;
    this.bookmark = null;
    this.view.dataset.state = "refused";
    byId("run-forward").textContent = "Run ▶▶";
    byId("run-words").replaceChildren(element("p", "verdict", element("b", "", "Cannot run. "), prose(message)));
    this.memory.clear();
    this.listing.show(null);
    this.terminal.show([], false);
    this.editor.markRun(null);
  }
}
