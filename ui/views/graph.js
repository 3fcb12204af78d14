/** The call graph, drawn where Graphviz put its boxes and arrows. */
import { costText } from "ui/data/amounts.js";
import { shorterName, shortName } from "ui/data/names.js";
import { isDiff, report } from "ui/data/report.js";
import { currentMatches } from "ui/data/search.js";
import { state, update, watch } from "ui/data/state.js";
import { byId, fill, html, svg } from "ui/kit/elements.js";
import { shareText } from "ui/kit/units.js";
import { changeColour, heatColour, isDark, matchColour } from "ui/views/colours.js";

const POINTS_PER_INCH = 72;
const MARGIN_POINTS = 12;
const LONGEST_NAME = 26;
/** Below this scale the names cannot be read, so the graph scrolls instead. */
const LEAST_SCALE = 0.85;
const NO_GRAPH = {
	missing:
		"The call graph needs Graphviz. Install it (apt install graphviz, or brew install graphviz) and make the report again.",
	failed: "Graphviz’s dot failed to lay out this graph.",
};

/**
 * @param {number[]} fields Its row, its centre and its size.
 * @param {number} height
 * @returns {SVGElement}
 */
function drawBox([row, ...inches], height) {
	const [x, y, width, tall] = inches.map((value) => value * POINTS_PER_INCH);
	const [inclusive, before] = report.runs.map((run) => run.inclusive[state.metric][row]);
	const [run] = report.runs;
	const total = run.totals[state.metric];
	const name = shortName(row).length > LONGEST_NAME ? shorterName(row) : shortName(row);
	const colour = isDiff
		? changeColour(before, inclusive, isDark())
		: heatColour(run.self[state.metric][row] / (total || 1), isDark());
	const select = () => update({ selected: row });
	const keydown = (/** @type {Event} */ event) => event instanceof KeyboardEvent && event.key === "Enter" && select();
	const transform = `translate(${x} ${height - y})`;

	return svg("g", { class: "box", "data-row": row, transform, tabindex: 0, role: "button", click: select, keydown }, [
		svg("title", {}, [report.functions.names[row]]),
		svg("rect", {
			x: -width / 2,
			y: -tall / 2,
			width,
			height: tall,
			rx: 4,
			fill: currentMatches()?.[row] ? matchColour(isDark()) : colour,
		}),
		svg("text", { y: -3 }, [name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name]),
		svg("text", { y: 12, class: "small" }, [
			`${costText(inclusive, state.metric)} (${shareText(inclusive, total)}), self ${shareText(run.self[state.metric][row], total)}`,
		]),
	]);
}

/**
 * @param {number[]} fields Its ends, the number of its points, the points, its label and the place for that.
 * @param {number} height
 * @returns {SVGElement}
 */
function drawArrow([caller, callee, count, ...rest], height) {
	/** @type {(index: number) => [number, number]} */
	const point = (index) => [rest[index] * POINTS_PER_INCH, height - rest[index + 1] * POINTS_PER_INCH];
	const [first, ...others] = Array.from({ length: count }, (_, i) => point(2 * i));
	const [x, y] = point(2 * count + 1);
	const { arrows } = report.graphs[state.metric];
	const [, , cost = 0, isBound, isRecursive] = arrows.find(([from, to]) => from === caller && to === callee) ?? [];
	const total = report.runs[0].totals[state.metric];
	const label = isBound && !cost ? "unknown" : (isBound ? "≥ " : "") + shareText(cost, total);

	return svg("g", { class: "arrow" }, [
		svg("path", {
			d: `M${first}C${others.join(" ")}`,
			"stroke-width": 1 + (2.5 * cost) / (total || 1),
			"marker-end": "url(#head)",
			"stroke-dasharray": !!isRecursive && "4 3",
		}),
		svg("text", { x: x + 6, y: y + 3, class: "small" }, [label]),
	]);
}

/**
 * @param {string[]} layout
 * @returns {SVGElement}
 */
function drawGraph(layout) {
	/** @type {(kind: string) => number[][]} */
	const records = (kind) =>
		layout.filter((line) => line.startsWith(`${kind} `)).map((line) => line.split(" ").slice(1).map(Number));
	const [, width, height] = records("graph")[0].map((inches) => inches * POINTS_PER_INCH);
	const outer = [width, height].map((size) => size + 2 * MARGIN_POINTS);
	const head = {
		id: "head",
		markerUnits: "userSpaceOnUse",
		markerWidth: 8,
		markerHeight: 10,
		refX: 7,
		refY: 5,
		orient: "auto",
	};
	const graph = svg("svg", { viewBox: `${-MARGIN_POINTS} ${-MARGIN_POINTS} ${outer.join(" ")}` }, [
		svg("marker", head, [svg("path", { d: "M0 0L8 5L0 10z" })]),
		...records("edge").map((fields) => drawArrow(fields, height)),
		...records("node").map((fields) => drawBox(fields, height)),
	]);
	graph.style.width = `clamp(${outer[0] * LEAST_SCALE}px, 100%, ${outer[0] * 1.15}px)`;
	return graph;
}

export function start() {
	const pane = byId("graph-pane");
	watch(["view", "metric", "theme", "search"], () => {
		const { layout } = report.graphs[state.metric];
		if (state.view !== "graph") return;
		fill(pane, [typeof layout === "string" ? html("p", { class: "empty" }, [NO_GRAPH[layout]]) : drawGraph(layout)]);
		pane.querySelector('[data-row="0"]')?.scrollIntoView({ block: "nearest", inline: "center" });
	});
	watch(["view", "metric", "theme", "search", "selected"], () => {
		for (const box of pane.querySelectorAll(".box")) {
			box.ariaCurrent = Number(box.getAttribute("data-row")) === state.selected ? "true" : null;
		}
	});
}
