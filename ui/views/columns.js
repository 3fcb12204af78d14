/** The columns of the table of functions. */

import { isDiff, placeOf, report } from "ui/data/report.js";
import { state } from "ui/data/state.js";
import { changeCell, costCell, countCell, fateBadge, packageDot, placeCell } from "ui/views/cells.js";
import { html } from "ui/views/elements.js";

/**
 * @typedef {object} Column
 * @property {string} key
 * @property {string} title
 * @property {string} kind
 * @property {(row: number) => number | string} order Numbers sort downwards, and text upwards.
 * @property {(row: number) => HTMLElement} cell
 */

/**
 * @param {string} key
 * @param {string} title
 * @param {(run: import("ui/data/report.js").Run, row: number) => number} read
 * @returns {Column}
 */
function changeColumn(key, title, read) {
	/** @type {(row: number) => number} */
	const change = (row) => read(report.runs[0], row) - read(report.runs[1], row);
	const cell = (/** @type {number} */ row) => changeCell(change(row), key === "calls-change");
	return { key, title, kind: "number", order: (row) => Math.abs(change(row)), cell };
}

/**
 * @param {"inclusive" | "self"} key
 * @param {string} title
 * @returns {Column[]}
 */
function costColumns(key, title) {
	const [run] = report.runs;
	const costs = run[key][state.metric];
	const margins = isDiff || state.metric !== report.metric ? [] : run[`${key}Margins`];
	/** @type {Column} */
	const column = {
		key,
		title,
		kind: "cost",
		order: (row) => costs[row],
		cell: (row) => costCell(costs[row], run.totals[state.metric], margins[row]),
	};
	return isDiff
		? [column, changeColumn(`${key}-change`, "Change", (run, row) => run[key][state.metric][row])]
		: [column];
}

/** @returns {Column[]} */
function callColumns() {
	/** @type {(run: import("ui/data/report.js").Run, row: number) => number} */
	const calls = (run, row) => run.calls[row] ?? 0;
	const order = (/** @type {number} */ row) => calls(report.runs[0], row);
	/** @type {Column} */
	const column = { key: "calls", title: "Calls", kind: "number", order, cell: (row) => countCell(order(row)) };

	if (!report.runs.every((run) => run.countsCalls)) return [];
	return isDiff ? [column, changeColumn("calls-change", "Change", calls)] : [column];
}

/** @returns {Column[]} */
export function currentColumns() {
	const { names, packages } = report.functions;
	/** @type {(row: number) => HTMLElement} */
	const nameCell = (row) =>
		html("td", { class: "name", title: names[row] }, [
			packageDot(packages[row]),
			fateBadge(row),
			html("span", {}, [names[row]]),
		]);

	return [
		...costColumns("inclusive", "Inclusive"),
		...costColumns("self", "Self"),
		...callColumns(),
		{ key: "name", title: "Function", kind: "name", order: (row) => names[row].toLowerCase(), cell: nameCell },
		{
			key: "place",
			title: "Location",
			kind: "place",
			order: (row) => placeOf(row),
			cell: (row) => placeCell(placeOf(row)),
		},
	];
}
