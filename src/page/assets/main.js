/* global recording, words, worded, part, offerFile, Progress, RecordedTutor, Stage */

// The way through the scenes, the contents, and the result at the end. Each has an address.

const scenes = recording.parts.flatMap((each) => each.scenes);
const progress = new Progress(scenes.flatMap(({ codes }) => codes ?? []));
const nameField = /** @type {HTMLInputElement} */ (part("name"));
const resultField = /** @type {HTMLTextAreaElement} */ (part("result-text"));
const stage = new Stage((errand) => {
  const { address } = /** @type {{address?: string}} */ (errand);
  if (address) return address === "print" ? window.print() : goTo(address);
  recordedTutor?.obey(/** @type {RecordedErrand} */ (errand));
  if (/^#\d/.test(location.hash)) showScene();
});
/** @type {RecordedTutor | undefined} */
let recordedTutor = undefined;
let visits = 0;
let wasSolved = false;

/** @param {string} address */
function goTo(address) {
  if (location.hash !== `#${address}`) history.pushState(null, "", `#${address}`);
  follow();
}

/** Shows what the address says. A scene's is its number, and with none the pupil goes on where they were. */
function follow() {
  const address = location.hash.slice(1);
  part("scene").hidden = address === "result";
  part("result").hidden = address !== "result";
  part("open-contents").setAttribute("aria-expanded", String(address === "contents"));
  if (address === "answers") return;
  // It was typed after the address of a scene. The browser has to finish going there first.
  if (address.endsWith("#answers")) return void setTimeout(() => location.replace("#answers"));
  if (address === "contents") return showContents();
  if (address === "result") return showResult();
  const place = [Number(address) - 1, progress.place].find((own) => own in scenes) ?? 0;
  history.replaceState(null, "", `#${place + 1}`);
  if (!recordedTutor || place !== progress.place) begin(place);
  showScene();
}

/** @param {Scene} scene */
function partWith(scene) {
  return recording.parts[recording.parts.findIndex((each) => each.scenes.includes(scene))];
}

/** @param {number} place */
function begin(place) {
  const { frame, codes } = scenes[place];
  const own = partWith(scenes[place]);
  progress.change(() => {
    progress.place = place;
    progress.steps[own.name] = own.scenes.indexOf(scenes[place]);
  });
  visits += 1;
  wasSolved = markOf([scenes[place]]) === "done";
  recordedTutor = new RecordedTutor(
    recording.frames[frame],
    (outcome, hint) => codes && progress.note(codes.long, outcome, hint),
    (step) => (step ? goTo(place + step < scenes.length ? String(place + step + 1) : "result") : begin(place)),
  );
}

function showScene() {
  if (!recordedTutor) return;
  const scene = scenes[progress.place];
  const scenery = recordedTutor.scenery(progress.place === 0);
  if (wasSolved && recordedTutor.frame === recordedTutor.trail[0]) scenery.text.push({ tone: "good", text: worded(words.solved_before) });
  part("not-kept").hidden = progress.isKept;
  part("place").textContent = recording.parts.length > 1 ? `${recording.parts.indexOf(partWith(scene)) + 1}/${recording.parts.length}` : "";
  stage.show({ ...scenery, scene: String(visits), title: worded(scene.title), animates: true });
}

/** @param {Scene[]} some */
function tally(some) {
  const marks = some.flatMap(({ codes }) => (codes ? [progress.marks[codes.long]] : []));
  return { exercises: marks.length, tried: marks.filter(Boolean).length, solved: marks.filter((mark) => mark?.solved).length };
}

/** @param {Scene[]} some */
function markOf(some) {
  const { exercises, tried, solved } = tally(some);
  return !tried ? "untouched" : solved === exercises ? "done" : exercises > 1 ? "begun" : "missed";
}

/**
 * @param {string} text
 * @param {Scene[]} some
 * @param {Scene} opened
 * @returns {MenuRow}
 */
function rowFor(text, some, opened) {
  const send = { address: String(scenes.indexOf(opened) + 1) };
  return { heading: null, mark: markOf(some), text: worded(text), about: [], is_chosen: opened === scenes[progress.place], send, options: [] };
}

/** The lesson that the pupil is in has a row for each step. Any other opens where they left it. */
function showContents() {
  progress.load();
  const rows = recording.parts.flatMap(({ name, chapter, scenes: own }, at) => {
    const { exercises, solved } = tally(own);
    const whole = rowFor(exercises > 1 ? `${name}\t${solved}/${exercises}` : name, own, own[progress.steps[name]] ?? own[0]);
    const heading = chapter && chapter !== recording.parts[at - 1]?.chapter ? worded(chapter) : null;
    if (own.length === 1 || !own.includes(scenes[progress.place])) return [{ ...whole, heading }];
    const steps = own.slice(0, -1).map((step) => ({ ...rowFor(step.title.slice(name.length).replace(/^\W+/, ""), [step], step), is_inner: true }));
    return [{ ...whole, heading, is_chosen: false }, ...steps];
  });
  const link = (/** @type {string} */ label, /** @type {string} */ address) => ({ label: worded(label), send: { address } });
  const controls = { back: link(words.back, String(progress.place + 1)), main: link(words.result, "result"), others: [link(words.print, "print")] };
  stage.show({ scene: "contents", title: worded(document.title), boards: [], text: [], prompt: [], list: { rows, has_preview: false }, controls, animates: false });
}

function showResult() {
  progress.load();
  const { exercises, solved } = tally(scenes);
  const controls = { back: { label: worded(words.back), send: { address: String(progress.place + 1) } }, others: [] };
  stage.show({ scene: "result", title: worded(words.result), boards: [], text: [], prompt: [], controls, animates: false });
  part("score").textContent = `${solved}/${exercises}`;
  nameField.value = progress.name;
  writeResult();
}

function writeResult() {
  resultField.value = progress.name.trim() ? progress.result() : "";
  part("result-note").textContent = "";
}

/** @param {() => Promise<string> | string} deed It returns what to say. */
async function handOver(deed) {
  if (!resultField.value) nameField.focus();
  part("result-note").textContent = resultField.value ? await deed() : words.name_is_needed;
}

async function copyResult() {
  resultField.select();
  try {
    await navigator.clipboard.writeText(resultField.value);
    return words.copied;
  } catch {
    // There is no clipboard object where a page is not served securely.
    return document.execCommand("copy") ? words.copied : words.copy_by_hand;
  }
}

function saveResult() {
  offerFile(`${progress.name.trim()}.txt`, `${resultField.value}\n`);
  return "";
}

nameField.addEventListener("input", () => {
  progress.change(() => (progress.name = nameField.value));
  writeResult();
});
window.addEventListener("popstate", follow);
window.addEventListener("storage", () => part("result").hidden || showResult());
part("open-contents").addEventListener("click", () => goTo(location.hash === "#contents" ? String(progress.place + 1) : "contents"));
part("copy").addEventListener("click", () => handOver(copyResult));
part("save").addEventListener("click", () => handOver(saveResult));
part("forget").addEventListener("click", () => {
  if (!window.confirm(words.ask_to_forget)) return;
  progress.forget();
  recordedTutor = undefined;
  goTo("1");
});

// The worksheet stays, unless all of this has worked.
follow();
part("app").hidden = false;
