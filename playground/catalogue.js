// Gathers the examples and the lessons that the playground's menu offers.

import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";

/** The first is what the playground opens with. */
const RUN_EXAMPLES = ["welcome", "swap", "by-value", "greeting", "overrun", "dangling"];

/** The exercise is the paragraph that starts with "Try it", and the fold after it is the answer. */
const EXERCISE =
  /^\*\*Try it\.\*\* (?<exercise>.*?)\n\n<details><summary>Answer<\/summary>\n(?<answer>.*?)<\/details>/ms;

/** Only the lessons are in the playground, so a link to any other page becomes its text. */
const markdown = new Marked({
  renderer: {
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      const id = href.match(/^\d+-(\w+)\.md/)?.[1];
      return id ? `<button class="link" data-lesson="${id}">${text}</button>` : text;
    },
  },
});

/** @returns {Catalogue} */
export function catalogue() {
  const demonstrations = readdirSync("c-tests/demo").filter((name) => name.endsWith(".c"));
  const lessons = readdirSync("docs/lessons").filter((name) => /^\d/.test(name));
  return {
    examples: [
      ...RUN_EXAMPLES.map((name, index) => example("playground/examples", `${name}.c`, index ? "run" : "code")),
      ...demonstrations.sort().map((name) => example("c-tests/demo", name, "code")),
    ],
    lessons: lessons.sort((first, second) => parseInt(first, 10) - parseInt(second, 10)).map(lesson),
  };
}

/**
 * Its first line is a comment that says what it shows.
 * @param {string} folder
 * @param {string} name
 * @param {string} view
 */
function example(folder, name, view) {
  const text = readFileSync(`${folder}/${name}`, "utf8");
  return { name, text, summary: text.slice("// ".length, text.indexOf("\n")), view };
}

/** @param {string} file */
function lesson(file) {
  const id = file.replace(/^\d+-|\.md$/g, "");
  const text = readFileSync(`docs/lessons/${file}`, "utf8").replace(/^<!-- \$ .*\n/gm, "");
  const parts = text.match(EXERCISE)?.groups;
  if (!parts) throw new Error(`docs/lessons/${file} has no exercise with an answer`);
  const html = (/** @type {string} */ source) => markdown.parse(source, { async: false });
  return {
    id,
    title: text.slice("# ".length, text.indexOf("\n")),
    source: readFileSync(`c-tests/lessons/${id}.c`, "utf8"),
    text: html(text),
    exercise: html(parts.exercise),
    answer: html(parts.answer),
  };
}
