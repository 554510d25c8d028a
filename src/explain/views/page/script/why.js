// The panel that explains one line: its reason, the rule of C behind it, its addresses and its words.

/** What the panel is about, as JSON. Most edits leave that as it is. */
let explained = "";

/**
 * @param {string} text
 * @param {Note} note
 */
function showWhy(text, note) {
  const wanted = JSON.stringify([text, { ...note, place: null }]);
  if (wanted === explained) return;
  explained = wanted;
  const heading = element("h2", "", prose(capitalized(note.brief)));
  const rule = element("p", "", prose([rules[note.rule], note.release].filter(Boolean).join(" ")));
  const addresses = (note.addresses ?? []).map(addressTable);
  const terms = Array.from(termsIn(text), ([meaning, word]) => [
    element("dt", "", element("code", "", word)),
    element("dd", "", prose(meaning)),
  ]);
  const words = element("dl", "", terms.flat());
  const columns = addresses.length
    ? [
        [heading, ...addresses],
        [rule, words],
      ]
    : [[heading, rule], [words]];
  byId("why").replaceChildren(...columns.map((column) => element("div", "", column)));
  byId("why").scrollTop = 0;
}

function showInvitation() {
  explained = "";
  const advice = "Point at the C or at the IR, or press ↓. Click to keep a line lit. Press ? for all keys.";
  byId("why").replaceChildren(
    element("div", "", element("h2", "", "Why is this line here?"), element("p", "", advice)),
  );
}

/** @param {Address} address */
function addressTable(address) {
  const rows = address.steps.map((step) => [element("code", "", step.index), prose(step.meaning), step.bytes]);
  const sum = ["", element("b", "", "Address"), element("code", "", address.sum)];
  return table("address", ["Index", "What it does", "Bytes added"], [...rows, sum]);
}
