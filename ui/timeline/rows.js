/** The timeline's calls in rows, by depth, and the ways from one call to another. */
import { links, shownNodes } from "ui/data/call_paths.js";
import { calls, firstWhere } from "ui/data/calls.js";
import { report } from "ui/data/report.js";

export class CallRows {
	/** @param {boolean} hidesLibraries */
	constructor(hidesLibraries) {
		const shown = shownNodes(hidesLibraries);
		/** By node, or -1 if it is hidden. It comes from the tree, since a short query may have lost its callers. */
		this.depths = new Int32Array(shown.length);
		/** @type {number[][]} */
		this.rows = [];

		for (let node = 1; node < shown.length; node++)
			this.depths[node] = shown[node] === node ? this.depths[shown[links.parents[node]]] + 1 : -1;
		for (let call = 0; call < calls.nodes.length; call++) {
			if (!this.has(call)) continue;
			while (this.rows.length <= this.depthOf(call)) this.rows.push([]);
			this.rows[this.depthOf(call)].push(call);
		}
	}

	/**
	 * @param {number} call
	 * @returns {number}
	 */
	depthOf(call) {
		return this.depths[calls.nodes[call]];
	}

	/**
	 * @param {number} call
	 * @returns {boolean}
	 */
	has(call) {
		return this.depthOf(call) >= 0 && calls.ends[call] > calls.starts[call];
	}

	/**
	 * @param {number} depth
	 * @param {number} time
	 * @returns {number} The place in that row of the first call that ends after it.
	 */
	placeAt(depth, time) {
		const row = this.rows[depth] ?? [];
		return firstWhere(row.length, (place) => calls.ends[row[place]] > time);
	}

	/**
	 * @param {number} depth
	 * @param {number} from
	 * @param {number} to
	 * @returns {number | undefined} The first call that runs between the two.
	 */
	callWithin(depth, from, to) {
		const call = this.rows[depth]?.[this.placeAt(depth, from)];
		return calls.starts[call] < to ? call : undefined;
	}

	/**
	 * @param {number} call
	 * @param {string} arrow A key's name.
	 * @returns {number | undefined}
	 */
	neighbour(call, arrow) {
		const depth = this.depthOf(call);
		const step = arrow === "ArrowLeft" || arrow === "ArrowUp" ? -1 : 1;
		if (arrow === "ArrowLeft" || arrow === "ArrowRight")
			return this.rows[depth][this.placeAt(depth, calls.starts[call]) + step];

		for (let next = depth + step; this.rows[next]; next += step) {
			const found = this.callWithin(next, calls.starts[call], calls.ends[call]);
			if (found !== undefined) return found;
		}
		return undefined;
	}

	/**
	 * @param {(node: number) => boolean} isWanted
	 * @returns {number[]} The calls of those nodes, by their starts.
	 */
	callsOf(isWanted) {
		const found = [];
		for (let call = 0; call < calls.nodes.length; call++)
			if (isWanted(calls.nodes[call]) && this.has(call)) found.push(call);
		return found;
	}
}

/**
 * @param {number} call
 * @returns {number} Its function.
 */
export function rowOf(call) {
	return report.tree.rows[calls.nodes[call]];
}
