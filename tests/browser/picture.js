// Takes the README's picture from the built site. `npm run picture` runs it.

import { join } from "node:path";
import { test } from "node:test";
import { root, startSite } from "./hosts.js";
import { PHONE, browser, visit } from "./support.js";
import { ENDING } from "./tour.js";

test("three screens of a phone, side by side", async (t) => {
  const player = await visit(t, (await startSite(t)).url, { device: { ...PHONE, deviceScaleFactor: 2 } });
  const images = [];
  for (const [address, act] of [
    ["puzzle?id=rulebook-2", () => player.does("b2")],
    ["puzzle?id=rulebook-1", () => player.plays("h5, h8")],
    [`review?${ENDING}&you=black`, () => player.presses("Key moments")],
  ]) {
    await player.opens(address);
    await act();
    await player.page.mouse.move(0, 0);
    const png = await player.page.screenshot();
    images.push(`<img style="width: 280px; border: 4px solid #1c221d; border-radius: 16px" src="data:image/png;base64,${png.toString("base64")}">`);
  }
  const sheet = await browser.newPage({ deviceScaleFactor: 1.3 });
  await sheet.setContent(`<div style="display: inline-flex; gap: 16px">${images.join("")}</div>`);
  await sheet.locator("div").screenshot({ path: join(root, "docs/phone.png"), omitBackground: true });
});
