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
 * @typedef {{call: number, x: number, width: number, colour: string, isFaded: boolean}} Bar
 */

const TINT_OPACITY = 0.3;
const LEAST_SHARE_TINTED = 0.05;

/**
 * @param {Sight} sight
 * @param {number} call
 * @returns {[x: number, width: number]}
 */
function boxOf({ window: [from, to], width }, call) {
	const scale = width / (to - from);
	const x = Math.floor(Math.max(calls.starts[call] - from, 0) * scale);
	return [x, Math.max(Math.floor((Math.min(calls.ends[call], to) - from) * scale) - x, 1)];
}

/**
 * In a framework, a query lies dozens of rows down. Its colour shows through the library calls above it.
 * @param {CanvasRenderingContext2D} context
 * @param {Sight} sight
 * @param {number} height
 */
function tintCallers(context, sight, height) {
	context.save();
	context.globalCompositeOperation = "source-atop";
	for (const [layer, shares] of layerColumns(sight).shares.entries()) {
		context.fillStyle = layerColour(layerNames[layer], isDark());
		for (let x = 0; layer !== PHP_LAYER && x < shares.length; x++) {
			if (shares[x] < LEAST_SHARE_TINTED) continue;
			context.globalAlpha = TINT_OPACITY * shares[x];
			context.fillRect(x, 0, 1, height);
		}
	}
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
	const bars = [];
	let [filledUntil, filledRank] = [-Infinity, 0];

	for (let i = first; i < inRow.length && calls.starts[inRow[i]] < to; i++) {
		const call = inRow[i];
		const layer = nodeLayers[calls.nodes[call]];
		const matches = isMatch?.(calls.nodes[call]);
		// It decides which of the calls in one pixel is seen.
		const rank = matches ? 3 : layer !== PHP_LAYER ? 2 : 1 - report.functions.libraries[rowOf(call)];
		if (calls.ends[call] < filledUntil && rank <= filledRank) continue;

		const [x, width] = boxOf(sight, call);
		const colour = matches ? matchColour(dark) : rank ? colours[layer] : library;
		[filledUntil, filledRank] = [from + ((x + width) * (to - from)) / sight.width, rank];
		bars.push({ call, x, width, colour, isFaded: !!isMatch && !matches });
	}
	return bars;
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
	const { library } = chartColours(isDark());
	/** @type {Bar[]} */
	const bars = [];
	/** @param {boolean} ofLibraries */
	const paintBars = (ofLibraries) => {
		for (const { call, x, width, colour, isFaded } of bars) {
			if ((colour === library) !== ofLibraries) continue;
			context.globalAlpha = isFaded ? 0.5 : 1;
			context.fillStyle = colour;
			context.fillRect(x, yOf(call), width > 2 ? width - 1 : width, ROW_HEIGHT - 1);
		}
		context.globalAlpha = 1;
	};

	for (let depth = Math.floor(top / ROW_HEIGHT); depth * ROW_HEIGHT < top + height; depth++)
		bars.push(...barsOf(layout.rows[depth] ?? [], layout.placeAt(depth, from), sight));
	paintBars(true);
	if (!nodeMatcher()) tintCallers(context, sight, height);
	paintBars(false);

	context.fillStyle = ink;
	for (const { call, x, width } of bars.filter((bar) => bar.width > 3)) {
		if (width >= LEAST_WIDTH_FOR_TEXT)
			context.fillText(fittedName(context, rowOf(call), width - 2 * PADDING), x + PADDING, yOf(call) + ROW_HEIGHT / 2);
		if (rowOf(call) === state.selected) context.strokeRect(x + 0.5, yOf(call) + 0.5, width - 2, ROW_HEIGHT - 2);
	}
	if (current >= 0 && calls.ends[current] > from && calls.starts[current] < to) {
		const [x, width] = boxOf(sight, current);
		context.lineWidth = 2;
		context.strokeRect(x, yOf(current), Math.max(width - 1, 1), ROW_HEIGHT - 1);
	}
	paintMarks(context, sight, height);
}
