// The real binary, and a pupil with a phone. `PICTURES=folder` keeps screenshots and printed pages.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = resolve(import.meta.dirname, "../..");
const binary = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/outflank");
const scratch = mkdtempSync(join(tmpdir(), "outflank-"));
export const pictures = process.env.PICTURES ?? scratch;
mkdirSync(pictures, { recursive: true });

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Runs outflank in a new home. */
export function outflank(args, input = "") {
  const env = { ...process.env, OUTFLANK_HOME: mkdtempSync(join(scratch, "home-")) };
  return spawnSync(binary, args, { cwd: root, env, input, encoding: "utf8", maxBuffer: 1 << 26 });
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };

/** Exports a page, and returns its address. */
function exportPage(args, input) {
  const exported = outflank(["convert", ...args, "--to", "html"], input);
  if (exported.status !== 0) throw new Error(exported.stderr);
  const file = join(mkdtempSync(join(scratch, "page-")), "page.html");
  writeFileSync(file, exported.stdout);
  return pathToFileURL(file).href;
}

/** Exports a page and opens it. The test fails if the page makes a request or has an error. */
export async function open(test, args, { input, device = PHONE, before } = {}) {
  const url = exportPage(args, input);
  const context = await browser.newContext(device);
  const page = await context.newPage();
  page.setDefaultTimeout(10_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url() !== url && faults.push(request.url()));
  test.after(async () => {
    await context.close();
    if (faults.length) throw new Error(faults.join("\n"));
  });
  if (before) await page.addInitScript(before);
  await page.goto(url);
  return new Pupil(page);
}

class Pupil {
  constructor(page) {
    this.page = page;
  }

  async inAnotherTab() {
    const other = await this.page.context().newPage();
    await other.goto(this.page.url());
    return new Pupil(other);
  }

  visits(args) {
    return this.page.goto(exportPage(args));
  }

  async result(name) {
    await this.page.locator("#open-contents").click();
    await this.button("Your result").click();
    if (name) await this.page.getByLabel("Your name").fill(name);
    return this.page.locator("#result-text").inputValue();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`).first();
  }

  /** Gives a line of the dialogue by tapping. */
  async does(line) {
    const [word, ...rest] = line.split(" ");
    if (word === "hint") return this.button("Hint").click();
    if (word === "next") return this.button("Go on").or(this.button("Skip")).click();
    if (word === "defence") return this.button(`What if ${rest[0]}?`).click();
    if (await this.page.locator("#number").isVisible()) {
      await this.page.getByLabel("Your number").fill(line);
      return this.button("Check").click();
    }
    if (/^\d$/.test(line)) return this.page.locator(".option").nth(line - 1).click();
    const chosen = await this.page.locator("[aria-pressed=true]").evaluateAll((all) => all.map((it) => it.dataset.square));
    for (const name of [...chosen, word, ...rest]) await this.square(name).click();
    if (await this.button("Check").isVisible()) await this.button("Check").click();
  }

  /** Waits until the last turn has been shown. */
  async watches() {
    await this.page.locator("[aria-busy]").waitFor({ state: "detached" });
  }

  async plays(script) {
    for (const line of script.split(", ")) {
      await this.does(line);
      await this.watches();
      if (await this.button("Try again").isVisible()) await this.button("Try again").click();
    }
  }

  text(selector = "#text") {
    return this.page.locator(selector).innerText();
  }

  /** As a screen reader hears it, in the letters of a diagram. */
  async board() {
    const labels = await this.page.locator(".square").evaluateAll((all) => all.map((it) => it.ariaLabel));
    return labels.map((label) => ({ black: "X", white: "O", empty: "." })[label.split(", ")[1]]).join("");
  }

  picture(name) {
    return this.page.screenshot({ path: join(pictures, `${name}.png`), fullPage: true });
  }

  /** The text of each printed page. */
  async prints(name, format) {
    const path = join(pictures, `${name}.pdf`);
    await this.page.pdf({ path, format });
    return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
  }
}
