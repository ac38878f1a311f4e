/* global words, App */

/** The tutor runs in `outflank web`, which wants the key that it has printed. */
function startInTheProgram() {
  let key = new URLSearchParams(location.search).get("key") ?? "";
  try {
    // Unlike a cookie, this is not sent to other ports.
    if (key) localStorage.setItem("key", key);
    else key = localStorage.getItem("key") ?? "";
  } catch {
    // With no storage, a reload needs the whole address again.
  }
  const tab = `tab/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  const headers = { "outflank-key": key };
  window.addEventListener("pagehide", () => fetch(tab, { method: "DELETE", headers, keepalive: true }).catch(() => {}));

  /** @param {Errand} errand */
  async function ask(errand) {
    const response = await fetch(tab, { method: "POST", headers, body: JSON.stringify(errand) }).catch(() => undefined);
    if (response?.ok) return response.json();
    /** @type {Record<number, string>} */
    const troubles = { 403: "key_is_wrong", 410: "gone", 413: "file_is_too_large" };
    throw new Error(troubles[response?.status ?? 0] ?? "program_has_stopped");
  }
  return new App({ ask, hurry() {}, pace: 40, aboutLinks: words.about_local_links });
}

startInTheProgram();
