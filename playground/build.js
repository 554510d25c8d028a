// Puts the playground together as one file, from the module that `scripts/playground` has left in FOLDER/bound.

import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { catalogue } from "./catalogue.js";

const LARGEST_PAGE = 4_000_000;
const VIEWS = "src/explain/views/page";
const ONLY_IN_EXPLAIN = ["standalone.js", "source.js", "passes.js"];
const STYLES = [
  ...["frame", "code", "pictures", "sizes"].map((name) => `${VIEWS}/style/${name}.css`),
  ...["workbench", "lessons", "run", "memory", "sizes"].map((name) => `playground/style/${name}.css`),
];

const [folder] = process.argv.slice(2);
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

/** @param {string} entry */
function bundled(entry) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    alias: { "minicc-wasm": resolve(folder, "bound/minicc.js") },
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/**
 * The licences of the bundled packages, which ask to be passed on.
 * @param {string[]} inputs
 */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return Array.from(packages, (path) => `${path.slice("node_modules/".length)}\n\n${read(`${path}/LICENSE`)}`).join(
    "\n",
  );
}

/**
 * JSON has `<` only inside strings, where it can be escaped. Without it nothing can end the element early.
 * @param {string} id
 * @param {unknown} value
 */
function jsonElement(id, value) {
  return `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;
}

/**
 * @param {string} id
 * @param {string | Buffer} contents
 */
function packedElement(id, contents) {
  return `<script type="text/plain" id="${id}">${deflateSync(contents, { level: 9 }).toString("base64")}</script>`;
}

const viewScripts = readdirSync(`${VIEWS}/script`).filter((name) => !ONLY_IN_EXPLAIN.includes(name));
const views = viewScripts.sort().map((name) => read(`${VIEWS}/script/${name}`));
const viewsFrame = read(`${VIEWS}/frame.html`).split("<body>\n")[1];
const main = bundled("playground/script/main.js");

const page = [
  read("playground/frame.html")
    .replace("</head>", () => `<style>\n${STYLES.map(read).join("")}</style>\n</head>`)
    .replace(/<!-- The header.*-->\n/, () => viewsFrame),
  packedElement("module", readFileSync(`${folder}/bound/minicc_bg.wasm`)),
  packedElement("main", main.code),
  jsonElement("worker", bundled("playground/script/worker.js").code),
  jsonElement("catalogue", catalogue()),
  `<script>${transformSync(views.join(""), { minify: true }).code}</script>`,
  `<script>${read("playground/script/unpack.js")}</script>`,
  `<script type="text/plain" id="licences">\n${licences(main.inputs)}</script>\n`,
].join("\n");

const size = Buffer.byteLength(page);
if (size > LARGEST_PAGE) throw new Error(`the playground has ${size} bytes, and may have ${LARGEST_PAGE}`);
writeFileSync(`${folder}/index.html.part`, page);
renameSync(`${folder}/index.html.part`, `${folder}/index.html`);
console.log(`${folder}/index.html: ${(size / 1e6).toFixed(2)} MB`);
