/** Zooming, panning and selecting, which work alike on the tracks and on the calls. */
import { runEnd, spanOf, spanText } from "ui/data/calls.js";
import { preview, state, update } from "ui/data/state.js";
import { hideTooltip } from "ui/kit/tooltip.js";

/** @import {Span} from "ui/data/calls.js" */

/** In the timeline's units, which are as fine as its clock. */
const LEAST_WINDOW = 20;
const LEAST_DRAG_PIXELS = 4;
const WHEEL_PIXELS_PER_DOUBLING = 200;
const WHEEL_PIXELS_PER_LINE = 16;
const REST_MS = 150;

let restTimer = 0;

/**
 * Shows as much of the span as lies in the run, at the same scale. The URL follows once the moves have come to rest.
 * @param {number} from
 * @param {number} length
 */
export function moveWindow(from, length) {
	const kept = Math.min(Math.max(length, LEAST_WINDOW), runEnd);
	const start = Math.max(Math.min(from, runEnd - kept), 0);

	hideTooltip();
	preview({ window: spanText([start, start + kept]) });
	clearTimeout(restTimer);
	restTimer = setTimeout(() => update({}, "moving"), REST_MS);
}

/**
 * @param {number} factor By which the window's length changes.
 * @param {number} anchor The place that stays still, from 0 at the left to 1.
 */
export function zoomBy(factor, anchor) {
	const [from, to] = spanOf(state.window);
	const length = Math.max((to - from) * factor, LEAST_WINDOW);
	moveWindow(from + anchor * (to - from - length), length);
}

/** @param {number} share Of the window. */
export function panBy(share) {
	const [from, to] = spanOf(state.window);
	moveWindow(from + share * (to - from), to - from);
}

/** @param {Span} span */
export function zoomTo([from, to]) {
	const margin = Math.max((to - from) / 20, (LEAST_WINDOW - (to - from)) / 2);
	update({ window: spanText([from - margin, to + margin]), view: "timeline" });
}

/**
 * @param {HTMLElement} canvas
 * @param {number} clientX
 * @returns {number}
 */
export function timeAt(canvas, clientX) {
	const { left, width } = canvas.getBoundingClientRect();
	const [from, to] = spanOf(state.window);
	return from + Math.min(Math.max((clientX - left) / width, 0), 1) * (to - from);
}

/**
 * @param {HTMLElement} canvas
 * @param {boolean} scrolls Whether a plain turn of the wheel is left to scroll it.
 */
export function followWheel(canvas, scrolls) {
	/** @param {WheelEvent} event */
	const turn = (event) => {
		const { left, width } = canvas.getBoundingClientRect();
		const [x, y] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode ? WHEEL_PIXELS_PER_LINE : 1));
		// A pinch comes as the wheel with Ctrl, in small steps.
		const steps = event.ctrlKey && Math.abs(y) < 30 ? 3 * y : y;

		if (event.shiftKey || Math.abs(x) > Math.abs(y)) panBy((x || y) / width);
		else if (scrolls && !event.ctrlKey && !event.metaKey) return;
		else zoomBy(2 ** (steps / WHEEL_PIXELS_PER_DOUBLING), (event.clientX - left) / width);
		event.preventDefault();
	};
	canvas.addEventListener("wheel", turn, { passive: false });
}

/**
 * A drag selects a range, or if there is a scroller and no Shift, pans.
 * @param {HTMLElement} canvas
 * @param {HTMLElement | null} scroller
 * @param {{selecting: (span: Span | null) => void, click: (event: MouseEvent) => void}} listeners
 */
export function followDrags(canvas, scroller, { selecting, click }) {
	canvas.addEventListener("pointerdown", (down) => {
		if (down.button) return;

		const [from, to] = spanOf(state.window);
		const [anchor, top] = [timeAt(canvas, down.clientX), scroller?.scrollTop ?? 0];
		const pans = scroller && !down.shiftKey;
		const ended = new AbortController();
		let hasMoved = false;
		/** @type {(event: PointerEvent) => Span} */
		const spanTo = ({ clientX }) => {
			const time = timeAt(canvas, clientX);
			return [Math.min(anchor, time), Math.max(anchor, time)];
		};
		/** @param {PointerEvent} event */
		const move = (event) => {
			const [right, below] = [event.clientX - down.clientX, event.clientY - down.clientY];
			hasMoved ||= Math.hypot(right, below) >= LEAST_DRAG_PIXELS;
			if (!hasMoved) return;

			hideTooltip();
			if (!pans) return selecting(spanTo(event));
			moveWindow(from - (right * (to - from)) / canvas.clientWidth, to - from);
			scroller.scrollTop = top - below;
		};
		/** @param {PointerEvent} event */
		const end = (event) => {
			ended.abort();
			selecting(null);
			if (event.type === "pointercancel") return;
			if (!hasMoved) click(event);
			else if (!pans) update({ range: spanText(spanTo(event)) });
		};

		canvas.setPointerCapture(down.pointerId);
		canvas.addEventListener("pointermove", move, ended);
		canvas.addEventListener("pointerup", end, ended);
		canvas.addEventListener("pointercancel", end, ended);
	});
}
