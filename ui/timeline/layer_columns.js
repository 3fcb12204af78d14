/** How the time of each column of pixels is split among the layers. */
import { visitTurns } from "ui/data/calls.js";
import { layerNames, nodeLayers } from "ui/data/layers.js";

/**
 * @typedef {object} Columns
 * @property {Float32Array[]} shares By layer and column.
 * @property {[node: number, x: number, width: number][]} wide The turns that have room for a name.
 */

const LEAST_WIDTH_FOR_NAME = 56;

/** @type {{key: string, columns: Columns} | undefined} */
let last;

/**
 * @param {import("ui/timeline/ruler.js").Sight} sight
 * @returns {Columns}
 */
export function layerColumns({ window, width }) {
	const key = `${window} ${width}`;
	if (last?.key === key) return last.columns;

	const [first] = window;
	const scale = width / (window[1] - first);
	/** @type {Columns} */
	const columns = { shares: layerNames.map(() => new Float32Array(Math.ceil(width) + 1)), wide: [] };

	visitTurns(window, (node, from, to) => {
		const shares = columns.shares[nodeLayers[node]];
		const left = (from - first) * scale;
		const right = (to - first) * scale;
		if (right - left >= LEAST_WIDTH_FOR_NAME) columns.wide.push([node, left, right - left]);
		for (let x = left; x < right; x = Math.floor(x) + 1)
			shares[Math.floor(x)] += Math.min(right, Math.floor(x) + 1) - x;
	});
	last = { key, columns };
	return columns;
}
