/** The layer of each node of the tree. It is its function's, unless its caller says more, as when Predis reads a socket. */
import { links, selfCostsOf } from "ui/data/call_paths.js";
import { report } from "ui/data/report.js";

export const { layerNames } = report.functions;
export const PHP_LAYER = layerNames.indexOf("php");

/** @returns {Uint8Array} */
function findLayers() {
	const { rows } = report.tree;
	const layers = new Uint8Array(rows.length);
	/** @type {Map<number, Map<number, number>>} */
	const byCallee = new Map();

	for (const [caller, callee, layer] of report.explanation?.callLayers ?? [])
		byCallee.set(callee, (byCallee.get(callee) ?? new Map()).set(caller, layer));
	for (let node = 0; node < rows.length; node++)
		layers[node] = byCallee.get(rows[node])?.get(rows[links.parents[node]]) ?? report.functions.layers[rows[node]];
	return layers;
}

export const nodeLayers = findLayers();

/** The names of those that the profile has. */
export const presentLayers = layerNames.filter((_, layer) => nodeLayers.includes(layer));

/**
 * @param {number} layer
 * @param {number[]} inclusive By node.
 * @returns {number} Its self costs, so that the layers add up to the total.
 */
export function layerCost(layer, inclusive) {
	return selfCostsOf(inclusive).reduce((sum, cost, node) => (nodeLayers[node] === layer ? sum + cost : sum), 0);
}
