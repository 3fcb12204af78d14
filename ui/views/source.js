/** A function's source, with the costs beside its lines. */

import { shortPlace } from "ui/data/names.js";
import { fateOf, placeOf, report } from "ui/data/report.js";
import { state } from "ui/data/state.js";
import { costCell } from "ui/views/cells.js";
import { html } from "ui/views/elements.js";

const ABSENCES = {
	withheld: "The source was left out of this report.",
	cheap: "The source of the cheapest functions was left out, to keep the report small.",
	unreadable: "The file could not be read when the report was made. Use --source-map OLD=NEW to say where it is.",
};

/**
 * @param {number} cost
 * @returns {HTMLElement}
 */
function lineCostCell(cost = 0, isBound = false) {
	return cost || isBound ? costCell(cost, isBound) : html("td");
}

/**
 * @param {number} row
 * @returns {number} With the calls made there; 0 if none has a cost.
 */
export function hottestLine(row) {
	let [hottest, most] = [0, 0];
	for (const [line, self, called] of report.sources[row]?.costs ?? []) {
		const cost = self[state.metric] + called[state.metric];
		if (cost > most) [hottest, most] = [line, cost];
	}
	return hottest;
}

/**
 * @param {number} row
 * @returns {import("ui/views/elements.js").Content[]}
 */
export function sourceSection(row) {
	if (!report.functions.lines[row] || !placeOf(row) || fateOf(row) === "removed") return [];

	/** @type {import("ui/data/report.js").Source} */
	const source = report.sources[row] ?? { costs: [], code: "cheap" };
	const { code: given, change } = (typeof source.code === "number" && report.sources[source.code]) || source;
	const code = new Map(Array.isArray(given) ? given : []);
	const costs = new Map(
		source.costs.map(([line, self, called, isBound]) => [
			line,
			{ self: self[state.metric], called: called[state.metric], isBound },
		]),
	);
	const costly = [...costs].filter(([, { self, called, isBound }]) => self || called || isBound).map(([line]) => line);
	const numbers = [...new Set([...code.keys(), ...costly])].sort((a, b) => a - b);
	const margins = [...code.values()].filter((text) => text.trim()).map((text) => text.search(/\S/));
	const margin = margins.reduce((least, next) => Math.min(least, next), Infinity);
	const marked = state.line || hottestLine(row);
	const lines = numbers.map((line, i) =>
		html(
			"tr",
			{
				class: i > 0 && numbers[i - 1] < line - 1 && "gap",
				"data-line": line,
				"aria-current": line === marked && "true",
			},
			[
				lineCostCell(costs.get(line)?.self),
				lineCostCell(costs.get(line)?.called, costs.get(line)?.isBound),
				html("td", { class: "number faint" }, [String(line)]),
				html("td", { class: "code" }, [code.get(line)?.slice(margin) ?? ""]),
			],
		),
	);
	const titles = ["Self", "In calls", "Line", ""].map((title) => html("th", { class: "number" }, [title]));

	return [
		html("h3", {}, ["Source"]),
		!!change && html("p", { class: "caveat" }, [`${shortPlace(placeOf(row, 0))} ${change}.`]),
		typeof given === "string" && html("p", { class: "faint" }, [ABSENCES[given]]),
		lines.length > 0 &&
			html("div", { class: "wide", tabindex: 0 }, [
				html("table", { id: "source" }, [html("tr", {}, titles), ...lines]),
			]),
	];
}
