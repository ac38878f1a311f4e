/* global FILES, wasm_bindgen, RowStore */
/* exported packedFile, wantsAPause */

/** Work that ends within this is shown together with the tap that asked for it. */
const PATIENCE_MILLISECONDS = 15;
const BELL_MILLISECONDS = 15;
const ENGINE = ["evaluation", "popularity"];

const store = new RowStore();
/** @type {Map<string, ArrayBuffer>} The large files that have come, and that the tutor has not taken. */
const arrived = new Map();
/** @type {Set<string>} */
const taken = new Set();
/** The large file that is on its way. */
let coming = { name: "", stopper: new AbortController() };
/** Whether the tutor has been paused before it comes to need the engine's weights. */
let awaitsTheEngine = false;
/** The request that is being answered. */
let turn = { bell: "", isATap: false, began: 0, bellHeard: 0, isWanted: false };

/**
 * @param {string} file
 * @param {AbortSignal} [signal]
 */
async function fetched(file, signal) {
  const response = await fetch(file, { signal });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

/**
 * @param {string} address
 * @returns {ArrayBuffer} It waits, since the tutor is in the middle of a call.
 */
function fetchedNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status}`);
  return request.response;
}

/**
 * The tutor calls this when it first needs a large file.
 * @param {string} name
 */
function packedFile(name) {
  if (coming.name === name) coming.stopper.abort();
  const bytes = arrived.get(name) ?? fetchedNow(FILES.bulk[name]);
  arrived.delete(name);
  taken.add(name);
  return new Uint8Array(bytes);
}

/**
 * The tutor calls this as it searches.
 * @param {boolean} hasNews
 */
function wantsAPause(hasNews) {
  const now = performance.now();
  // A verdict needs no weights, so it is shown before they are waited for.
  if (hasNews && turn.isATap && !ENGINE.every((name) => taken.has(name))) {
    awaitsTheEngine = true;
    return true;
  }
  if ((hasNews || turn.isATap) && now - turn.began > PATIENCE_MILLISECONDS) return true;
  if (!turn.isWanted && now - turn.bellHeard > BELL_MILLISECONDS) {
    try {
      fetchedNow(turn.bell);
    } catch {
      turn.isWanted = true;
    }
    turn.bellHeard = performance.now();
  }
  return turn.isWanted;
}

/** @param {string[]} names */
async function fetchInTurn(names) {
  for (const name of names) {
    if (taken.has(name) || arrived.has(name)) continue;
    coming = { name, stopper: new AbortController() };
    // A file that does not come now is asked for again when it is needed.
    const bytes = await fetched(FILES.bulk[name], coming.stopper.signal).then((response) => response.arrayBuffer()).catch(() => undefined);
    if (bytes && !taken.has(name)) arrived.set(name, bytes);
  }
}

async function start() {
  const { body } = await fetched(FILES.tutor);
  const module = await new Response(body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const engine = fetchInTurn(ENGINE);
  const rest = engine.then(() => fetchInTurn(Object.keys(FILES.bulk))).then(() => postMessage("loaded"));
  await wasm_bindgen({ module_or_path: module });
  return { tutor: new wasm_bindgen.SiteTutor(crypto.getRandomValues(new Uint32Array(1))[0]), engine, rest };
}

const started = start();

/** @param {{errand: unknown, bell: string, isCached: boolean}} request */
async function answer({ errand, bell, isCached }) {
  const { tutor, engine, rest } = await started;
  // Not every browser lets a request that waits reach the offline copy.
  if (isCached) await rest;
  const isATap = errand !== "refresh";
  if (awaitsTheEngine) await engine;
  awaitsTheEngine = false;
  if (isATap) tutor.take_in(JSON.stringify(await store.read()));
  tutor.set_clock(Date.now() / 1000, -60 * new Date().getTimezoneOffset());
  tutor.obey(JSON.stringify(errand));
  turn = { bell, isATap, began: performance.now(), bellHeard: performance.now(), isWanted: false };
  // After a tap, short tasks that follow one another make one screen.
  while (tutor.work()) {
    if (!isATap || awaitsTheEngine || wantsAPause(false)) break;
  }
  const screen = tutor.screen();
  const rows = JSON.parse(tutor.take_out());
  if (rows.length || isATap) await store.write(rows);
  return { screen, isKept: store.isKept, hasStored: rows.length > 0 };
}

/** A tutor that has thrown is left in the middle of a call, so it is not used again. */
let hasFailed = false;

onmessage = async ({ data }) => {
  try {
    postMessage(hasFailed ? {} : await answer(data));
  } catch (error) {
    console.error(error);
    hasFailed = true;
    postMessage({});
  }
};
