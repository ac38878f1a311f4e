// What the whole tutor does on both of the hosts that run it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HOSTS, outflank, startProgram } from "./hosts.js";
import { DESKTOP, PHONE, SMALL_PHONE, visit } from "./support.js";
import { GAME, WHOLE_GAME, tour } from "./tour.js";

const ANIMATED = { ...PHONE, reducedMotion: "no-preference" };

async function attemptsOf(player) {
  return JSON.parse(readFileSync(await player.downloads("Menu", "Export your progress"), "utf8")).attempts;
}

for (const [name, device] of Object.entries({ phone: PHONE, small: SMALL_PHONE, desktop: { ...DESKTOP, colorScheme: "dark" } })) {
  test(`every screen fits, and passes the accessibility check: ${name}`, async (t) => {
    const player = await visit(t, (await startProgram(t)).url, { device });
    const faults = [];
    await tour(player, async (screen) => {
      await player.picture(`${name}-${screen}`);
      const found = [...(await player.faultsOfLayout()), ...(device === PHONE ? [] : await player.faultsOfAccessibility())];
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}

for (const [host, start] of Object.entries(HOSTS)) {
  const arrive = async (t, address, options) => visit(t, `${(await start(t)).url}#${address}`, options);

  test(`${host}: a reload at each step keeps the place, and Back goes up the way that was come`, async (t) => {
    const player = await arrive(t, "home");
    const place = async () => [await player.text("#title"), await player.board()];
    const steps = [
      () => player.presses("Learn"),
      () => player.presses("All lessons"),
      () => player.presses("Wedges", "Wedges"),
      () => player.presses("Go on", "Go on", "Go on", "Go on"),
      () => player.opens("game?level=1&you=black"),
      () => player.does("f5"),
      () => player.opens(`analysis?moves=${WHOLE_GAME.slice(0, 100)}`),
      () => player.does(WHOLE_GAME.slice(100, 102)),
    ];
    for (const step of steps) {
      await step();
      const before = await place();
      await player.reloads();
      assert.deepEqual(await place(), before, String(step));
    }
    await player.presses("Menu", "Home", "Practise", "All puzzles");
    const titles = [];
    for (let step = 0; step < 2; step++) {
      await player.goesBack();
      titles.push(await player.text("#title"));
    }
    assert.deepEqual(titles, ["Practise", "Othello puzzles and strategy"]);
  });

  test(`${host}: Back still goes up one screen, after a reload has lost a pasted list`, async (t) => {
    const player = await arrive(t, "home");
    await player.pastes("f5d6c3d3c4\nf5f6e6f4e3");
    assert.deepEqual(await player.page.evaluate(() => history.state.trail), ["home", ""]);
    await player.page.evaluate(() => {
      for (const trail of [["home", "", "rulebook"], ["home", "", "rulebook", "puzzle?id=rulebook-1"]]) history.pushState({ trail }, "");
    });
    await player.reloads();
    await player.page.waitForFunction(() => history.state.trail.join() === "home,rulebook,puzzle?id=rulebook-1");
    await player.goesBack();
    assert.equal(await player.text("#title"), "The rulebook's five puzzles");
  });

  test(`${host}: two tabs lose nothing of each other's`, async (t) => {
    const first = await arrive(t, "puzzle?id=rulebook-1");
    const second = await first.inAnotherTab();
    await second.opens("puzzle?id=rulebook-2");
    await first.plays("h5");
    await second.plays("b1, a1");
    await first.plays("h8");
    for (const tab of [first, second]) assert.equal((await attemptsOf(tab)).length, 2);
  });

  test(`${host}: a double tap counts once, and a tap during the reply is a move`, async (t) => {
    const player = await arrive(t, "puzzle?id=rulebook-2", { device: ANIMATED });
    const [title, board] = [await player.text("#title"), await player.board()];
    await player.does("b2");
    await player.doubleTaps(player.button("Try again"));
    assert.deepEqual([await player.text("#title"), await player.board()], [title, board]);
    await player.square("b1").dispatchEvent("click");
    await player.page.locator("[aria-busy=true]").waitFor();
    await player.square("a1").dispatchEvent("click");
    await player.watches();
    assert.match(await player.text(), /^Solved/);
  });

  test(`${host}: the keyboard alone gets from home to a solved puzzle, and back`, async (t) => {
    const player = await arrive(t, "rulebook", { device: DESKTOP });
    for (const key of "ArrowDown Enter h 5 Enter 8 Enter".split(" ")) {
      await player.page.keyboard.press(key);
      await player.watches();
    }
    assert.match(await player.text(), /^Solved/);
    await player.page.keyboard.press("Escape");
    await player.watches();
    assert.match(await player.text("#list"), /✓/);
  });

  test(`${host}: a pasted game is reviewed, its graph is scrubbed, and a square in the text lights`, async (t) => {
    const player = await arrive(t, "home", { device: DESKTOP });
    await player.pastes(GAME.toUpperCase().replace(/../g, "$& "));
    const { x, y, width, height } = await player.page.locator("#graph svg").boundingBox();
    await player.page.mouse.move(x + 2, y + height / 2);
    await player.page.mouse.down();
    await player.page.mouse.move(x + (width * 9.5) / 40, y - height, { steps: 5 });
    await player.page.mouse.up();
    await player.watches();
    assert.match(player.page.url(), /at=10/);
    const name = player.page.locator("#text .name").first();
    await name.hover();
    assert.equal(await player.page.locator("#boards .pointed").getAttribute("data-square"), await name.innerText());
  });

  test(`${host}: a composed puzzle goes whole into a link, and its title stays text`, async (t) => {
    const title = "</h1><img src=x onerror=alert(1)> & #1";
    const author = await arrive(t, "edit?moves=e6f4c3c6c4d6f6b4b3g6a5a2&goal=corner+in+2");
    await author.presses("Title");
    await author.types(title);
    await author.presses("Menu", "Share a link");
    const link = await author.page.getByLabel("This puzzle").inputValue();
    const friend = await arrive(t, link.split("#")[1]);
    assert.ok((await friend.text("#title")).includes(title));
    assert.equal(await friend.page.locator("img").count(), 0);
    await friend.plays("a3");
    assert.match(await friend.text(), /a3 is right/);
    assert.deepEqual(JSON.parse(outflank(["solve", link, "--json"]).stdout).keys, ["a3"]);
  });

  test(`${host}: an archive is opened once, and a repertoire goes in and out with its notes`, async (t) => {
    const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    const player = await arrive(t, "openings?moves=f5d6");
    const look = async (screen) => {
      await player.picture(`${host}-${screen}`);
      assert.deepEqual(await player.faultsOfLayout(), [], screen);
    };
    await player.opensFile(file("club.csv", `black,white,date,moves\nAnn Lee,Ben,2024,${WHOLE_GAME}\nCy,Ann Lee,2025,f5d6c3d3c4`));
    await player.reloads();
    assert.match(await player.text(), /2 of your archive's 2 games/);
    await player.presses("Player");
    await player.types("lee as white");
    await look("archive");
    await player.presses("Games");
    assert.match(await player.text("#list"), /Cy v Ann Lee/);
    await look("games");
    await player.goesBack();
    await player.presses("Report");
    await look("opponent");

    await player.opens("own-lines");
    await player.opensFile(file("lines.pgn", '[Black "Repertoire"]\n\n1. f5 d6 (1... f4 2. e3) 2. c3 {<b>solid</b>} *'));
    assert.match(await player.text("#list"), /Gaps as Black/i);
    await look("tree");
    await player.presses("Write out");
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.types("mine.sgf")]);
    assert.match(readFileSync(await download.path(), "utf8"), /C\[<b>solid<\/b>\]/);
  });

  test(`${host}: a search of minutes can be left at once`, async (t) => {
    const player = await arrive(t, "home");
    await player.page.evaluate((moves) => (location.hash = `puzzle?moves=${moves}&goal=best`), GAME.slice(0, 60));
    await player.page.locator("#back").waitFor();
    await player.square("d8").dispatchEvent("click");
    await player.page.waitForTimeout(1000);
    assert.equal(await player.page.locator("#app.busy").count(), 1);
    await player.presses("Back");
    assert.equal(await player.text("#title"), "Othello puzzles and strategy");
  });
}

test("the program shares its progress with the terminal, wants its key, and says when it has stopped", async (t) => {
  const { url, home, stop } = await startProgram(t);
  outflank(["puzzle", "rulebook-2"], "b1\na1\n", home);
  const expected = /Failed to load resource/;
  const player = await visit(t, `${url}#puzzle?id=rulebook-1`, { expected });
  await player.plays("h5, h8");
  assert.equal((await attemptsOf(player)).length, 2);
  assert.equal(JSON.parse(outflank(["stats", "--export"], "", home).stdout).attempts.length, 2);

  const stranger = await visit(t, url.split("?")[0], { expected });
  assert.match(await stranger.text("#banners"), /with its key/);
  await stop();
  await player.presses("Back");
  assert.match(await player.text("#banners"), /program has stopped/);
});
