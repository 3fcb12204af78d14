/** The table of recordings or of routes. */
import { byId, fill, html } from "ui/kit/elements.js";
import { countText } from "ui/kit/units.js";
import { PAGE_ROWS } from "ui/list/answers.js";
import { RECORDING_COLUMNS, ROUTE_COLUMNS } from "ui/list/columns.js";
import { FILTERS, pickedIds, state, update } from "ui/list/state.js";

/** @import {Answer} from "ui/list/answers.js" */
/** @import {Column} from "ui/list/columns.js" */

const CONTROLS = "a, button, input";

/** When the newest recording that has been shown started, in microseconds. */
let newest = Infinity;

/**
 * @param {Pick<Column<unknown>, "title" | "kind" | "sort">} column
 * @returns {HTMLElement}
 */
function headerOf({ title, kind, sort }) {
	if (!sort) return html("th", { class: kind }, [title]);

	const isSorted = sort === (state.sort || (state["by-route"] ? "total" : "age"));
	const direction = (sort === "path") === !state.reverse ? "ascending" : "descending";
	const click = () => update({ sort, reverse: isSorted && !state.reverse ? "1" : "" });
	return html("th", { class: kind, "aria-sort": isSorted && direction }, [html("button", { click }, [title])]);
}

/** @param {Event} event A click anywhere on a row follows its link. */
function openRow({ target, currentTarget }) {
	if (target instanceof Element && !target.closest(`${CONTROLS}, .pick`) && !String(getSelection())) {
		/** @type {HTMLElement} */ (/** @type {Element} */ (currentTarget).querySelector(".open")).click();
	}
}

/**
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {(row: Row) => import("ui/kit/elements.js").Attributes} attributesOf Its `data-key` tells it apart.
 */
function draw(columns, rows, attributesOf) {
	const table = byId("rows");
	const longest = columns.map(({ bar }) => rows.reduce((most, row) => Math.max(most, bar?.(row) ?? 0), 1));
	/** @type {(row: Row) => HTMLElement[]} */
	const cellsOf = (row) =>
		columns.map(({ kind, content, bar }, i) => {
			const cell = html("td", { class: kind }, content(row));
			if (bar) cell.style.setProperty("--share", `${(100 * (bar(row) ?? 0)) / longest[i]}%`);
			return cell;
		});
	const focused = currentRow();
	const place = [...(focused?.querySelectorAll(CONTROLS) ?? [])].findIndex((one) =>
		one.contains(document.activeElement),
	);

	fill(table, [
		html("thead", {}, [html("tr", { "data-key": "" }, columns.map(headerOf))]),
		html(
			"tbody",
			{},
			rows.map((row) => html("tr", { ...attributesOf(row), click: openRow }, cellsOf(row))),
		),
	]);
	table.hidden = !rows.length;

	// The focus stays where it was while rows arrive.
	const successor = [...table.querySelectorAll("tr")].find((row) => row.dataset.key === focused?.dataset.key);
	/** @type {HTMLElement | undefined} */ (successor?.querySelectorAll(CONTROLS)[place])?.focus({ preventScroll: true });
}

/**
 * @param {number} shown
 * @param {Answer} answer
 */
function drawRest(shown, { recordings, matches, route_count }) {
	const rest = (route_count ?? matches) - shown;
	const clear = () => update(Object.fromEntries(FILTERS.map((key) => [key, ""])));
	const more = () => update({ limit: String(shown + 4 * PAGE_ROWS) }, "more");

	fill(
		byId("rest"),
		matches
			? [`${countText(rest)} more. `, html("button", { class: "link", click: more }, ["Show more"])]
			: ["Nothing passes these filters. ", html("button", { class: "link", click: clear }, ["Clear them"])],
	);
	byId("rest").hidden = matches ? !rest : !recordings;
}

/** @param {Answer} answer */
export function show(answer) {
	const { routes, profiles = [] } = answer;

	if (routes) draw(ROUTE_COLUMNS, routes, (row) => ({ "data-key": row.route }));
	else draw(RECORDING_COLUMNS, profiles, (row) => ({ "data-key": row.id, class: row.started_us > newest && "new" }));
	newest = profiles.reduce((latest, row) => Math.max(latest, row.started_us), newest === Infinity ? 0 : newest);
	drawRest((routes ?? profiles).length, answer);
	for (const box of byId("rows").querySelectorAll("input")) box.checked = pickedIds().includes(box.value);
}

/** @returns {HTMLTableRowElement | null | undefined} The one that has the focus. */
export function currentRow() {
	return document.activeElement?.closest("tr");
}

/** @param {number} step */
export function moveFocus(step) {
	const links = [...byId("rows").querySelectorAll("a")].filter((link) => link.classList.contains("open"));
	const current = links.findIndex((link) => currentRow()?.contains(link));

	links[Math.max(0, Math.min(links.length - 1, current + step))]?.focus();
}
