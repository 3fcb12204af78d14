/** Why the run was slow: its figures, its layers, and what is worth changing. */
import { shownNodes } from "ui/data/call_paths.js";
import { spanOf } from "ui/data/calls.js";
import { shortName } from "ui/data/names.js";
import { placeOf, report } from "ui/data/report.js";
import { state, update, watch } from "ui/data/state.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { layerColour, layerMeaning } from "ui/kit/theme.js";
import { amountText, countText, shareText } from "ui/kit/units.js";
import { layersTrack, paintTracks } from "ui/timeline/tracks.js";
import { functionLink, layerLink, lineLink } from "ui/views/cells.js";
import { isDark } from "ui/views/colours.js";
import { excerptAt } from "ui/views/source.js";

/**
 * @import {Explanation, Finding, Place} from "ui/data/report.js"
 * @import {Content} from "ui/kit/elements.js"
 */

const LEAST_SHARE_NAMED = 0.09;
const LEAST_SHARE_LATE = 0.05;

/** @type {Record<string, [one: string, many: string] | undefined>} What a layer's calls are. */
const COUNTED = {
	sql: ["query", "queries"],
	http: ["request", "requests"],
	cache: ["command", "commands"],
	files: ["call", "calls"],
	process: ["program", "programs"],
	sleep: ["call", "calls"],
	compile: ["file", "files"],
	gc: ["run", "runs"],
};

const { layerNames } = report.functions;
const timeText = (/** @type {number} */ ns) => amountText(ns, "ns");

/**
 * @param {Place} place
 * @returns {Content[]}
 */
function placeLink(place) {
	const link = lineLink(place);
	link.title = placeOf(place.row, place.line);
	return [place.isEstimate ? "probably at " : "at ", link];
}

/**
 * @param {Explanation} why
 * @returns {HTMLElement}
 */
function figures({ runs, wallNs, countsWaiting, cpuNs, afterResponseNs, peakBytes, peakRow, peakPlace }) {
	/** @type {(title: string, value: string, remark: Content[]) => HTMLElement} */
	const figure = (title, value, remark) =>
		html("div", {}, [
			html("h3", {}, [title]),
			html("b", { class: "headline" }, [value]),
			html("p", { class: "faint" }, remark),
		]);
	const waitNs = Math.max(wallNs - (cpuNs ?? 0), 0);
	const peakAt = peakPlace ? placeLink(peakPlace) : peakRow !== undefined ? ["in ", functionLink(peakRow)] : [];

	return html("div", { id: "figures" }, [
		figure(countsWaiting ? "Wall time" : "Processor", timeText(wallNs), [
			runs > 1 && `in ${countText(runs)} runs together `,
			afterResponseNs > 0 && `${timeText(afterResponseNs)} of it after the response`,
		]),
		...(countsWaiting && cpuNs !== undefined
			? [
					figure("Processor", timeText(cpuNs), [shareText(Math.min(cpuNs, wallNs), wallNs)]),
					figure("Waiting", timeText(waitNs), [shareText(waitNs, wallNs)]),
				]
			: []),
		peakBytes > 0 && figure("Peak memory", amountText(peakBytes, "bytes"), peakAt),
	]);
}

/**
 * @param {Explanation} why
 * @returns {Content[]}
 */
function layersSection({ layers, wallNs }) {
	const present = layers
		.map(([ns, calls], layer) => ({ name: layerNames[layer], ns, calls }))
		.filter(({ ns }) => ns)
		.sort((a, b) => b.ns - a.ns);
	const parts = present.map(({ name, ns }) => {
		const text = `${name} ${shareText(ns, wallNs)}`;
		const part = html("i", { title: text }, [ns >= LEAST_SHARE_NAMED * wallNs && text]);
		part.style.flexGrow = String((100 * ns) / wallNs);
		part.style.background = layerColour(name, isDark(), 0.3);
		return part;
	});
	const legend = present.map(({ name, ns, calls }) =>
		html("span", { title: layerMeaning(name) }, [
			layerLink(name),
			html("b", { "data-value": ns }, [timeText(ns)]),
			calls > 0 &&
				!!COUNTED[name] &&
				html("span", { class: "faint" }, [` ${countText(calls)} ${COUNTED[name][Number(calls > 1)]}`]),
		]),
	);
	return [
		html("h3", {}, ["Where the time went"]),
		html("div", { id: "layer-bar" }, parts),
		html("p", { id: "layers", class: "figures" }, legend),
	];
}

