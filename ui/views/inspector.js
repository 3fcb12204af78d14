/** The selected function: its costs, its callers, its callees and its source. */
import { figureText } from "ui/data/amounts.js";
import { edgesWith, fateOf, placeOf, report } from "ui/data/report.js";
import { state, update, watch } from "ui/data/state.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { countText } from "ui/kit/units.js";
import { costCell, countCell, fateBadge, functionLink, linkCell, ownLineLink } from "ui/views/cells.js";
import { overviewSections } from "ui/views/overview.js";
import { hottestLine, sourceSection } from "ui/views/source.js";

/** @import {Content} from "ui/kit/elements.js" */

const FIRST_CALLS = 6;

/**
 * @param {number} row
 * @returns {Content[]}
 */
function figuresOf(row) {
	const { metric } = state;
	/** @type {(title: string, value: string) => HTMLElement} */
	const figure = (title, value) => html("span", {}, [`${title} `, html("b", {}, [value])]);
	/** @type {(key: "self" | "inclusive") => string} */
	const cost = (key) =>
		figureText(
			report.runs.map((run) => run[key][metric][row]),
			metric,
		);
	const hottest = hottestLine(row);
	const own = ownLineLink(row);
	const calls = report.runs.map((each) => countText(each.calls[row] ?? 0)).reverse();

	return [
		figure("Inclusive", cost("inclusive")),
		figure("Self", cost("self")),
		report.runs.every((each) => each.countsCalls) && figure("Calls", calls.join(" → ")),
		!!own && html("span", {}, ["Your code: ", own]),
		hottest > 0 && functionLink(row, [`Hottest line: ${hottest}`], hottest),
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
	edges.sort((a, b) => Number(b.isBound) - Number(a.isBound) || b.inclusive[state.metric] - a.inclusive[state.metric]);
	/** @type {(edge: import("ui/data/report.js").Edge) => HTMLElement} */
	const lineOf = ({ caller, callee, line, calls, isBound, inclusive }) => {
		const link = functionLink(caller, [`line ${line}`], line);
		return html("tr", {}, [
			costCell(inclusive[state.metric], isBound, run),
			run.countsCalls && countCell(calls),
			incoming ? linkCell(caller, line) : linkCell(callee),
			html("td", { class: "line", title: placeOf(caller, line) }, [line > 0 && placeOf(caller) && link]),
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
		html("header", {}, [
			html("button", { class: "close", "aria-label": "Close", click: () => update({ selected: -1 }) }, ["×"]),
			html("h2", { tabindex: -1 }, [fateBadge(row), report.functions.names[row]]),
		]),
		html("p", { class: "faint" }, [placeOf(row)]),
		html("p", { class: "figures" }, figuresOf(row)),
		...callsSection(row, "callers"),
		...callsSection(row, "callees"),
		...sourceSection(row),
	];
}

export function start() {
	const pane = byId("inspector");
	const wholeRun = html("p", { id: "whole-run", class: "faint" }, ["This pane counts the whole run."]);

	watch(["range"], () => {
		wholeRun.hidden = !state.range;
	});
	watch(["selected", "line", "metric", "theme"], () => {
		const hadFocus = pane.contains(document.activeElement);
		fill(pane, [wholeRun, ...(state.selected < 0 ? overviewSections() : functionSections(state.selected))]);
		pane.scrollTop = 0;
		if (hadFocus) (pane.querySelector("h2") ?? pane.querySelector("button"))?.focus();
		if (state.line) pane.querySelector("#source [aria-current] td")?.scrollIntoView({ block: "center" });
	});
}
