// Draws the arrows of a picture of memory, between boxes that have been laid out.

/**
 * @typedef {{from: Element, to: Element, className: string, label?: string, isPastEnd?: boolean}} Arrow
 * @typedef {{at: Point, outwards: Point, control?: Point}} End
 */

/** @type {Record<"left" | "right" | "up" | "down", Point>} */
const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/**
 * @param {SVGElement} svg It lies over the boxes.
 * @param {Arrow[]} arrows
 */
export function drawArrows(svg, arrows) {
  const origin = svg.getBoundingClientRect();
  const measured = arrows.map((arrow) => ({ arrow, ends: endsOf(arrow) }));
  const drawn = measured.map(({ arrow, ends }) => {
    const [start, end] = ends.map(({ at: [x, y] }) => [x - origin.left, y - origin.top]);
    const reach = Math.min(Math.max(Math.hypot(end[0] - start[0], end[1] - start[1]) / 2.5, 22), 70);
    const [first, second] = [start, end].map(([x, y], index) => {
      const { outwards, control } = ends[index];
      if (control) return [control[0] - origin.left, control[1] - origin.top];
      const [across, down] = outwards;
      return [x + across * reach, y + down * reach * 0.7];
    });
    const angle = (Math.atan2(-ends[1].outwards[1], -ends[1].outwards[0]) * 180) / Math.PI;
    const middle = [0, 1].map((axis) => (start[axis] + 3 * first[axis] + 3 * second[axis] + end[axis]) / 8);
    return svgElement(
      "g",
      { class: `arrow ${arrow.className}` },
      svgElement("path", { d: `M${start} C${first} ${second} ${end}` }),
      svgElement("polygon", { points: "0,0 -9,4 -9,-4", transform: `translate(${end}) rotate(${angle})` }),
      arrow.label ? [svgElement("text", { x: middle[0] + 8, y: middle[1] + 4 }, arrow.label)] : [],
    );
  });
  svg.replaceChildren(...drawn);
}

/**
 * An arrow comes to an element of an array from above or below, and to anything else from the nearer side.
 * @param {Arrow} arrow
 * @returns {[End, End]}
 */
function endsOf({ from, to, isPastEnd }) {
  const [source, target] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const isDot = from.matches(".dot");
  const x = isDot ? (source.left + source.right) / 2 : source.right;
  const y = (source.top + source.bottom) / 2;
  const isAhead = target.left > x + 10;
  const isAmongObjects = !!from.closest(".objects") && !!to.closest(".objects");
  const isAbove = target.top < y;
  const goesDown = isDot && isAmongObjects && !isAhead;
  const start = { at: /** @type {Point} */ ([x, y]), outwards: goesDown ? DIRECTIONS.down : DIRECTIONS.right };
  const level = Math.min(target.top + 14, (target.top + target.bottom) / 2);

  if (isPastEnd) return [start, { at: [target.right + 2, target.bottom - 12], outwards: DIRECTIONS.right }];
  const isElement =
    to.matches(".array:not(.upright) > .item > *") && !(isAhead && !to.parentElement?.previousElementSibling);
  if (isElement || (isAmongObjects && !isAhead && !to.contains(from))) {
    const middle = Math.min(target.left + 40, (target.left + target.right) / 2);
    if (isAbove) return [start, { at: [middle, target.bottom], outwards: DIRECTIONS.down }];
    return [start, { at: [middle, target.top], outwards: DIRECTIONS.up }];
  }
  const obstacle = to.closest(".chain > .object")?.previousElementSibling?.getBoundingClientRect();
  if (obstacle && obstacle.left > x && obstacle.right < target.left) {
    // It passes below the objects that stand before its own in a row.
    const bend = Math.max(obstacle.bottom, target.bottom) + 30;
    const turn = { ...start, control: /** @type {Point} */ ([x + 30, Math.max(y, bend)]) };
    return [
      turn,
      { at: [target.left + 20, target.bottom], outwards: DIRECTIONS.down, control: [target.left + 20, bend] },
    ];
  }
  if (isAhead) return [start, { at: [target.left, level], outwards: DIRECTIONS.left }];
  return [start, { at: [target.right, level], outwards: DIRECTIONS.right }];
}
