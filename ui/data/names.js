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

const NAMESPACE = /((?:php::)?(?:[^\\:{ >]+\\)*)/;
const OWNER = /((?:{[^}]*}|[^:{ >]*)(?:->|::))?/;
const PATH = /(?:((?:[^\\:{ ]+\\)*)([^{ ]*{(?:closure:)?)?((?:\w:)?[\\/](?:[^{}]*[\\/])?))?/;
const NAME = new RegExp(`^${NAMESPACE.source}${OWNER.source}${PATH.source}(.*)`, "s");

/**
 * Together they spell the name: "App\", "Cart->", "App\", "{closure:", "/srv/" and "Cart.php:3-9}". A label is part of the last.
 * @param {number} row
 * @returns {string[]} Namespace, class, a closure's namespace, what leads up to a path, its folders, and the rest.
 */
export function nameParts(row) {
	return (report.functions.names[row].match(NAME) ?? []).slice(1).map((part) => part ?? "");
}

/**
 * Without namespaces and folders.
 * @param {number} row
 * @returns {string}
 */
export function shortName(row) {
	const [, owner, , opening, , rest] = nameParts(row);
	return owner.replace(/(?<=:).*[\\/]/, "") + opening + rest;
}

/**
 * What is left where the short name does not fit: the method, the file or the label.
 * @param {number} row
 * @returns {string}
 */
export function shorterName(row) {
	const [, , , opening, , rest] = nameParts(row);
	return opening ? opening.replace("closure:", "") + rest : rest.replace(/^\w+ (?=\S)/, "");
}
