/** What ran, its totals, and whatever is lost or estimated. */
import { costText, figureText } from "ui/data/amounts.js";
import { isNoise } from "ui/data/margins.js";
import { isDiff, report } from "ui/data/report.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { amountText } from "ui/kit/units.js";
import { changeClass } from "ui/views/cells.js";

/** @import {Run} from "ui/data/report.js" */

const ORDINARY_ENDINGS = /^(normally|profiler[._]|php-profiler |callgrind_)/;
/** They wait behind a link. The two times include the profiler's overhead, so they differ from the totals. */
const MINOR_FACTS = ["Recording", "Machine", "Wall time", "CPU time", "Overhead removed", "Ended"];

/**
 * @param {[string, string]} note
 * @returns {boolean}
 */
function isCaveat([name, value]) {
	return name === "Ended"
		? !ORDINARY_ENDINGS.test(value)
		: ["Incomplete", "Paths", "Regions"].includes(name) || /estimate/.test(value);
}

/**
 * @param {Run} run
 * @returns {string[]}
 */
function caveatsOf(run) {
	const caveats = Object.entries(run.notes)
		.filter(isCaveat)
		.map(([name, value]) => {
			const onlyPaths = name === "Paths" && value.startsWith("estimated") && !run.totalsEstimated;
			return onlyPaths
				? "The file has no call paths, so the flame graph is estimated; the table is not. Record as phpprof for true paths."
				: `${name}: ${value}`;
		});
	if (run.filtered) caveats.push("Filtered: this is only a part of the profile, or its packages are folded.");
	if (run.samples) caveats.push("Sampled: all costs are estimates. ± is a share’s 95% margin of error.");
	return caveats;
}

/**
 * @param {string} value A note, as files have it.
 * @returns {string}
 */
function readable(value) {
	return value
		.replace(/^(\d+\.\d\d)\d+(?= ms)/, "$1")
		.replace(/^(\d+) bytes$/, (_, bytes) => amountText(Number(bytes), "bytes"))
		.replace(/^(\d+) \(Unix time in microseconds\)$/, (_, time) => new Date(time / 1000).toLocaleString("sv"));
}

/**
 * @param {Run} run
 * @param {string} side
 * @returns {HTMLElement}
 */
function factsOf(run, side) {
	const notes = Object.entries(run.notes).filter((note) => !isCaveat(note) && !["Calls", "Request"].includes(note[0]));
	/** @type {(fact: string[], isMinor?: boolean) => HTMLElement} */
	const factOf = ([name, value], isMinor = false) =>
		html("span", { class: isMinor && "minor" }, [`${name} `, html("span", { class: "value" }, [readable(value)])]);
	const minor = notes.filter(([name, value]) => MINOR_FACTS.includes(name) || value.endsWith(" in one run"));
	const major = [[side, run.path], ...notes.filter((note) => !minor.includes(note)), ...Object.entries(run.labels)];
	const facts = html("p", { class: "facts" }, [
		...major.map((fact) => factOf(fact)),
		...minor.map((fact) => factOf(fact, true)),
		minor.length > 0 && html("button", { class: "link", click: () => facts.classList.add("whole") }, ["More"]),
	]);
	return facts;
}

/**
 * @param {number} metric
 * @returns {HTMLElement}
 */
function totalOf(metric) {
	const [after, before] = report.runs.map((run) => run.totals[metric]);
	const { name, factor } = report.metrics[metric];
	return html("span", { "data-value": after * factor }, [
		html(
			"b",
			{ class: isDiff && changeClass(metric === report.metric && isNoise([after, before]) ? 0 : after - before) },
			[isDiff ? figureText([after, before], metric) : costText(after, metric)],
		),
		` ${name}`,
	]);
}

export function start() {
	const [run, before] = report.runs;
	const request = run.notes.Request;
	const title = report.title || [request, run.command || run.path].filter(Boolean).join(" · ");
	const caveats = new Set([...caveatsOf(run), ...(isDiff ? caveatsOf(before) : [])]);

	document.title = `${title} · profile`;
	fill(byId("heading"), [
		html("h1", { title }, [title]),
		html("p", { id: "totals" }, [...report.metrics.keys()].map(totalOf)),
		isDiff && factsOf(before, "Before"),
		factsOf(run, isDiff ? "After" : "File"),
		...[...caveats].map((text) => html("p", { class: "caveat" }, [text])),
	]);
}
