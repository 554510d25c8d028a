// Uses the built playground in the browser that $BROWSER names. `scripts/test-playground` runs this for both.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { deflateSync } from "node:zlib";
import { ADDRESS, FOLDER, launch, Reader, SIZES } from "./reader.js";

const NAME = process.env.BROWSER ?? "chromium";
const browser = await launch(NAME);
after(() => browser.close());

/** Each test has a tab of its own, and leaves the storage empty. */
function use(title, check, options = {}) {
  test(title, async () => {
    const reader = await Reader.open(browser, options);
    try {
      await check(reader);
      assert.deepEqual(reader.errors, []);
    } finally {
      await reader.page.evaluate(() => localStorage.clear()).catch(() => {});
      await reader.page.close();
    }
  });
}

function linkTo(program, place = {}) {
  return `#1/${deflateSync(JSON.stringify({ program, place })).toString("base64url")}`;
}

async function follow(reader, hash) {
  await reader.page.evaluate((hash) => location.assign(hash), hash);
  await reader.page.waitForFunction(() => history.state);
  await reader.settle();
}

async function goBack(reader) {
  await reader.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("popstate", () => setTimeout(resolve), { once: true });
        history.back();
      }),
  );
  await reader.settle();
}

describe(`editing in ${NAME}`, () => {
  use("the IR follows the typing, and the last good IR outlasts an error", async (reader) => {
    await reader.caretAfter("first->value = value");
    await reader.type(" value = value % 3");
    assert.match(await reader.text("#problems"), /Line 12 error: expected ';'/);
    assert.equal(await reader.count(".cm-lintRange-error, .cm-lintPoint-error"), 1);
    assert.match(await reader.text("#stale"), /last version that compiled/);
    await reader.view("flow");
    assert.match(await reader.text("#flow-view .node"), /first->value = value/);
    await reader.view("code");
    await reader.caretAfter("first->value = value");
    await reader.type(";");
    assert.match(await reader.text("#ir"), /%rem = srem i32/);
    assert.equal(await reader.text("#problems, #stale", ""), "");
    await reader.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
    assert.match(await reader.text("#ir .current"), /srem/);
    assert.equal(await reader.text(".cm-content .lit", ""), "value % 3");
    await reader.press("Escape", "]");
    assert.equal(await reader.text(".cm-content .lit", ""), "main");
  });

  use("each view keeps its place through an edit", async (reader) => {
    await reader.clickText("#ir summary", "@push");
    await reader.caretAfter("int main");
    await reader.view("ssa");
    await reader.clickText(".variables button", "rest");
    await reader.press("ArrowRight");
    const place = await reader.text("#ssa-view [aria-current=true]");
    await reader.caretAfter("int primes");
    await reader.type(" int added = 1;");
    assert.match(await reader.text(".variables"), /added/);
    assert.equal(await reader.text("#ssa-view [aria-current=true]"), place);

    await reader.view("flow");
    await reader.clickText("#flow-view .block", "while.body:");
    await reader.caretAfter("int primes");
    await reader.type(" if (added) added++;");
    assert.match(await reader.text(".block.selected"), /^while.body:/);
    await reader.view("code");
    assert.doesNotMatch(await reader.text("#ir .line"), /%value.addr/);
  });

  use("an edit that renumbers a long function moves nothing in the IR", async (reader) => {
    const steps = "    if (n % 2) n += 3;\n".repeat(40);
    await reader.drop("long.c", `int f(int n) {\n${steps}    n *= 1000;\n${steps}    return n;\n}`);
    await reader.page.$eval(".cm-scroller", (scroller) => scroller.scrollTo(0, 500));
    await reader.page.waitForFunction(() => byId("editor").textContent.includes("1000"));
    await reader.caretAfter("1000");
    await reader.press("ArrowLeft");
    const topOf = () => reader.page.$eval("#ir .current", (line) => Math.round(line.getBoundingClientRect().top));
    const before = await topOf();
    await reader.type("0");
    assert.match(await reader.text("#ir .line"), /mul nsw i32 %80, 10000/);
    assert.ok(Math.abs((await topOf()) - before) < 2, `from ${before} to ${await topOf()}`);
    await reader.type(" + n");
    assert.match(await reader.text("#ir"), /ret i32 %162/);
    assert.ok(Math.abs((await topOf()) - before) < 80, `from ${before} to ${await topOf()}`);
  });

  use("the target, the standard, the version and flags can be chosen", async (reader) => {
    await reader.page.select("#target-menu", "i386-linux-gnu");
    await reader.page.select("#clang-menu", "22");
    await reader.settle();
    assert.match(await reader.text("#ir"), /@malloc\(i32 noundef 8\).*inbounds nuw %struct.node/s);
    await reader.view("signature");
    assert.match(await reader.text("#signature-view"), /The rules on 32-bit x86 Linux/);
    await reader.view("run");
    assert.match(await reader.text("#run-words"), /needs 64-bit pointers/);
    await reader.page.select("#standard-menu", "c89");
    await reader.page.type("#flags", "-pedantic");
    await reader.settle();
    assert.match(await reader.text("#problems"), /Line 20 warning/);
    await reader.type(" -fbogus");
    assert.match(await reader.text("#problems"), /error: .*-fbogus/);
  });

  use("the user's text stays text", async (reader) => {
    const markup = "<img id=injected></script>";
    const text = `#warning ${markup}\n#include <stdio.h>\nint main(void) { char *s = "${markup}"; puts(s); puts(s); }`;
    await follow(
      reader,
      linkTo(
        { name: markup, text, target: "x86_64-linux-gnu", lesson: markup },
        { view: "run", lines: 1, instructions: 4 },
      ),
    );
    assert.ok((await reader.text("#transcript")).includes(markup));
    assert.ok((await reader.text("#problems")).includes(markup));
    await reader.page.type("#name", "x");
    await reader.click("#programs");
    assert.ok((await reader.text("#menu-works")).includes(markup));
    assert.equal(await reader.count("#injected"), 0);
  });

  use("an absurd program is given up, and the next one compiles", async (reader) => {
    await reader.drop("deep.c", `int x = ${"(".repeat(100_000)}1;`);
    assert.match(await reader.text("#problems"), /error: .*(nest|deep)/);
    const doubling = Array.from({ length: 60 }, (_, n) => `#define A${n + 1} A${n} A${n}\n`).join("");
    await reader.drop("wide.c", `#define A0 n++;\n${doubling}int f(int n) { A14 }`);
    assert.match(await reader.text("#problems"), /instructions in one function, and the playground takes 10000/);
    await reader.page.evaluate((hash) => location.assign(hash), linkTo({ text: `#define A0\n${doubling}A60` }));
    await reader.page.waitForSelector("[aria-busy=true]");
    await reader.choose("hello.c");
    assert.match(await reader.text("#ir"), /Hello, %s/);
  });

  use("every lesson has an exercise with an answer, and its program compiles", async (reader) => {
    assert.equal(await reader.count("#menu-lessons li"), 11);
    await reader.choose("1. Three forms");
    await reader.clickText("#lesson-view button", "Scalar types");
    assert.match(await reader.source(), /halve_unsigned/);
    assert.match(await reader.text("#exercise-text"), /Which of them needs two instructions/);
    assert.equal(await reader.text("#answer-text"), "");
    await reader.click("#answer summary");
    assert.match(await reader.text("#answer-text"), /ashr/);
    for (let index = 1; index <= 11; index++) {
      await reader.page.$eval(`#menu-lessons li:nth-child(${index}) button:last-child`, (button) => button.click());
      await reader.settle();
      assert.equal(await reader.count("#problems .error"), 0);
      assert.match(await reader.text("#ir"), /define .*@main/);
    }
  });
});

