// The real program, its exported pages and the built site, each at an address that a browser can open.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const root = resolve(import.meta.dirname, "../..");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const binary = process.env.OUTFLANK ?? join(target, "debug/outflank");
export const siteFolder = process.env.SITE ?? join(target, "site/public");
const scratch = mkdtempSync(join(tmpdir(), "outflank-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
/** `PICTURES=folder` keeps screenshots and printed pages. */
export const pictures = process.env.PICTURES ?? scratch;
mkdirSync(pictures, { recursive: true });

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

export function outflank(args, input = "", home = newFolder()) {
  return spawnSync(binary, args, { cwd: root, env: { ...process.env, OUTFLANK_HOME: home }, input, encoding: "utf8", maxBuffer: 1 << 26 });
}

export function exportPage(args, input) {
  const exported = outflank(["convert", ...args, "--to", "html"], input);
  if (exported.status !== 0) throw new Error(exported.stderr);
  const file = join(newFolder(), "page.html");
  writeFileSync(file, exported.stdout);
  return pathToFileURL(file).href;
}

/** `outflank web`, in a new home, until the test ends. */
export async function startProgram(test) {
  const home = newFolder();
  const program = spawn(binary, ["web", "--port", "0", "--no-open"], { cwd: home, env: { ...process.env, OUTFLANK_HOME: home } });
  const [printed] = await once(program.stdout, "data");
  const stop = () => (program.kill() ? once(program, "exit") : undefined);
  test.after(stop);
  return { url: String(printed).match(/http\S+/)[0], home, stop };
}

const KINDS = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * The plainest of static hosts, with the site under a sub-path. `changes` replaces files' text, and
 * `send` may slow the line.
 */
export async function startSite(test, send = (response, bytes) => response.end(bytes)) {
  const changes = {};
  const server = createServer((request, response) => {
    const [, name] = new URL(request.url, "http://localhost").pathname.match(/^\/club\/othello\/([\w.-]*)$/) ?? [];
    const file = name === undefined ? "" : join(siteFolder, name || "index.html");
    if (!existsSync(file)) return response.writeHead(404).end();
    const bytes = changes[name] ? Buffer.from(changes[name](readFileSync(file, "utf8"))) : readFileSync(file);
    response.writeHead(200, { "content-type": KINDS[extname(file)] ?? "application/octet-stream", "content-length": bytes.length });
    send(response, bytes, name);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  test.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}/club/othello/`, changes, stop };
}

export const HOSTS = { program: startProgram, site: startSite };
