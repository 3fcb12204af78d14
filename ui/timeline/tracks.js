/** What stands above the calls: the layers, memory, fibers, the collector's runs, and what the reader looks for. */
import { nodesWithin } from "ui/data/call_paths.js";
import { inFiber, turns, visitTurns } from "ui/data/calls.js";
import { layerNames, nodeLayers } from "ui/data/layers.js";
import { shortName } from "ui/data/names.js";
import { report } from "ui/data/report.js";
import { nodeMatcher, searchIsInclusive } from "ui/data/search.js";
import { state } from "ui/data/state.js";
import { clearCanvas } from "ui/kit/canvas.js";
import { html } from "ui/kit/elements.js";
import { chartColours, layerColour } from "ui/kit/theme.js";
import { amountText, shareText } from "ui/kit/units.js";
import { layerColumns } from "ui/timeline/layer_columns.js";
import { paintMarks, paintRuler, RULER_HEIGHT, xOf } from "ui/timeline/ruler.js";
import { isDark, matchColour } from "ui/views/colours.js";
import { fittedName, PADDING } from "ui/views/flame_canvas.js";

/**
 * @import {Span} from "ui/data/calls.js"
 * @import {Sight} from "ui/timeline/ruler.js"
 * @typedef {object} Track
 * @property {string} title
 * @property {string} [scale] What its full height stands for.
 * @property {number} height
 * @property {(context: CanvasRenderingContext2D, sight: Sight, height: number) => void} paint
 * @property {(span: Span) => string} describe
 */

const GAP = 2;
const THIN_HEIGHT = 14;

const { rows } = report.tree;

/** @type {Track["describe"]} As in "sql 60.0%, php 40.0%; longest in mysqli_query". */
function layersText(span) {
	const times = layerNames.map(() => 0);
	let [longest, most] = [0, 0];
	visitTurns(span, (node, from, to) => {
		times[nodeLayers[node]] += to - from;
		if (to - from > most) [longest, most] = [rows[node], to - from];
	});
	const present = [...times.keys()].filter((layer) => times[layer]).sort((a, b) => times[b] - times[a]);
	const shares = present.map((layer) => `${layerNames[layer]} ${shareText(times[layer], span[1] - span[0])}`);
	return `${shares.join(", ")}; longest in ${shortName(longest)}`;
}

/** @type {Track["paint"]} Each pixel's column is split as its time is, and a long turn bears its name. */
function paintLayers(context, sight, height) {
	const { shares, wide } = layerColumns(sight);
	const stacked = new Float32Array(Math.ceil(sight.width));

	context.fillStyle = layerColour("php", isDark(), 0.6);
	context.fillRect(0, 0, sight.width, height);
	for (const [layer, name] of layerNames.entries()) {
		context.fillStyle = layerColour(name, isDark(), 0.2);
		for (let x = 0; x < shares[layer].length; x++) {
			const part = shares[layer][x] * height;
			stacked[x] += part;
			if (part) context.fillRect(x, height - stacked[x], 1, part);
		}
	}
	context.fillStyle = chartColours(isDark()).ink;
	for (const [node, x, width] of wide)
		context.fillText(fittedName(context, rows[node], width - 2 * PADDING), x + PADDING, height / 2);
}

/**
 * @param {number} height
 * @returns {Track}
 */
export function layersTrack(height) {
	return { title: "Layers", height, paint: paintLayers, describe: layersText };
}

/** @returns {Track[]} */
function memoryTracks() {
	const { memory: readings = [], memoryStep = 1 } = report.timeline ?? {};
	let held = readings.find(Boolean) ?? 0;
	const steps = readings.map((bytes) => {
		held = bytes || held;
		return held;
	});
	const most = Math.max(0, ...steps);
	/** @type {Track["paint"]} */
	const paint = (context, sight, height) => {
		context.beginPath();
		context.moveTo(-2, height);
		for (const [i, bytes] of steps.entries()) {
			const y = height - (bytes / most) * (height - 1);
			context.lineTo(i ? xOf(sight, i * memoryStep) : -2, y);
			context.lineTo(xOf(sight, i + 1 < steps.length ? (i + 1) * memoryStep : Infinity), y);
		}
		context.lineTo(sight.width + 2, height);
		context.strokeStyle = chartColours(isDark()).neutral;
		context.fillStyle = `${chartColours(isDark()).neutral}40`;
		context.fill();
		context.stroke();
	};
	/** @type {Track["describe"]} */
	const describe = (span) => {
		const [first, last] = span.map((time) => Math.min(Math.floor(time / memoryStep), steps.length - 1));
		return amountText(Math.max(...steps.slice(first, last + 1)), "bytes");
	};
	return most ? [{ title: "Memory", scale: amountText(most, "bytes"), height: 28, paint, describe }] : [];
}