describe(`running in ${NAME}`, () => {
  use("steps go both ways, with values, arrows and output", async (reader) => {
    await reader.view("run");
    await reader.clickText(".cm-gutterElement", "26");
    await reader.click("#run-forward");
    assert.match(await reader.text(".running-line"), /free\(list\)/);
    assert.equal(await reader.text("#transcript"), "5\n");
    assert.equal(await reader.text(".object .plain", " "), "5 3 2");
    assert.equal(await reader.count(".arrow"), 4);
    assert.match(await reader.text("#run-ir .done"), /load i32, ptr %value.*= 5/);
    await reader.press("ArrowRight");
    assert.equal(await reader.count(".arrow.dangling"), 1);
    await reader.press("ArrowLeft", "ArrowLeft");
    assert.equal(await reader.text("#transcript"), "");

    await reader.click("#ssa");
    assert.match(await reader.text(".running-line"), /printf/);
    await reader.click("#run-forward", 2);
    assert.match(await reader.text("#run-ir mark"), /%while.body \]/);
    await reader.caretAfter("printf");
    await reader.type(" // The run stays where it is.");
    assert.equal(await reader.text("#transcript"), "5\n3\n");
  });

  use("a copy, input and undefined behaviour are shown", async (reader) => {
    await reader.choose("by-value.c");
    await reader.caretAfter("copy.width *= 2");
    await reader.click("#run-to-caret");
    assert.match(await reader.text("#run-words"), /copied the 24 bytes of box into the parameter copy/);
    assert.equal(await reader.count(".arrow.copy"), 1);

    await reader.choose("greeting.c");
    await reader.click("#run-forward");
    await reader.type("Ada 36\n");
    assert.equal(await reader.text("#transcript"), "Your name and age? Ada 36\nNext year Ada will be 37.\n");
    await reader.click("#line-back");
    assert.equal(await reader.count("#memory .unset"), 8);

    await reader.choose("overrun.c");
    await reader.click("#run-forward");
    assert.match(await reader.text("#run-words"), /Undefined behaviour: marks\[i\] reads 4 bytes past the end/);
    assert.equal(await reader.text(".culprit .outside small"), "[5]");
    assert.equal(await reader.text(".fault", ""), "marks[i]");
  });

  use("an endless loop can be paused, and endless recursion is stopped", async (reader) => {
    await follow(
      reader,
      linkTo({ text: '#include <stdio.h>\nint main(void) { for (;;) puts("y"); }' }, { view: "run" }),
    );
    await reader.page.click("#run-forward");
    await reader.page.waitForSelector(".stream-omitted");
    await reader.click("#run-forward");
    assert.match(await reader.text("#run-words"), /^Next/);
    await follow(reader, linkTo({ text: "int main(void) { return main(); }" }, { view: "run", isAtEnd: true }));
    assert.match(await reader.text("#run-words"), /stack has overflowed/);
    assert.match(await reader.text("#memory"), /99,984 more calls/);
  });
});

