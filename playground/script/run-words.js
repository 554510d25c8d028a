// Says in a sentence or two how a run stands.

import { lineLink } from "./problems.js";
import { edgeOf, nextInstruction } from "./run-ir.js";

/** @import { Editor } from "./editor.js" */

/** @type {Record<number, string | undefined>} */
const SIGNALS = { 4: "has reached a trap", 6: "has called `abort`, or an assertion has failed" };

/**
 * @param {Snapshot} snapshot
 * @param {Editor} editor
 * @returns {HTMLElement[]}
 */
export function describeRun(snapshot, editor) {
  const { state } = snapshot;
  switch (state.kind) {
    case "busy":
      return [sentence("Running. If the loop is endless, press Pause to see where it is.")];
    case "waiting":
      return [sentence("The program is waiting for input. Type a line below its output.")];
    case "signalled":
      return [sentence(`The program ${SIGNALS[state.signal] ?? `has died of signal ${state.signal}`}.`)];
    case "exited":
      return [
        sentence(`The program has ended, with status ${state.status}.`),
        ...state.leaks.map((leak) => remark(leak, editor, "warning")),
      ];
    case "stopped":
      return describeStop(state.finding, editor);
    default:
      return describePause(snapshot);
  }
}

/**
 * @param {Finding} finding
 * @param {Editor} editor
 */
function describeStop({ message, notes, rule }, editor) {
  const verdict = element(
    "p",
    "verdict",
    element("b", "", rule ? "Undefined behaviour: " : "Stopped: "),
    prose(`${message}.`),
  );
  const law = rule ? [element("p", "faint", prose(`${capitalized(rule[1])} (C17 ${rule[0]}).`))] : [];
  return [verdict, ...notes.map((note) => remark(note, editor, "")), ...law];
}

/** @param {Snapshot} snapshot */
function describePause({ position, picture, step, depth }) {
  const next = position && nextInstruction(position);
  if (!position || !next) return [];
  if (!step)
    return [sentence("Step with the buttons or the arrow keys. Click a line's number to make Run stop there.")];
  if (position.frame < depth - 1)
    return [sentence(`\`${unit.functions[position.function].name}\` is waiting for this call to return.`)];
  const copies = picture.copies.map(({ to, names: [original, parameter] }) =>
    sentence(
      `\`byval\`: the call has copied the ${to.size} bytes of \`${original}\` into the parameter \`${parameter}\`. Changing the copy leaves the original as it is.`,
    ),
  );
  const edge = edgeOf(position, next.text, position.cameFrom);
  const why = edge ? `control came from \`${edge.name}\`, so the phi takes \`${edge.value}\`` : next.note.brief;
  return copies.length ? copies : [element("p", "", element("b", "", "Next: "), prose(why))];
}

/** @param {string} text */
function sentence(text) {
  return element("p", "", prose(text));
}

/**
 * @param {Remark} remark
 * @param {Editor} editor
 * @param {string} className
 */
function remark({ message, place }, editor, className) {
  return element("p", className, lineLink(place, editor), prose(message));
}
