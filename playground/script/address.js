// Keeps a link to the present state in the address, and in each entry of the history a copy of its work.

import { FIRST_PLACE, readLink, readSaved, writeLink, writeSaved } from "./format.js";
import { withStorage } from "./shelf.js";

/**
 * @import { ReadingPlace } from "./format.js"
 * @import { Shelf, Work } from "./shelf.js"
 * @typedef {{work: Work, place: ReadingPlace}} Visit
 */

/** Browsers refuse to change the address many times a second. */
const DELAY_MILLISECONDS = 250;
/** Firefox takes no address of over a megabyte. */
const LONGEST_LINK = 500_000;
const RELOAD_KEY = "minicc.reload";

export class AddressBar {
  /** @type {Visit | null} What the present entry is yet to be told. */
  #pending = null;
  /** @type {Visit | null} */
  #latest = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();
  /** Counts the moves through the history, each of which outdates what was being written. */
  #moves = 0;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.shelf = shelf;
    // A page that comes back from the browser's cache has not been reloaded.
    window.addEventListener("pageshow", ({ persisted }) => persisted && takeStateBeforeReload());
    // A link takes time to make, and Chromium can lose an entry's state in a reload.
    window.addEventListener("pagehide", () => {
      const visit = this.#latest;
      if (visit) withStorage(() => sessionStorage.setItem(RELOAD_KEY, JSON.stringify(stateOf(visit))));
    });
  }

  /**
   * The address is only as new as its last update, so going back to a work or reloading it takes its latest text.
   * @returns {Promise<Visit | null>}
   */
  async read() {
    this.#moves++;
    this.#pending = null;
    const state = takeStateBeforeReload() ?? history.state;
    const saved = readSaved(state?.saved ?? "");
    if (saved) return { work: this.shelf.recover(state.id, saved), place: { ...FIRST_PLACE, ...state.place } };
    if (location.hash.length < 2) return null;
    const { program, place } = await readLink(location.hash);
    return { work: this.shelf.open(program), place };
  }

  /** @param {Visit} visit */
  replace(visit) {
    if (history.state?.id !== visit.work.id) this.#claimEntry(visit);
    this.#pending = visit;
    this.#latest = visit;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), DELAY_MILLISECONDS);
  }

  /** @param {Visit} visit */
  push(visit) {
    if (this.#pending) this.#claimEntry(this.#pending);
    this.#moves++;
    history.pushState(stateOf(visit), "");
    this.#pending = visit;
    this.#latest = visit;
    this.flush();
  }

  /** Brings the address up to date. It is left without a link if that would be too long. */
  flush() {
    const [visit, moves] = [this.#pending, this.#moves];
    this.#pending = null;
    if (!visit) return this.#writing;
    const state = stateOf(visit);
    const link = writeLink({ program: visit.work.program, place: visit.place });
    this.#writing = Promise.all([link, this.#writing]).then(([hash]) => {
      if (moves !== this.#moves || history.state?.id !== state.id) return;
      history.replaceState(state, "", hash.length <= LONGEST_LINK ? hash : "#");
    });
    return this.#writing;
  }

  /** @param {Visit} visit */
  #claimEntry(visit) {
    history.replaceState(stateOf(visit), "");
  }
}

/** @param {Visit} visit */
function stateOf({ work, place }) {
  return { id: work.id, saved: writeSaved(work), place };
}

/** What the tab showed last, if it has just been reloaded. */
function takeStateBeforeReload() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return withStorage(() => {
    const json = sessionStorage.getItem(RELOAD_KEY);
    sessionStorage.removeItem(RELOAD_KEY);
    return navigation?.type === "reload" ? JSON.parse(json ?? "null") : null;
  });
}