describe(`keeping work in ${NAME}`, () => {
  use("it outlasts a reload, a lesson and a link, and a link shares it", async (reader) => {
    await reader.caretAfter("int main");
    await reader.type(" int größe = 1;");
    await reader.reload();
    assert.match(await reader.source(), /größe/);
    await reader.view("flow");
    await reader.click("#ssa");
    const link = await reader.link();

    await reader.choose("4. Casts");
    await goBack(reader);
    assert.match(await reader.text("#flow-view .block"), /phi/);
    await follow(reader, linkTo({ name: "other.c", text: "int other;" }));
    await reader.caretAfter("int other");
    await reader.type(" int more;");
    await reader.choose("lines");
    assert.equal(await reader.source(), "int other; int more;");
    await reader.click("#programs");
    await reader.clickText("#menu-works button", "welcome.c");
    assert.match(await reader.source(), /größe/);

    await reader.page.evaluate(() => localStorage.clear());
    const friend = await Reader.open(browser, { hash: link });
    assert.match(await friend.source(), /größe/);
    assert.match(await friend.text("#flow-view .block"), /phi/);
    await friend.page.close();
  });

  use("going back to an earlier view undoes no typing", async (reader) => {
    await reader.view("records");
    await reader.caretAfter("int value;");
    await reader.type(" char late;");
    assert.match(await reader.text("#records-view"), /char late/);
    await goBack(reader);
    assert.match(await reader.text("#ir"), /%struct.node = type \{ i32, i8, ptr \}/);
  });

  use("two tabs never overwrite each other", async (first) => {
    await first.caretAfter("int main");
    await first.type(" /*both*/");
    const second = await Reader.open(browser);
    await second.caretAfter("int main");
    await second.type("/*second*/");
    await second.page.close();
    await first.page.bringToFront();
    await first.type("/*first*/");
    assert.match(await first.text("#notice"), /goes on as a copy/);
    const stored = await first.page.evaluate(() => Object.values(localStorage).join());
    assert.deepEqual(stored.match(/\/\*both\*\/\/\*\w+/g).sort(), ["/*both*//*first", "/*both*//*second"]);
  });

  const fillStorage = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  use(
    "without storage, it says so and keeps the work in the tab and the address",
    async (reader) => {
      await reader.caretAfter("int main");
      await reader.type(" /*kept*/");
      assert.match(await reader.text("#unsaved"), /storage is full/);
      await reader.choose("hello.c");
      await reader.choose("not saved");
      await reader.link();
      await reader.reload();
      assert.match(await reader.source(), /kept/);
    },
    { before: fillStorage },
  );

  use("a link that is damaged, or from the future, says so and replaces nothing", async (reader) => {
    const source = await reader.source();
    const damaged = [
      linkTo({ text: "int x;" }).slice(0, -6),
      "#nonsense",
      linkTo({ text: 7 }),
      linkTo({ text: " ".repeat(2e7) }),
    ];
    for (const hash of damaged) {
      await follow(reader, hash);
      assert.match(await reader.text("#notice"), /damaged/);
      assert.equal(await reader.source(), source);
    }
    await follow(reader, "#2/abc");
    assert.match(await reader.text("#notice"), /newer playground/);
  });

  use("files open as people save them, and are saved", async (reader) => {
    const text = 'char *word = "né";\nint last;\n';
    const windows = text.replaceAll("\n", "\r\n");
    const utf16 = Buffer.from(`\uFEFF${windows}`, "utf16le");
    const forms = [Buffer.from(`\uFEFF${windows}`), utf16, Buffer.from(utf16).swap16(), Buffer.from(text, "latin1")];
    for (const [index, bytes] of forms.entries()) {
      await reader.drop(`${index}.c`, [...bytes]);
      assert.equal(await reader.source(), text);
      assert.match(await reader.text("#ir"), /c"n\\C3\\A9\\00"/);
    }
    assert.match(await reader.text("#notice"), /read as Windows-1252/);
    await reader.drop("a.out", [127, 69, 76, 70, 0, 0]);
    assert.match(await reader.text("#notice"), /a.out is not text/);
    await (await reader.page.$("#file-picker")).uploadFile("c-tests/demo/hello.c");
    await reader.page.waitForFunction(() => document.title.startsWith("hello.c"));

    const saved = await reader.page.evaluate(async () => {
      let blob;
      let name;
      URL.createObjectURL = (made) => {
        blob = made;
      };
      HTMLAnchorElement.prototype.click = function () {
        name = this.download;
      };
      byId("save").click();
      return [name, await blob.text()];
    });
    assert.deepEqual(saved, ["hello.c", readFileSync("c-tests/demo/hello.c", "utf8")]);
  });

  // These were written by the first release. They must never be changed to make the test pass.
  const { link, saved } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
  for (const kind of ["link", "saved work"]) {
    use(`a ${kind} of version 1 opens, whole`, async (reader) => {
      if (kind === "link") {
        await follow(reader, link);
        assert.match(await reader.text("#transcript"), /^41\n42 ünï$/);
        assert.match(await reader.text(".running-line"), /return/);
        assert.equal(await reader.count("#ssa:checked"), 1);
      } else {
        await reader.page.evaluate((saved) => Object.assign(localStorage, saved), saved);
        await reader.page.goto(`${ADDRESS}?again`);
        await reader.settle();
      }
      const fields = ["name", "target-menu", "standard-menu", "clang-menu", "flags", "input", "arguments"];
      const values = await Promise.all(fields.map((id) => reader.value(`#${id}`)));
      assert.deepEqual(values, ["first.c", "aarch64-linux-gnu", "c11", "21", "-DSTEP=1", "41\n", "ünï"]);
      assert.equal(await reader.count("#given :checked"), 1);
      assert.match(await reader.source(), /printf\("%d %s", n \+ STEP, words\[1\]\);/);
      assert.match(await reader.text("#exercise-text"), /square/);
    });
  }
});

