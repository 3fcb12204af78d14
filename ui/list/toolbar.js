/** The filters, what can be opened from them, and the keys that do the same. */
import { byId, fill, html } from "ui/kit/elements.js";
import { keyHints, listenForShortcuts } from "ui/kit/keyboard.js";
import { isDarkTheme } from "ui/kit/theme.js";
import { countText } from "ui/kit/units.js";
import { cancelOpening, reportLink } from "ui/list/notices.js";
import { FILTERS, pickedIds, state, update, urlOf, watch } from "ui/list/state.js";
import { currentRow, moveFocus } from "ui/list/table.js";

/** @import {Key} from "ui/list/state.js" */

const actions = html("span", { id: "actions" });
let matches = 0;

const switchTheme = () => update({ theme: isDarkTheme(state.theme) ? "light" : "dark" });
/** @param {boolean} byRoute */
const switchTable = (byRoute) =>
	update({ "by-route": byRoute ? "1" : "", sort: "", reverse: "", limit: "", picked: "" });
/** @type {(selector: string, within?: ParentNode | null) => void} */
const press = (selector, within = document) => /** @type {?HTMLElement} */ (within?.querySelector(selector))?.click();

function stepBack() {
	if (document.getElementById("opening")) cancelOpening();
	else if (state.picked) update({ picked: "" });
	else update(Object.fromEntries(FILTERS.map((key) => [key, ""])));
}

/** @type {import("ui/kit/keyboard.js").Shortcut[]} */
const SHORTCUTS = [
	{ key: "/", does: "search", act: () => byId("search").focus() },
	{ key: "j", does: "down", act: () => moveFocus(1) },
	{ key: "k", does: "up", act: () => moveFocus(-1) },
	{ key: "ArrowDown", does: "", act: () => moveFocus(1) },
	{ key: "ArrowUp", does: "", act: () => moveFocus(-1) },
	{ key: "x", does: "pick", act: () => press("input", currentRow() ?? null) },
	{ key: "c", does: "compare", act: () => press("#compare") },
	{ key: "m", does: "merge", act: () => press("#merged") },
	{ key: "s", does: "slow against typical", act: () => press("#slow") },
	{ key: "d", does: "download", act: () => press(".download", currentRow() ?? null) },
	{ key: "r", does: "routes", act: () => switchTable(!state["by-route"]) },
	{ key: "t", does: "theme", act: switchTheme },
	{ key: "Escape", does: "clear", act: stepBack },
];

/** @returns {HTMLElement} */
function tableChoice() {
	const buttons = ["Requests", "Routes"].map((title, i) =>
		html("button", { click: () => switchTable(i > 0) }, [title]),
	);
	watch(["by-route"], () => {
		for (const [i, button] of buttons.entries()) button.ariaPressed = String(i > 0 === !!state["by-route"]);
	});
	return html("span", { class: "choice", role: "group", "aria-label": "Table" }, buttons);
}

/** @returns {HTMLElement} */
function searchField() {
	const field = html("input", {
		id: "search",
		type: "search",
		placeholder: "Path  /",
		"aria-label": "Path or command",
		input: () => update({ path: field.value }, "typing"),
		keydown: (event) => {
			if (!(event instanceof KeyboardEvent) || !["Enter", "ArrowDown"].includes(event.key)) return;
			event.preventDefault();
			moveFocus(1);
		},
	});
	watch(["path"], () => {
		field.value = state.path;
	});
	return field;
}

/**
 * A value that was typed into the URL joins those on offer.
 * @param {Key} key
 * @param {string} any
 * @param {string} lead The words before a value.
 * @param {string[]} values
 * @returns {HTMLElement}
 */
function filterOf(key, any, lead, values) {
	const select = html("select", {
		id: `${key}-filter`,
		"aria-label": lead,
		change: () => update({ [key]: select.value }),
	});
	watch([key], () => {
		const offered = [...new Set(["", ...values, state[key]])];
		fill(
			select,
			offered.map((value) => html("option", { value }, [value ? `${lead} ${value}` : any])),
		);
		select.value = state[key];
	});
	return select;
}

/** @returns {HTMLElement} */
function routeFilter() {
	const button = html("button", {
		id: "route",
		"aria-pressed": "true",
		title: "Show all routes",
		click: () => update({ route: "" }),
	});
	watch(["route"], () => {
		button.textContent = `${state.route} ×`;
		button.hidden = !state.route;
	});
	return button;
}

function drawActions() {
	const picked = pickedIds();
	const subject = `${countText(matches)} recordings`;
	/** @type {(id: string, open: string, about: string, title: string) => HTMLElement} */
	const link = (id, open, about, title) =>
		reportLink(urlOf("/report", { open }), about, { id, class: "button" }, [title]);
	const focused = actions.contains(document.activeElement) && document.activeElement?.id;

	fill(actions, [
		picked.length === 1 && html("span", { class: "faint" }, ["Pick another to compare"]),
		picked.length === 2 && link("compare", picked.join(), "the two", "Compare the two"),
		!picked.length && matches > 1 && link("merged", "merged", subject, `Merge all ${countText(matches)}`),
		!picked.length && matches > 1 && link("slow", "slow", subject, "Slow against typical"),
	]);
	if (focused) document.getElementById(focused)?.focus();
}

/** @param {number} count Of the recordings that pass the filters. */
export function showMatches(count) {
	matches = count;
	drawActions();
}

export function start() {
	const setup = html("button", { id: "show-setup", click: () => update({ setup: state.setup ? "" : "1" }) }, [
		"Set up",
	]);
	const theme = html(
		"button",
		{ id: "theme", "aria-label": "Switch theme", title: "Switch theme", click: switchTheme },
		["◐"],
	);

	fill(byId("toolbar"), [
		tableChoice(),
		searchField(),
		routeFilter(),
		filterOf("status", "Any status", "Status", ["2xx", "3xx", "4xx", "5xx"]),
		filterOf("since", "Any age", "Last", ["1m", "10m", "1h", "1d"]),
		filterOf("slower-than", "Any duration", "Over", ["50ms", "200ms", "1s", "5s"]),
		html("span", { id: "right" }, [actions, setup, theme]),
	]);
	watch(["setup"], () => {
		setup.ariaPressed = String(!!state.setup);
	});
	watch(["picked"], drawActions);
	fill(byId("hints"), [keyHints(SHORTCUTS)]);
	// A menu has its own use for Escape and the arrows.
	listenForShortcuts(window, SHORTCUTS, () => !document.activeElement?.closest("select, [popover]"));
}
