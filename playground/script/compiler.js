// Keeps the views in step with the editor. While the text has errors they show the last one that had none.

import { LONGEST_TEXT } from "./format.js";
import { Outdated, Refusal } from "./library.js";
import { showProblems } from "./problems.js";

/**
 * @import { Editor } from "./editor.js"
 * @import { Program } from "./format.js"
 * @import { Library } from "./library.js"
 */

/** @type {SourceFile} */
const NOTHING = { name: "empty.c", text: "", flags: "" };

export class Compiler {
  /** The last source that compiled, which is what the views show. */
  good = NOTHING;
  /** The last one that did not, as JSON. Choosing another view need not try it again. */
  #bad = "";
  /** @type {Focus | null} What the facts that are shown were asked for. */
  #focus = null;
  #isBusy = false;
  #isOutdated = false;
  /** Counts the programs that have been opened. An answer about an earlier one is dropped. */
  #generation = 0;

  /**
   * @param {Library} library
   * @param {Editor} editor
   * @param {{program: () => Program, focus: () => Focus, show: (facts: Facts, focus: Focus) => void}} owner
   */
  constructor(library, editor, owner) {
    this.library = library;
    this.editor = editor;
    this.owner = owner;
  }

  /** Forgets the last program. */
  reset() {
    this.good = NOTHING;
    this.#bad = "";
    this.#focus = null;
    this.#generation++;
  }

  hasCompiled() {
    return this.good !== NOTHING;
  }

  /** What is typed while the library is at work is compiled next, all at once. */
  async update() {
    this.#isOutdated = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    byId("views").ariaBusy = "true";
    try {
      while (this.#isOutdated) {
        this.#isOutdated = false;
        await this.#compile().catch((error) => {
          if (!(error instanceof Outdated)) throw error;
        });
      }
    } finally {
      this.#isBusy = false;
      byId("views").ariaBusy = "false";
    }
  }

  async #compile() {
    const generation = this.#generation;
    const focus = this.owner.focus();
    if (JSON.stringify(sourceOf(this.owner.program())) !== this.#bad) {
      const { text, revision } = this.editor.revision();
      const source = sourceOf({ ...this.owner.program(), text });
      const { diagnostics, facts } = await this.#ask(source, focus);
      if (generation !== this.#generation) return;
      this.#bad = facts || this.#isOutdated ? "" : JSON.stringify(source);
      byId("stale").hidden = !!facts;
      byId("stale").textContent = this.hasCompiled()
        ? "This is the last version that compiled."
        : "This has not compiled yet.";
      showProblems(diagnostics, this.editor, revision);
      if (facts) {
        this.good = source;
        this.editor.shown = revision;
        return this.#show(facts, focus);
      }
    }
    if (this.#focus === focus) return;
    const { facts } = await this.#ask(this.good, focus);
    if (facts && generation === this.#generation) this.#show(facts, focus);
  }

  /**
   * @param {Facts} facts
   * @param {Focus} focus
   */
  #show(facts, focus) {
    this.owner.show(facts, focus);
    this.#focus = this.#isOutdated ? focus : this.owner.focus();
  }

  /**
   * @param {SourceFile} program
   * @param {Focus} focus
   * @returns {Promise<Compiled>}
   */
  async #ask(program, focus) {
    try {
      if (program.text.length > LONGEST_TEXT) throw new Refusal(`The text is longer than ${LONGEST_TEXT >> 20} MiB.`);
      return await this.library.ask({ kind: "compile", program, focus });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { diagnostics: [{ isError: true, message: error.message, place: null, notes: [] }] };
    }
  }
}

/**
 * @param {Program} program
 * @returns {SourceFile}
 */
function sourceOf({ name, text, target, standard, clang, flags }) {
  return {
    name: name || "program.c",
    // The library would drop a byte order mark, and every place would be off by one.
    text: text.replace(/^\uFEFF/, " "),
    flags: `--target=${target} -std=${standard} --clang-version=${clang} ${flags}`,
  };
}
