// Opens the built playground from disk in Chromium and Firefox, and uses it as a reader would.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const FOLDER = resolve(process.env.CARGO_TARGET_DIR ?? "target", "playground");
export const ADDRESS = pathToFileURL(`${FOLDER}/index.html`).href;
export const SIZES = {
  phone: { width: 390, height: 780 },
  projector: { width: 1280, height: 720 },
  laptop: { width: 1440, height: 860 },
};

/** @param {string} name `chromium` or `firefox` */
export function launch(name) {
  const command = name === "firefox" ? "firefox-esr" : name;
  const executablePath = execFileSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" }).trim();
  if (name === "firefox") return puppeteer.launch({ browser: "firefox", executablePath });
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    executablePath,
    args: [...asRoot, "--disable-gpu", "--disable-quic", "--disable-component-update"],
  });
}

export class Reader {
  /** What the page's scripts have thrown. */
  errors = [];

  static async open(browser, { hash = "", size = SIZES.laptop, before = () => {} } = {}) {
    const reader = new Reader();
    reader.page = await browser.newPage();
    reader.page.on("pageerror", (error) => reader.errors.push(error.message));
    reader.page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
    await reader.page.setViewport(size);
    await reader.page.evaluateOnNewDocument(before);
    await reader.page.goto(ADDRESS + hash);
    await reader.settle();
    return reader;
  }

  /** Waits until the library has answered every question. */
  async settle() {
    const isQuiet = () => !document.body.inert && !document.querySelector("[aria-busy=true]") && !waitingLines.size;
    await this.page.waitForFunction(isQuiet, { polling: 10, timeout: 60_000 });
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async click(selector, times = 1) {
    for (let count = 0; count < times; count++) await this.page.click(selector);
    await this.settle();
  }

  /** Clicks the innermost visible match that has this text. */
  async clickText(selector, text) {
    const find = (selector, text) =>
      Array.from(document.querySelectorAll(selector)).find(
        (it) => it.checkVisibility() && it.textContent.includes(text),
      );
    const found = (await this.page.evaluateHandle(find, selector, text)).asElement();
    if (!found) throw new Error(`no ${selector} has "${text}"`);
    await found.click();
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async type(text) {
    await this.page.keyboard.type(text);
    await this.settle();
  }

  async withControl(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
    await this.settle();
  }

  view(name) {
    return this.click(`button[data-view=${name}]`);
  }

  async choose(entry) {
    await this.click("#programs");
    await this.clickText("#menu button", entry);
  }

  /** Drops a file on the page. `contents` is a string or a list of bytes. */
  async drop(name, contents) {
    const before = await this.page.evaluate(() => byId("notice-text").textContent + history.state?.id);
    await this.page.evaluate(
      (name, contents) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([typeof contents === "string" ? contents : new Uint8Array(contents)], name));
        document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
      },
      name,
      contents,
    );
    await this.page.waitForFunction(
      (before) => byId("notice-text").textContent + history.state?.id !== before,
      {},
      before,
    );
    await this.settle();
  }

  /** Puts the caret at the end of the line that has this text. */
  async caretAfter(text) {
    await this.clickText(".cm-line", text);
    await this.press("End");
  }

  /** The text of all visible matches. */
  text(selector, separator = "\n") {
    const read = (selector) =>
      Array.from(document.querySelectorAll(selector), (it) => (it.checkVisibility() ? it.textContent : [])).flat();
    return this.page.evaluate(read, selector).then((texts) => texts.join(separator));
  }

  source() {
    return this.text(".cm-line");
  }

  count(selector) {
    return this.page.$$eval(selector, (found) => found.length);
  }

  value(selector) {
    return this.page.$eval(selector, (field) => field.value);
  }

  /** The part of the link from `#` on. */
  async link() {
    await this.page.click("#share");
    await this.page.waitForSelector("#notice:not([hidden])");
    await this.click("#notice-close");
    return this.page.evaluate(() => location.hash);
  }
}
