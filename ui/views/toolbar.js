/** The controls, and the keys that do the same. */
import { costText, countText, shareText } from "ui/data/amounts.js";
import { isDiff, report } from "ui/data/report.js";
import { currentMatches, matchedCost } from "ui/data/search.js";
import { state, update, watch } from "ui/data/state.js";
import { isDark } from "ui/views/colours.js";
import { byId, fill, html } from "ui/views/elements.js";

/** @import {State} from "ui/data/state.js" */

const SOURCE_NOTE = "The code of the functions that ran, with any secrets in it. --no-source leaves it out.";

const invert = () => update({ inverted: !state.inverted, zoom: "" });
const hideLibraries = () => update({ own: !state.own, zoom: "" });
const expand = () => update({ tall: !state.tall });
const switchTheme = () => update({ theme: isDark() ? "light" : "dark" });
const stepBack = () => update(state.search ? { search: "" } : state.zoom ? { zoom: "" } : { selected: -1 });

/** @type {{key: string, does: string, act: () => void}[]} */
export const SHORTCUTS = [
	{ key: "/", does: "search", act: () => byId("search").focus() },
	{ key: "i", does: "invert", act: invert },
	{ key: "l", does: "libraries", act: hideLibraries },
	{ key: "e", does: "expand", act: expand },
	{ key: "m", does: "metric", act: () => update({ metric: (state.metric + 1) % report.metrics.length }) },
	{ key: "g", does: "call graph", act: () => update({ view: state.view === "graph" ? "flame" : "graph" }) },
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
	const input = () => update({ search: field.value }, "typing");
	const field = html("input", {
		id: "search",
		type: "search",
		placeholder: "Search functions  /",
		"aria-label": "Search",
		input,
	});
	const matched = html("output", { id: "matched" });

	watch(["search", "metric", "before"], () => {
		const matches = currentMatches();
		const inclusive = report.tree.inclusive[Number(state.before)][state.metric];
		const cost = matches ? matchedCost(matches, inclusive) : 0;
		const count = countText(matches?.filter(Boolean).length ?? 0);

		field.value = state.search;
		matched.value = matches
			? `${count} matched: ${shareText(cost, inclusive[0])}, ${costText(cost, state.metric)}`
			: "";
	});
	return [field, matched];
}

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
	const shortcut = SHORTCUTS.find(({ key }) => key === event.key);
	const isTyping = event.target instanceof HTMLInputElement;

	if (!shortcut || event.ctrlKey || event.metaKey || event.altKey || (isTyping && event.key !== "Escape")) return;
	event.preventDefault();
	if (isTyping) event.target.blur();
	shortcut.act();
}

/**
 * A button that changes the flame graph.
 * @param {"inverted" | "own" | "tall"} key
 * @param {string} text
 * @param {import("ui/views/elements.js").Attributes} attributes
 * @returns {HTMLElement}
 */
function switchOf(key, text, attributes) {
	const button = html("button", attributes, [text]);
	watch([key, "view"], () => {
		button.ariaPressed = String(state[key]);
		button.disabled = state.view === "graph";
	});
	return button;
}

export function start() {
	const reset = html("button", { id: "reset", click: () => update({ zoom: "" }) }, ["Reset zoom"]);
	/** @type {[number, string][]} */
	const metrics = report.metrics.map(({ name }, index) => [index, name]);
	/** @type {[boolean, string][]} */
	const widths = [
		[true, "Widths before"],
		[false, "after"],
	];

	fill(byId("toolbar"), [
		choiceOf("view", "View", [
			["flame", "Flame graph"],
			["graph", "Call graph"],
		]),
		metrics.length > 1 && choiceOf("metric", "Metric", metrics),
		isDiff && choiceOf("before", "Widths", widths),
		switchOf("inverted", "Invert", { id: "invert", title: "Start from the functions that do the work", click: invert }),
		switchOf("own", "Hide libraries", { id: "own", title: "Show only your own code", click: hideLibraries }),
		switchOf("tall", "Expand", { id: "expand", title: "Give the flame graph the whole height", click: expand }),
		reset,
		...searchControls(),
		report.holdsSource &&
			html("span", { id: "holds-source", class: "faint", title: SOURCE_NOTE }, ["This file holds source code"]),
		html("button", { id: "theme", "aria-label": "Switch theme", title: "Switch theme", click: switchTheme }, ["◐"]),
	]);
	watch(["zoom", "view"], () => {
		reset.disabled = !state.zoom || state.view === "graph";
	});
	addEventListener("keydown", pressShortcut);
}
