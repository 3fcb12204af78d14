/** What the page says of the timeline: what it lacks, what a range counts, and how to record one. */
import { costText } from "ui/data/amounts.js";
import { spanOf } from "ui/data/calls.js";
import { countedCosts } from "ui/data/range.js";
import { isDiff, report } from "ui/data/report.js";
import { state, update } from "ui/data/state.js";
import { html } from "ui/kit/elements.js";
import { chartColours } from "ui/kit/theme.js";
import { shareText } from "ui/kit/units.js";
import { zoomTo } from "ui/timeline/gestures.js";
import { momentText } from "ui/timeline/ruler.js";
import { isDark } from "ui/views/colours.js";

/** @import {Content} from "ui/kit/elements.js" */

const GROUPS = ["calls", "queries", "other calls that leave PHP"];
const LEAST_SHARE_TOLD = 0.0005;

/** @returns {string} */
export function droppedText() {
	const least = report.timeline?.leastDurations ?? [];
	const lost = GROUPS.flatMap((group, i) => (least[i] ? `${group} under ${costText(least[i], 0)}` : []));
	const dropped = lost.length ? `Dropped: ${lost.join(", ")}.` : "";

	if (report.runs[0].samples) return `Sampled: a bar joins the samples that had the same call. ${dropped}`;
	return dropped || "No call was dropped.";
}

/** @returns {string} For those who cannot see the mark. */
export function responseText() {
	const { respondedAt } = report.timeline ?? {};
	return respondedAt === undefined ? "" : `The response was sent at ${costText(respondedAt, 0)}. `;
}

/** @returns {HTMLElement} */
export function libraryLegend() {
	const dot = html("i", { class: "dot" });

	dot.style.background = chartColours(isDark()).library;
	return html("span", { title: "PHP that is not yours, tinted by the layer that runs beneath it" }, [dot, "libraries"]);
}

/** @returns {string} */
function accuracyText() {
	const { guessedShare = 0, estimated } = countedCosts();
	const share = guessedShare < LEAST_SHARE_TOLD ? "under 0.1%" : shareText(guessedShare, 1);

	if (state.metric)
		return `~ marks estimates: ${report.metrics[state.metric].name} is shared out as each path’s time is.`;
	if (report.runs[0].samples) return "Its costs rest on the samples within it.";
	if (guessedShare) return `~ marks estimates: ${share} of it is in dropped calls, spread evenly over their callers.`;
	return estimated?.calls.includes(1) ? "Its times are exact; ~ marks estimated counts." : "Its figures are exact.";
}

/** @returns {Content[]} */
export function rangeNote() {
	const [from, to] = spanOf(state.range);
	const ends = [from, to].map((time) => momentText(time, (to - from) / 100));

	return [
		html("span", {}, [
			html("b", {}, [`Range ${ends.join(" to ")} (${costText(to - from, 0)})`]),
			` filters the table and the flame graph. ${accuracyText()}`,
		]),
		html("button", { class: "link", click: () => zoomTo([from, to]) }, ["Zoom to it"]),
		html("button", { class: "link", click: () => update({ range: "" }) }, ["Clear"]),
	];
}

/** @returns {HTMLElement} */
export function absenceNote() {
	const [why, how] = isDiff
		? ["A comparison has no timeline.", "Make a report on one of the two profiles"]
		: report.metrics[0].unit === "ns"
			? ["This profile has no timeline.", "Record one run as phpprof"]
			: ["This profile does not measure time, so it has no timeline.", "Record in the mode profile or sample"];

	return html("div", { class: "empty" }, [
		html("h2", {}, [why]),
		html("p", {}, [`${how} to see the order of its calls, its queries and its memory over time:`]),
		html("pre", { class: "code" }, [
			isDiff
				? "php-profiler html FILE.phpprof"
				: "php-profiler run --html script.php\n\n; or in php.ini, with profiler.timeline left on auto\nprofiler.format=phpprof",
		]),
	]);
}
