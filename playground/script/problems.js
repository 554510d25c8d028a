// The list of errors and warnings below the editor.

/** @import { Editor, Revision } from "./editor.js" */

/**
 * @param {Problem[]} problems
 * @param {Editor} editor
 * @param {Revision} revision That of the text which has them.
 */
export function showProblems(problems, editor, revision) {
  editor.markProblems(problems, revision);
  const items = problems.map(({ isError, notes, ...problem }) =>
    element(
      "li",
      isError ? "error" : "",
      remarkLine(problem, editor, revision, isError ? "error: " : "warning: "),
      notes.map((note) => remarkLine(note, editor, revision, "")),
    ),
  );
  byId("problems").replaceChildren(...items);
}

/**
 * @param {Remark} remark
 * @param {Editor} editor
 * @param {Revision} revision
 * @param {string} severity
 */
function remarkLine({ message, place }, editor, revision, severity) {
  const link = lineLink(place, editor, revision);
  return element("div", severity ? "" : "faint", link, element("b", "", severity), message);
}

/**
 * A button that puts the caret at a place, if there is one.
 * @param {Place | null} place
 * @param {Editor} editor
 */
export function lineLink(place, editor, revision = editor.shown) {
  const range = editor.rangeOf(place, revision);
  if (!range) return [];
  const onclick = () => editor.select(editor.rangeOf(place, revision));
  return [Object.assign(element("button", "link", `Line ${editor.lineAt(range.from)}`), { onclick }), " "];
}
