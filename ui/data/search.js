/** Finds functions by a part of their name, or by "package:" and their package. */
import { links } from "ui/data/call_paths.js";
import { report } from "ui/data/report.js";
import { state } from "ui/data/state.js";

export const PACKAGE_SEARCH = "package:";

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

/** @returns {boolean[] | null} By row; null without a search. */
export function currentMatches() {
	if (lastSearch.search !== state.search) {
		const { names, packages, packageNames } = report.functions;
		const wanted = state.search.trim().toLowerCase();
		const part = comparable(wanted).replace(/(?<=\w)\(\)$/, "");
		const matches = wanted.startsWith(PACKAGE_SEARCH)
			? packages.map((number) => PACKAGE_SEARCH + packageNames[number].toLowerCase() === wanted)
			: names.map(
					(name) => name.toLowerCase().includes(wanted) || comparable(name.replace(/^(php::)?/, "\\")).includes(part),
				);
		lastSearch = { search: state.search, matches: wanted ? matches : null };
	}
	return lastSearch.matches;
}

/**
 * The cost in or beneath the matches, each part of it once.
 * @param {boolean[]} matches
 * @param {number[]} inclusive By node.
 * @param {number} caller A row, if only its calls count.
 * @returns {number}
 */
export function matchedCost(matches, inclusive, caller = -1) {
	const { rows } = report.tree;
	let cost = 0;
	for (let node = 0; node < inclusive.length; ) {
		const isMatch = matches[rows[node]] && (caller < 0 || rows[links.parents[node]] === caller);
		cost += isMatch ? inclusive[node] : 0;
		node = isMatch ? links.ends[node] : node + 1;
	}
	return cost;
}
