/** The axis of time, and the marks that run through all that is drawn along it. */
import { runEnd } from "ui/data/calls.js";
import { report } from "ui/data/report.js";
import { chartColours } from "ui/kit/theme.js";
import { isDark } from "ui/views/colours.js";

/**
 * @import {Span} from "ui/data/calls.js"
 * @typedef {{window: Span, range: Span, width: number}} Sight
 */

export const RULER_HEIGHT = 20;
const LEAST_TICK_PIXELS = 80;
const RESPONSE = "Response sent";

/**
 * @param {number} time
 * @param {number} precision It has the digits to tell times apart that differ by this.
 * @returns {string}
 */
export function momentText(time, precision) {
	const { factor } = report.metrics[0];
	const scale = Math.max(Math.min(Math.floor(Math.log10(Math.max(time, precision) * factor) / 3), 3), 0);
	const digits = Math.max(Math.ceil(3 * scale - Math.log10(precision * factor) - 1e-9), 0);
	return `${((time * factor) / 1000 ** scale).toFixed(Math.min(digits, 3 * scale))} ${["ns", "µs", "ms", "s"][scale]}`;
}

/**
 * @param {Sight} sight
 * @param {number} time
 * @returns {number} No further out than just beyond an edge, as a canvas cannot draw to a point that is far away.
 */
export function xOf({ window: [from, to], width }, time) {
	return Math.max(-2, Math.min(((time - from) * width) / (to - from), width + 2));
}

/**
 * The response's moment and the range.
 * @param {CanvasRenderingContext2D} context
 * @param {Sight} sight
 * @param {number} height
 */
export function paintMarks(context, sight, height) {
	const { respondedAt } = report.timeline ?? {};
	const { ink, paper, accent } = chartColours(isDark());
	const [left, right] = sight.range.map((time) => xOf(sight, time));

	if (respondedAt !== undefined) {
		context.fillStyle = ink;
		for (let y = 4; y < height; y += 6) context.fillRect(Math.floor(xOf(sight, respondedAt)) - 1, y, 1, 4);
	}
	if (sight.range[0] > 0 || sight.range[1] < runEnd) {
		context.fillStyle = `${paper}80`;
		context.fillRect(-2, 0, left + 2, height);
		context.fillRect(right, 0, sight.width + 2 - right, height);
		context.fillStyle = accent;
		for (const x of [left, right]) context.fillRect(x - 1, 0, 2, height);
	}
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Sight} sight
 * @returns {[left: number, right: number]} The room that it takes.
 */
function paintResponseFlag(context, sight) {
	const { respondedAt = -1 } = report.timeline ?? {};
	if (respondedAt < sight.window[0] || respondedAt > sight.window[1]) return [-1, -1];

	const { ink, paper } = chartColours(isDark());
	const width = Math.ceil(context.measureText(RESPONSE).width) + 10;
	const x = Math.floor(xOf(sight, respondedAt));
	const left = x + width > sight.width ? x - width : x - 1;

	context.fillStyle = ink;
	context.fillRect(left, 4, width, RULER_HEIGHT - 5);
	context.fillStyle = paper;
	context.fillText(RESPONSE, left + 5, 12);
	return [left, left + width];
}

/**
 * Above it, a bar shows which part of the run is in sight.
 * @param {CanvasRenderingContext2D} context
 * @param {Sight} sight
 */
export function paintRuler(context, sight) {
	const [from, to] = sight.window;
	const { ink, accent } = chartColours(isDark());
	const least = ((to - from) * (LEAST_TICK_PIXELS + 8 * Math.log10(to / (to - from)))) / sight.width;
	const power = 10 ** Math.floor(Math.log10(least));
	const step = power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
	const [flagLeft, flagRight] = paintResponseFlag(context, sight);

	for (let tick = Math.ceil(from / step); tick * step < to; tick++) {
		const x = Math.round(xOf(sight, tick * step));
		const text = tick ? momentText(tick * step, step) : "0";
		const right = x + 6 + context.measureText(text).width;
		if (right > sight.width || (right > flagLeft && x < flagRight)) continue;

		context.fillStyle = `${ink}50`;
		context.fillRect(x, 6, 1, RULER_HEIGHT - 6);
		context.fillStyle = `${ink}b0`;
		context.fillText(text, x + 4, 12);
	}
	if (to - from < runEnd) {
		context.fillStyle = `${ink}20`;
		context.fillRect(0, 0, sight.width, 3);
		context.fillStyle = accent;
		context.fillRect((from / runEnd) * (sight.width - 4), 0, ((to - from) / runEnd) * sight.width + 4, 3);
	}
}
