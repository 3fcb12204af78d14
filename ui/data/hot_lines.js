/** The lines on which samples fell. */
import { edgesWith, report } from "ui/data/report.js";

/**
 * A line's cost is its own and that of the built-ins that it calls, unless they call back.
 * @param {number} metric
 * @returns {{row: number, line: number, cost: number}[]} Costliest first; empty unless the profile was sampled.
 */
export function hotLines(metric) {
	const [run] = report.runs;
	const { packages } = report.functions;
	/** @type {Map<string, {row: number, line: number, cost: number}>} */
	const lines = new Map();
	/** @type {(row: number, line: number, cost: number) => void} */
	const add = (row, line, cost) => {
		const key = `${row}:${line}`;
		if (line && cost && packages[row] !== 1) lines.set(key, { row, line, cost: cost + (lines.get(key)?.cost ?? 0) });
	};

	for (const [row, self] of run.samples ? run.self[metric].entries() : []) {
		for (const [line, costs] of report.sources[row]?.costs ?? []) add(row, line, costs[metric]);
		if (packages[row] !== 1 || self !== run.inclusive[metric][row]) continue;
		for (const { caller, line, inclusive } of edgesWith(run, "callee", row)) add(caller, line, inclusive[metric]);
	}
	return [...lines.values()].sort((a, b) => b.cost - a.cost);
}
