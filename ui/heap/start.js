/** The entry of the page of `php-profiler heap`. */
import { answer } from "ui/heap/answer.js";
import { views } from "ui/heap/rows.js";
import { showSummary } from "ui/heap/summary.js";
import { treeTable } from "ui/heap/tree.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { keyHints, listenForShortcuts } from "ui/kit/keyboard.js";
import { isDarkTheme } from "ui/kit/theme.js";

const buttons = views.map(({ title }, i) => html("button", { type: "button", click: () => show(i) }, [title]));

/** @param {number} chosen */
function show(chosen) {
	const { columns, empty } = views[chosen];
	const rows = views[chosen].rows();
	const titles = answer.before ? ["Growth", ...columns.slice(1)] : columns;

	for (const [i, button] of buttons.entries()) button.ariaPressed = String(i === chosen);
	fill(byId("main"), [rows.length ? treeTable(titles, rows, !!answer.before) : html("p", { class: "empty" }, [empty])]);
}

function switchTheme() {
	const { dataset } = document.documentElement;
	dataset.theme = isDarkTheme(dataset.theme ?? "") ? "light" : "dark";
}

const shortcuts = views.map(({ title }, i) => ({ key: String(i + 1), does: title.toLowerCase(), act: () => show(i) }));

showSummary();
fill(byId("toolbar"), [
	html("span", { class: "choice" }, buttons),
	html(
		"button",
		{ type: "button", id: "theme", title: "Light or dark", "aria-label": "Light or dark", click: switchTheme },
		["◐"],
	),
]);
fill(byId("hints"), [keyHints([{ key: "↑↓", does: "move" }, { key: "←→", does: "close and open" }, ...shortcuts])]);
listenForShortcuts(document, shortcuts);
show(0);
