// What the views draw into the editor: the lit code, the line that is being run, and the breakpoints.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, lineNumberMarkers } from "@codemirror/view";

/** @import { DecorationSet } from "@codemirror/view" */

/** Decorations that are replaced as a whole, and otherwise move with the text. */
function decorations() {
  /** @type {import("@codemirror/state").StateEffectType<DecorationSet>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (old, { effects, changes }) => effects.findLast((effect) => effect.is(set))?.value ?? old.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  /**
   * @param {EditorView} view
   * @param {import("@codemirror/state").Range<Decoration>[]} ranges
   */
  const replace = (view, ranges) => {
    const [old, wanted] = [view.state.field(field), Decoration.set(ranges, true)];
    if (described(old) !== described(wanted)) view.dispatch({ effects: set.of(wanted) });
  };
  return { field, replace };
}

/** @param {DecorationSet} set */
function described(set) {
  let text = "";
  for (const cursor = set.iter(); cursor.value; cursor.next()) {
    text += `${cursor.from} ${cursor.to} ${cursor.value.spec.class};`;
  }
  return text;
}

export const litCode = decorations();
export const runMarks = decorations();

const breakpoint = new (class extends GutterMarker {
  elementClass = "breakpoint";
})();

/** @type {import("@codemirror/state").StateEffectType<number>} The position is the start of a line. */
export const toggleBreakpoint = StateEffect.define();

export const breakpoints = StateField.define({
  create: () => /** @type {RangeSet<GutterMarker>} */ (RangeSet.empty),
  update(old, { effects, changes, newDoc }) {
    if (changes.empty && !effects.some((effect) => effect.is(toggleBreakpoint))) return old;
    const starts = new Set();
    for (const cursor = old.iter(); cursor.value; cursor.next()) {
      starts.add(newDoc.lineAt(changes.mapPos(cursor.from, 1)).from);
    }
    for (const { value } of effects.filter((effect) => effect.is(toggleBreakpoint))) {
      if (!starts.delete(value)) starts.add(value);
    }
    return RangeSet.of(
      Array.from(starts, (start) => breakpoint.range(start)),
      true,
    );
  },
  provide: (field) => lineNumberMarkers.from(field),
});
