// The site on a slow phone: a quarter of this processor, and a line of 10 Mbit/s with 40 ms to the host.
// It needs Linux. `npm run bench` prints the figures.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { outflank, startSite } from "./hosts.js";
import { PHONE, Player, browser } from "./support.js";
import { WHOLE_GAME } from "./tour.js";

const BYTES_A_MILLISECOND = 1250;
const LATENCY_MILLISECONDS = 40;
const PACKET = 16_384;

/** All responses share it. */
class Line {
  sent = 0;
  inWholeFiles = 0;
  freeAt = 0;

  send = async (response, bytes) => {
    await sleep(LATENCY_MILLISECONDS);
    for (let at = 0; at < bytes.length && !response.destroyed; at += PACKET) {
      const packet = bytes.subarray(at, at + PACKET);
      this.freeAt = Math.max(this.freeAt, performance.now() - 2) + packet.length / BYTES_A_MILLISECOND;
      await sleep(this.freeAt - performance.now());
      this.sent += packet.length;
      response.write(packet);
    }
    this.inWholeFiles += bytes.length;
    response.end();
  };
}

/** Chromium's own throttle does not reach workers. So the page's process is stopped for 3 ms of every 4. */
function slowDown(processes) {
  const script = `
    const { workerData } = require("node:worker_threads");
    const nothing = new Int32Array(new SharedArrayBuffer(4));
    for (;;) {
      for (const [signal, milliseconds] of [["SIGSTOP", 3], ["SIGCONT", 1]]) {
        for (const id of workerData) try { process.kill(id, signal); } catch {}
        Atomics.wait(nothing, 0, 0, milliseconds);
      }
    }`;
  const thread = new Worker(script, { eval: true, workerData: processes });
  return () => thread.terminate().then(() => processes.forEach((id) => process.kill(id, "SIGCONT")));
}

function spin() {
  const began = performance.now();
  for (let turn = 0, sum = 0; turn < 2e8; turn++) sum = (sum + turn) | 0;
  return performance.now() - began;
}

/** The milliseconds from a tap to the frame that shows another title or other discs. */
function timeATap(selector) {
  const shown = () => document.title + [...document.querySelectorAll("#boards .disc")].map((disc) => disc.classList[1]);
  const [before, began] = [shown(), performance.now()];
  return new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (shown() === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => done(performance.now() - began));
    });
    watcher.observe(document.getElementById("app"), { childList: true, attributes: true, subtree: true });
    document.querySelector(selector).click();
  });
}

const spread = (times) => {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1]} ms, 9 in 10 within ${sorted[Math.floor(sorted.length * 0.9)]}, slowest ${sorted.at(-1)}, of ${sorted.length}`;
};

test("the site on a slow phone", async (t) => {
  const line = new Line();
  const { url } = await startSite(t, line.send);
  const page = await (await browser.newContext({ ...PHONE, reducedMotion: "no-preference" })).newPage();
  const player = new Player(page);
  await page.goto(`${url}icon.svg`);
  const devtools = await browser.newBrowserCDPSession();
  const renderers = async () => (await devtools.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const slowed = await renderers();
  const megabytes = (field) => Math.round(Math.max(...slowed.map((id) => readFileSync(`/proc/${id}/status`, "utf8").match(`${field}:\\s+(\\d+)`)[1])) / 1024);
  const whenEmpty = megabytes("VmHWM");
  let ownMemory = 0;
  const sampler = setInterval(() => (ownMemory = Math.max(ownMemory, megabytes("RssAnon"))), 50);
  let atFullSpeed = Infinity;
  for (let tries = 0; tries < 12; tries++) atFullSpeed = Math.min(atFullSpeed, await page.evaluate(spin));
  const speedUp = slowDown(slowed);
  try {
    await sleep(200);
    console.log(`slowed ${((await page.evaluate(spin)) / atFullSpeed).toFixed(1)} times`);
    const seconds = (began) => `${((performance.now() - began) / 1000).toFixed(1)} s`;
    const tap = (selector) => page.evaluate(timeATap, selector);

    let began = performance.now();
    await page.goto(`${url}#puzzle?id=rulebook-1`, { waitUntil: "commit" });
    await page.locator(".legal").first().waitFor();
    console.log(`first puzzle: ${seconds(began)}, from files of ${line.inWholeFiles} bytes; its first move takes ${Math.round(await tap("[data-square=h5]"))} ms`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    console.log(`all of it: ${seconds(began)}, ${line.sent} bytes`);

    for (const goal of ["corner in 2", "corner in 3", "win", "strong move"]) {
      const [answers, verdicts] = [[], []];
      for (const listed of outflank(["list", "--goal", goal, "--rating", "1200-", "--count", "10", "--json"]).stdout.trim().split("\n")) {
        await player.opens(`puzzle?id=${JSON.parse(listed).id}`);
        await sleep(2000);
        began = performance.now();
        answers.push(await tap(".square:has(.legal)"));
        await page.locator("#text .right, #text .wrong").first().waitFor({ state: "attached" });
        verdicts.push(performance.now() - began);
      }
      console.log(`a move in ${goal}, after 2 s of thought: ${spread(answers)}; its verdict: ${spread(verdicts)}`);
    }

    const inMenus = [];
    await player.opens("home");
    for (let row = 1; row <= 7; row++) {
      for (const selector of [`#list button:nth-of-type(${row})`, "#back"]) {
        inMenus.push(await tap(selector));
        await player.watches();
      }
    }
    console.log(`a row of home, or back: ${spread(inMenus)}`);

    began = performance.now();
    await player.opens(`review?moves=${WHOLE_GAME}&you=black`);
    console.log(`a review: ${seconds(began)}`);

    const whileSearching = [];
    await page.evaluate((moves) => (location.hash = `analysis?moves=${moves}`), WHOLE_GAME.slice(0, 72));
    for (let step = 0; step < 20; step++) {
      await sleep(1000);
      whileSearching.push(await tap("#steps button:nth-child(2)"));
    }
    console.log(`a step on the analysis board, while it searches: ${spread(whileSearching)}`);

    console.log(`peak memory of the page's process: ${ownMemory} MB of its own; ${megabytes("VmHWM")} MB with the browser's code, and ${whenEmpty} MB when empty`);
  } finally {
    clearInterval(sampler);
    await speedUp();
  }
});
