// The main jobs in Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { exportPage, outflank, startProgram, startSite } from "./hosts.js";
import { ENDING, GAME } from "./tour.js";
import { ENGINES, drive, eventually } from "./webdriver.js";

/** As paper would have it, for a driver that cannot print: whether each sheet fits Letter, and how many puzzles overflow. */
function measureInPrint() {
  for (const { media } of document.styleSheets[0].cssRules) {
    if (media?.mediaText === "print") media.mediaText = "all";
  }
  document.body.style.width = "186mm";
  const overflows = [...document.querySelectorAll("article")].filter((it) => it.scrollHeight > it.clientHeight + 1);
  return [[...document.querySelectorAll(".puzzles")].map((sheet) => (sheet.scrollHeight * 25.4) / 96 < 255), overflows.length];
}

for (const engine of Object.keys(ENGINES)) {
  test(engine, async (t) => {
    const player = await drive(t, engine);

    async function solvesAndKeeps(url) {
      await player.goesTo(`${url}#puzzle?id=rulebook-2`);
      await player.taps("b2");
      await player.picture(`${engine}-wrong`);
      await player.taps("Try again", "b1", "a1");
      assert.match(await player.text(), /^Solved/);
      await player.goesTo(`${url.split("?")[0]}#rulebook`);
      await player.reloads();
      assert.match(await player.text("#list"), /✓/);
      assert.equal(await player.text("#banners"), "");
    }

    await t.test("the program's tutor is played, and keeps progress", async (t) => solvesAndKeeps((await startProgram(t)).url));

    await t.test("the site is played, keeps progress, leaves a long search, and reviews offline", async (t) => {
      const { url, stop } = await startSite(t);
      await solvesAndKeeps(url);
      await player.run((moves) => (location.hash = `puzzle?moves=${moves}&goal=best`), GAME.slice(0, 60));
      await eventually(() => player.run(() => document.querySelector("#scene").dataset.layout === "board"));
      await player.run(() => document.querySelector("[data-square=d8]").click());
      await player.taps("Back");
      assert.equal(await player.text("#title"), "Othello puzzles and strategy");

      await eventually(() => player.run(() => Boolean(navigator.serviceWorker.controller)));
      stop();
      await player.reloads();
      await player.goesTo(`${url}#review?${ENDING}&you=black`);
      assert.match(await player.text(), /Discs lost, over all moves: Black 48, White 44/);
      await player.picture(`${engine}-review`);
    });

    await t.test("the exported page is played, keeps its marks, and prints", async () => {
      const input = outflank(["list", "--rating", "1000-", "--count", "7", "--json"]).stdout;
      await player.goesTo(exportPage(["rulebook-1", "-"], input));
      await player.taps("h5", "h8");
      await player.reloads();
      assert.match(await player.text(), /You have solved this one/);
      if (engine === "firefox") {
        assert.deepEqual((await player.prints(`${engine}-worksheet`)).map((page) => page.match(/You are/g).length), [6, 2]);
      }
      assert.deepEqual(await player.run(measureInPrint), [[true, true], 0]);
    });
  });
}
