/* exported element, drawing, part, spans, plainly, worded, splitAt, passage, button, fill, offerFile */

/**
 * Text goes in as text, here and everywhere: nothing is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function drawing(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Words} text */
function spans(text) {
  return text.map((span) => ("words" in span ? span.words : element("b", "name", span.square)));
}

/** @param {Words} text */
function plainly(text) {
  return text.map((span) => ("words" in span ? span.words : span.square)).join("");
}

/**
 * @param {string} text
 * @returns {Words}
 */
function worded(text) {
  return [{ words: text }];
}

/**
 * @param {Words} text
 * @param {string} separator
 */
function splitAt(text, separator) {
  /** @type {Words[]} */
  const pieces = [[]];
  for (const span of text) {
    const [first, ...rest] = "words" in span ? span.words.split(separator).map(worded) : [[span]];
    pieces[pieces.length - 1].push(...first);
    pieces.push(...rest);
  }
  return pieces;
}

/**
 * Tabs make it a table.
 * @param {Passage} passage
 */
function passage({ tone, text }) {
  if (!plainly(text).includes("\t")) return element("p", tone, ...spans(text));
  const cells = (/** @type {Words} */ row) => splitAt(row, "\t").map((cell) => element("td", "", ...spans(cell)));
  return element("table", tone, ...splitAt(text, "\n").map((row) => element("tr", "", ...cells(row))));
}

/**
 * @param {string} className
 * @param {(Node | string)[]} label
 * @param {() => void} onPress
 */
function button(className, label, onPress) {
  const made = element("button", className, ...label);
  made.type = "button";
  made.addEventListener("click", onPress);
  return made;
}

/** @type {WeakMap<Element, string>} */
const filledWith = new WeakMap();

/**
 * Draws only what has changed, so that a search's news disturbs no finger and no screen reader.
 * @template Content
 * @param {Element} parent
 * @param {Content} content
 * @param {(content: Content) => (Node | string)[]} draw
 * @returns {boolean} Whether it has changed.
 */
function fill(parent, content, draw) {
  const json = JSON.stringify(content);
  if (filledWith.get(parent) === json) return false;
  filledWith.set(parent, json);
  parent.textContent = "";
  parent.append(...draw(content));
  return true;
}

/**
 * @param {string} name
 * @param {string} text
 */
function offerFile(name, text) {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
