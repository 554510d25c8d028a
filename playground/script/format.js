// The format of links and of saved work, which docs/playground.md describes. What version 1 holds must open for ever.

const VERSION = 1;
/** In UTF-16 code units, of a program's text. */
export const LONGEST_TEXT = 1 << 20;
/** A short link can unpack to gigabytes. */
const LONGEST_UNPACKED_LINK = 8 * LONGEST_TEXT;

/** All that the user has written or chosen. A member that is missing has the value that it has here. */
export const BLANK_PROGRAM = Object.freeze({
  name: /** @type {string} */ ("program.c"),
  text: /** @type {string} */ (""),
  target: /** @type {string} */ ("x86_64-pc-linux-gnu"),
  standard: /** @type {string} */ ("gnu17"),
  clang: /** @type {string} */ ("19"),
  flags: /** @type {string} */ (""),
  input: /** @type {string} */ (""),
  isInputClosed: /** @type {boolean} */ (false),
  arguments: /** @type {string} */ (""),
  lesson: /** @type {string} */ (""),
});

/** Where the reader is. The run is at its end, or after so many lines and then so many instructions. */
export const FIRST_PLACE = Object.freeze({
  view: /** @type {string} */ ("code"),
  function: /** @type {string} */ (""),
  isSsa: /** @type {boolean} */ (false),
  lines: /** @type {number} */ (0),
  instructions: /** @type {number} */ (0),
  isAtEnd: /** @type {boolean} */ (false),
});

/**
 * @typedef {typeof BLANK_PROGRAM} Program
 * @typedef {typeof FIRST_PLACE} ReadingPlace
 * @typedef {{program: Program, place: ReadingPlace}} Link
 * @typedef {{program: Program, editedAt: number}} Saved
 */

/** @param {Link} link */
export async function writeLink(link) {
  const stream = new Blob([JSON.stringify(link)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${VERSION}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * What it throws says, as a sentence, why the link cannot be opened.
 * @param {string} hash
 * @returns {Promise<Link>}
 */
export async function readLink(hash) {
  // A full stop or a bracket after a link in a message is often taken as part of it.
  const [, version, packed = ""] = hash.match(/^#(\d+)(?:\/|%2F)([\w-]*)/i) ?? [];
  if (Number(version) > VERSION) throw new Error("This link needs a newer playground.");
  try {
    const chunks = [];
    let length = 0;
    const reader = unpacked(packed.replaceAll("-", "+").replaceAll("_", "/")).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      length += next.value.length;
      if (length > LONGEST_UNPACKED_LINK) throw new RangeError("too long");
      chunks.push(next.value);
    }
    const { program, place } = JSON.parse(await new Blob(chunks).text());
    return { program: completed(BLANK_PROGRAM, program), place: completed(FIRST_PLACE, place ?? {}) };
  } catch {
    throw new Error("This link is damaged, or has been cut short.");
  }
}

/** @param {Saved} saved */
export function writeSaved({ program, editedAt }) {
  return JSON.stringify({ version: VERSION, editedAt, program });
}

/**
 * There is nothing for a record that is damaged, or that a later version has written.
 * @param {string} json
 * @returns {Saved | null}
 */
export function readSaved(json) {
  try {
    const { version, editedAt, program } = JSON.parse(json);
    return version === VERSION ? { program: completed(BLANK_PROGRAM, program), editedAt: Number(editedAt) } : null;
  } catch {
    return null;
  }
}

/**
 * Throws if a member has the wrong type.
 * @template {Record<string, unknown>} Shape
 * @param {Shape} defaults
 * @param {Record<string, unknown>} given
 */
function completed(defaults, given) {
  const members = Object.entries(defaults).map(([name, standIn]) => {
    const value = given[name] ?? standIn;
    const isBadCount = typeof value === "number" && !(Number.isSafeInteger(value) && value >= 0);
    if (typeof value !== typeof standIn || isBadCount) throw new TypeError(name);
    return [name, value];
  });
  return /** @type {Shape} */ (Object.fromEntries(members));
}
