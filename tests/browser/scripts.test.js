// The scripts that the screen and the dialogue share, on each of the three hosts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOSTS, exportPage, outflank, root } from "./hosts.js";
import { visit } from "./support.js";

/** The page has to cut a long exercise short. For the rest, the dialogue says what to type. */
const ONLY_IN_A_BROWSER = /Find just the next \w+ moves\.|.*for this page\.|The lesson on this idea.*|You can also meet.*|.*Tap a square.*/;

const tidy = (text) => text.replace(/\s+/g, " ").trim();

/** The last board that the dialogue has printed. */
function lastBoard(printed) {
  const rows = printed.split("\n").filter((line) => /^[1-8]( [XO.]){8}$/.test(line));
  return rows.slice(-8).map((row) => row.slice(1).replaceAll(" ", "")).join("");
}

async function playerOn(t, host, command, input) {
  if (host === "page") return visit(t, exportPage([input]));
  const { url } = await HOSTS[host](t);
  if (command === "puzzle") return visit(t, `${url}#puzzle?id=${input}`);
  const player = await visit(t, url);
  await player.opensFile(join(root, input));
  return player;
}

const scripts = readFileSync(join(root, "tests/cases/scripts.tsv"), "utf8").trim().split("\n").slice(1);
for (const [command, input, script] of scripts.map((row) => row.split("\t"))) {
  const lines = script.split(", ");
  const dialogues = [];
  const dialogue = (count) => (dialogues[count] ??= outflank([command, input], lines.slice(0, count).map((line) => `${line}\n`).join("")).stdout);

  for (const host of ["page", ...Object.keys(HOSTS)]) {
    test(`the ${host} says and shows what the dialogue does: ${input}`, async (t) => {
      const player = await playerOn(t, host, command, input);
      for (const [at, line] of lines.entries()) {
        await player.plays(line);
        const printed = dialogue(at + 1);
        const answer = tidy(printed.slice(dialogue(at).lastIndexOf(">")));
        const paragraphs = await player.page.locator("#text p").evaluateAll((all) => all.map((it) => [it.className, it.innerText]));
        assert.ok(paragraphs.length > 0);
        for (const [tone, text] of paragraphs) {
          const expected = tidy(text.replace(ONLY_IN_A_BROWSER, ""));
          const among = ["right", "wrong"].includes(tone) ? answer : tidy(printed);
          assert.ok(among.includes(expected), `after ${line}, no "${text}" in\n${printed}`);
        }
        const board = await player.board();
        if (board.length === 64) assert.equal(board, lastBoard(printed), `after ${line}`);
        assert.deepEqual(await player.faultsOfLayout(), [], `after ${line}`);
      }
    });
  }
}
