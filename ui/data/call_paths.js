/** The frames of the flame graph, either way up. A frame's children are made when it is wide enough to need them. */
import { report } from "ui/data/report.js";

/**
 * @typedef {object} Frame
 * @property {number} row
 * @property {number} depth
 * @property {Frame | null} parent
 * @property {number[]} costs By run.
 * @property {Frame[]} children
 * @property {number} leastChild `children` lacks those that cost less.
 * @property {number[]} nodes The tree's nodes that it stands for: one, or upside down many.
 * @property {number[]} leaves Upside down, for each of those nodes, the one whose self cost has come up to it.
 */

/** @returns {{parents: Int32Array, ends: Int32Array}} By node; its end is the first node that is not beneath it. */
function linkNodes() {
	const { depths } = report.tree;
	const parents = new Int32Array(depths.length).fill(-1);
	const ends = new Int32Array(depths.length).fill(depths.length);

	for (let node = 1; node < depths.length; node++) {
		let above = node - 1;
		for (; depths[above] >= depths[node]; above = parents[above]) ends[above] = node;
		parents[node] = above;
	}
	return { parents, ends };
}

export const links = linkNodes();

export class CallPaths {
	/**
	 * @param {number} metric
	 * @param {boolean} inverted
	 * @param {number} run Whose costs are the widths.
	 */
	constructor(metric, inverted, run) {
		this.inverted = inverted;
		this.run = run;
		this.inclusive = report.tree.inclusive.map((costs) => costs[metric]);
		this.self = inverted ? this.inclusive.map(selfCostsOf) : [];
		/** By row, for use within callersOf(). */
		this.sums = new Float64Array(report.functions.names.length);
		this.root = this.frameAt(0, null);
	}

	/**
	 * @param {number} node
	 * @param {Frame | null} parent
	 * @returns {Frame}
	 */
	frameAt(node, parent) {
		const costs = this.inclusive.map((byNode) => byNode[node]);
		const depth = parent ? parent.depth + 1 : 0;
		return {
			row: report.tree.rows[node],
			depth,
			parent,
			costs,
			children: [],
			leastChild: Infinity,
			nodes: [node],
			leaves: [],
		};
	}

	/**
	 * @param {Frame} frame
	 * @param {number} least Cheaper ones may be left out.
	 * @returns {Frame[]} Widest first.
	 */
	childrenOf(frame, least) {
		if (least < frame.leastChild) {
			frame.leastChild = least;
			frame.children = (this.inverted ? this.callersOf(frame, least) : this.calleesOf(frame, least))
				.filter((child) => child.costs[this.run] > 0)
				.sort((a, b) => b.costs[this.run] - a.costs[this.run] || a.row - b.row);
		}
		return frame.children;
	}

	/**
	 * @param {Frame} frame
	 * @param {number} least
	 * @returns {Frame[]}
	 */
	calleesOf(frame, least) {
		const callees = [];
		const [node] = frame.nodes;
		for (let child = node + 1; child < links.ends[node]; child = links.ends[child]) {
			if (this.inclusive[this.run][child] >= least) callees.push(this.frameAt(child, frame));
		}
		return callees;
	}

	/**
	 * Beneath the root come the functions that have self cost.
	 * @param {Frame} frame
	 * @param {number} least
	 * @returns {Frame[]}
	 */
	callersOf(frame, least) {
		const { rows } = report.tree;
		const leaves = frame.parent ? frame.leaves : rows.map((_, node) => node);
		const nodes = frame.parent ? frame.nodes.map((node) => links.parents[node]) : leaves;
		/** @type {Map<number, Frame>} */
		const callers = new Map();

		for (let i = 0; i < nodes.length; i++)
			if (nodes[i] >= 0) this.sums[rows[nodes[i]]] += this.self[this.run][leaves[i]];
		for (let i = 0; i < nodes.length; i++) {
			if (nodes[i] < 0 || this.sums[rows[nodes[i]]] < least) continue;

			let caller = callers.get(rows[nodes[i]]);
			if (!caller) {
				caller = this.frameAt(nodes[i], frame);
				caller.costs.fill(0);
				caller.nodes.pop();
				callers.set(caller.row, caller);
			}
			caller.nodes.push(nodes[i]);
			caller.leaves.push(leaves[i]);
			for (let run = 0; run < this.self.length; run++) caller.costs[run] += this.self[run][leaves[i]];
		}
		for (const node of nodes) if (node >= 0) this.sums[rows[node]] = 0;
		return [...callers.values()];
	}

	/**
	 * @param {string} zoom As the state has it.
	 * @returns {Frame} The last frame on that path that exists.
	 */
	follow(zoom) {
		let frame = this.root;
		for (const row of zoom ? zoom.split(".") : []) {
			const isWanted = (/** @type {Frame} */ child) => child.row === Number(row);
			const next = frame.children.find(isWanted) ?? this.childrenOf(frame, 0).find(isWanted);
			if (!next) break;
			frame = next;
		}
		return frame;
	}
}

/**
 * @param {number[]} inclusive
 * @returns {Float64Array}
 */
function selfCostsOf(inclusive) {
	const self = Float64Array.from(inclusive);
	for (let node = 1; node < self.length; node++) self[links.parents[node]] -= inclusive[node];
	return self;
}

/**
 * @param {Frame} frame
 * @returns {string} As the state has it.
 */
export function zoomOf(frame) {
	const rows = [];
	for (let step = frame; step.parent; step = step.parent) rows.push(step.row);
	return rows.reverse().join(".");
}
