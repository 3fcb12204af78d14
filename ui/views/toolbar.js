/** The controls, and the keys that do the same. */
import { costText } from "ui/data/amounts.js";
import { countedCosts } from "ui/data/range.js";
import { isDiff, report } from "ui/data/report.js";
import { currentMatches, searchedCost } from "ui/data/search.js";
import { searchView, state, update, watch } from "ui/data/state.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { listenForShortcuts } from "ui/kit/keyboard.js";
import { countText, shareText } from "ui/kit/units.js";
import { isDark } from "ui/views/colours.js";

/** @import {State} from "ui/data/state.js" */

const SOURCE_NOTE = "The code of the functions that ran, with any secrets in it. --no-source leaves it out.";

const invert = () => update({ inverted: !state.inverted, zoom: "" });
const hideLibraries = () => update({ own: !state.own, zoom: "" });
const expand = () => update({ tall: !state.tall });
const switchTheme = () => update({ theme: isDark() ? "light" : "dark" });
const resetZoom = () => update(state.view === "timeline" ? { window: "" } : { zoom: "" });
const isZoomed = () => Boolean(state.view === "timeline" ? state.window : state.view === "flame" && state.zoom);

function stepBack() {
	if (state.search) update({ search: "" });
	else if (isZoomed()) resetZoom();
	else update(state.range ? { range: "" } : { selected: -1 });
}

/** @type {[view: string, title: string][]} */
const VIEWS = [
	["explanation", "Explanation"],
	["timeline", "Timeline"],
	["flame", "Flame graph"],
	["graph", "Call graph"],
];
const views = VIEWS.slice(report.explanation ? 0 : 1);

/** @type {import("ui/kit/keyboard.js").Shortcut[]} */
export const SHORTCUTS = [
	...views.map(([view, title], i) => ({ key: String(i + 1), does: title.toLowerCase(), act: () => update({ view }) })),
	{ key: "/", does: "search", act: () => byId("search").focus() },
	{ key: "i", does: "invert", act: invert },
	{ key: "l", does: "libraries", act: hideLibraries },
	{ key: "e", does: "expand", act: expand },
	{ key: "m", does: "metric", act: () => update({ metric: (state.metric + 1) % report.metrics.length }) },
	{ key: "g", does: "", act: () => update({ view: state.view === "graph" ? "flame" : "graph" }) },
	{ key: "t", does: "theme", act: switchTheme },
	{ key: "Escape", does: "clear", act: stepBack },
];

/**
 * Buttons, of which one is pressed.
 * @template {"view" | "metric" | "before"} K
 * @param {K} key
 * @param {string} label
 * @param {[State[K], string][]} choices
 * @returns {HTMLElement}
 */
function choiceOf(key, label, choices) {
	const buttons = choices.map(([value, title]) => html("button", { click: () => update({ [key]: value }) }, [title]));
	watch([key], () => {
		for (const [i, button] of buttons.entries()) button.ariaPressed = String(choices[i][0] === state[key]);
	});
	return html("span", { id: `${key}-choice`, class: "choice", role: "group", "aria-label": label }, buttons);
}

/** @returns {HTMLElement[]} */
function searchControls() {
	const input = () => update({ search: field.value, view: searchView() }, "typing");
	const field = html("input", {
		id: "search",
		type: "search",
		placeholder: "Search  /",
		"aria-label": "Search",
		input,
	});
	const matched = html("output", { id: "matched" });

	watch(["search", "metric", "before", "range"], () => {
		const matches = currentMatches();
		const inclusive = countedCosts().nodes[Number(state.before)];
		const cost = searchedCost(inclusive);
		const count = countText(matches?.filter(Boolean).length ?? 0);

		field.value = state.search;
		matched.value = matches
			? `${count} matched: ${shareText(cost, inclusive[0])}, ${costText(cost, state.metric)}`
			: "";
	});
	return [field, matched];
}

/**
 * @param {"inverted" | "own" | "tall"} key
 * @param {string} text
 * @param {string[]} shownIn The views that it changes.
 * @param {import("ui/kit/elements.js").Attributes} attributes
 * @returns {HTMLElement}
 */
function switchOf(key, text, shownIn, attributes) {
	const button = html("button", attributes, [text]);
	watch([key, "view"], () => {
		button.ariaPressed = String(state[key]);
		button.hidden = !shownIn.includes(state.view);
	});
	return button;
}

/** @returns {HTMLElement | false} The way back, if this report was opened from the list of `php-profiler serve`. */
function linkToList() {
	const query = new URLSearchParams(location.search);
	if (location.pathname !== "/report" || !query.has("token")) return false;

	query.delete("open");
	return html("a", { id: "to-list", class: "button", href: `./?${query}` }, ["← Requests"]);
}

export function start() {
	const reset = html("button", { id: "reset", click: resetZoom }, ["Reset zoom"]);
	const charts = report.timeline ? ["flame", "timeline"] : ["flame"];
	/** @type {[number, string][]} */
	const metrics = report.metrics.map(({ name }, index) => [index, name]);
	/** @type {[boolean, string][]} */
	const widths = [
		[true, "Widths before"],
		[false, "after"],
	];

	fill(byId("toolbar"), [
		linkToList(),
		choiceOf("view", "View", views),
		metrics.length > 1 && choiceOf("metric", "Metric", metrics),
		isDiff && choiceOf("before", "Widths", widths),
		switchOf("inverted", "Invert", ["flame"], {
			id: "invert",
			title: "Start from the functions that do the work",
			click: invert,
		}),
		switchOf("own", "Hide libraries", charts, { id: "own", title: "Show only your own code", click: hideLibraries }),
		switchOf("tall", "Expand", charts, { id: "expand", title: "Give the chart the whole height", click: expand }),
		reset,
		...searchControls(),
		report.holdsSource &&
			html("span", { id: "holds-source", class: "faint", title: SOURCE_NOTE }, ["This file holds source code"]),
		html("button", { id: "theme", "aria-label": "Switch theme", title: "Switch theme", click: switchTheme }, ["◐"]),
	]);
	watch(["zoom", "window", "view"], () => {
		reset.hidden = !charts.includes(state.view);
		reset.disabled = !isZoomed();
	});
	listenForShortcuts(window, SHORTCUTS);
}
