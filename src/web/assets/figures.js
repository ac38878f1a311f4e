/* global words, element, drawing, part, plainly, passage, fill, Board */
/* exported Figures */

/** The largest lead fills the graph, as long as it is between these. */
const GRAPH_DISCS = { least: 12, most: 40 };

/** @param {LineChart} chart */
function lineChart({ points }) {
  const values = points.map(([, value]) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const placed = values.map((value, at) => [38 + (280 * at) / (values.length - 1), 92 - (84 * (value - least)) / (most - least || 1)]);
  const labels = [drawing("text", { y: 12 }, String(most)), drawing("text", { y: 96 }, String(least))];
  return drawing("svg", { viewBox: "0 0 320 100" }, ...labels, drawing("polyline", { points: placed.join(" ") }));
}

/** @param {BarChart} chart */
function barChart({ bars }) {
  return bars.flatMap(({ label, part: value, whole }) => {
    const bar = Object.assign(element("progress", ""), { max: whole, value });
    bar.setAttribute("aria-hidden", "true");
    return [passage({ tone: "plain", text: label }), bar];
  });
}

/** What only a live tutor shows: a round's pips, a graph, a tree, a comparison and charts. */
class Figures {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.comparison = element("div", "comparison");
    this.tree = element("div", "tree");
    this.charts = element("div", "");
    part("figures").append(this.tree, this.comparison, this.charts);

    /** @type {Graph | null} */
    this.graph = null;
    this.bars = drawing("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
    this.caption = element("small", "");
    // The slider is for the keyboard and for screen readers.
    this.slider = Object.assign(element("input", ""), { type: "range" });
    this.slider.setAttribute("aria-label", words.graph);
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    for (const kind of /** @type {const} */ (["pointerdown", "pointermove"])) {
      this.bars.addEventListener(kind, (event) => event.buttons && this.scrub(event.clientX));
    }
    // The graph may move from under the pointer, as the buttons below it change.
    this.bars.addEventListener("pointerdown", (event) => this.bars.setPointerCapture(event.pointerId));
    part("graph").className = "graph";
    part("graph").append(this.slider, this.bars, this.caption);
    part("graph").hidden = true;
  }

  /** @param {number} x */
  scrub(x) {
    const { left, width } = this.bars.getBoundingClientRect();
    this.goTo(Math.floor(((x - left) / width) * (this.graph?.points.length ?? 0)));
  }

  /** @param {number} at */
  goTo(at) {
    if (!this.graph?.points[at] || at === this.graph.at) return;
    this.graph.at = at;
    this.stage.send(this.graph.points[at].send);
  }

  /** @param {TutorScreen} screen */
  show({ pips, clock, comparison, tree, charts, graph, controls }) {
    part("pips").hidden = pips.length === 0;
    fill(part("pips"), pips, () => pips.map((pip) => element("span", pip)));
    part("pips").setAttribute("aria-label", pips.map((pip) => words[pip === "clean" ? "done" : pip] ?? "").join(" ").trim() || String(pips.length));
    fill(part("clock"), clock, () => [plainly(clock ?? [])]);
    part("scene").classList.toggle("has-graph", graph !== null);
    part("scene").classList.toggle("has-tools", Boolean(controls.tools?.length));
    this.drawGraph(graph);
    fill(this.tree, tree, () => tree.map((row) => this.branch(row)));
    fill(this.comparison, comparison, () =>
      comparison.map((picture) => {
        const board = new Board(() => {});
        board.show(picture, true, false);
        return board.figure;
      }),
    );
    fill(this.charts, charts, () =>
      charts.map((chart) => {
        const [{ title }, drawn] = "line" in chart ? [chart.line, [lineChart(chart.line)]] : [chart.bars, barChart(chart.bars)];
        return element("section", "chart", element("h2", "", plainly(title)), ...drawn);
      }),
    );
  }

  /** @param {TreeRow} row */
  branch({ depth, number, moves }) {
    const numbered = moves.flatMap((move, at) => [at === 0 || (number + at) % 10 === 0 ? ` ${number + at}.` : "", this.stage.button("", move)]);
    const row = element("div", "", ...numbered);
    row.style.setProperty("--depth", String(Math.min(depth, 4)));
    return row;
  }

  /** @param {Graph | null} graph */
  drawGraph(graph) {
    this.graph = graph;
    part("graph").hidden = !graph;
    if (!graph) return;
    const { caption, points, at } = graph;
    this.caption.textContent = plainly(caption);
    Object.assign(this.slider, { max: points.length - 1, value: at ?? 0 });
    this.slider.setAttribute("aria-valuetext", plainly(points[at ?? 0]?.label ?? caption));
    const reach = Math.min(GRAPH_DISCS.most, Math.max(GRAPH_DISCS.least, ...points.map(({ discs }) => Math.abs(discs))));
    this.bars.setAttribute("viewBox", `0 ${-reach} ${points.length} ${2 * reach}`);
    fill(this.bars, graph, () => {
      const bars = points.map(({ discs, is_exact, grade }, place) => {
        const least = reach / (grade === "unremarkable" ? 30 : 6);
        const height = Math.max(least, Math.abs(discs));
        return drawing("rect", { class: `${grade} ${is_exact ? "" : "estimated"}`, x: place + 0.1, width: 0.8, y: discs > 0 ? -height : 0, height });
      });
      const here = at === null ? [] : [drawing("rect", { class: "here", x: at, width: 1, y: -reach, height: 2 * reach })];
      return [...here, ...bars];
    });
  }
}
