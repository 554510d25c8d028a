// Opens and saves files.

import { LONGEST_TEXT } from "./format.js";

/**
 * What it throws says, as a sentence, why the file cannot be opened.
 * @param {File} file
 * @returns {Promise<{text: string, remark: string}>}
 */
export async function readFile(file) {
  if (file.size > LONGEST_TEXT)
    throw new Error(`${file.name} has more than the ${LONGEST_TEXT >> 20} MiB that can be edited here.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  let text;
  let remark = "";
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
    remark = `${file.name} is not in UTF-8, so it was read as Windows-1252. Check its accented letters.`;
  }
  if (text.includes("\0")) throw new Error(`${file.name} is not text, or is UTF-16 without a byte order mark.`);
  return { text: text.replace(/\r\n?/g, "\n"), remark };
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/x-csrc" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
