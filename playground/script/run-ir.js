// The IR of one call, with each value beside its instruction.

export class RunListing {
  listing = new Listing();
  pane = Object.assign(this.listing.pane, { id: "run-ir" });

  /** @param {Position | null} position */
  show(position) {
    this.listing.show(position ? linesAt(position) : []);
    this.keepPlace();
  }

  keepPlace() {
    reveal(this.pane.querySelector(".next"));
  }
}

/**
 * The instruction that is next: its text and its note.
 * @param {Position} position
 */
export function nextInstruction(position) {
  const { forms, notes } = factsOf(position.function);
  const line = forms[chosen.form].flatMap(({ lines }) => lines).find(([id]) => id === position.next);
  return line && { text: line[1], note: notes[line[2]] };
}

/**
 * The edge of a phi that belongs to a block: all its text, and in that the value and the block's name.
 * @param {Position} position
 * @param {string} phi
 * @param {number | null | undefined} block
 */
export function edgeOf(position, phi, block) {
  const label = factsOf(position.function).forms[chosen.form].find(({ label }) => label[0] === block)?.label[1];
  const name = `%${label?.replace(/:( .*)?$/, "")}`;
  const end = phi.includes(" = phi ") ? phi.indexOf(`, ${name} ]`) : -1;
  if (end < 0) return null;
  const value = phi.slice(phi.lastIndexOf("[ ", end) + 2, end);
  return { text: `[ ${value}, ${name} ]`, value, name };
}

/**
 * @param {Position} position
 * @returns {LineContent[][]}
 */
function linesAt(position) {
  const values = new Map(position.values);
  const edges = new Map(position.edges);
  const blocks = factsOf(position.function).forms[chosen.form].map(({ label, lines }) => {
    const here = lines.findIndex(([id]) => id === position.next);
    const instructions = lines.map(([id, text], index) => {
      const edge = edgeOf(position, text, here >= 0 && index >= here ? position.cameFrom : edges.get(id));
      const state = index === here ? "next" : id === position.last ? "last" : index < here ? "done" : "";
      const value = values.get(id);
      return {
        text,
        reason: value === undefined ? "" : `= ${value}`.replaceAll("`", "'"),
        classes: state,
        emphasis: edge?.text,
      };
    });
    const isOrigin = label[0] === position.cameFrom;
    return [
      { text: label[1], reason: isOrigin ? "came from here" : "", classes: isOrigin ? "origin" : "" },
      ...instructions,
    ];
  });
  const head = unit.outlines[chosen.form].find((line) => line.function === position.function)?.text ?? "";
  const given = position.arguments.map(([name, value]) => `${name} = ${value}`.replaceAll("`", "'")).join(", ");
  return [[{ text: head, reason: given, classes: "done" }], ...blocks, [{ text: "}", reason: "" }]];
}
