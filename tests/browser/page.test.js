import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exportPage, outflank, root } from "./hosts.js";
import { DESKTOP, PHONE, SMALL_PHONE, visit } from "./support.js";

const open = (t, args, { input, ...options } = {}) => visit(t, exportPage(args, input), options);

async function resultOf(pupil, name) {
  await pupil.opens("result");
  if (name) await pupil.page.getByLabel("Your name").fill(name);
  return pupil.page.locator("#result-text").inputValue();
}

/** Opens the page again, in a browser that has kept only this. */
async function comesBackWith(pupil, kept) {
  await pupil.page.evaluate((text) => (localStorage.clear(), localStorage.setItem("outflank-0a1b2", text)), kept);
  await pupil.goesTo(pupil.page.url().split("#")[0]);
}

test("a wrong move is refuted on the board a turn at a time, and an illegal one is no miss", async (t) => {
  const pupil = await open(t, ["rulebook-2"], { device: { ...PHONE, reducedMotion: "no-preference" } });
  const start = await pupil.board();
  await pupil.picture("phone-start");
  await pupil.does("h8");
  assert.match(await pupil.text(), /^h8 outflanks nothing/);
  await pupil.page.evaluate(() => document.addEventListener("animationstart", (event) => (window[event.animationName] = true)));
  await pupil.does("b2");
  assert.ok(await pupil.page.evaluate(() => window["to-black"] && window["to-white"]));
  assert.equal((await pupil.board()).slice(0, 1), "O");
  await pupil.picture("phone-wrong");
  await pupil.presses("Try again");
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
  for (const keys of ["h 4 ArrowDown Enter", "8 Space"]) {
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
  await pupil.presses("Your result", "Copy");
  assert.match(await pupil.text("#result-note"), /name first/);
  await pupil.page.getByLabel("Your name").fill(" Zoë  (O'Neil) ");
  await pupil.picture("phone-result");
  const result = readFileSync(await pupil.downloads("Save"), "utf8");
  assert.equal(result, readFileSync(join(root, "tests/fixtures/result-2.txt"), "utf8"));
  const { pupil: name, solved, misses, hints } = JSON.parse(outflank(["class", "rulebook-1", "-", "--json"], result).stdout);
  assert.deepEqual([name, solved, misses, hints], ["Zoë O'Neil", true, 1, 1]);

  pupil.page.once("dialog", (dialog) => dialog.accept());
  await pupil.presses("Clear for the next pupil");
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
  assert.match(await resultOf(first, "Ann"), /\(Ann\) \w{10}\+0\.1 \w{10}\+0\.0 end/);

  await second.goesTo(exportPage(["rulebook-4", ...set, "--title", "Again"]));
  assert.equal(await resultOf(second), await resultOf(first));
  await second.goesTo(exportPage(["rulebook-5"]));
  assert.match(await resultOf(second, "Bob"), /\(Bob\) end/);
});

test("the marks that a page of version 1 kept are the pupil's still", async (t) => {
  const pupil = await open(t, ["rulebook-1", "rulebook-2"]);
  const kept = readFileSync(join(root, "tests/fixtures/marks-1.json"), "utf8");
  await comesBackWith(pupil, kept);
  assert.match(await pupil.text("#place"), /2\/2/);
  assert.equal(`${await resultOf(pupil)}\n`, readFileSync(join(root, "tests/fixtures/result-2.txt"), "utf8"));
});

test("the marks that a page of version 2 kept have each lesson's step too", async (t) => {
  const pupil = await open(t, ["rulebook-1", "wedges"]);
  await comesBackWith(pupil, readFileSync(join(root, "tests/fixtures/marks-2.json"), "utf8"));
  await pupil.opens("contents");
  await pupil.presses("Wedges");
  assert.match(await pupil.text("#title"), /step 2 of/);
  assert.match(await resultOf(pupil), /\(Ann\) 2590c2bb32\+0\.1 end/);
});

test("a hint that an earlier page has counted is not counted again", async (t) => {
  const pupil = await open(t, ["rulebook-1"]);
  const board = "--O-----O-OOO--O-OOOOOOO-OOXOOOOOOOOOO-----OOOOO---XXX---XXXXXX-";
  const mark = { solved: false, misses: 0, hints: 2, read: [`${board}  1`, `${board} Xnu O3u 1`] };
  const kept = JSON.stringify({ name: "Ann", place: 0, marks: { "2590c2bb32": mark }, codes: ["2590c2bb32"] });
  await comesBackWith(pupil, kept);
  await pupil.plays("hint, h5, hint, h8");
  assert.match(await resultOf(pupil), /\(Ann\) 2590c2bb32\+0\.2 end/);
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
  for (const part of ["#title", "#text"]) assert.ok((await pupil.text(part)).includes(attack), part);
  assert.equal(await pupil.page.locator("img").count(), 0);
});

test("six puzzles print on a sheet of A4 or Letter, and the answers on their own", async (t) => {
  const input = outflank(["list", "--rating", "1000-", "--count", "14", "--json"]).stdout;
  const pupil = await open(t, ["-", "--answers", "--title", "Club night"], { input, device: { ...DESKTOP, colorScheme: "dark" } });
  for (const [format, landscape] of [["A4", false], ["Letter", false], ["A4", true], ["Letter", true]]) {
    const pages = await pupil.prints(`worksheet-${format}-${landscape ? "wide" : "upright"}`, { format, landscape });
    assert.deepEqual(pages.map((page) => page.match(/You are/g)?.length ?? 0), [6, 6, 2]);
    assert.ok(pages.slice(0, 3).every((page) => /Club night\s+Name/.test(page)));
    assert.match(pages[1], /7\. [^]*12\. /);
  }
  await pupil.page.goto(`${pupil.page.url()}#answers`);
  await pupil.page.waitForURL(/[^#]*html#answers$/);
  assert.match(await pupil.text("body"), /^Answers: Club night/);
  const answers = (await pupil.prints("answers", { format: "A4" })).join("");
  assert.match(answers, /^\s*Answers: Club night[^]*14\. /);
  assert.doesNotMatch(answers, /Name/);
});

test("a long title and a long task are printed whole, and clear of the next diagram", async (t) => {
  const title = "A title that goes on for so long that it needs two lines of the sheet, or even three of them, to the end";
  const puzzle = (number) => `[[puzzle]]\nid = 'p${number}'\ntitle = '${title}'\nmoves = 'e6f4c3c6c4d6f6b4b3g6a5a2'\ngoal = 'corner in 2'\n`;
  const pupil = await open(t, ["-"], { input: [1, 2, 3, 4, 5, 6].map(puzzle).join(""), device: DESKTOP });
  for (const landscape of [false, true]) {
    const pages = await pupil.prints(`long-titles-${landscape}`, { format: "Letter", landscape });
    assert.deepEqual(pages.map((page) => page.match(/\bend\b/g).length), [6]);
  }
  await pupil.page.setViewportSize({ width: 703, height: 1030 });
  await pupil.page.emulateMedia({ media: "print" });
  assert.deepEqual(await pupil.page.evaluate(() => [...document.querySelectorAll("article")].filter((it) => it.scrollHeight > it.clientHeight + 1).length), 0);
});

test("a page that fails to start leaves its worksheet", async (t) => {
  const pupil = await open(t, ["rulebook-1"], { before: () => (window.matchMedia = undefined), expected: /matchMedia/ });
  assert.match(await pupil.text("body"), /Win a corner[^]*Answer/);
});

test("a double tap counts once, and Back stays on the page", async (t) => {
  const pupil = await open(t, ["rulebook-2", "rulebook-1", "rulebook-3"]);
  await pupil.does("b2");
  await pupil.doubleTaps(pupil.button("Try again"));
  assert.match(await pupil.text("#place"), /1\/3/);
  await pupil.plays("b1, a1");
  await pupil.doubleTaps(pupil.button("Go on"));
  assert.match(await pupil.text("#place"), /2\/3/);
  await pupil.opens("contents");
  await pupil.doubleTaps(pupil.page.locator(".row").last());
  assert.doesNotMatch(await pupil.text(), /outflanks nothing|already/);
  await pupil.goesBack();
  assert.deepEqual(await pupil.page.locator(".row .sign").allInnerTexts(), ["✓", "", ""]);
  assert.deepEqual(await pupil.faultsOfAccessibility(), []);
});

test("every step of the course opens with its text in view on a small phone, and a lesson keeps its place", async (t) => {
  const pupil = await open(t, ["course"], { device: SMALL_PHONE });
  let steps = 0;
  for (; steps < (await pupil.page.evaluate("scenes.length")); steps++) {
    await pupil.page.evaluate(`goTo("${steps + 1}")`);
    assert.deepEqual(await pupil.faultsOfLayout(), [], await pupil.text("#title"));
  }
  assert.ok(steps > 276);
  const titles = [];
  for (const address of ["3", "40"]) {
    await pupil.opens(address);
    titles.push(await pupil.text("#title"));
  }
  await pupil.opens("contents");
  await pupil.picture("phone-course");
  assert.ok((await pupil.page.locator("#list h2").count()) > 4 && (await pupil.page.locator(".row.inner").count()) > 3);
  await pupil.taps(pupil.page.locator(".row").first());
  assert.equal(await pupil.text("#title"), titles[0]);
  assert.deepEqual(await pupil.faultsOfAccessibility(), []);
});

test("a lesson prints", async (t) => {
  const lesson = await open(t, ["tests/fixtures/lesson-1.toml", "tests/fixtures/lesson-1-choice.toml", "wedges", "--answers"]);
  await lesson.plays("next, next, next, next");
  await lesson.picture("phone-compare");
  assert.match((await lesson.prints("lessons", { format: "A4" })).join(""), /Black plays e8[^]*2\. White/);
  await lesson.page.goto(lesson.page.url().replace(/#.*/, "#answers"));
  assert.match(await lesson.text("body"), /Answers[^]*Right: 4/);
});
