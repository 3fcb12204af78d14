/** The cells that the page's tables have in common. Those of numbers carry the exact one, in ns or bytes. */
import { costText, countText, shareText, signed } from "ui/data/amounts.js";
import { shortName, shortPlace } from "ui/data/names.js";
import { fateOf, report } from "ui/data/report.js";
import { state, update } from "ui/data/state.js";
import { isDark, packageColour } from "ui/views/colours.js";
import { html } from "ui/views/elements.js";

/**
 * @param {number} cost
 * @param {number} total
 * @param {number | undefined} margin In tenths of a point.
 * @returns {HTMLElement}
 */
export function costCell(cost, total, margin = undefined) {
	const share = shareText(cost, total);
	const cell = html("td", { class: "cost", "data-value": cost * report.metrics[state.metric].factor }, [
		costText(cost, state.metric),
		html("span", { class: "share" }, [share]),
		margin !== undefined && html("span", { class: "share" }, [`±${(margin / 10).toFixed(1)}`]),
	]);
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
 * @param {number} change
 * @param {boolean} isCount
 * @returns {HTMLElement}
 */
export function changeCell(change, isCount) {
	const value = isCount ? change : change * report.metrics[state.metric].factor;
	const text = isCount ? countText(change) : costText(change, state.metric);
	return html("td", { class: `number ${changeClass(change)}`, "data-value": value }, [signed(change, text)]);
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
	return !!fate && html("span", { class: `badge ${fate === "new" ? "more" : "less"}` }, [fate]);
}

/**
 * @param {number} row
 * @param {string} text
 * @returns {HTMLElement}
 */
export function functionLink(row, text = shortName(row)) {
	const click = () => update({ selected: row });
	return html("button", { class: "link", title: report.functions.names[row], click }, [text]);
}

/**
 * @param {string} place
 * @returns {HTMLElement}
 */
export function placeCell(place) {
	return html("td", { class: "place faint", title: place }, [html("bdi", {}, [shortPlace(place)])]);
}
