/** Draws the calls that are in sight. Those that share a pixel are drawn once, so the cost is bounded by the screen. */
import { calls } from "ui/data/calls.js";
import { layerNames, nodeLayers, PHP_LAYER } from "ui/data/layers.js";
import { report } from "ui/data/report.js";
import { nodeMatcher } from "ui/data/search.js";
import { state } from "ui/data/state.js";
import { clearCanvas } from "ui/kit/canvas.js";
import { chartColours, layerColour } from "ui/kit/theme.js";
import { layerColumns } from "ui/timeline/layer_columns.js";
import { rowOf } from "ui/timeline/rows.js";
import { paintMarks } from "ui/timeline/ruler.js";
import { isDark, matchColour } from "ui/views/colours.js";
import { fittedName, LEAST_WIDTH_FOR_TEXT, PADDING, ROW_HEIGHT } from "ui/views/flame_canvas.js";

/**
 * @import {Sight} from "ui/timeline/ruler.js"
 * @typedef {{call: number, x: number, width: number, colour: string, rank: number, isFaded: boolean, isThin: boolean}} Bar
 *     A thin one stands for neighbouring calls that are too narrow to tell apart, however wide they are together.
 */

const LEAST_WIDTH_APART = 3;
const TINT_OPACITY = 0.3;
const LEAST_SHARE_TINTED = 0.05;

/**
 * @param {Sight} sight
 * @param {number} time
 * @returns {number}
 */
function columnOf({ window, width }, time) {
	return Math.floor(((Math.min(Math.max(time, window[0]), window[1]) - window[0]) * width) / (window[1] - window[0]));
}

/**
 * In a framework, a query lies dozens of rows down. Its colour shows through the library calls above it.
 * @param {CanvasRenderingContext2D} context
 * @param {Sight} sight
 * @param {number} height
 */
function tintCallers(context, sight, height) {
	const strip = new OffscreenCanvas(Math.ceil(sight.width), 1);
	const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (strip.getContext("2d"));

	for (const [layer, shares] of layerColumns(sight).shares.entries()) {
		pen.fillStyle = layerColour(layerNames[layer], isDark());
		for (let x = 0; x < shares.length; x++) {
			if (shares[x] < LEAST_SHARE_TINTED) continue;
			pen.globalAlpha = TINT_OPACITY * shares[x];
			pen.fillRect(x, 0, 1, 1);
		}
	}
	context.save();
	context.globalCompositeOperation = "source-atop";
	context.imageSmoothingEnabled = false;
	context.drawImage(strip, 0, 0, strip.width, height);
	context.restore();
}

/**
 * @param {number[]} inRow
 * @param {number} first The place in it of the first call in sight.
 * @param {Sight} sight
 * @returns {Bar[]}
 */
function barsOf(inRow, first, sight) {
	const [from, to] = sight.window;
	const dark = isDark();
	const isMatch = nodeMatcher();
	const colours = layerNames.map((name, layer) => layerColour(name, dark, layer === PHP_LAYER ? 0.5 : 0.3));
	const { library } = chartColours(dark);
	/** @type {Bar[]} */
	const bars = [];
	/** @type {Bar[]} By rank. */
	const latest = [];
	let filledUntil = -Infinity;
	let filledRank = 0;

	for (let i = first; i < inRow.length && calls.starts[inRow[i]] < to; i++) {
		const call = inRow[i];
		const layer = nodeLayers[calls.nodes[call]];
		const matches = isMatch?.(calls.nodes[call]);
		// It decides which of the calls in one pixel is seen.
		const rank = matches ? 3 : layer !== PHP_LAYER ? 2 : 1 - report.functions.libraries[rowOf(call)];
		if (calls.ends[call] < filledUntil && rank <= filledRank) continue;

		const x = columnOf(sight, calls.starts[call]);
		const width = Math.max(columnOf(sight, calls.ends[call]) - x, 1);
		const colour = matches ? matchColour(dark) : rank ? colours[layer] : library;
		const isThin = width < LEAST_WIDTH_APART;
		const before = latest[rank];

		filledUntil = from + ((x + width) * (to - from)) / sight.width;
		filledRank = rank;
		if (isThin && before?.isThin && before.colour === colour && x <= before.x + before.width) {
			before.width = Math.max(x + width - before.x, before.width);
		} else {
			latest[rank] = { call, x, width, colour, rank, isFaded: !!isMatch && !matches, isThin };
			bars.push(latest[rank]);
		}
	}
	return bars.sort((a, b) => a.rank - b.rank);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("ui/timeline/rows.js").CallRows} layout
 * @param {Sight} sight
 * @param {{top: number, height: number, current: number}} view
 */
export function paintCalls(canvas, layout, sight, { top, height, current }) {
	const [from, to] = sight.window;
	const { context, ink } = clearCanvas(canvas, sight.width, height);
	const yOf = (/** @type {number} */ call) => layout.depthOf(call) * ROW_HEIGHT - top;
	/** @type {Bar[]} */
	const bars = [];
	/** @param {boolean} ofLibraries */
	const paintBars = (ofLibraries) => {
		let style = "";
		for (const { call, x, width, colour, rank, isFaded, isThin } of bars) {
			if (!rank !== ofLibraries) continue;
			// A canvas parses the colour each time that it is set.
			if (colour !== style) [style, context.fillStyle, context.globalAlpha] = [colour, colour, isFaded ? 0.5 : 1];
			context.fillRect(x, yOf(call), isThin ? width : width - 1, ROW_HEIGHT - 1);
		}
		context.globalAlpha = 1;
	};

	for (let depth = Math.floor(top / ROW_HEIGHT); depth * ROW_HEIGHT < top + height; depth++)
		bars.push(...barsOf(layout.rows[depth] ?? [], layout.placeAt(depth, from), sight));
	paintBars(true);
	if (!nodeMatcher()) tintCallers(context, sight, height);
	paintBars(false);

	context.fillStyle = ink;
	for (const { call, x, width } of bars.filter((bar) => !bar.isThin)) {
		if (width >= LEAST_WIDTH_FOR_TEXT)
			context.fillText(fittedName(context, rowOf(call), width - 2 * PADDING), x + PADDING, yOf(call) + ROW_HEIGHT / 2);
		if (rowOf(call) === state.selected) context.strokeRect(x + 0.5, yOf(call) + 0.5, width - 2, ROW_HEIGHT - 2);
	}
	if (current >= 0 && calls.ends[current] > from && calls.starts[current] < to) {
		const x = columnOf(sight, calls.starts[current]);
		context.lineWidth = 2;
		context.strokeRect(x, yOf(current), Math.max(columnOf(sight, calls.ends[current]) - x - 1, 1), ROW_HEIGHT - 1);
	}
	paintMarks(context, sight, height);
}
