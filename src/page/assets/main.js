/* global recording, element, part, partOfKind, button, Progress, Tutor */

// The way through the scenes, the contents, and the result at the end.

const scenes = recording.parts.flatMap((each) => each.scenes);
const progress = new Progress(scenes.flatMap(({ codes }) => codes ?? []));
const tutor = new Tutor(
  (outcome, hint) => {
    const { codes } = scenes[progress.place];
    if (codes) progress.note(codes.long, outcome, hint);
  },
  (step) => goTo(progress.place + step),
);
const nameField = partOfKind("name", HTMLInputElement);
const resultField = partOfKind("result-text", HTMLTextAreaElement);

/** @param {"scene" | "contents" | "result"} wanted */
function reveal(wanted) {
  for (const id of ["scene", "contents", "result"]) part(id).hidden = id !== wanted;
  part("open-contents").setAttribute("aria-expanded", String(wanted === "contents"));
  part(wanted).querySelector("h2")?.focus({ preventScroll: true });
  window.scrollTo(0, 0);
}

/** @param {number} place After the last scene comes the result. */
function goTo(place) {
  if (place >= scenes.length) return showResult();
  progress.change(() => (progress.place = place in scenes ? place : 0));
  part("not-kept").hidden = progress.isKept;
  const scene = scenes[progress.place];
  const number = recording.parts.findIndex((each) => each.scenes.includes(scene)) + 1;
  part("title").textContent = scene.title;
  part("place").textContent = recording.parts.length > 1 ? `${number}/${recording.parts.length}` : "";
  tutor.begin(recording.frames[scene.frame], progress.place === 0);
  reveal("scene");
}

/**
 * @param {Scene[]} some
 * @returns {{exercises: number, tried: number, solved: number}}
 */
function tally(some) {
  const marks = some.flatMap(({ codes }) => (codes ? [progress.marks[codes.long]] : []));
  return {
    exercises: marks.length,
    tried: marks.filter(Boolean).length,
    solved: marks.filter((mark) => mark?.solved).length,
  };
}

function showContents() {
  progress.load();
  const rows = recording.parts.map(({ name, scenes: own }) => {
    const { exercises, tried, solved } = tally(own);
    const { words } = recording;
    const alone = solved ? words.solved : tried ? words.tried : "";
    const state = element("span", solved === exercises ? "good" : "quiet", exercises > 1 ? `${solved}/${exercises}` : alone);
    const isOpen = own.includes(scenes[progress.place]);
    const row = button("", [`${name} `, state], () => (isOpen ? reveal("scene") : goTo(scenes.indexOf(own[0]))));
    row.setAttribute("aria-current", String(isOpen));
    return element("li", "", row);
  });
  part("parts").replaceChildren(...rows);
  reveal("contents");
}

function showResult() {
  progress.load();
  const { exercises, solved } = tally(scenes);
  part("score").textContent = `${solved}/${exercises}`;
  nameField.value = progress.name;
  writeResult();
  reveal("result");
}

function writeResult() {
  resultField.value = progress.name.trim() ? progress.result() : "";
  part("result-note").textContent = "";
}

/** @param {() => Promise<string> | string} deed It returns what to say. */
async function handOver(deed) {
  if (!resultField.value) nameField.focus();
  part("result-note").textContent = resultField.value ? await deed() : recording.words.name_is_needed;
}

async function copyResult() {
  resultField.select();
  try {
    await navigator.clipboard.writeText(resultField.value);
    return recording.words.copied;
  } catch {
    // There is no clipboard object where a page is not served securely.
    return document.execCommand("copy") ? recording.words.copied : recording.words.copy_by_hand;
  }
}

function saveResult() {
  const link = element("a", "");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(`${resultField.value}\n`)}`;
  link.download = `${progress.name.trim()}.txt`;
  link.click();
  return "";
}

nameField.addEventListener("input", () => {
  progress.change(() => (progress.name = nameField.value));
  writeResult();
});
window.addEventListener("storage", () => part("result").hidden || showResult());
part("open-contents").addEventListener("click", () => (part("contents").hidden ? showContents() : reveal("scene")));
part("open-result").addEventListener("click", showResult);
part("print").addEventListener("click", () => window.print());
part("copy").addEventListener("click", () => handOver(copyResult));
part("save").addEventListener("click", () => handOver(saveResult));
part("forget").addEventListener("click", () => {
  if (!window.confirm(recording.words.ask_to_forget)) return;
  progress.forget();
  goTo(0);
});

part("app").hidden = false;
goTo(progress.place < scenes.length ? progress.place : 0);
