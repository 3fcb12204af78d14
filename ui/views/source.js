/** A function's source, with the costs beside its lines. */

import { shortPlace } from "ui/data/names.js";
import { fateOf, placeOf, report } from "ui/data/report.js";
import { state, update } from "ui/data/state.js";
import { html } from "ui/kit/elements.js";
import { costCell } from "ui/views/cells.js";

const ABSENCES = {
	withheld: "The source was left out of this report.",
	cheap: "The source of the cheapest functions was left out, to keep the report small.",
	confined:
		"The file is not under a source root. Start in the application’s folder, or use --source-root FOLDER or --source-map OLD=NEW.",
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

/** @param {number} row */
function sourceOf(row) {
	/** @type {import("ui/data/report.js").Source} */
	const source = report.sources[row] ?? { costs: [], code: "cheap" };
	const { code: given, change } = (typeof source.code === "number" && report.sources[source.code]) || source;
	return { source, given, change };
}

/**
 * @param {string[]} lines
 * @returns {number} The indentation that they share.
 */
function marginOf(lines) {
	return lines.filter((text) => text.trim()).reduce((least, text) => Math.min(least, text.search(/\S/)), Infinity);
}

/**
 * A line and its neighbours, as a link to it. Changed source needs its warning, which only the full view has.
 * @param {import("ui/data/report.js").Site} site
 * @returns {HTMLElement | false}
 */
export function excerptAt({ row, line }) {
	const { given, change } = sourceOf(row);
	const near =
		Array.isArray(given) && !change
			? given.filter(([number, text]) => Math.abs(number - line) <= 1 && text.trim())
			: [];
	const margin = marginOf(near.map(([, text]) => text));
	const lines = near.map(([number, text]) =>
		html("span", { "aria-current": number === line && "true" }, [
			`${String(number).padStart(String(line + 1).length)}  ${text.slice(margin)}`,
		]),
	);
	const click = () => update({ selected: row, line });
	return near.some(([number]) => number === line) && html("button", { class: "excerpt code", click }, lines);
}

/**
 * @param {number} row
 * @returns {import("ui/kit/elements.js").Content[]}
 */
export function sourceSection(row) {
	if (!report.functions.lines[row] || !placeOf(row) || fateOf(row) === "removed") return [];

	const { source, given, change } = sourceOf(row);
	const code = new Map(Array.isArray(given) ? given : []);
	const costs = new Map(
		source.costs.map(([line, self, called, isBound]) => [
			line,
			{ self: self[state.metric], called: called[state.metric], isBound },
		]),
	);
	const costly = [...costs].filter(([, { self, called, isBound }]) => self || called || isBound).map(([line]) => line);
	const numbers = [...new Set([...code.keys(), ...costly])].sort((a, b) => a - b);
	const margin = marginOf([...code.values()]);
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