/**
 * The times at which some nodes ran.
 * @param {string} title
 * @param {Uint8Array} isWithin By node.
 * @param {() => string} colour
 * @returns {Track}
 */
function presenceTrack(title, isWithin, colour) {
	/** @type {Track["paint"]} */
	const paint = (context, sight, height) => {
		let [left, right] = [0, 0];
		context.fillStyle = colour();
		visitTurns(sight.window, (node, from, to) => {
			if (!isWithin[node]) return;
			if (xOf(sight, from) >= right + 1) {
				context.fillRect(left, 0, right - left, height);
				left = Math.floor(xOf(sight, from));
			}
			right = Math.ceil(xOf(sight, to));
		});
		context.fillRect(left, 0, right - left, height);
	};
	/** @type {Track["describe"]} */
	const describe = (span) => {
		let time = 0;
		visitTurns(span, (node, from, to) => {
			time += isWithin[node] * (to - from);
		});
		return `${shareText(time, span[1] - span[0])} of this moment`;
	};
	return { title, height: THIN_HEIGHT, paint, describe };
}

/** @returns {Track[]} Those that the run has anything for. */
export function runTracks() {
	const collecting = nodesWithin((node) => layerNames[nodeLayers[node]] === "gc");
	/** @type {(title: string, isWithin: Uint8Array, colour: () => string) => Track[]} */
	const ifAny = (title, isWithin, colour) =>
		turns.nodes.some((node) => isWithin[node]) ? [presenceTrack(title, isWithin, colour)] : [];

	return [
		layersTrack(28),
		...memoryTracks(),
		...ifAny("Fibers", inFiber, () => chartColours(isDark()).neutral),
		...ifAny("Collector", collecting, () => layerColour("gc", isDark())),
	];
}

/** @returns {Track} It is there even when empty, or a click would move the calls from under the pointer. */
export function wantedTrack() {
	const isMatch = nodeMatcher();
	const colour = () => matchColour(isDark());
	const hint = "Search, or select a function, to see when it ran";

	if (isMatch && !searchIsInclusive())
		return presenceTrack(
			"Matches",
			Uint8Array.from(rows.keys(), (node) => Number(isMatch(node))),
			colour,
		);
	if (isMatch) return presenceTrack("Matches", nodesWithin(isMatch), colour);
	if (state.selected >= 0)
		return presenceTrack(
			"Selected",
			nodesWithin((node) => rows[node] === state.selected),
			colour,
		);

	/** @type {Track["paint"]} */
	const paint = (context, _, height) => {
		context.fillStyle = `${chartColours(isDark()).ink}90`;
		context.fillText(hint, PADDING, height / 2 + 0.5);
	};
	return { title: "Matches", height: THIN_HEIGHT, paint, describe: () => hint };
}

/**
 * @param {Track[]} tracks
 * @param {number} y
 * @returns {Track | undefined}
 */
export function trackAt(tracks, y) {
	let top = RULER_HEIGHT;
	return tracks.find((track) => {
		top += track.height + GAP;
		return y < top;
	});
}

/**
 * @param {Track[]} tracks
 * @returns {HTMLElement[]} To stand beside them.
 */
export function trackTitles(tracks) {
	return tracks.map(({ title, scale = "", height }, i) => {
		const label = html("p", {}, [title, scale && html("small", {}, [scale])]);
		label.style.height = `${height}px`;
		label.style.marginTop = `${i ? GAP : RULER_HEIGHT}px`;
		return label;
	});
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Track[]} tracks
 * @param {Sight} sight
 */
export function paintTracks(canvas, tracks, sight) {
	const height = tracks.reduce((sum, track) => sum + track.height + GAP, RULER_HEIGHT);
	const { context } = clearCanvas(canvas, sight.width, height);
	let y = RULER_HEIGHT;

	for (const track of tracks) {
		context.save();
		context.translate(0, y);
		context.fillStyle = "#8881";
		context.fillRect(0, 0, sight.width, track.height);
		track.paint(context, sight, track.height);
		context.restore();
		y += track.height + GAP;
	}
	paintMarks(context, sight, height);
	paintRuler(context, sight);
}
