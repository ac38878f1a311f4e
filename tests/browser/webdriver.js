// Firefox and WebKit, as Debian ships them. Playwright drives only builds of its own, so this speaks WebDriver.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { newFolder, pictures } from "./hosts.js";

export const ENGINES = {
  firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** Tries until it gives something. */
export async function eventually(attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`never came true: ${attempt}`);
}

/** A browser with a new profile, until the test ends. */
export async function drive(test, engine) {
  const port = await freePort();
  const [program, ...args] = ENGINES[engine].command(port);
  const driver = spawn(program, args, { stdio: "ignore", detached: true, env: { ...process.env, HOME: newFolder() } });
  const player = new DrivenPlayer(`http://127.0.0.1:${port}`);
  test.after(async () => {
    await player.call("DELETE", "").catch(() => {});
    process.kill(-driver.pid);
  });
  await eventually(() => player.call("GET", "/status"));
  const { sessionId } = await player.call("POST", "/session", { capabilities: { alwaysMatch: ENGINES[engine].capabilities } });
  player.address += `/session/${sessionId}`;
  await player.call("POST", "/window/rect", { width: 500, height: 760 });
  return player;
}

class DrivenPlayer {
  constructor(address) {
    this.address = address;
  }

  async call(method, path, body) {
    const response = await fetch(this.address + path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  run(script, ...args) {
    return this.call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  watches() {
    return eventually(() => this.run(() => !document.querySelector("#app.busy, [aria-busy=true]")));
  }

  async goesTo(url) {
    await this.call("POST", "/url", { url });
    await sleep(100);
    await this.watches();
  }

  /** Firefox's driver has only a forced reload, which passes the offline copy by. */
  async reloads() {
    await this.run(() => ((window.isOld = true), setTimeout(() => location.reload())));
    await eventually(() => this.run(() => !window.isOld && document.readyState === "complete"));
    await this.watches();
  }

  /** Squares and buttons by their names, slowly enough to be no double tap. */
  async taps(...names) {
    for (const name of names) {
      const value = `//button[@data-square='${name}' or @aria-label='${name}' or .='${name}']`;
      const [found] = Object.values(await this.call("POST", "/element", { using: "xpath", value }));
      await sleep(400);
      await this.call("POST", `/element/${found}/click`, {});
      await this.watches();
    }
  }

  text(selector = "#text") {
    return this.run((selector) => document.querySelector(selector).innerText, selector);
  }

  async picture(name) {
    writeFileSync(join(pictures, `${name}.png`), await this.call("GET", "/screenshot"), "base64");
  }

  /** The text of each page of A4. */
  async prints(name) {
    const path = join(pictures, `${name}.pdf`);
    writeFileSync(path, await this.call("POST", "/print", { page: { width: 21, height: 29.7 } }), "base64");
    return execFileSync("pdftotext", ["-layout", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
  }
}
