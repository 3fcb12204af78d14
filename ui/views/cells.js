/** The cells that the page's tables have in common. Those of numbers carry the exact one, in ns or bytes. */
import { costText } from "ui/data/amounts.js";
import { isNoise, marginText } from "ui/data/margins.js";
import { nameParts, shortName, shortPlace } from "ui/data/names.js";
import { fateOf, locationOf, placeOf, report } from "ui/data/report.js";
import { LAYER_SEARCH } from "ui/data/search.js";
import { state, update } from "ui/data/state.js";
import { fill, html } from "ui/kit/elements.js";
import { layerColour, layerMeaning } from "ui/kit/theme.js";
import { countText, shareText, signed } from "ui/kit/units.js";
import { isDark, packageColour } from "ui/views/colours.js";

const UNKNOWN = "This call re-enters a function, and the file has no call paths. Record as phpprof to see its cost.";

/**
 * @param {number} cost
 * @param {boolean} isBound Whether it is only the least that it can be.
 * @returns {HTMLElement}
 */
export function costCell(cost, isBound = false, run = report.runs[0]) {
	if (isBound && !cost) return html("td", { class: "number faint", title: UNKNOWN }, ["unknown"]);

	const share = shareText(cost, run.totals[state.metric]);
	const margin = marginText(cost, run);
	const cell = html(
		"td",
		{ class: "cost", title: isBound && UNKNOWN, "data-value": cost * report.metrics[state.metric].factor },
		[
			(isBound ? "≥ " : "") + costText(cost, state.metric),
			html("span", { class: "share" }, [share]),
			margin && html("span", { class: "margin" }, [margin]),
		],
	);
	cell.style.setProperty("--share", share);
	return cell;
}

/**
 * @param {number} count
 * @returns {HTMLElement}
 */
export function countCell(count) {
	return html("td", { class: "number", "data-value": count }, [countText(count)]);
}

/**
 * @param {number[]} values By run.
 * @param {boolean} isCount
 * @returns {HTMLElement}
 */
export function changeCell(values, isCount) {
	const change = values[0] - values[1];
	const value = isCount ? change : change * report.metrics[state.metric].factor;
	const text = signed(change, isCount ? countText(change) : costText(change, state.metric));
	const isDoubtful = !isCount && isNoise(values);
	const title = isDoubtful && "Within sampling error";
	return html("td", { class: `number ${changeClass(isDoubtful ? 0 : change)}`, "data-value": value, title }, [text]);
}

/**
 * @param {number} change
 * @returns {string}
 */
export function changeClass(change) {
	return change > 0 ? "more" : change < 0 ? "less" : "faint";
}

/**
 * @param {number} number
 * @returns {HTMLElement}
 */
export function packageDot(number) {
	const dot = html("i", { class: "dot", title: report.functions.packageNames[number] });
	dot.style.background = packageColour(number, isDark());
	return dot;
}

/**
 * @param {number} row
 * @returns {HTMLElement | false}
 */
export function fateBadge(row) {
	const fate = fateOf(row);
	return (
		!!fate &&
		!isNoise(report.runs.map((run) => run.inclusive[state.metric][row])) &&
		html("span", { class: `badge ${fate === "new" ? "more" : "less"}` }, [fate])
	);
}

/**
 * Where room is short, its namespace and folders give way first, and then its class.
 * @param {number} row
 * @returns {HTMLElement[]}
 */
export function nameSpans(row) {
	const classes = ["outer", "owner", "outer", "", "outer", ""];
	return nameParts(row).flatMap((part, i) => (part ? html("span", { class: classes[i] }, [part]) : []));
}

/**
 * @param {number} row
 * @param {import("ui/kit/elements.js").Content[]} content
 * @param {number} line The line of its source to go to.
 * @returns {HTMLElement}
 */
export function functionLink(row, content = [shortName(row)], line = 0) {
	const click = (/** @type {Event} */ event) => {
		event.stopPropagation();
		update({ selected: row, line });
	};
	return html("button", { class: "link", title: report.functions.names[row], click }, content);
}

/**
 * @param {import("ui/data/report.js").Site} site
 * @returns {HTMLElement}
 */
export function lineLink({ row, line }) {
	return functionLink(row, [shortPlace(placeOf(row, line))], line);
}

/**
 * @param {number} row
 * @returns {HTMLElement | undefined} To the line of the user's code that leads to this built-in.
 */
export function ownLineLink(row) {
	const own = report.ownLines[row];
	if (!own) return undefined;

	const link = lineLink(own);
	link.title = `${own.isEstimate ? "An estimated " : ""}${shareText(own.share, 1)} of it comes through ${link.title}`;
	const part = own.share < 0.995 ? ` (${own.isEstimate ? "~" : ""}${Math.round(100 * own.share)}%)` : "";
	fill(link, [html("bdi", {}, [link.textContent + part])]);
	return link;
}

/**
 * @param {number} row
 * @param {number} line The line of its source to go to.
 * @returns {HTMLElement}
 */
export function linkCell(row, line = 0) {
	const link = functionLink(row, [packageDot(report.functions.packages[row]), ...nameSpans(row)], line);
	link.classList.add("parts");
	return html("td", { class: "name" }, [link]);
}

/**
 * @param {number} row
 * @returns {HTMLElement}
 */
export function placeCell(row) {
	const place = locationOf(row);
	return html("td", { class: "place faint", title: place }, [ownLineLink(row) ?? html("bdi", {}, [shortPlace(place)])]);
}

/**
 * Searches for the layer's functions, in the timeline if there is one.
 * @param {string} layer
 * @returns {HTMLElement}
 */
export function layerLink(layer) {
	const dot = html("i", { class: "dot" });
	const click = () => update({ search: LAYER_SEARCH + layer, view: report.timeline ? "timeline" : "flame" });

	dot.style.background = layerColour(layer, isDark());
	return html("button", { class: "link layer", title: layerMeaning(layer), click }, [dot, layer]);
}
