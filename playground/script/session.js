// The program that is open and the reader's place in it. Every edit and choice goes through here.

import { AddressBar } from "./address.js";
import { Compiler } from "./compiler.js";
import { Editor } from "./editor.js";
import { BLANK_PROGRAM, FIRST_PLACE } from "./format.js";
import { LessonView } from "./lessons.js";
import { RunView } from "./run.js";
import { Shelf } from "./shelf.js";
import { notify, showFields } from "./workbench.js";

/**
 * @import { Visit } from "./address.js"
 * @import { Program, ReadingPlace } from "./format.js"
 * @import { Library } from "./library.js"
 */

/** @implements {Surface} */
export class Session {
  shelf = new Shelf();
  address = new AddressBar(this.shelf);
  work = this.shelf.open(BLANK_PROGRAM);
  /** @type {Focus} What the reader has asked for. `chosen` follows once the facts for it are there. */
  focus = { view: "code", isSsa: false, function: null, index: null };
  editor = new Editor({ edit: (text) => this.edit({ text }), moveCaret: () => this.followCaret() });
  code = new CodeView(this.editor);
  lesson = new LessonView((id) => this.openLesson(id, "lesson"));
  /** Whether the last facts were about the same work, and so are to be changed in place. */
  isDrawn = false;
  drawnText = "";

  /**
   * @param {Library} library
   * @param {Catalogue} catalogue
   */
  constructor(library, catalogue) {
    this.library = library;
    this.catalogue = catalogue;
    const program = () => this.work.program;
    this.compiler = new Compiler(library, this.editor, {
      program,
      focus: () => this.focus,
      show: (facts, focus) => this.show(facts, focus),
    });
    this.run = new RunView(library, this.editor, {
      program,
      source: () => (this.compiler.hasCompiled() ? this.compiler.good : null),
      edit: (change) => this.edit(change),
      note: () => this.address.replace(this.visit()),
    });
    connectControls(this, { code: this.code, run: this.run, lesson: this.lesson });
  }

  /** Opens what the address names, or else what was edited last, or else the first example. */
  async followAddress() {
    let visit = null;
    let complaint = "";
    try {
      visit = await this.address.read();
    } catch (error) {
      complaint = /** @type {Error} */ (error).message;
    }
    const { name, text } = this.catalogue.examples[0];
    const fallback = () => this.shelf.list()[0] ?? this.shelf.open({ ...BLANK_PROGRAM, name, text });
    this.enter(visit ?? { work: this.shelf.keep(this.isDrawn ? this.work : fallback()), place: FIRST_PLACE });
    notify(complaint);
    this.address.replace(this.visit());
  }

  /**
   * @param {Partial<Program>} program
   * @param {string} view
   */
  open(program, view) {
    this.openWork(this.shelf.open({ ...BLANK_PROGRAM, ...program }), view);
  }

  /**
   * @param {string} id
   * @param {string} view
   */
  openLesson(id, view) {
    const text = this.catalogue.lessons.find((lesson) => lesson.id === id)?.source;
    this.open({ name: `${id}.c`, text, lesson: id }, view);
  }

  /**
   * @param {Visit["work"]} work
   * @param {string} view
   */
  openWork(work, view) {
    this.enter({ work: this.shelf.keep(work), place: { ...FIRST_PLACE, view } });
    notify("");
    this.address.push(this.visit());
  }

  /** @param {Visit} visit */
  enter({ work, place }) {
    const isSame = this.isDrawn && work.id === this.work.id && work.editedAt === this.work.editedAt;
    const lesson = this.catalogue.lessons.find(({ id }) => id === work.program.lesson);
    const isOffered = views.has(place.view) && (place.view !== "lesson" || lesson);
    this.focus = { view: isOffered ? place.view : "code", isSsa: place.isSsa, function: place.function, index: null };
    if (isSame) {
      this.shelf.keep(this.work);
    } else {
      this.work = work;
      this.isDrawn = false;
      this.editor.load(work.id, work.program.text);
      this.library.outdate();
      this.compiler.reset();
      this.run.reset(
        place.isAtEnd ? { kind: "end" } : { kind: "line", lines: place.lines, instructions: place.instructions },
      );
      this.lesson.take(lesson);
      this.showWork();
    }
    this.compiler.update();
  }

  /** @param {Partial<Program>} change */
  edit(change) {
    if (this.shelf.edit(this.work, change))
      notify("Another tab has changed this program, so this one goes on as a copy. The menu has both.");
    this.showWork();
    this.address.replace(this.visit());
    this.library.outdate();
    this.compiler.update();
  }

  showWork() {
    showFields(this.work.program);
    byId("unsaved").hidden = !this.work.isUnsaved;
  }

  /** @param {Partial<typeof chosen>} change */
  choose(change) {
    this.refocus(change);
    this.address.push(this.visit());
    this.compiler.update();
  }

  note() {
    if (this.focus.function === chosenName()) return;
    this.refocus({ function: chosen.function });
    this.address.replace(this.visit());
  }

  /** @param {Partial<typeof chosen>} change */
  refocus({ view = this.focus.view, form = Number(this.focus.isSsa), function: index }) {
    const named = index === undefined ? {} : { function: unit.functions[index].name, index };
    this.focus = { ...this.focus, view, isSsa: form === 1, ...named };
  }

  /**
   * @param {Facts} facts
   * @param {Focus} focus What they were asked for.
   */
  show(facts, focus) {
    const isSameView = this.isDrawn && chosen.view === focus.view && chosen.form === Number(focus.isSsa);
    const isEdit = isSameView && this.compiler.good.text !== this.drawnText;
    this.drawnText = this.compiler.good.text;
    const hasNewFlag = this.isDrawn && unit.isSsa !== facts.unit.isSsa;
    if (!this.isDrawn) this.code.reset();
    this.isDrawn = true;
    takeFacts(facts.unit, (index) => facts.functions[index]);
    Object.assign(chosen, { view: focus.view, form: Number(focus.isSsa), function: facts.chosen });
    if (this.focus === focus && focus.index !== facts.chosen) this.focus = { ...focus, index: facts.chosen };
    if (this.focus.index === facts.chosen) this.focus.function = chosenName();
    if (focus.view !== "code") this.editor.light(null, false);
    if (focus.view !== "run") this.editor.markRun(null);
    drawLines(showChosen, isEdit);
    if (this.editor.view.hasFocus) this.followCaret();
    if (hasNewFlag) this.choose({ form: Number(unit.isSsa) });
  }

  /** The views show the IR, or at least the function, that the caret is in. */
  followCaret() {
    this.run.noteCaret();
    const token = this.editor.tokenAtCaret();
    if (!token) return;
    if (chosen.view === "code") return this.code.follow(token);
    const index = functionAround(token);
    if (index < 0 || index === chosen.function || !["flow", "ssa", "signature"].includes(chosen.view)) return;
    this.refocus({ function: index });
    this.address.replace(this.visit());
    this.compiler.update();
  }

  /** @returns {Visit} */
  visit() {
    const { bookmark } = this.run;
    const { lines, instructions } = bookmark?.kind === "line" ? bookmark : FIRST_PLACE;
    const { view, isSsa } = this.focus;
    /** @type {ReadingPlace} */
    const place = {
      view,
      function: this.focus.function ?? "",
      isSsa,
      lines,
      instructions,
      isAtEnd: bookmark?.kind === "end",
    };
    return { work: this.work, place };
  }
}
