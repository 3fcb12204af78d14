/** Names as they are drawn where room is short. */
import { report } from "ui/data/report.js";

/**
 * Without its folders.
 * @param {string} place
 * @returns {string}
 */
export function shortPlace(place) {
	return place.slice(place.search(/[^/\\]*$/));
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

/**
 * What is left of a short name where even that does not fit: the method, or the label.
 * @param {string} name
 * @returns {string}
 */
export function shorterName(name) {
	return name.replace(/^[\w>:-]+ (?=\S)|^\w+(?:->|::)(?=[\w{])/, "");
}
