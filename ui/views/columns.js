/** The columns of the table of functions. */

import { isNoise } from "ui/data/margins.js";
import { countedCosts } from "ui/data/range.js";
import { isDiff, locationOf, report } from "ui/data/report.js";
import { state } from "ui/data/state.js";
import { html } from "ui/kit/elements.js";
import { changeCell, costCell, countCell, fateBadge, nameSpans, packageDot, placeCell } from "ui/views/cells.js";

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
	const isCount = key === "calls-change";
	const values = (/** @type {number} */ row) => report.runs.map((run) => read(run, row));
	/** @type {(row: number) => number} */
	const order = (row) => {
		const [after, before] = values(row);
		// Noise sorts below every real change.
		return !isCount && isNoise([after, before]) ? -1 / Math.abs(after - before) : Math.abs(after - before);
	};
	return { key, title, kind: "number", order, cell: (row) => changeCell(values(row), isCount) };
}

/**
 * @param {HTMLElement} cell
 * @param {number | undefined} isEstimate
 * @returns {HTMLElement}
 */
function marked(cell, isEstimate) {
	if (isEstimate) {
		cell.prepend("~");
		cell.title = "An estimate for this range";
	}
	return cell;
}

/**
 * @param {"inclusive" | "self"} key
 * @param {string} title
 * @returns {Column[]}
 */
function costColumns(key, title) {
	const { run, estimated } = countedCosts();
	const costs = run[key][state.metric];
	/** @type {Column} */
	const column = {
		key,
		title,
		kind: "cost",
		order: (row) => costs[row],
		cell: (row) => marked(costCell(costs[row], false, run), estimated?.[key][row]),
	};
	return isDiff
		? [column, changeColumn(`${key}-change`, "Change", (run, row) => run[key][state.metric][row])]
		: [column];
}

/** @returns {Column[]} */
function callColumns() {
	/** @type {(run: import("ui/data/report.js").Run, row: number) => number} */
	const calls = (run, row) => run.calls[row] ?? 0;
	const { run: counted, estimated } = countedCosts();
	const order = (/** @type {number} */ row) => calls(counted, row);
	const cell = (/** @type {number} */ row) => marked(countCell(order(row)), estimated?.calls[row]);
	/** @type {Column} */
	const column = { key: "calls", title: "Calls", kind: "number", order, cell };

	if (!report.runs.every((run) => run.countsCalls)) return [];
	return isDiff ? [column, changeColumn("calls-change", "Change", calls)] : [column];
}

/** @returns {Column[]} */
export function currentColumns() {
	const { names, packages } = report.functions;
	/** @type {(row: number) => HTMLElement} */
	const nameCell = (row) =>
		html("td", { class: "name", title: names[row] }, [
			html("span", { class: "parts" }, [packageDot(packages[row]), fateBadge(row), ...nameSpans(row)]),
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
			order: locationOf,
			cell: placeCell,
		},
	];
}
