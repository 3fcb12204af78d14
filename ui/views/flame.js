/** The flame graph's response to the pointer, the keys and the state. */
import { figureText } from "ui/data/amounts.js";
import { CallPaths, zoomOf } from "ui/data/call_paths.js";
import { countedCosts } from "ui/data/range.js";
import { placeOf, report } from "ui/data/report.js";
import { state, update, watch } from "ui/data/state.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { hideTooltip, showTooltip } from "ui/kit/tooltip.js";
import { layOut, paint, ROW_HEIGHT } from "ui/views/flame_canvas.js";

/** @import {Frame} from "ui/data/call_paths.js" */

/** How many of a zoomed frame's callers stay in sight. */
const ROWS_ABOVE = 2;

export class FlameGraph {
	constructor() {
		this.canvas = /** @type {HTMLCanvasElement} */ (byId("flame"));
		this.scroller = byId("flame-scroller");
		this.paths = new CallPaths(countedCosts().nodes, false, 0, false);
		this.zoomed = this.paths.root;
		/** @type {import("ui/views/flame_canvas.js").Box[][]} */
		this.rows = [];
		/**
		 * Where the keys are.
		 * @type {Frame | null}
		 */
		this.current = null;
		this.isStale = false;

		watch(["metric", "inverted", "own", "before", "range"], () => {
			this.paths = new CallPaths(countedCosts().nodes, state.inverted, Number(state.before), state.own);
		});
		watch(["metric", "inverted", "own", "before", "range", "zoom", "view"], () => this.zoom());
		watch(["selected", "view"], () => this.reveal());
		watch(["search", "selected", "theme"], () => this.draw());
		new ResizeObserver(() => this.arrange()).observe(this.scroller);
		this.scroller.addEventListener("scroll", () => this.draw());
		this.canvas.addEventListener("mousemove", (event) => this.hover(this.frameUnder(event), event));
		this.canvas.addEventListener("mouseleave", (event) => this.hover(null, event));
		this.canvas.addEventListener("click", (event) => this.choose(this.frameUnder(event)));
		this.canvas.addEventListener("keydown", (event) => this.press(event));
	}

	zoom() {
		this.zoomed = this.paths.follow(state.zoom);
		this.current = null;
		this.arrange();
		this.scroller.scrollTop = (this.zoomed.depth - ROWS_ABOVE) * ROW_HEIGHT;
		this.draw();
		this.announce(this.zoomed);
	}

	arrange() {
		if (state.view !== "flame") return;

		this.rows = layOut(this.paths, this.zoomed, this.scroller.clientWidth);
		byId("flame-extent").style.height = `${this.rows.length * ROW_HEIGHT}px`;
		this.draw();
	}

	/** Scrolls to the widest frame of a function that was selected elsewhere. */
	reveal() {
		const boxes = this.rows.flatMap((row) => row.filter((box) => box.frame.row === state.selected));
		if (this.zoomed.row === state.selected || !boxes.length) return;

		const y = boxes.reduce((widest, box) => (box.width > widest.width ? box : widest)).frame.depth * ROW_HEIGHT;
		const { scrollTop, clientHeight } = this.scroller;
		if (y < scrollTop || y + ROW_HEIGHT > scrollTop + clientHeight) this.scroller.scrollTop = y - clientHeight / 2;
	}

	/** Once, however many changes ask for it. */
	draw() {
		this.isStale = true;
		queueMicrotask(() => {
			if (!this.isStale || state.view !== "flame") return;
			this.isStale = false;

			const { zoomed, current } = this;
			const height = Math.min(this.scroller.clientHeight, this.rows.length * ROW_HEIGHT);
			paint(this.canvas, this.rows, { ...state, top: this.scroller.scrollTop, height, zoomed, current });
		});
	}

	/**
	 * @param {MouseEvent} event
	 * @returns {Frame | null}
	 */
	frameUnder({ offsetX, offsetY }) {
		const row = this.rows[Math.floor((offsetY + this.scroller.scrollTop) / ROW_HEIGHT)];
		return row?.find((box) => offsetX >= box.x && offsetX < box.x + box.width)?.frame ?? null;
	}

	/**
	 * @param {Frame} frame
	 * @returns {[name: string, costs: string]}
	 */
	describe(frame) {
		const { run, estimated } = countedCosts();
		const isEstimate = frame.parent && estimated?.[state.inverted ? "self" : "inclusive"][frame.row];
		const costs = (isEstimate ? "~" : "") + figureText(frame.costs, state.metric, run);
		return [state.inverted && !frame.parent ? "all" : report.functions.names[frame.row], costs];
	}

	/** @param {Frame} frame */
	announce(frame) {
		if (state.view !== "flame") return;

		const [name, costs] = this.describe(frame);
		fill(byId("status"), [html("b", {}, [costs]), " ", name]);
	}

	/**
	 * @param {Frame | null} frame
	 * @param {MouseEvent} event
	 */
	hover(frame, event) {
		this.canvas.style.cursor = frame ? "pointer" : "";
		if (!frame) return hideTooltip();

		const [name, costs] = this.describe(frame);
		showTooltip(event, name, costs, placeOf(frame.row));
	}

	/** @param {Frame | null} frame */
	choose(frame) {
		hideTooltip();
		if (frame) update({ zoom: zoomOf(frame), selected: frame.parent ? frame.row : -1 });
	}

	/**
	 * @param {Frame} frame
	 * @param {string} key
	 * @returns {Frame | null | undefined}
	 */
	neighbour(frame, key) {
		const row = this.rows[frame.depth] ?? [];
		const index = row.findIndex((box) => box.frame === frame);
		const moves = {
			ArrowUp: frame.parent,
			ArrowDown: this.rows[frame.depth + 1]?.find((box) => box.frame.parent === frame)?.frame,
			ArrowLeft: row[index - 1]?.frame,
			ArrowRight: row[index + 1]?.frame,
		};
		return moves[/** @type {keyof moves} */ (key)];
	}

	/** @param {KeyboardEvent} event */
	press(event) {
		const from = this.current ?? this.zoomed;
		if (event.key === "Enter") this.choose(from);
		if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;

		event.preventDefault();
		this.current = this.neighbour(from, event.key) ?? from;
		const y = this.current.depth * ROW_HEIGHT;
		const { scrollTop, clientHeight } = this.scroller;
		this.scroller.scrollTop = Math.min(y, Math.max(scrollTop, y + ROW_HEIGHT - clientHeight));
		this.draw();
		this.announce(this.current);
	}
}
