// A way through every kind of screen.

export const GAME = "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";
export const WHOLE_GAME = `${GAME}a6c2b8c8g8b6a7b2g2e1a1h1a2g7h8b1b7a8h2h7`;
/** The fields of a link to a game that is solved at once. */
export const ENDING =
  "board=-OOOOO----OXOO--X-OOOOOXXOOXOOOOXOXXOX-OXXOXXX----XXXX----OXX---&to_move=black&moves=h6g5b8g8g6b7h2f8h8g2b3a8a7a2h1g1g7h7a1b2";

/** The search goes on for a long time, so it is not waited for. */
async function analyse(player, address) {
  await player.page.evaluate((hash) => (location.hash = hash), address);
  await player.page.locator(".mark.best").first().waitFor();
}

/** Calls `look` with the name of each screen, while the player is on it. */
export async function tour(player, look) {
  const stops = [
    ["home", () => {}],
    ["menu", () => player.presses("Menu")],
    ["practise", () => player.presses("Close", "Practise")],
    ["library", () => player.presses("All puzzles")],
    ["rulebook", () => player.opens("rulebook")],
    ["puzzle", () => player.opens("puzzle?id=rulebook-2")],
    ["wrong", () => player.does("b2")],
    ["compare", () => player.presses("Compare")],
    ["solved", async () => (await player.opens("puzzle?id=rulebook-1"), player.plays("h5, h8"))],
    ["actions", () => player.presses("Other actions")],
    ["more", () => player.presses("Close", "More")],
    ["lessons", () => player.opens("lessons")],
    ["lesson", () => player.opens("lesson?id=wedges")],
    ["glossary", () => player.presses("Glossary")],
    ["round", () => player.opens("train?goal=strong+move&seconds=300")],
    ["judging", () => player.opens("judging")],
    ["counting", () => player.opens("counting")],
    ["new-game", () => player.opens("new-game")],
    ["game", async () => (await player.presses("Start"), player.does("f5"))],
    ["review", () => player.opens(`review?${ENDING}&black=Ann&white=Ben&you=black`)],
    ["mistake", () => player.presses("Key moments")],
    ["analysis", () => analyse(player, "analysis?moves=f5d6c3&lines=f5d6c3d3c4+f5f6e6f4")],
    ["unsaved", () => player.taps(player.button("Back"), { waits: false }).then(() => player.button("Yes").waitFor())],
    ["openings", async () => (await player.presses("Yes"), player.opens("openings?moves=f5d6"))],
    ["repertoire", () => player.opens("repertoire")],
    ["editor", () => player.opens("edit?moves=e6f4c3c6c4d6f6b4b3g6a5a2")],
    ["goal", () => player.presses("Goal")],
    ["progress", () => player.opens("progress")],
    ["settings", () => player.opens("settings")],
  ];
  for (const [name, goThere] of stops) {
    await goThere();
    await look(name);
  }
}
