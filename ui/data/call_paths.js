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
 * @property {number[]} nodes The tree's nodes that it stands for: one, unless frames are merged.
 * @property {number[]} leaves For each of those nodes, itself; or upside down the one whose self cost has come up to it.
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

/**
 * @param {(node: number) => boolean} isWanted
 * @returns {Uint8Array} By node, whether it is one of those or lies beneath one.
 */
export function nodesWithin(isWanted) {
	const within = new Uint8Array(report.tree.rows.length);
	for (let node = 0; node < within.length; node++) within[node] = within[links.parents[node]] || Number(isWanted(node));
	return within;
}

/**
 * A built-in goes with the library that calls it, unless it is a query or costly.
 * @param {boolean} hidesLibraries
 * @returns {number[]} By node: itself, or if it is hidden the nearest above it that is not.
 */
export function shownNodes(hidesLibraries) {
	const { libraries, packages } = report.functions;
	const shown = [...report.tree.rows.keys()];

	for (let node = 1; hidesLibraries && node < shown.length; node++) {
		const [row, parent] = [report.tree.rows[node], links.parents[node]];
		const staysInSight = packages[row] === 1 && (shown[parent] === parent || report.ownLines[row]);
		if (libraries[row] && !staysInSight) shown[node] = shown[parent];
	}
	return shown;
}

export class CallPaths {
	/**
	 * @param {number[][]} inclusive By run and node.
	 * @param {boolean} inverted
	 * @param {number} run Whose costs are the widths.
	 * @param {boolean} hidesLibraries
	 */
	constructor(inclusive, inverted, run, hidesLibraries) {
		this.shown = shownNodes(hidesLibraries);
		this.inverted = inverted;
		this.run = run;
		this.inclusive = inclusive;
		/** By run and node: what a frame sums over its leaves. */
		this.weights = inverted ? this.inclusive.map(selfCostsOf) : this.inclusive;
		/** By row, for use within merge(). */
		this.sums = new Float64Array(report.functions.names.length);
		this.root = this.emptyFrame(0, null);
		this.root.costs = this.inclusive.map((byNode) => byNode[0]);
		this.root.nodes = [0];
	}

	/**
	 * @param {number} row
	 * @param {Frame | null} parent
	 * @returns {Frame}
	 */
	emptyFrame(row, parent) {
		const costs = this.inclusive.map(() => 0);
		const depth = parent ? parent.depth + 1 : 0;
		return { row, depth, parent, costs, children: [], leastChild: Infinity, nodes: [], leaves: [] };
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
		const nodes = [];
		for (const node of frame.nodes) {
			for (let child = node + 1; child < links.ends[node]; ) {
				const isShown = this.shown[child] === child;
				if (isShown) nodes.push(child);
				child = isShown ? links.ends[child] : child + 1;
			}
		}
		return this.merge(frame, nodes, nodes, least);
	}

	/**
	 * Beneath the root come the functions that have self cost.
	 * @param {Frame} frame
	 * @param {number} least
	 * @returns {Frame[]}
	 */
	callersOf(frame, least) {
		if (!frame.parent) return this.merge(frame, this.shown, [...this.shown.keys()], least);
		return this.merge(
			frame,
			frame.nodes.map((node) => this.shown[links.parents[node]] ?? -1),
			frame.leaves,
			least,
		);
	}

	/**
	 * @param {Frame} parent
	 * @param {number[]} nodes With -1 for none.
	 * @param {number[]} leaves
	 * @param {number} least
	 * @returns {Frame[]} One for each function among the nodes.
	 */
	merge(parent, nodes, leaves, least) {
		const { rows } = report.tree;
		/** @type {Map<number, Frame>} */
		const frames = new Map();

		for (let i = 0; i < nodes.length; i++)
			if (nodes[i] >= 0) this.sums[rows[nodes[i]]] += this.weights[this.run][leaves[i]];
		for (let i = 0; i < nodes.length; i++) {
			if (nodes[i] < 0 || this.sums[rows[nodes[i]]] < least) continue;

			const frame = frames.get(rows[nodes[i]]) ?? this.emptyFrame(rows[nodes[i]], parent);
			frames.set(frame.row, frame);
			frame.nodes.push(nodes[i]);
			frame.leaves.push(leaves[i]);
			for (let run = 0; run < this.weights.length; run++) frame.costs[run] += this.weights[run][leaves[i]];
		}
		for (const node of nodes) if (node >= 0) this.sums[rows[node]] = 0;
		return [...frames.values()];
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
export function selfCostsOf(inclusive) {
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
