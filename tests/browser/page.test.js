import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, open, outflank, root } from "./support.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const tidy = (text) => text.replace(/\s+/g, " ").trim();

/** The last board that the dialogue has printed. */
function lastBoard(printed) {
  const rows = printed.split("\n").filter((line) => /^[1-8]( [XO.]){8}$/.test(line));
  return rows.slice(-8).map((row) => row.slice(1).replaceAll(" ", "")).join("");
}

const scripts = readFileSync(join(root, "tests/cases/scripts.tsv"), "utf8").trim().split("\n").slice(1);
for (const [command, input, script] of scripts.map((row) => row.split("\t"))) {
  test(`the page says and shows what the dialogue does: ${input}`, async (t) => {
    const pupil = await open(t, [input]);
    const lines = script.split(", ");
    const dialogue = (count) => outflank([command, input], lines.slice(0, count).map((line) => `${line}\n`).join("")).stdout;
    for (const [at, line] of lines.entries()) {
      await pupil.plays(line);
      const printed = dialogue(at + 1);
      const answer = tidy(printed.slice(dialogue(at).lastIndexOf(">")));
      const paragraphs = await pupil.page.locator("#text p").evaluateAll((all) => all.map((it) => [it.className, it.innerText]));
      assert.ok(paragraphs.length > 0);
      for (const [tone, text] of paragraphs) {
        // Only the page has to cut a long exercise short.
        const expected = tidy(text.replace(/Find just the next \w+ moves\.|.*for this page\./, ""));
        const among = ["right", "wrong"].includes(tone) ? answer : tidy(printed);
        assert.ok(among.includes(expected), `after ${line}, no "${text}" in\n${printed}`);
      }
      const board = await pupil.board();
      if (board.length === 64) assert.equal(board, lastBoard(printed), `after ${line}`);
      assert.ok(await pupil.page.evaluate(() => document.documentElement.scrollWidth <= 360), "it is too wide");
    }
  });
}

test("a wrong move is refuted on the board a turn at a time, and an illegal one is no miss", async (t) => {
  const pupil = await open(t, ["rulebook-2"], { device: { ...PHONE, reducedMotion: "no-preference" } });
  const start = await pupil.board();
  await pupil.picture("phone-start");
  await pupil.does("h8");
  assert.match(await pupil.text("#refusal"), /^h8 outflanks nothing/);
  await pupil.page.evaluate(() => document.addEventListener("transitionrun", (event) => (window.moved = event.propertyName)));
  await pupil.square("b2").tap();
  await pupil.watches();
  assert.equal(await pupil.page.evaluate(() => window.moved), "transform");
  assert.equal((await pupil.board()).slice(0, 1), "O");
  await pupil.picture("phone-wrong");
  await pupil.button("Try again").tap();
  assert.equal(await pupil.board(), start);
  await pupil.plays("b1, a1");
  assert.ok((await pupil.page.locator(".square.lit").count()) > 0);
  await pupil.picture("phone-solved");
  await pupil.plays("next");
  await pupil.page.getByLabel("Your name").fill("Ann");
  assert.match(await pupil.page.locator("#result-text").inputValue(), /\(Ann\) \w{10}\+1\.0 end/);
});

test("part of a set of squares gets the next one, and a wrong square its reason", async (t) => {
  const lesson = "title = 'T'\n[[step]]\nkind = 'pick'\ntext = 'Where can Black play?'\npick = 'moves'";
  const pupil = await open(t, ["-"], { input: lesson });
  for (const [chosen, said] of [
    ["c4 e6 f5", /^That is 3 of the 4. Here is another:\s+d3/],
    ["d3 a1", /^Not a1/],
    ["c4 d3 e6 f5", /^Right: c4, d3, e6 and f5/],
  ]) {
    await pupil.does(chosen);
    assert.match(await pupil.text(), said);
  }
});

test("the keyboard alone solves a puzzle, on a dark desktop", async (t) => {
  const pupil = await open(t, ["rulebook-1", "rulebook-2"], { device: { ...DESKTOP, colorScheme: "dark" } });
  for (const keys of ["Tab h 4 ArrowDown Enter", "8 Space"]) {
    for (const key of keys.split(" ")) await pupil.page.keyboard.press(key);
    await pupil.watches();
  }
  assert.match(await pupil.text(), /^Solved/);
  assert.equal(await pupil.square("h8").getAttribute("aria-label"), "h8, black, marked");
  await pupil.picture("desktop-dark");
  await pupil.button("Go on").press("Enter");
  assert.equal(await pupil.page.evaluate(() => document.activeElement.id), "title");
});

test("the place and the marks outlast the page, and the result is one that the teacher can read", async (t) => {
  const pupil = await open(t, ["rulebook-1", "rulebook-2", "rulebook-3"]);
  await pupil.plays("g5, hint, h5, h8, next, b2");
  await pupil.page.reload();
  assert.match(await pupil.text("#place"), /2\/3/);
  await pupil.page.locator("#open-contents").click();
  await pupil.picture("phone-contents");
  await pupil.button("Your result").click();
  await pupil.button("Copy").click();
  assert.match(await pupil.text("#result-note"), /name first/);
  await pupil.page.getByLabel("Your name").fill(" Zoë  (O'Neil) ");
  await pupil.picture("phone-result");
  const [download] = await Promise.all([pupil.page.waitForEvent("download"), pupil.button("Save").click()]);
  const result = readFileSync(await download.path(), "utf8");
  assert.equal(result, readFileSync(join(root, "tests/fixtures/result-2.txt"), "utf8"));
  const { pupil: name, solved, misses, hints } = JSON.parse(outflank(["class", "rulebook-1", "-", "--json"], result).stdout);
  assert.deepEqual([name, solved, misses, hints], ["Zoë O'Neil", true, 1, 1]);

  pupil.page.once("dialog", (dialog) => dialog.accept());
  await pupil.button("Clear for the next pupil").click();
  await pupil.page.reload();
  assert.match(await pupil.text("#place"), /1\/3/);
});

