/** A table whose rows open, by pointer or by the arrow keys. */
import { html } from "ui/kit/elements.js";
import { amountText, countText, signed } from "ui/kit/units.js";

/** @typedef {{isGrowth: boolean, widestBytes: number}} Scale */

/** @param {Element | null} line */
const levelOf = (line) => Number(line?.getAttribute("aria-level") ?? 0);

/** @param {Element | null} line */
function focus(line) {
	if (line instanceof HTMLElement) line.focus();
}

/** @param {Element} line */
function parentOf(line) {
	let above = line.previousElementSibling;
	while (above && levelOf(above) >= levelOf(line)) above = above.previousElementSibling;
	return above;
}

/**
 * @param {import("ui/heap/rows.js").Row} row
 * @param {number} level
 * @param {Scale} scale
 * @returns {HTMLElement[]}
 */
function cellsOf(row, level, { isGrowth, widestBytes }) {
	const cost = html("td", { class: "cost" }, [signed(isGrowth ? row.bytes : 0, amountText(row.bytes, "bytes"))]);
	const count = row.count ? signed(isGrowth ? row.count : 0, countText(row.count)) : "";
	const name = html("td", { class: "name" }, row.name);

	cost.style.setProperty("--share", `${(100 * Math.max(row.bytes, 0)) / widestBytes}%`);
	name.style.setProperty("--level", String(level - 1));
	return [cost, html("td", { class: "number" }, [count]), name];
}

/**
 * @param {import("ui/heap/rows.js").Row} row
 * @param {number} level
 * @param {Scale} scale
 * @returns {HTMLElement}
 */
function lineOf(row, level, scale) {
	const expanded = row.children.length > 0 && "false";
	const line = html("tr", { tabindex: -1, "aria-level": level, "aria-expanded": expanded }, cellsOf(row, level, scale));
	const isOpen = () => line.ariaExpanded === "true";

	/** @param {boolean} opens */
	function setOpen(opens) {
		if (!expanded || opens === isOpen()) return;
		line.ariaExpanded = String(opens);
		while (levelOf(line.nextElementSibling) > level) line.nextElementSibling?.remove();
		if (opens) line.after(...row.children.map((child) => lineOf(child, level + 1, scale)));
	}

	/** @type {Record<string, () => void>} */
	const actions = {
		ArrowUp: () => focus(line.previousElementSibling),
		ArrowDown: () => focus(line.nextElementSibling),
		ArrowRight: () => (isOpen() ? focus(line.nextElementSibling) : setOpen(true)),
		ArrowLeft: () => (isOpen() ? setOpen(false) : focus(parentOf(line))),
		Enter: () => setOpen(!isOpen()),
	};
	line.addEventListener("keydown", (event) => {
		if (!Object.hasOwn(actions, event.key) || event.altKey) return;
		event.preventDefault();
		actions[event.key]();
	});
	// Selecting a path to copy it is no click.
	line.addEventListener("click", () => getSelection()?.toString() || setOpen(!isOpen()));
	return line;
}

/**
 * The first row starts open, and so do its classes and lines.
 * @param {string[]} columns
 * @param {import("ui/heap/rows.js").Row[]} rows Not empty.
 * @param {boolean} isGrowth
 * @returns {HTMLElement}
 */
export function treeTable(columns, rows, isGrowth) {
	const scale = { isGrowth, widestBytes: Math.max(rows[0].bytes, 1) };
	const lines = rows.map((row) => lineOf(row, 1, scale));
	const body = html("tbody", {}, lines);
	const titles = ["cost", "number", "name"].map((kind, i) => html("th", { class: kind }, [columns[i]]));

	titles[2].style.setProperty("--level", "0");
	lines[0].tabIndex = 0;
	lines[0].click();
	for (const [i, line] of [...body.rows].slice(1, 1 + rows[0].children.length).entries()) {
		if (!rows[0].children[i].isPath) line.click();
	}
	return html("table", { role: "treegrid" }, [html("thead", {}, [html("tr", {}, titles)]), body]);
}
