/** A function's source, with the costs beside its lines. */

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
 * @param {number | null | undefined} cost
 * @returns {HTMLElement}
 */
function lineCostCell(cost) {
	return cost || cost === null ? costCell(cost) : html("td");
}

/**
 * @param {number} row
 * @returns {number} With the calls made there; 0 if none has a cost.
 */
export function hottestLine(row) {
	let [hottest, most] = [0, 0];
	for (const [line, self, called] of report.sources[row]?.costs ?? []) {
		const cost = self[state.metric] + (called[state.metric] ?? 0);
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

	const source = report.sources[row] ?? { costs: [], code: "cheap" };
	const given = typeof source.code === "number" ? report.sources[source.code]?.code : source.code;
	const code = new Map(Array.isArray(given) ? given : []);
	const costs = new Map(source.costs.map(([line, self, called]) => [line, [self[state.metric], called[state.metric]]]));
	const costly = [...costs.keys()].filter((line) => costs.get(line)?.some((cost) => cost !== 0));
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
				lineCostCell(costs.get(line)?.[0]),
				lineCostCell(costs.get(line)?.[1]),
				html("td", { class: "number faint" }, [String(line)]),
				html("td", { class: "code" }, [code.get(line)?.slice(margin) ?? ""]),
			],
		),
	);
	const titles = ["Self", "In calls", "Line", ""].map((title) => html("th", { class: "number" }, [title]));

	return [
		html("h3", {}, ["Source"]),
		typeof given === "string" && html("p", { class: "faint" }, [ABSENCES[given]]),
		lines.length > 0 &&
			html("div", { class: "wide", tabindex: 0 }, [
				html("table", { id: "source" }, [html("tr", {}, titles), ...lines]),
			]),
	];
}