describe(`sizes in ${NAME}`, () => {
  for (const [name, size] of Object.entries(SIZES)) {
    use(
      `on a ${name} nothing is cut off`,
      async (reader) => {
        mkdirSync(`${FOLDER}/screenshots`, { recursive: true });
        if (name === "projector") await reader.press("+", "+");
        await reader.page.select(
          "#function",
          await reader.page.evaluate(() => String(unit.functions.findIndex(({ name }) => name === "main"))),
        );
        for (const view of ["code", "run", "flow", "ssa", "signature", "records"]) {
          await reader.view(view);
          if (view === "run") await reader.press(...Array(19).fill("ArrowRight"));
          const overflowing = await reader.page.$$eval("html, header, .bar, .listing, #run-controls", (parts) =>
            parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.id || part.tagName),
          );
          assert.deepEqual(overflowing, [], view);
          const heights = await reader.page.$$eval("#editor, #memory, .listing, .drawing", (panes) =>
            panes.filter((pane) => pane.checkVisibility()).map((pane) => pane.clientHeight),
          );
          assert.ok(Math.min(...heights) > 90, `${view}: ${heights}`);
          await reader.page.screenshot({ path: `${FOLDER}/screenshots/${NAME}-${name}-${view}.png`, fullPage: true });
        }
      },
      { size },
    );
  }
});
