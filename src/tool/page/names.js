/** Names as they are drawn where room is short. */
import { report } from "./report.js";

/**
 * The last two parts of a path.
 * @param {string} place
 * @returns {string}
 */
export function shortPlace(place) {
	return place.split(/[/\\]/).slice(-2).join("/");
}

/**
 * Without namespaces and folders. A label, which follows a space, stays whole.
 * @param {number} row
 * @returns {string}
 */
export function shortName(row) {
	const name = report.functions.names[row];
	const end = name.match(/^[^ /(]* /)?.[0].length ?? name.length;
	const start = name
		.slice(0, end)
		.replace(/^php::/, "")
		.replace(/(?<=:)\/[^{}]*\//g, "")
		.replace(/(?<![^>:])(?:\w+\\)+/g, "");
	return start + name.slice(end);
}
