// A player with a phone, in Chromium.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { pictures } from "./hosts.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" };

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** Opens an address in a new profile. The test fails if the page has an error, or asks another host for anything. */
export async function visit(test, url, { device = PHONE, before, expected = /^$/ } = {}) {
  const context = await browser.newContext(device);
  context.setDefaultTimeout(20_000);
  const faults = [];
  const own = url.startsWith("file:") ? "file:" : new URL(url).origin;
  context.on("weberror", (error) => faults.push(error.error()));
  // The worker's bell is a request that is meant to fail, and a host may stop before its page is closed.
  context.on("console", (message) => message.type() === "error" && !message.text().includes("net::ERR_") && faults.push(message.text()));
  context.on("request", (request) => request.url().replace("blob:", "").startsWith(own) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    const unexpected = faults.filter((fault) => !expected.test(fault));
    if (unexpected.length) throw new Error(unexpected.join("\n"));
  });
  if (before) await context.addInitScript(before);
  const player = new Player(await context.newPage());
  await player.goesTo(url);
  return player;
}

export class Player {
  constructor(page) {
    this.page = page;
  }

  async goesTo(url) {
    await this.page.goto(url);
    await this.watches();
  }

  /** Types another address after the `#`. */
  async opens(address) {
    if (this.page.url().endsWith(`#${address}`)) return;
    await this.page.evaluate((hash) => new Promise((done) => (addEventListener("hashchange", done), (location.hash = hash))), address);
    await this.watches();
  }

  async reloads() {
    await this.page.reload();
    await this.watches();
  }

  async inAnotherTab() {
    const other = new Player(await this.page.context().newPage());
    await other.goesTo(this.page.url());
    return other;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`).first();
  }

  /** It has to be there to be tapped, but the click is a key's, which is never half of a double tap. */
  async taps(target, { waits = true } = {}) {
    await target.click({ trial: true });
    await target.dispatchEvent("click");
    if (waits) await this.watches();
  }

  /** A button or a row, which may be among the other actions. */
  async presses(...names) {
    for (const name of names) {
      const row = this.page.locator("button.row:visible, .chips button:visible", { hasText: name }).last();
      const isShown = (target) => target.evaluateAll((all) => all.some((it) => it.offsetParent && it.offsetTop - it.parentNode.firstElementChild.offsetTop < it.parentNode.clientHeight));
      const isInTheBar = await isShown(this.button(name));
      if (!isInTheBar && !(await row.count())) await this.taps(this.button("Other actions"), { waits: false });
      await this.taps(isInTheBar ? this.button(name) : row);
    }
  }

  async types(text) {
    await this.page.locator("#field input").fill(text);
    await this.page.locator("#field input").press("Enter");
    await this.watches();
  }

  async pastes(text) {
    await this.taps(this.button("Menu"), { waits: false });
    await this.taps(this.page.getByText("Paste a game or a board"), { waits: false });
    await this.page.locator("dialog textarea").fill(text);
    await this.taps(this.button("Open"));
  }

  async opensFile(path) {
    await this.presses("Menu");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.getByText("Open a file, or import").click({ delay: 400 })]);
    await chooser.setFiles(path);
    await this.page.locator("dialog").waitFor({ state: "hidden" });
    await this.page.waitForTimeout(200);
    await this.watches();
  }

  async downloads(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.presses(...names)]);
    return download.path();
  }

  /** Gives a line of the dialogue by tapping. */
  async does(line) {
    const [word, ...rest] = line.split(" ");
    if (word === "hint") return this.presses("Hint");
    if (word === "next") return this.presses((await this.button("Go on").count()) ? "Go on" : "Skip");
    if (word === "defence") return this.presses(this.page.url().startsWith("file:") ? `What if ${rest[0]}?` : "Other defence");
    if (await this.page.locator("#field input").count()) return this.types(line);
    if (/^\d$/.test(line)) return this.taps(this.page.locator(".option").nth(line - 1));
    const chosen = await this.page.locator(".square[aria-pressed=true]").evaluateAll((all) => all.map((it) => it.dataset.square));
    for (const name of [...chosen, word, ...rest]) await this.taps(this.square(name));
    if (await this.page.locator(".square[aria-pressed]").count()) await this.presses("Check");
  }

  /** Waits until the tutor has answered, and the last turn has been shown. */
  async watches() {
    await this.page.locator("#app.busy, [aria-busy=true]").first().waitFor({ state: "detached", timeout: 60_000 });
  }

  async plays(script) {
    for (const line of script.split(", ")) {
      await this.does(line);
      if (await this.button("Try again").isVisible()) await this.presses("Try again");
    }
  }

  text(selector = "#text") {
    return this.page.locator(selector).innerText();
  }

  /** As a screen reader hears it, in the letters of a diagram. */
  async board() {
    const labels = await this.page.locator("#boards .square").evaluateAll((all) => all.map((it) => it.ariaLabel));
    return labels.map((label) => ({ black: "X", white: "O", empty: "." })[label.split(", ")[1]]).join("");
  }

  /** What is wider than the window or pushed out of it, and a text that has room for less than three lines. */
  faultsOfLayout() {
    return this.page.evaluate(() => {
      const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.offsetParent);
      const isOutside = ({ left, right, bottom }) => left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      const outside = shown("header button, #boards .board, #main button, #open-actions, .step").filter((it) => isOutside(it.getBoundingClientRect()));
      const tooWide = shown("#words, #list, #bar").filter((it) => it.scrollWidth > it.clientWidth + 1);
      const cramped = shown("#words").filter((it) => it.clientHeight < Math.min(it.scrollHeight, 62));
      return [...outside, ...tooWide, ...cramped].map((it) => it.id || it.className);
    });
  }

  async faultsOfAccessibility() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }

  /** Two taps on one spot, whatever comes to be there. They are dated 150 ms apart, however slow the machine is. */
  async doubleTaps(target) {
    const { x, y, width, height } = await target.boundingBox();
    const devtools = await this.page.context().newCDPSession(this.page);
    await this.page.waitForTimeout(400);
    const began = Date.now() / 1000;
    for (const timestamp of [began, began + 0.15]) {
      const tap = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp };
      for (const type of ["mousePressed", "mouseReleased"]) await devtools.send("Input.dispatchMouseEvent", { type, ...tap });
      await this.page.waitForTimeout(150);
    }
    await this.watches();
  }

  async goesBack() {
    await this.page.goBack();
    await this.watches();
  }

  picture(name) {
    return this.page.screenshot({ path: join(pictures, `${name}.png`) });
  }

  /** The text of each printed page. */
  async prints(name, options) {
    const path = join(pictures, `${name}.pdf`);
    await this.page.pdf({ path, ...options });
    return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
  }
}
