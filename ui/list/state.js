/** What the list shows. It lives in the URL, so that reload and Back work. */

/**
 * Those up to `limit` are options of `php-profiler list`. Each is empty unless it is set.
 * @typedef {"path" | "route" | "status" | "since" | "slower-than" | "by-route" | "sort" | "reverse" | "limit"
 *     | "picked" | "setup" | "theme"} Key
 * @typedef {Record<Key, string>} State
 */

/** @type {Key[]} */
export const FILTERS = ["path", "route", "status", "since", "slower-than"];
/** @type {Key[]} */
export const OPTIONS = [...FILTERS, "by-route", "sort", "reverse", "limit"];
/** @type {Key[]} */
const KEYS = [...OPTIONS, "picked", "setup", "theme"];

/** @type {{keys: Key[], render: () => void}[]} */
const watchers = [];
const token = new URLSearchParams(location.search).get("token") ?? "";
let lastGesture = "";

export const state = readUrl();

/** @returns {State} */
function readUrl() {
	const given = new URLSearchParams(location.search);
	return /** @type {State} */ (Object.fromEntries(KEYS.map((key) => [key, given.get(key) ?? ""])));
}

/**
 * @param {string} path
 * @param {Record<string, string>} changes To the state, or other parameters.
 * @returns {string}
 */
export function urlOf(path, changes = {}) {
	const entries = Object.entries({ token, ...state, ...changes }).filter(([, value]) => value);
	// The report keeps its own state in the fragment.
	return `${path}?${new URLSearchParams(entries)}${path === "/report" && state.theme ? `#theme=${state.theme}` : ""}`;
}

/** @param {Partial<State>} changes */
function applyChanges(changes) {
	const changed = KEYS.filter((key) => key in changes && changes[key] !== state[key]);

	Object.assign(state, changes);
	for (const { keys, render } of watchers) if (keys.some((key) => changed.includes(key))) render();
}

/**
 * @param {Partial<State>} changes
 * @param {string} gesture Changes in a row that name the same one, such as typing, are one step for Back.
 */
export function update(changes, gesture = "") {
	const url = urlOf("/", changes);

	if (url !== urlOf("/")) history[gesture && gesture === lastGesture ? "replaceState" : "pushState"](null, "", url);
	lastGesture = gesture;
	applyChanges(changes);
}

/**
 * Calls `render` now, and whenever one of the keys changes.
 * @param {Key[]} keys
 * @param {() => void} render
 */
export function watch(keys, render) {
	watchers.push({ keys, render });
	render();
}

export function followBrowser() {
	// This page also stands in for a report that could not be made.
	history.replaceState(null, "", urlOf("/"));
	addEventListener("popstate", () => {
		lastGesture = "";
		applyChanges(readUrl());
	});
}

/** @returns {string[]} At most two ids, in the order in which they were picked. */
export function pickedIds() {
	return state.picked.split(",").filter(Boolean).slice(-2);
}
