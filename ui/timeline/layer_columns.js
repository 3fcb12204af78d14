/** How the time of each column of pixels is split among the layers. It takes no longer for more calls. */
import { firstTurnAfter, turns } from "ui/data/calls.js";
import { layerNames, nodeLayers, PHP_LAYER, presentLayers } from "ui/data/layers.js";

/**
 * @typedef {object} Columns
 * @property {Float32Array[]} shares By layer and column. That of php, which has the rest, is empty.
 * @property {[node: number, x: number, width: number][]} wide The turns that have room for a name.
 */

const LEAST_WIDTH_FOR_NAME = 56;

/** @type {{key: string, columns: Columns} | undefined} */
let last;

/** @type {Float64Array[] | undefined} By layer and turn, its time before that turn. */
let timesBefore;

/**
 * @param {string} name
 * @param {number} layer
 * @returns {Float64Array}
 */
function sumLayer(name, layer) {
	const { nodes, starts, ends } = turns;
	const sums = new Float64Array(layer !== PHP_LAYER && presentLayers.includes(name) ? nodes.length : 0);

	for (let turn = 0; turn + 1 < sums.length; turn++)
		sums[turn + 1] = sums[turn] + (nodeLayers[nodes[turn]] === layer ? ends[turn] - starts[turn] : 0);
	return sums;
}

/**
 * @param {import("ui/timeline/ruler.js").Sight} sight
 * @returns {Columns}
 */
export function layerColumns({ window: [from, to], width }) {
	const key = `${from} ${to} ${width}`;
	if (last?.key === key) return last.columns;

	const { nodes, starts, ends } = turns;
	const step = (to - from) / width;
	const edges = Float64Array.from({ length: Math.ceil(width) + 1 }, (_, x) => Math.min(from + x * step, to));
	const edgeTurns = Int32Array.from(edges, (time) => Math.min(firstTurnAfter(time), nodes.length - 1));

	timesBefore ??= layerNames.map(sumLayer);
	const shares = timesBefore.map((sums, layer) => {
		/** @param {number} x */
		const timeUntil = (x) =>
			sums[edgeTurns[x]] + (nodeLayers[nodes[edgeTurns[x]]] === layer ? edges[x] - starts[edgeTurns[x]] : 0);
		return new Float32Array(sums.length && edges.length - 1).map((_, x) => (timeUntil(x + 1) - timeUntil(x)) / step);
	});
	/** @type {Columns["wide"]} */
	const wide = [];
	for (const turn of new Set(edgeTurns)) {
		const left = Math.max(starts[turn] - from, 0) / step;
		const right = (Math.min(ends[turn], to) - from) / step;
		if (right - left >= LEAST_WIDTH_FOR_NAME) wide.push([nodes[turn], left, right - left]);
	}
	last = { key, columns: { shares, wide } };
	return last.columns;
}
