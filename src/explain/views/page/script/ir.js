// Colours lines of IR, marks what is noise in them, and finds the words that the glossary explains.

/** What matters to the linker or the optimizer, and seldom to someone learning what the code does. */
const IR_NOISE = /(, align \d+|,? ![a-z.]+ !\d+| (?:noundef|dso_local|unnamed_addr|#\d+)(?=[ ,)]|$)| *; preds = .*)/;

/** LLVM repeats a function's attributes above it. The page shows them in the glossary instead. */
const ATTRIBUTES_COMMENT = /^; Function Attrs:(.*)\n(.*)/;

const IR_TOKENS = new RegExp(
  [
    /(?<comment>;.*)/,
    /(?<type>%"?(?:struct|union)\.[^\s,()\]]+|\b(?:i\d+|ptr|void|half|bfloat|float|double|x86_fp80|fp128|label)\b(?!\.))/,
    /(?<label>^(?:[-\w.]+|"[^"]*"):)/,
    /(?<value>%(?:[-\w.]+|"[^"]*"))/,
    /(?<global>@(?:[-\w.]+|"[^"]*"))/,
    /(?<string>[c!]?"[^"]*")/,
    /(?<number>[!#]\d+|-?\b\d[\w.+-]*)/,
    /(?<keyword>[!#]?[A-Za-z_][\w.]*)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);

/** Only this much of a line is shown: the initial value of a table can run to megabytes. */
const LONGEST_IR_LINE = 4000;

/**
 * Cuts text into pieces, each with the name of the group of `pattern` that matched it, or with no name.
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {Generator<{kind: string, text: string, start: number}>}
 */
function* tokens(text, pattern) {
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    if (match.index > end) yield { kind: "", text: text.slice(end, match.index), start: end };
    const groups = match.groups ?? {};
    yield { kind: Object.keys(groups).find((name) => groups[name]) ?? "", text: match[0], start: match.index };
    end = match.index + match[0].length;
  }
  if (end < text.length) yield { kind: "", text: text.slice(end), start: end };
}

/** @param {string} text */
function colouredIr(text) {
  const shown = text.length > LONGEST_IR_LINE ? `${text.slice(0, LONGEST_IR_LINE)} …` : text;
  // The text of a string is blanked first, so that nothing in it is taken for noise.
  const pieces = shown.replace(/"[^"]*"/g, (string) => "_".repeat(string.length)).split(IR_NOISE);
  let start = 0;
  return pieces.flatMap((piece, index) => {
    const part = shown.slice(start, start + piece.length);
    start += piece.length;
    if (index % 2) return [element("span", "noise", part)];
    return Array.from(tokens(part, IR_TOKENS), (it) => (it.kind ? element("span", it.kind, it.text) : it.text));
  });
}

/**
 * The glossary's entries for a line, in the order of the text.
 * @param {string} text
 * @returns {Map<string, string>} Each meaning, with the word that has it.
 */
function termsIn(text) {
  const line = text.slice(0, LONGEST_IR_LINE).replace(ATTRIBUTES_COMMENT, "$2 $1");
  const terms = new Map();
  for (const token of tokens(line, IR_TOKENS)) {
    const [key, word] = glossaryKey(token.text, line.slice(0, token.start));
    const meaning = glossary.get(key)?.replaceAll("{N}", word.match(/\d+/)?.[0] ?? "N");
    if (meaning && !terms.has(meaning)) terms.set(meaning, word);
  }
  return terms;
}

/**
 * A family of words has one entry, under a key with `N` in it.
 * @param {string} token
 * @param {string} before The text that precedes it.
 * @returns {[key: string, word: string]}
 */
function glossaryKey(token, before) {
  if (token === "x") return /<\d+ $/.test(before) ? ["<N>", "<N x T>"] : ["[N]", "[N x T]"];
  if (token.startsWith("@llvm.")) return [token.split(".", 2).join("."), token];
  if (token.startsWith("; preds")) return ["preds", "; preds"];
  if (/^%"?(struct|union)\./.test(token)) return ["%struct", token];
  if (token.startsWith('c"')) return ['c"N"', 'c"…"'];
  if (token.includes("<{")) return ["<{N}>", "<{ … }>"];
  if (/^0x/.test(token)) return ["0xN", "0x…"];
  return [glossary.has(token) ? token : token.replace(/^([i#])\d+$/, "$1N"), token];
}