/** @returns {Content[]} The layers in their order, as a way into the timeline. */
function outlineSection() {
	if (!report.timeline) return [];

	const canvas = html("canvas");
	const click = () => update({ view: "timeline" });
	const outline = html("button", { id: "outline", title: "Open the timeline", click }, [canvas]);
	const paint = () =>
		canvas.clientWidth &&
		paintTracks(canvas, [layersTrack(22)], { window: spanOf(""), range: spanOf(""), width: canvas.clientWidth });

	new ResizeObserver(() => requestAnimationFrame(paint)).observe(byId("explanation"));
	watch(["theme", "view"], () => queueMicrotask(paint));
	return [html("h3", {}, ["In order"]), outline];
}

/**
 * Libraries are hidden where that leaves the function in sight, right beneath the user's own line.
 * @param {number} culprit
 * @param {Place} [place]
 * @returns {HTMLElement}
 */
function chartLink(culprit, place) {
	const [view, title] = report.timeline ? ["timeline", "timeline"] : ["flame", "flame graph"];
	const click = () => {
		const own = !!place?.isOwn && shownNodes(true).some((shown) => report.tree.rows[shown] === culprit);
		update({ view, own, search: "", selected: culprit, window: "", zoom: "", range: "" });
	};
	return html("button", { class: "link", click }, [`Show in the ${title}`]);
}

/**
 * @param {Finding} finding
 * @param {number} wallNs
 * @returns {HTMLElement}
 */
function findingCard({ kind, text, evidence, advice, ns, afterResponseNs, layer, culprit, place }, wallNs) {
	const late = afterResponseNs < (1 - LEAST_SHARE_LATE) * ns ? `${timeText(afterResponseNs)} of it` : "It";
	const card = html("article", { class: "finding", "data-kind": kind }, [
		html("p", { class: "stake" }, [html("b", {}, [timeText(ns)]), html("span", {}, [shareText(ns, wallNs)])]),
		html("div", {}, [
			html("header", {}, [html("h2", {}, [text]), culprit !== undefined && chartLink(culprit, place)]),
			!!evidence && html("p", { class: "code evidence" }, [evidence]),
			!!place &&
				html("div", { class: "where" }, [
					html("p", { class: "faint" }, [
						...placeLink(place),
						`, in ${shortName(place.row)}${place.isOwn ? "" : " (a library)"}`,
					]),
					excerptAt(place),
				]),
			html("p", { class: "advice" }, [
				afterResponseNs > LEAST_SHARE_LATE * ns &&
					html("b", {}, [`${late} came after the response, and kept nobody waiting. `]),
				advice,
			]),
		]),
	]);
	card.style.borderLeftColor = layerColour(layerNames[layer], isDark());
	return card;
}

/**
 * @param {Explanation} why
 * @returns {Content[]}
 */
function findingsSection({ findings, caveats, wallNs }) {
	const click = () => update({ view: "flame" });
	return [
		html("h3", {}, ["Findings"]),
		...findings.map((finding) => findingCard(finding, wallNs)),
		!findings.length &&
			html("div", { id: "healthy" }, [
				html("h2", {}, ["Nothing stands out."]),
				"None of the usual faults takes a large part of the time. ",
				html("button", { class: "link", click }, ["See every function"]),
			]),
		...caveats.map((text) => html("p", { class: "limit faint" }, [text])),
	];
}

export function start() {
	const why = report.explanation;
	if (!why) return;

	const outline = outlineSection();
	watch(["theme"], () =>
		fill(byId("explanation"), [figures(why), ...layersSection(why), ...outline, ...findingsSection(why)]),
	);
	watch(["selected", "line"], () => {
		// On a narrow screen the source is below the fold.
		if (state.view === "explanation" && state.selected >= 0) byId("inspector").scrollIntoView({ block: "nearest" });
	});
}
