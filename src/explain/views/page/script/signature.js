// The view that explains a function's signature on its own target, and sets all targets side by side.

/** @implements {View} */
class SignatureView {
  view = byId("signature-view");

  show() {
    if (!unit.functions.length) return showNoBody(this.view);
    const { targets } = factsOf(chosen.function);
    const own = targets.find(([name]) => name === unit.target)?.[1];
    const header = unit.outlines[0].find((line) => line.function === chosen.function)?.text.replace(/ \{$/, "");
    if (!own) {
      const excuse = element("p", "", "This function has no complete C type here, so no rule of the ABI applies.");
      return this.view.replaceChildren(irLine(header ?? "", ""), excuse);
    }
    const title = element("h2", "", element("code", "", own.declaration));
    const applied = new Set(own.slots.filter((slot) => slot.cType !== "void").map((slot) => rules[slot.rule] ?? ""));
    this.view.replaceChildren(
      element("section", "", title, irLine(header ?? "", ""), slotTable(own)),
      element("section", "", element("h2", "", "On every target"), comparison(own, targets)),
      element(
        "section",
        "",
        element("h2", "", `The rules on ${unit.target}`),
        Array.from(applied, (rule) => element("p", "", prose(rule))),
      ),
    );
  }
}

/** @param {Signature} signature */
function slotTable({ slots, registers }) {
  /** @type {[string, (slot: Slot) => Node | (Node | string)[]][]} */
  const columns = [
    ["", slotName],
    ["In the IR", (slot) => element("span", "form", element("code", "", slot.ir))],
  ];
  if (slots.some((slot) => slot.eightbytes.length)) columns.push(["Eightbytes", eightbytes]);
  if (registers.length)
    columns.push(["Registers: taken here, used before, and left", (slot) => registerRow(slot, registers)]);
  columns.push(["Why", (slot) => element("span", slot.isNotable ? "" : "faint", prose(capitalized(slot.reason)))]);
  return table(
    "slots",
    columns.map(([heading]) => heading),
    slots.map((slot) => columns.map(([, cell]) => cell(slot))),
  );
}

/** @param {Slot} slot */
function slotName(slot) {
  return [element("b", "", prose(slot.name)), element("div", "faint", slot.cType)];
}

/** @param {Slot} slot */
function eightbytes(slot) {
  const boxes = slot.eightbytes.map((part) =>
    element(
      "div",
      `eightbyte ${part.class.toLowerCase()}`,
      element("b", "", part.class),
      part.contents.map((text) => element("div", "", text)),
    ),
  );
  return element("div", "eightbytes", boxes);
}

/**
 * A result that comes back in registers takes none away from the arguments, so only its own are shown.
 * @param {Slot} slot
 * @param {string[]} registers
 */
function registerRow({ taken, left, name }, registers) {
  const shown = name === "result" && left.length === registers.length ? taken : registers;
  const chip = (/** @type {string} */ register) =>
    element("span", taken.includes(register) ? "taken" : left.includes(register) ? "left" : "used", register);
  const banks = Map.groupBy(shown, (register) => /^(xmm|st|[fv])/.test(register));
  return Array.from(banks.values(), (bank) => element("div", "registers", bank.map(chip)));
}

/**
 * @param {Signature} own
 * @param {FunctionFacts["targets"]} targets
 */
function comparison(own, targets) {
  const rows = own.slots.map((slot, index) => [
    slotName(slot),
    ...targets.map(([, signature]) => {
      const other = signature?.slots[index];
      if (!other) return element("small", "", "needs this target's headers");
      return [
        element("b", "", element("code", "", other.ir)),
        element("small", "", other.isNotable ? prose(other.reason) : ""),
      ];
    }),
  ]);
  return table("comparison", ["", ...targets.map(([name]) => name)], rows);
}
