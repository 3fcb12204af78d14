/** The error of sampled costs. */
import { report } from "ui/data/report.js";
import { state } from "ui/data/state.js";

/** Standard errors for 95%. */
const CONFIDENCE = 1.96;

/**
 * Agresti and Coull's interval, as `top` has it.
 * @param {number} cost
 * @param {import("ui/data/report.js").Run} run
 * @returns {number} As a share of the total; 0 if the cost was not sampled.
 */
function marginOf(cost, { samples, totals }) {
	if (!samples || state.metric !== report.metric) return 0;

	const count = samples + CONFIDENCE ** 2;
	const centre = (Math.min(cost / totals[state.metric], 1) * samples + CONFIDENCE ** 2 / 2) / count;
	return CONFIDENCE * Math.sqrt((centre * (1 - centre)) / count);
}

/**
 * @param {number} cost
 * @returns {string} In percentage points; empty if the cost was not sampled.
 */
export function marginText(cost, run = report.runs[0]) {
	const margin = marginOf(cost, run);
	return margin ? `±${(100 * margin).toFixed(1)}` : "";
}

/**
 * Whether sampling alone can explain the difference.
 * @param {number[]} costs By run.
 * @returns {boolean}
 */
export function isNoise(costs) {
	const errors = report.runs.map((run, i) => marginOf(costs[i], run) * run.totals[state.metric]);
	return Math.abs(costs[0] - costs[1]) < Math.hypot(...errors);
}
