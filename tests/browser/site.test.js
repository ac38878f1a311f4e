// What only the static site has: its storage, its offline copy and its versions.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, outflank, root, startSite } from "./hosts.js";
import { visit } from "./support.js";

const isKeptOffline = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);
const exportOf = async (player) => readFileSync(await player.downloads("Menu", "Export your progress"), "utf8");

test("after one visit all of it works with no host, and it can be installed", async (t) => {
  const site = await startSite(t);
  const player = await visit(t, site.url);
  await isKeptOffline(player);
  const devtools = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  site.stop();
  await devtools.send("Network.clearBrowserCache");
  await player.reloads();
  for (const [address, said] of [["puzzle?id=strong-1dbfeddc9e", /strong move/], ["openings?moves=f5d6c3d3c4", /Tiger/], ["lesson?id=wedges", /wedge/i]]) {
    await player.opens(address);
    assert.match(await player.text("#app"), said);
  }
});

test("a new version waits to be taken, and the place and the progress stay", async (t) => {
  const site = await startSite(t);
  const player = await visit(t, `${site.url}#puzzle?id=rulebook-1`);
  await player.plays("h5, h8");
  await isKeptOffline(player);
  site.changes["offline.js"] = (script) => script.replace('"version":"', '"version":"new');
  site.changes["app.js"] = (script) => `${script}\nwindow.isNew = true;`;
  await player.reloads();
  await player.button("Update").waitFor();
  assert.equal(await player.page.evaluate(() => window.isNew), undefined);
  await player.button("Update").click();
  await player.page.waitForFunction(() => window.isNew);
  await player.watches();
  assert.match(player.page.url(), /rulebook-1/);
  assert.equal(JSON.parse(await exportOf(player)).attempts.length, 1);
  assert.equal(await player.page.evaluate(async () => (await caches.keys()).length), 1);
});

test("where storage is refused it says so, plays on, and can still export", async (t) => {
  const site = await startSite(t);
  site.changes["worker.js"] = (script) => `${script}\nindexedDB.open = () => { throw new DOMException("", "SecurityError"); };`;
  const player = await visit(t, `${site.url}#puzzle?id=rulebook-1`);
  assert.match(await player.text("#banners"), /not keeping your progress/);
  await player.plays("h5, h8");
  assert.equal(JSON.parse(await exportOf(player)).attempts.length, 1);
});

test("a file that does not come is an error that can be tried again", async (t) => {
  let isCut = true;
  const site = await startSite(t, (response, bytes, name) => (isCut && name.startsWith("tutor") ? response.destroy() : response.end(bytes)));
  const player = await visit(t, site.url, { expected: /fetch|load/i });
  assert.match(await player.text("#banners"), /connect and try again/);
  isCut = false;
  await player.button("Try again").click();
  await player.page.getByText("Practise").waitFor();
});

test("progress goes from the program to the site and back, whole", async (t) => {
  const [home, other] = [newFolder(), newFolder()];
  outflank(["stats", "--import", "tests/fixtures/progress-1-stamped.json"], "", home);
  const sent = join(home, "sent.json");
  writeFileSync(sent, outflank(["stats", "--export"], "", home).stdout);
  const player = await visit(t, (await startSite(t)).url);
  await player.opensFile(sent);
  assert.match(await player.text("#banners"), /^Imported/);
  await player.reloads();
  outflank(["stats", "--import", "-"], await exportOf(player), other);
  assert.deepEqual(JSON.parse(outflank(["stats", "--export"], "", other).stdout), JSON.parse(readFileSync(sent, "utf8")));
});

test("the database of version 1 opens whole", async (t) => {
  const player = await visit(t, (await startSite(t)).url);
  await player.page.evaluate(async (rows) => {
    const { target } = await new Promise((done) => (indexedDB.open("outflank", 1).onsuccess = done));
    const transaction = target.result.transaction("rows", "readwrite");
    rows.forEach((row) => transaction.objectStore("rows").add(row));
    await new Promise((done) => (transaction.oncomplete = done));
  }, JSON.parse(readFileSync(join(root, "tests/fixtures/rows-1.json"), "utf8")));
  await player.reloads();
  assert.equal(await player.page.locator("body").getAttribute("data-theme"), "blue");
  assert.equal(JSON.parse(await exportOf(player)).attempts.length, 1);
});

test("its verdicts and their reasons are the program's, where they rest on searches of so many nodes too", async (t) => {
  const player = await visit(t, (await startSite(t)).url);
  for (const goal of ["strong move", "win", "best", "corner in 3"]) {
    const listed = outflank(["list", "--goal", goal, "--rating", "1300-", "--count", "2", "--json"]).stdout;
    for (const { id } of listed.trim().split("\n").map((line) => JSON.parse(line))) {
      await player.opens(`puzzle?id=${id}`);
      const move = await player.page.locator("#boards .square:has(.legal)").last().getAttribute("data-square");
      await player.does(move);
      const printed = outflank(["puzzle", id], `${move}\n`).stdout.replace(/\s+/g, " ");
      const said = await player.page.locator("#text p").allInnerTexts();
      assert.ok(said.length > 0);
      for (const text of said) assert.ok(printed.includes(text.replace(/\s+/g, " ")), `no "${text}" in ${printed}`);
    }
  }
});
