/** Finds functions by a part of their name, by "package:" and their package, or by "layer:" and their layer. */
import { links } from "ui/data/call_paths.js";
import { layerCost, layerNames, nodeLayers } from "ui/data/layers.js";
import { report } from "ui/data/report.js";
import { state } from "ui/data/state.js";

export const PACKAGE_SEARCH = "package:";
export const LAYER_SEARCH = "layer:";

/** @type {{search: string, matches: boolean[] | null}} */
let lastSearch = { search: "", matches: null };

/**
 * A method may be written with "::", "->" or "@", and a backslash doubled as in a string.
 * @param {string} name
 * @returns {string}
 */
function comparable(name) {
	return name.toLowerCase().replace(/->|@/g, "::").replaceAll("\\\\", "\\");
}

/** @returns {number} -1 unless the search is for a layer. */
function searchedLayer() {
	return layerNames.findIndex((name) => LAYER_SEARCH + name === state.search.trim().toLowerCase());
}

/**
 * @param {string} wanted In lower case.
 * @returns {boolean[]} By row.
 */
function matchesOf(wanted) {
	const { names, packages, packageNames } = report.functions;
	const part = comparable(wanted).replace(/(?<=\w)\(\)$/, "");
	const layer = searchedLayer();

	if (wanted.startsWith(PACKAGE_SEARCH))
		return packages.map((number) => PACKAGE_SEARCH + packageNames[number].toLowerCase() === wanted);
	if (layer >= 0) {
		const rows = new Set(report.tree.rows.filter((_, node) => nodeLayers[node] === layer));
		return names.map((_, row) => rows.has(row));
	}
	return names.map(
		(name) => name.toLowerCase().includes(wanted) || comparable(name.replace(/^(php::)?/, "\\")).includes(part),
	);
}

/** @returns {boolean[] | null} By row; null without a search. */
export function currentMatches() {
	if (lastSearch.search !== state.search) {
		const wanted = state.search.trim().toLowerCase();
		lastSearch = { search: state.search, matches: wanted ? matchesOf(wanted) : null };
	}
	return lastSearch.matches;
}

/**
 * The cost in or beneath the matches, each part of it once.
 * @param {boolean[]} matches
 * @param {number[]} inclusive By node.
 * @returns {number}
 */
export function matchedCost(matches, inclusive) {
	const { rows } = report.tree;
	let cost = 0;
	for (let node = 0; node < inclusive.length; ) {
		const isMatch = matches[rows[node]];
		cost += isMatch ? inclusive[node] : 0;
		node = isMatch ? links.ends[node] : node + 1;
	}
	return cost;
}

/** @returns {((node: number) => boolean) | null} Null without a search. */
export function nodeMatcher() {
	const [matches, layer] = [currentMatches(), searchedLayer()];
	return layer >= 0 ? (node) => nodeLayers[node] === layer : matches && ((node) => matches[report.tree.rows[node]]);
}

/**
 * @param {number[]} inclusive By node.
 * @returns {number} What the search has found. A layer costs what the explanation says.
 */
export function searchedCost(inclusive) {
	const [matches, layer] = [currentMatches(), searchedLayer()];
	return layer >= 0 ? layerCost(layer, inclusive) : matches ? matchedCost(matches, inclusive) : 0;
}

/** @returns {boolean} Whether what the matches call counts with them. */
export function searchIsInclusive() {
	return searchedLayer() < 0;
}
