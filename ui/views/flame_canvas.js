/** Draws the rows of the flame graph that are in sight, and remembers where. */

import { shorterName, shortName } from "ui/data/names.js";
import { isDiff } from "ui/data/report.js";
import { currentMatches } from "ui/data/search.js";
import { clearCanvas } from "ui/kit/canvas.js";
import { changeColour, functionColour, isDark, matchColour } from "ui/views/colours.js";

/**
 * @import {CallPaths, Frame} from "ui/data/call_paths.js"
 * @typedef {{frame: Frame, x: number, width: number}} Box
 */

export const ROW_HEIGHT = 18;
const LEAST_WIDTH = 0.5;
export const LEAST_WIDTH_FOR_TEXT = 24;
const LEAST_LETTERS = 3;
const NARROWEST_LETTER = 4;
export const PADDING = 3;

/**
 * @param {CallPaths} paths
 * @param {Frame} zoomed
 * @param {number} width
 * @returns {Box[][]} By depth, from left to right.
 */
export function layOut(paths, zoomed, width) {
	const scale = width / (zoomed.costs[paths.run] || 1);
	/** @type {Box[][]} */
	const rows = [];

	for (let frame = zoomed.parent; frame; frame = frame.parent) rows.push([{ frame, x: 0, width }]);
	rows.reverse();
	for (let row = [{ frame: zoomed, x: 0, width }]; row.length; ) {
		rows.push(row);
		row = row.flatMap((box) => {
			const boxes = [];
			let x = box.x;
			for (const frame of paths.childrenOf(box.frame, LEAST_WIDTH / scale)) {
				const width = frame.costs[paths.run] * scale;
				if (width < LEAST_WIDTH) break;
				boxes.push({ frame, x, width });
				x += width;
			}
			return boxes;
		});
	}
	return rows;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} row
 * @param {number} room
 * @returns {string} Empty if too little of it fits to tell anything.
 */
export function fittedName(context, row, room) {
	const fits = (/** @type {string} */ text) => context.measureText(text).width <= room;
	if (fits(shortName(row))) return shortName(row);

	const name = shorterName(row);
	if (fits(name)) return name;

	let length = Math.min(name.length, Math.ceil(room / NARROWEST_LETTER));
	while (length >= LEAST_LETTERS && !fits(`${name.slice(0, length)}…`)) length--;
	return length >= LEAST_LETTERS ? `${name.slice(0, length)}…` : "";
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Box[][]} rows
 * @param {{top: number, height: number, zoomed: Frame, current: Frame | null, selected: number, inverted: boolean}} view
 */
export function paint(canvas, rows, view) {
	const { width } = rows[0][0];
	const { context, ink: color } = clearCanvas(canvas, width, view.height);
	const dark = isDark();
	const matches = currentMatches();

	for (const row of rows.slice(Math.floor(view.top / ROW_HEIGHT), Math.ceil((view.top + view.height) / ROW_HEIGHT))) {
		for (const { frame, x, width } of row) {
			const y = frame.depth * ROW_HEIGHT - view.top;
			const isTotal = view.inverted && !frame.parent;
			const isMatch = matches?.[frame.row] && !isTotal;

			context.globalAlpha = frame.depth < view.zoomed.depth || (matches && !isMatch) ? 0.5 : 1;
			if (isMatch) context.fillStyle = matchColour(dark);
			else if (isDiff) context.fillStyle = changeColour(frame.costs[1], frame.costs[0], dark);
			else context.fillStyle = functionColour(frame.row, dark);
			context.fillRect(x, y, width > 2 ? width - 1 : width, ROW_HEIGHT - 1);
			if (width >= LEAST_WIDTH_FOR_TEXT) {
				const name = isTotal ? "all" : fittedName(context, frame.row, width - 2 * PADDING);
				context.fillStyle = color;
				context.fillText(name, x + PADDING, y + ROW_HEIGHT / 2, width - 2 * PADDING);
			}
			if (frame === view.current || (frame.row === view.selected && width > 3 && !isTotal)) {
				context.globalAlpha = 1;
				context.lineWidth = frame === view.current ? 2 : 1;
				context.strokeRect(x + 0.5, y + 0.5, Math.max(width - 2, 1), ROW_HEIGHT - 2);
			}
		}
	}
}
