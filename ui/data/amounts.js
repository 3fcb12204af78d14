/** Costs as text. */
import { isNoise, marginText } from "ui/data/margins.js";
import { report } from "ui/data/report.js";
import { amountText, shareText, signed } from "ui/kit/units.js";

/**
 * @param {number} cost
 * @param {number} metric
 * @returns {string}
 */
export function costText(cost, metric) {
	const { unit, factor } = report.metrics[metric];
	return amountText(cost * factor, unit);
}

/**
 * As in "2.00 ms → 3.00 ms (+50.0%)".
 * @param {number} before
 * @param {number} after
 * @param {number} metric
 * @returns {string}
 */
function changeText(before, after, metric) {
	const relative = before ? ` (${signed(after - before, shareText(after - before, before))})` : "";
	const doubt = metric === report.metric && isNoise([after, before]) ? ", within sampling error" : "";
	return `${costText(before, metric)} → ${costText(after, metric)}${relative}${doubt}`;
}

/**
 * As in "2.00 ms (5.0% ±1.2)", or in a diff as changeText().
 * @param {number[]} costs By run.
 * @param {number} metric
 * @returns {string}
 */
export function figureText([cost, before], metric, run = report.runs[0]) {
	if (before !== undefined) return changeText(before, cost, metric);

	const share = `${shareText(cost, run.totals[metric])} ${marginText(cost, run)}`;
	return `${costText(cost, metric)} (${share.trim()})`;
}
