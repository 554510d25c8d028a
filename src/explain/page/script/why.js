// The panel that explains one line: its reason, the rule of C behind it, its addresses and its words.

/**
 * @param {string} text
 * @param {Note} note
 */
function showWhy(text, note) {
  const reason = element("div", "", element("h2", "", prose(capitalized(note.brief))));
  reason.append(...(note.addresses ?? []).map(addressTable), element("p", "", prose(rules[note.rule] ?? "")));
  const terms = Array.from(termsIn(text), ([meaning, word]) => [
    element("dt", "", element("code", "", word)),
    element("dd", "", prose(meaning)),
  ]);
  byId("why").replaceChildren(reason, element("div", "", element("dl", "", terms.flat())));
  byId("why").scrollTop = 0;
}

function showInvitation() {
  const advice = "Point at the C or at the IR, or press ↓. Click to keep a line lit. Press ? for all keys.";
  byId("why").replaceChildren(element("div", "", element("h2", "", "Why is this line here?"), element("p", "", advice)));
}

/** @param {Address} address */
function addressTable(address) {
  const rows = address.steps.map((step) => [element("code", "", step.index), prose(step.meaning), step.bytes]);
  const sum = ["", element("b", "", "Address"), element("code", "", address.sum)];
  return table("address", ["Index", "What it does", "Bytes added"], [...rows, sum]);
}
