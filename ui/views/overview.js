/** What the inspector shows while no function is selected. */
import { figureText } from "ui/data/amounts.js";
import { hotLines } from "ui/data/hot_lines.js";
import { isDiff, report } from "ui/data/report.js";
import { matchedCost, PACKAGE_SEARCH } from "ui/data/search.js";
import { searchView, state, update } from "ui/data/state.js";
import { html } from "ui/kit/elements.js";
import { keyHints } from "ui/kit/keyboard.js";
import { countText } from "ui/kit/units.js";
import { costCell, functionLink, lineLink, linkCell, packageDot } from "ui/views/cells.js";
import { SHORTCUTS } from "ui/views/toolbar.js";

/** @import {Content} from "ui/kit/elements.js" */

const MOST_LINES = 5;
const FIRST_PACKAGES = 10;
const MOST_PACKAGES = 40;

/** @returns {Content[]} */
function hotLinesSection() {
	const lines = hotLines(state.metric)
		.slice(0, MOST_LINES)
		.map(({ row, line, cost }) =>
			html("tr", {}, [
				costCell(cost),
				linkCell(row, line),
				html("td", { class: "line" }, [functionLink(row, [`line ${line}`], line)]),
			]),
		);
	return lines.length ? [html("h3", {}, ["Hottest lines"]), html("table", { id: "hot-lines" }, lines)] : [];
}

/** @returns {Content[]} */
function repeatsSection() {
	const items = report.repeats.map(({ shape, row, calls, costs, origin, own }) =>
		html("div", { class: "repeat" }, [
			html("b", {}, [`${countText(calls)} times`]),
			`, ${figureText([costs[state.metric]], state.metric)}, at `,
			lineLink(origin),
			...(own && (own.row !== origin.row || own.line !== origin.line) ? [", from your ", lineLink(own)] : []),
			html("div", { class: "code" }, [functionLink(row, [shape])]),
		]),
	);
	return items.length ? [html("h3", {}, ["Repeated queries"]), ...items] : [];
}

/** @returns {Content[]} */
function packagesSection() {
	const { packages, packageNames } = report.functions;
	const [run] = report.runs;
	const sums = packageNames.map(() => 0);

	for (const [row, cost] of run.self[state.metric].entries()) sums[packages[row]] += cost;
	const lines = [...sums.keys()]
		.filter((number) => sums[number])
		.sort((a, b) => sums[b] - sums[a])
		.slice(0, MOST_PACKAGES)
		.map((number) => {
			const click = () => update({ search: PACKAGE_SEARCH + packageNames[number], view: searchView() });
			const name = html("button", { class: "link", click }, [packageNames[number]]);
			const members = packages.map((each) => each === number);
			return html("tr", {}, [
				costCell(sums[number]),
				costCell(matchedCost(members, report.tree.inclusive[0][state.metric])),
				html("td", { class: "name" }, [packageDot(number), name]),
			]);
		});
	const titles = ["Self", "Inclusive"].map((title) => html("th", { class: "cost" }, [title]));
	const table = html("table", { id: "packages" }, [html("thead", {}, titles), ...lines.slice(0, FIRST_PACKAGES)]);
	const showAll = () => {
		table.append(...lines);
		lines[FIRST_PACKAGES].querySelector("button")?.focus();
		more.remove();
	};
	const more = html("button", { class: "link rest", click: showAll }, [`Show ${lines.length - FIRST_PACKAGES} more`]);
	return [html("h3", {}, ["Packages"]), table, lines.length > FIRST_PACKAGES && more];
}

/** @returns {Content[]} */
function helpSection() {
	return [
		html("h3", {}, ["Reading it"]),
		html("p", {}, [
			"Self is a function’s own cost, and sums to 100%. Inclusive adds what it calls. ",
			"Click a frame to zoom, or a function for its callers and source. ",
			report.metrics[state.metric].name === "memory" &&
				"Memory is the heap’s growth; what is freed is not subtracted. ",
			["cpu", "wait"].includes(report.metrics[state.metric].name) &&
				"Time is cpu, on a processor, plus wait: for a server, the disk, a sleep or a turn on a busy machine. ",
			isDiff && "Red frames cost more than before, and blue ones less. Times vary from run to run; calls do not.",
		]),
		keyHints(SHORTCUTS),
	];
}

/** @returns {Content[]} */
export function overviewSections() {
	return [...hotLinesSection(), ...repeatsSection(), ...packagesSection(), ...helpSection()];
}
