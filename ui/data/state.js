/** What the page shows. It lives in the URL, so that a view can be bookmarked and Back undoes a step. */
import { isDiff, report } from "ui/data/report.js";
import { systemTheme } from "ui/kit/theme.js";

/**
 * @typedef {object} State
 * @property {string} view One of VIEWS.
 * @property {number} metric
 * @property {boolean} inverted
 * @property {boolean} own Whether the flame graph hides libraries.
 * @property {boolean} tall Whether the flame graph takes the place of the table too.
 * @property {boolean} before Whether a diff's flame graph has the widths of the first profile.
 * @property {string} zoom The rows from the root to the zoomed frame, with dots between them.
 * @property {string} window The part of the timeline that is in sight, as "FROM-TO" in ns; empty for all.
 * @property {string} range The part that the table and the flame graph count, likewise.
 * @property {string} search
 * @property {number} selected A row, or -1.
 * @property {number} line The line of that function that a link led to, or 0.
 * @property {string} sort A column's key, with "-" before it for the other direction.
 * @property {string} theme "light", "dark", or empty for the system's.
 */

/** The first is what a URL with at most a theme shows. Any other URL that names no view shows the flame graph. */
const VIEWS = [...(report.explanation ? ["explanation"] : []), "flame", "timeline", "graph"];

/** @type {State} */
const DEFAULTS = {
	view: "flame",
	metric: report.metric,
	inverted: false,
	own: false,
	tall: false,
	before: false,
	zoom: "",
	window: "",
	range: "",
	search: "",
	selected: -1,
	line: 0,
	sort: isDiff ? "self-change" : "self",
	theme: "",
};

/** @type {{keys: (keyof State)[], render: () => void}[]} */
const watchers = [];

const SCROLLERS = "#flame-scroller, #table-pane, #inspector, #explanation, #calls-scroller";

let lastGesture = "";
let isUrlStale = false;

export const state = readUrl();

/** @returns {State} */
function readUrl() {
	const given = new URLSearchParams(location.hash.slice(1));
	/** @type {(key: "metric" | "selected" | "line", count: number) => number} */
	const index = (key, count) =>
		/^\d+$/.test(given.get(key) ?? "") && Number(given.get(key)) < count ? Number(given.get(key)) : DEFAULTS[key];

	return {
		view:
			given.size > Number(given.has("theme"))
				? (VIEWS.find((view) => view === given.get("view")) ?? DEFAULTS.view)
				: VIEWS[0],
		metric: index("metric", report.metrics.length),
		inverted: given.has("inverted"),
		own: given.has("own"),
		tall: given.has("tall"),
		before: isDiff && given.has("before"),
		zoom: given.get("zoom") ?? "",
		window: (report.timeline && given.get("window")) || "",
		range: (report.timeline && given.get("range")) || "",
		search: given.get("search") ?? "",
		selected: index("selected", report.functions.names.length),
		line: index("line", Infinity),
		sort: given.get("sort") ?? DEFAULTS.sort,
		theme: given.get("theme")?.match(/^(light|dark)$/)?.[0] ?? "",
	};
}

/** @param {(keyof State)[]} keys Those that have changed. */
function renderAll(keys) {
	for (const watcher of watchers) if (watcher.keys.some((key) => keys.includes(key))) watcher.render();
}

/**
 * @param {Partial<State>} changes
 * @returns {boolean} Whether anything changed.
 */
function applyChanges(changes) {
	const keys = /** @type {(keyof State)[]} */ (Object.keys(changes)).filter((key) => changes[key] !== state[key]);

	Object.assign(state, changes);
	renderAll(keys);
	return keys.length > 0;
}

/**
 * @param {Partial<State>} changes
 * @param {string} gesture Changes in a row that name the same one, such as typing, are one step for Back.
 */
export function update(changes, gesture = "") {
	const scrolls = [...document.querySelectorAll(SCROLLERS)].map((pane) => pane.scrollTop);
	const isStep = !gesture || gesture !== lastGesture;
	if (!applyChanges("selected" in changes ? { line: 0, ...changes } : changes) && !isUrlStale) return;

	isUrlStale = false;
	lastGesture = gesture;
	const entries = Object.entries(state).filter(([key, value]) => value !== DEFAULTS[/** @type {keyof State} */ (key)]);
	if (entries.every(([key]) => key === "theme") && state.view !== VIEWS[0]) entries.push(["view", state.view]);
	const hash = `#${new URLSearchParams(entries.map(([key, value]) => [key, String(value)]))}`;
	try {
		if (isStep) history.replaceState(scrolls, "");
		history[isStep ? "pushState" : "replaceState"](null, "", hash);
	} catch {
		// A sandboxed frame may refuse, and so may a browser when keys repeat quickly. The view is right anyway.
	}
}

/**
 * For the moves of a gesture, which come faster than a browser lets the URL change. update() must follow.
 * @param {Partial<State>} changes
 */
export function preview(changes) {
	isUrlStale = applyChanges(changes) || isUrlStale;
}

/**
 * Calls `render` now, and whenever one of the keys changes.
 * @param {(keyof State)[]} keys
 * @param {() => void} render
 */
export function watch(keys, render) {
	watchers.push({ keys, render });
	render();
}

export function followBrowser() {
	systemTheme.addEventListener("change", () => renderAll(["theme"]));
	addEventListener("popstate", (event) => {
		lastGesture = "";
		isUrlStale = false;
		applyChanges(readUrl());
		for (const [i, top] of (event.state ?? []).entries()) document.querySelectorAll(SCROLLERS)[i].scrollTop = top;
	});
}

/** @returns {string} The current view, or if that cannot show a search, one that can. */
export function searchView() {
	return state.view === "explanation" ? "flame" : state.view;
}
