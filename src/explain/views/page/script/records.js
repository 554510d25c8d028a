// The view that draws each struct and union: eight bytes to a row, or two where a field is narrower than a byte.

const HUES = 5;

/** @typedef {Extent & {className: string, track: number, title: string}} Bar */

/** @implements {View} */
class RecordsView {
  view = byId("records-view");
  /** @type {string | null} */
  drawn = null;

  show() {
    const wanted = JSON.stringify(unit.records);
    if (this.drawn === wanted) return;
    this.drawn = wanted;
    const records = unit.records.length ? unit.records.map(recordSection) : "This program has no struct or union.";
    this.view.replaceChildren(element("div", "", records));
  }
}

/** @param {Picture} record */
function recordSection(record) {
  const title = element(
    "h2",
    "",
    `${record.name} `,
    element("small", "", `${record.summary}, as `, element("code", "", record.irName)),
  );
  let fields = 0;
  const styles = record.parts.map((part) => (part.name === null ? "padding" : `field hue-${fields++ % HUES}`));
  const rows = record.parts.map((part, index) => [
    [element("span", `swatch ${styles[index]}`), element(part.name === null ? "span" : "code", "", part.text)],
    part.start % 8 || part.bits % 8 ? `${Math.floor(part.start / 8)}, bit ${part.start % 8}` : String(part.start / 8),
    sizeOf(part),
    part.element === null ? "" : String(part.element),
    element("small", "", prose(part.remark)),
  ]);
  return element(
    "section",
    "record",
    title,
    recordPicture(record, styles),
    table("", ["Field", "Offset", "Size", "Element", ""], rows),
  );
}

/** @param {Part} part */
function sizeOf({ bits, isFlexible }) {
  if (isFlexible) return "any";
  return bits % 8 ? `${bits} bit${bits > 1 ? "s" : ""}` : String(bits / 8);
}

/**
 * A struct's fields share one track, and a union's have one each. The IR's elements run below them.
 * @param {Picture} record
 * @param {string[]} styles
 */
function recordPicture(record, styles) {
  const width = record.parts.some(({ name, bits }) => name !== null && bits > 0 && bits < 8) ? 16 : 64;
  const bars = [
    ...record.parts.map((part, index) => ({
      ...part,
      bits: part.isFlexible ? width - (part.start % width) : part.bits,
      text: part.isFlexible ? `${part.name}[] …` : (part.name ?? ""),
      title: part.text,
      className: part.isFlexible ? `${styles[index]} flexible` : styles[index],
      track: record.isUnion ? index : 0,
    })),
    ...record.elements.map((part, index) => ({
      ...part,
      text: `${index}: ${part.text}`,
      title: `element ${index}: ${part.text}`,
      className: "element",
      track: record.isUnion ? record.parts.length : 1,
    })),
  ].filter((bar) => bar.bits > 0);
  const rowOf = (/** @type {number} */ bit) => Math.floor(bit / width);
  // Only the rows in which something starts or ends are drawn, so a large array takes two.
  const rows = [...new Set(bars.flatMap((bar) => [rowOf(bar.start), rowOf(bar.start + bar.bits - 1)]))].sort(
    (a, b) => a - b,
  );
  const ticks = Array.from({ length: width / 8 }, (_, byte) =>
    placed(element("div", "tick", `+${byte}`), 0, byte * 8, byte * 8 + 8),
  );
  return element(
    "div",
    `rows-of-${width}`,
    element("div", "bytes", ticks),
    rows.flatMap((row, index) => {
      const skipped = index ? row - rows[index - 1] - 1 : 0;
      const gap = skipped
        ? [element("div", "bytes", element("div", "skipped", `⋮ ${(skipped * width) / 8} more bytes`))]
        : [];
      return [...gap, byteRow(row * width, width, bars)];
    }),
  );
}

/**
 * @param {number} first The row's first bit.
 * @param {number} width How many bits it has.
 * @param {Bar[]} bars
 */
function byteRow(first, width, bars) {
  const within = bars.filter((bar) => bar.start < first + width && bar.start + bar.bits > first);
  const tracks = [...new Set(within.map((bar) => bar.track))];
  const cells = within.map((bar) => {
    const cell = Object.assign(
      element("div", bar.className, bar.start < first && bar.text ? `… ${bar.text}` : bar.text),
      { title: bar.title },
    );
    return placed(
      cell,
      tracks.indexOf(bar.track),
      Math.max(bar.start - first, 0),
      Math.min(bar.start + bar.bits - first, width),
    );
  });
  return element("div", "bytes", element("div", "offset", String(first / 8)), cells);
}

/**
 * @param {HTMLElement} cell
 * @param {number} track
 * @param {number} start
 * @param {number} end
 */
function placed(cell, track, start, end) {
  cell.style.gridArea = `${track + 1} / ${start + 2} / auto / ${end + 2}`;
  return cell;
}
