// The user's programs. Each has a key of its own in the browser's storage, so opening one never replaces another.

import { readSaved, writeSaved } from "./format.js";

/** @import { Program, Saved } from "./format.js" */

const PREFIX = "minicc.program.";

/**
 * @typedef {object} Work
 * @property {string} id
 * @property {Program} program
 * @property {number} editedAt It is 0 for a lesson, a link or a file that has not been edited.
 * @property {string | null} stored What this tab last saw under its key.
 * @property {boolean} isUnsaved It has edits that the storage has refused.
 */

export class Shelf {
  /** @type {Map<string, Work>} What this tab has had open. */
  #opened = new Map();

  /**
   * Gives the saved work that is just this program, or else a new one, which is saved once it is edited.
   * @param {Program} program
   */
  open(program) {
    const json = JSON.stringify(program);
    const same = this.list().find((work) => JSON.stringify(work.program) === json);
    return this.keep(same ?? { id: newId(), program, editedAt: 0, stored: null, isUnsaved: false });
  }

  /** @param {Work} work */
  keep(work) {
    this.#opened.set(work.id, work);
    return work;
  }

  /**
   * The latest that is known of a work.
   * @param {string} id
   */
  find(id) {
    const opened = this.#opened.get(id);
    return opened?.isUnsaved ? opened : (storedWork(id) ?? opened);
  }

  /**
   * The same, given a copy from the tab's history. If the storage has missed some edits, that copy has them.
   * @param {string} id
   * @param {Saved} copy
   */
  recover(id, copy) {
    const known = this.find(id);
    if (known && known.editedAt >= copy.editedAt) return this.keep(known);
    const work = this.keep({ id, ...copy, stored: known?.stored ?? null, isUnsaved: false });
    if (copy.editedAt) this.edit(work, {});
    return work;
  }

  /** What has been edited, with the latest first. */
  list() {
    const keys = withStorage(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    const works = Array.from(new Set([...ids, ...this.#opened.keys()]), (id) => this.find(id) ?? []).flat();
    return works.filter((work) => work.editedAt).sort((first, second) => second.editedAt - first.editedAt);
  }

  /**
   * Edits a work and saves it. If another tab has saved it meanwhile, it becomes a copy, so that both are kept.
   * @param {Work} work
   * @param {Partial<Program>} change
   * @returns {boolean} Whether it has become a copy.
   */
  edit(work, change) {
    work.program = { ...work.program, ...change };
    work.editedAt = Math.max(Date.now(), work.editedAt + 1);
    const stored = withStorage(() => localStorage.getItem(PREFIX + work.id));
    const isCopy = !!stored && stored !== work.stored;
    if (isCopy) {
      this.#opened.delete(work.id);
      this.keep(Object.assign(work, { id: newId(), stored: null }));
    }
    const json = writeSaved(work);
    work.isUnsaved = true;
    withStorage(() => {
      localStorage.setItem(PREFIX + work.id, json);
      Object.assign(work, { stored: json, isUnsaved: false });
    });
    return isCopy;
  }

  /** @param {Work} work */
  remove(work) {
    this.#opened.delete(work.id);
    withStorage(() => localStorage.removeItem(PREFIX + work.id));
  }

  hasUnsavedWork() {
    return Array.from(this.#opened.values()).some((work) => work.isUnsaved);
  }
}

/**
 * @param {string} id
 * @returns {Work | undefined}
 */
function storedWork(id) {
  const stored = withStorage(() => localStorage.getItem(PREFIX + id)) ?? null;
  const saved = stored && readSaved(stored);
  return saved ? { id, ...saved, stored, isUnsaved: false } : undefined;
}

/**
 * Gives nothing if the storage is full or forbidden.
 * @template Result
 * @param {() => Result} use
 */
export function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
