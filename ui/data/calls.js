/** The timeline's calls, well nested, and who ran at each moment. A call goes by its place in the order of starts. */
import { links, nodesWithin } from "ui/data/call_paths.js";
import { report } from "ui/data/report.js";

/**
 * @typedef {[from: number, to: number]} Span
 * @typedef {{nodes: Int32Array, starts: Float64Array, ends: Float64Array}} Calls
 * @typedef {{nodes: number[], starts: number[], ends: number[]}} Turns
 *     The stretches in which one call was the innermost that the timeline has. They cover the run.
 */

export const runEnd = Math.max(report.timeline?.end ?? 0, 1);

/**
 * The first call is the root's. A file may claim anything, so a call ends with its caller at the latest, and as soon
 * as one starts that is not beneath it.
 * @param {number[]} given
 * @returns {{calls: Calls, turns: Turns}}
 */
function nest(given) {
	const count = 1 + given.length / 3;
	const [nodes, starts, ends] = [new Int32Array(count), new Float64Array(count), new Float64Array(count)];
	/** @type {Turns} */
	const turns = { nodes: [], starts: [], ends: [] };
	const open = [0];
	let now = 0;
	/** @type {(time: number) => number} */
	const runUntil = (time) => {
		const call = open[open.length - 1];
		const until = Math.min(time, ends[call]);
		if (until > now) {
			turns.nodes.push(nodes[call]);
			turns.starts.push(now);
			turns.ends.push(until);
			now = until;
		}
		return call;
	};

	ends[0] = runEnd;
	for (let call = 1; call < count; call++) {
		const node = given[3 * call - 3];
		const start = Math.min(starts[call - 1] + given[3 * call - 2], runEnd);
		[nodes[call], starts[call], ends[call]] = [node, start, Math.min(start + given[3 * call - 1], runEnd)];
		// The order cannot tell whose an empty call is.
		if (ends[call] === start) continue;

		let caller = runUntil(start);
		while (caller && (ends[caller] <= start || node <= nodes[caller] || node >= links.ends[nodes[caller]])) {
			ends[caller] = Math.min(ends[caller], start);
			open.pop();
			caller = runUntil(start);
		}
		ends[call] = Math.min(ends[call], ends[caller]);
		open.push(call);
	}
	for (; open.length; open.pop()) runUntil(runEnd);
	return { calls: { nodes, starts, ends }, turns };
}

export const { calls, turns } = nest(report.timeline?.calls ?? []);

const fiberRow = report.functions.names.indexOf("{fiber}");

/** By node. There, the timeline has a call anew each time that its fiber resumes. */
export const inFiber = nodesWithin((node) => report.tree.rows[node] === fiberRow);

/**
 * @param {number} count
 * @param {(index: number) => boolean} holds Once it does, it does for all that follow.
 * @returns {number} `count` if it never does.
 */
export function firstWhere(count, holds) {
	let [low, high] = [0, count];
	while (low < high) {
		const middle = (low + high) >> 1;
		if (holds(middle)) high = middle;
		else low = middle + 1;
	}
	return low;
}

/**
 * @param {number} time
 * @returns {number} The first turn that ends after it.
 */
export function firstTurnAfter(time) {
	return firstWhere(turns.nodes.length, (turn) => turns.ends[turn] > time);
}

/**
 * @param {Span} span
 * @param {(node: number, from: number, to: number) => void} visit Gets the part of each turn that lies within it.
 */
export function visitTurns([from, to], visit) {
	const { nodes, starts, ends } = turns;
	for (let i = firstTurnAfter(from); i < nodes.length && starts[i] < to; i++)
		visit(nodes[i], Math.max(starts[i], from), Math.min(ends[i], to));
}

/**
 * @param {string} text As the state has it.
 * @returns {Span} The whole run, unless it names a part of it.
 */
export function spanOf(text) {
	const [from, to] = (text.match(/^(\d+)-(\d+)$/) ?? []).slice(1).map((ns) => Number(ns) / report.metrics[0].factor);
	return from < Math.min(to, runEnd) ? [from, Math.min(to, runEnd)] : [0, runEnd];
}

/**
 * @param {Span} span
 * @returns {string} As the state has it.
 */
export function spanText([from, to]) {
	const ends = [Math.max(from, 0), Math.min(to, runEnd)].map((time) => Math.round(time * report.metrics[0].factor));
	return (from <= 0 && to >= runEnd) || ends[0] >= ends[1] ? "" : ends.join("-");
}
