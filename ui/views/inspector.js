/** The selected function: its costs, its callers, its callees and its source. */
import { changeText, costText, countText, shareText } from "ui/data/amounts.js";
import { edgesWith, fateOf, isDiff, placeOf, report } from "ui/data/report.js";
import { state, update, watch } from "ui/data/state.js";
import { costCell, countCell, fateBadge, functionLink, packageDot, placeCell } from "ui/views/cells.js";
import { byId, fill, html } from "ui/views/elements.js";
import { overviewSections } from "ui/views/overview.js";
import { sourceSection } from "ui/views/source.js";

/** @import {Content} from "ui/views/elements.js" */

const FIRST_CALLS = 6;

/**
 * @param {number} row
 * @returns {Content[]}
 */
function figuresOf(row) {
	const [run, before] = report.runs;
	const { metric } = state;
	/** @type {(title: string, value: string) => HTMLElement} */
	const figure = (title, value) => html("span", {}, [`${title} `, html("b", {}, [value])]);
	/** @type {(key: "self" | "inclusive") => string} */
	const cost = (key) =>
		isDiff
			? changeText(before[key][metric][row], run[key][metric][row], metric)
			: `${costText(run[key][metric][row], metric)} (${shareText(run[key][metric][row], run.totals[metric])})`;
	const calls = report.runs.map((each) => countText(each.calls[row] ?? 0)).reverse();

	return [
		figure("Inclusive", cost("inclusive")),
		figure("Self", cost("self")),
		report.runs.every((each) => each.countsCalls) && figure("Calls", calls.join(" → ")),
	];
}

/**
 * A removed function has those of the first profile.
 * @param {number} row
 * @param {"callers" | "callees"} kind
 * @returns {Content[]}
 */
function callsSection(row, kind) {
	const run = report.runs[Number(fateOf(row) === "removed")];
	const incoming = kind === "callers";
	const edges = edgesWith(run, incoming ? "callee" : "caller", row);
	edges.sort((a, b) => b.inclusive[state.metric] - a.inclusive[state.metric]);
	/** @type {(edge: import("ui/data/report.js").Edge) => HTMLElement} */
	const lineOf = ({ caller, callee, line, calls, inclusive }) => {
		const other = incoming ? caller : callee;
		return html("tr", {}, [
			costCell(inclusive[state.metric], run.totals[state.metric]),
			run.countsCalls && countCell(calls),
			html("td", { class: "name" }, [packageDot(report.functions.packages[other]), functionLink(other)]),
			placeCell(incoming ? placeOf(caller, line) : line ? `line ${line}` : ""),
		]);
	};
	const table = html("table", { id: kind }, edges.slice(0, FIRST_CALLS).map(lineOf));
	const showAll = () => {
		fill(table, edges.map(lineOf));
		table.rows[FIRST_CALLS].querySelector("button")?.focus();
		more.remove();
	};
	const more = html("button", { class: "link rest", click: showAll }, [`Show all ${countText(edges.length)}`]);

	return edges.length
		? [html("h3", {}, [incoming ? "Callers" : "Callees"]), table, edges.length > FIRST_CALLS && more]
		: [];
}

/**
 * @param {number} row
 * @returns {Content[]}
 */
function functionSections(row) {
	return [
		html("button", { class: "close", "aria-label": "Close", click: () => update({ selected: -1 }) }, ["×"]),
		html("h2", { tabindex: -1 }, [fateBadge(row), report.functions.names[row]]),
		html("p", { class: "faint" }, [placeOf(row)]),
		html("p", { class: "figures" }, figuresOf(row)),
		...callsSection(row, "callers"),
		...callsSection(row, "callees"),
		...sourceSection(row),
	];
}

export function start() {
	const pane = byId("inspector");
	watch(["selected", "metric", "theme"], () => {
		const hadFocus = pane.contains(document.activeElement);
		fill(pane, state.selected < 0 ? overviewSections() : functionSections(state.selected));
		pane.scrollTop = 0;
		if (hadFocus) (pane.querySelector("h2") ?? pane.querySelector("button"))?.focus();
	});
}
