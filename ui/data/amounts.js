/** Numbers as text, written as the command line writes them. */
import { isNoise, marginText } from "ui/data/margins.js";
import { report } from "ui/data/report.js";

/** @type {Record<string, [number, string[]]>} */
const SCALES = { ns: [1000, ["ns", "µs", "ms", "s"]], bytes: [1024, ["B", "KB", "MB", "GB"]] };
const GROUPED = new Intl.NumberFormat("en-US");

/**
 * @param {number} count
 * @returns {string}
 */
export function countText(count) {
	return GROUPED.format(count);
}

/**
 * @param {number} cost
 * @param {number} metric
 * @returns {string}
 */
export function costText(cost, metric) {
	const { unit, factor } = report.metrics[metric];
	let value = cost * factor;
	if (unit === "count") return countText(value);

	const [step, names] = SCALES[unit];
	let scale = 0;
	for (; Math.abs(value) >= step && scale < names.length - 1; scale++) value /= step;
	const size = Math.abs(value);
	return `${value.toFixed(!scale || size >= 100 ? 0 : size >= 10 ? 1 : 2)} ${names[scale]}`;
}

/**
 * @param {number} part
 * @param {number} whole
 * @returns {string}
 */
export function shareText(part, whole) {
	return `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;
}

/**
 * @param {number} change
 * @param {string} text
 * @returns {string}
 */
export function signed(change, text) {
	return change > 0 ? `+${text}` : text;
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
export function figureText([cost, before], metric) {
	if (before !== undefined) return changeText(before, cost, metric);

	const share = `${shareText(cost, report.runs[0].totals[metric])} ${marginText(cost)}`;
	return `${costText(cost, metric)} (${share.trim()})`;
}