test("marks outlast a second tab and a new export, and a hint counts once", async (t) => {
  const set = ["rulebook-1", "rulebook-2", "rulebook-3"];
  const first = await open(t, set);
  const second = await first.inAnotherTab();
  await first.plays("hint");
  await first.page.reload();
  await first.plays("hint, h5, h8");
  await second.plays("next, b1, a1");
  assert.match(await first.result("Ann"), /\(Ann\) \w{10}\+0\.1 \w{10}\+0\.0 end/);

  await second.visits(["rulebook-4", ...set, "--title", "Again"]);
  assert.equal(await second.result(), await first.result());
  await second.visits(["rulebook-5"]);
  assert.match(await second.result("Bob"), /\(Bob\) end/);
});

test("the marks that a page of version 1 kept are the pupil's still", async (t) => {
  const pupil = await open(t, ["rulebook-1", "rulebook-2"]);
  const kept = readFileSync(join(root, "tests/fixtures/marks-1.json"), "utf8");
  await pupil.page.evaluate((text) => (localStorage.clear(), localStorage.setItem("outflank-0a1b2", text)), kept);
  await pupil.page.reload();
  assert.match(await pupil.text("#place"), /2\/2/);
  assert.equal(`${await pupil.result()}\n`, readFileSync(join(root, "tests/fixtures/result-2.txt"), "utf8"));
});

test("a hint that an earlier page has counted is not counted again", async (t) => {
  const pupil = await open(t, ["rulebook-1"]);
  const board = "--O-----O-OOO--O-OOOOOOO-OOXOOOOOOOOOO-----OOOOO---XXX---XXXXXX-";
  const mark = { solved: false, misses: 0, hints: 2, read: [`${board}  1`, `${board} Xnu O3u 1`] };
  const kept = JSON.stringify({ name: "Ann", place: 0, marks: { "2590c2bb32": mark }, codes: ["2590c2bb32"] });
  await pupil.page.evaluate((text) => (localStorage.clear(), localStorage.setItem("outflank-0a1b2", text)), kept);
  await pupil.page.reload();
  await pupil.plays("hint, h5, hint, h8");
  assert.match(await pupil.result(), /\(Ann\) 2590c2bb32\+0\.2 end/);
});

test("it plays where the browser keeps nothing, and shows the worksheet where it runs no script", async (t) => {
  const before = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } });
  const pupil = await open(t, ["rulebook-1"], { before });
  await pupil.plays("h5, h8");
  assert.match(await pupil.text(), /^Solved/);
  assert.match(await pupil.text("#not-kept"), /does not keep your marks/);
  await pupil.picture("phone-not-kept");
  const reader = await open(t, ["rulebook-1", "--answers"], { device: { ...PHONE, javaScriptEnabled: false } });
  assert.match(await reader.text("body"), /open this file in a browser[^]*Win a corner/);
  assert.doesNotMatch(await reader.text("body"), /h5/);
});

test("an author's text stays text", async (t) => {
  const attack = "</script><img src=x onerror=alert(1)><b>bold</b>";
  const keys = ["title", "hint", "notes", "author"].map((key) => `${key} = '${attack}'\n`).join("");
  const pupil = await open(t, ["-", "--title", attack], { input: `moves = 'e6f4c3c6c4d6f6b4b3g6a5a2'\n${keys}` });
  await pupil.plays("hint");
  for (const part of ["h1", "#title", "#text"]) assert.ok((await pupil.text(part)).includes(attack), part);
  assert.equal(await pupil.page.locator("img").count(), 0);
});

test("six puzzles print on a sheet of A4 or Letter, and the answers on their own", async (t) => {
  const input = outflank(["list", "--rating", "1000-", "--count", "14", "--json"]).stdout;
  const pupil = await open(t, ["-", "--answers", "--title", "Club night"], { input, device: { ...DESKTOP, colorScheme: "dark" } });
  for (const format of ["A4", "Letter"]) {
    const pages = await pupil.prints(`worksheet-${format}`, format);
    assert.deepEqual(pages.map((page) => page.match(/You are/g)?.length ?? 0), [6, 6, 2]);
    assert.ok(pages.slice(0, 3).every((page) => /Club night\s+Name/.test(page)));
    assert.match(pages[1], /7\. [^]*12\. /);
  }
  await pupil.page.goto(`${pupil.page.url()}#answers`);
  assert.match(await pupil.text("body"), /^Answers: Club night/);
  const answers = (await pupil.prints("answers", "A4")).join("");
  assert.match(answers, /^\s*Answers: Club night[^]*14\. /);
  assert.doesNotMatch(answers, /Name/);
});

test("the whole course opens on a phone, and a lesson prints", async (t) => {
  const pupil = await open(t, ["course"]);
  await pupil.page.locator("#open-contents").click();
  await pupil.page.locator("#parts button").last().click();
  assert.match(await pupil.text("#title"), /step 1 of/);
  await pupil.picture("phone-lesson");
  const lesson = await open(t, ["tests/fixtures/lesson-1.toml", "tests/fixtures/lesson-1-choice.toml", "wedges", "--answers"]);
  await lesson.plays("next, next, next, next");
  await lesson.picture("phone-compare");
  assert.match((await lesson.prints("lessons", "A4")).join(""), /Black plays e8[^]*2\. White/);
  await lesson.page.goto(`${lesson.page.url()}#answers`);
  assert.match(await lesson.text("body"), /Answers[^]*Right: 4/);
});
