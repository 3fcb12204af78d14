/**
 * The costs that the table and the flame graph show: those of the whole run, or of the selected range.
 *
 * The tree knows how much each path cost, and the timeline when. A dropped call ran at some time in its caller's turns,
 * so it is spread evenly over them. Other metrics than time are shared out as each path's time is. A call that has lost
 * its path ran in those turns that are longer than their own path's cost.
 */
import { links, nodesWithin, selfCostsOf } from "ui/data/call_paths.js";
import { calls, inFiber, runEnd, spanOf, visitTurns } from "ui/data/calls.js";
import { report } from "ui/data/report.js";
import { state } from "ui/data/state.js";

/**
 * @import {Span} from "ui/data/calls.js"
 * @typedef {object} Counted
 * @property {import("ui/data/report.js").Run} run The first. In a range, it has only the current metric.
 * @property {number[][]} nodes Inclusive costs, by run and node.
 * @property {Record<"self" | "inclusive" | "calls", Uint8Array>} [estimated] By row.
 * @property {number} [guessedShare] Of the range's time, the part that was given to dropped calls by estimate.
 */

const { rows } = report.tree;
const { parents, ends } = links;
const shortenedRow = report.functions.names.indexOf("{shortened}");
const isShortened = nodesWithin((node) => rows[node] === shortenedRow);

/** @type {{key: string, counted: Counted} | undefined} */
let last;
/** @type {ReturnType<typeof findDropped> | undefined} */
let dropped;

/**
 * @param {Span} span
 * @returns {Float64Array} By node, the time of its turns.
 */
function turnTimes(span) {
	const times = new Float64Array(rows.length);
	visitTurns(span, (node, from, to) => {
		times[node] += to - from;
	});
	return times;
}

/**
 * @param {Span} span
 * @returns {Float64Array} By node, how many of the timeline's calls ran in it.
 */
function keptCalls([from, to]) {
	const counts = new Float64Array(rows.length);
	for (let call = 0; call < calls.nodes.length && (calls.starts[call] < to || to === runEnd); call++)
		if (calls.ends[call] > from || calls.starts[call] >= from) counts[calls.nodes[call]]++;
	return counts;
}

/**
 * @returns {Record<"turns" | "times" | "beneath" | "counts", Float64Array>} By node: the time of its turns, the time
 *     and the number of its dropped calls, and the time of its children's.
 */
function findDropped() {
	const turns = turnTimes([0, runEnd]);
	const hasDropped = report.timeline?.leastDurations.some(Boolean);
	const known = turns.slice();
	const kept = keptCalls([0, runEnd]);
	const [times, beneath, counts] = [0, 0, 0].map(() => new Float64Array(rows.length));

	for (let node = rows.length - 1; node > 0; node--) {
		counts[node] = Math.max(report.tree.calls[node] - kept[node], 0);
		// Where no call is missing, a difference is only rounding.
		if (counts[node] || (hasDropped && (inFiber[node] || !report.runs[0].countsCalls)))
			times[node] = Math.max(report.tree.inclusive[0][0][node] - known[node], 0);
		known[parents[node]] += known[node];
		beneath[parents[node]] += isShortened[node] ? 0 : times[node];
	}
	return { turns, times, beneath, counts };
}

/**
 * @param {Float64Array} within By node, the time of its turns in the range.
 * @param {ReturnType<typeof findDropped>} whole
 * @returns {number} The part of "{shortened}" that falls in the range.
 */
function shortenedPart(within, { turns, times, beneath }) {
	const selfTimes = selfCostsOf(report.tree.inclusive[0][0]);
	let [part, all] = [0, 0];

	for (let node = 0; node < rows.length; node++) {
		const excess = turns[node] && Math.max(turns[node] + times[node] - selfTimes[node] - beneath[node], 0);
		all += excess;
		part += excess && (excess * within[node]) / turns[node];
	}
	return all && part / all;
}

/**
 * @param {Span} span
 * @param {number} metric
 * @returns {Counted}
 */
function countRange(span, metric) {
	dropped ??= findDropped();
	const [whole] = report.runs;
	const within = turnTimes(span);
	const kept = keptCalls(span);
	const selfCosts = selfCostsOf(report.tree.inclusive[0][metric]);
	/** By node, the part of its self cost, and of its dropped callees, that falls in the range. */
	const parts = new Float64Array(rows.length);
	const nodes = rows.map(() => 0);
	const [self, inclusive, counts, openUntil] = [0, 0, 0, 0].map(() => whole.calls.map(() => 0));
	const flags = () => new Uint8Array(self.length);
	const estimated = { self: flags(), inclusive: flags(), calls: flags() };
	const pathless = shortenedRow < 0 ? 0 : shortenedPart(within, dropped);
	let guessed = 0;

	for (let node = 0; node < rows.length; node++) {
		const row = rows[node];
		const above = isShortened[node] ? pathless : node ? parts[parents[node]] : 0;
		const pool = dropped.turns[node] + dropped.times[node];
		parts[node] = pool ? (within[node] + above * dropped.times[node]) / pool : kept[node] ? 1 : above;
		nodes[node] = Math.round(selfCosts[node] * parts[node]);
		self[row] += nodes[node];
		counts[row] += Math.min(kept[node], report.tree.calls[node] || kept[node]) + above * dropped.counts[node];

		const isSplit = parts[node] > 0 && parts[node] < 1;
		const isGuess = above > 0 && above < 1;
		if ((isGuess && dropped.counts[node]) || (inFiber[node] && kept[node] > 1)) estimated.calls[row] = 1;
		if (isGuess && dropped.times[node]) estimated.inclusive[row] = estimated.self[row] = 1;
		if (isSplit && (metric || dropped.beneath[node])) estimated.self[row] = 1;
		if (isGuess && isShortened[node] && !isShortened[parents[node]]) guessed += above * dropped.times[node];
		if (isSplit && pool && !isShortened[node]) guessed += (within[node] * dropped.beneath[node]) / pool;
	}
	for (let node = rows.length - 1; node > 0; node--) nodes[parents[node]] += nodes[node];
	for (let node = 0; node < rows.length; node++) {
		const row = rows[node];
		// A call within another of the same function is counted already.
		if (node < openUntil[row]) continue;
		openUntil[row] = ends[node];
		inclusive[row] += nodes[node];
		if (metric && nodes[node] && nodes[node] < report.tree.inclusive[0][metric][node]) estimated.inclusive[row] = 1;
	}

	const run = {
		...whole,
		samples: (whole.samples * (span[1] - span[0])) / runEnd,
		totals: whole.totals.with(metric, nodes[0]),
		self: whole.self.with(metric, self),
		inclusive: whole.inclusive.with(metric, inclusive),
		calls: counts.map((count, row) => (count >= 0.5 || inclusive[row] ? Math.max(Math.round(count), 1) : null)),
	};
	return { run, nodes: [nodes], estimated, guessedShare: guessed / (span[1] - span[0]) };
}

/** @returns {Counted} In the current metric. */
export function countedCosts() {
	const { range, metric } = state;
	const key = `${metric} ${range}`;

	if (!range) return { run: report.runs[0], nodes: report.tree.inclusive.map((costs) => costs[metric]) };
	if (last?.key !== key) last = { key, counted: countRange(spanOf(range), metric) };
	return last.counted;
}
