/** The timeline's response to the pointer, the keys and the state. */
import { costText } from "ui/data/amounts.js";
import { calls, spanOf, spanText } from "ui/data/calls.js";
import { layerNames, nodeLayers, presentLayers } from "ui/data/layers.js";
import { locationOf, report } from "ui/data/report.js";
import { nodeMatcher } from "ui/data/search.js";
import { state, update, watch } from "ui/data/state.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { keyHints, listenForShortcuts } from "ui/kit/keyboard.js";
import { hideTooltip, showTooltip } from "ui/kit/tooltip.js";
import { countText } from "ui/kit/units.js";
import { paintCalls } from "ui/timeline/calls_canvas.js";
import { followDrags, followWheel, moveWindow, panBy, timeAt, zoomBy, zoomTo } from "ui/timeline/gestures.js";
import { absenceNote, droppedText, libraryLegend, rangeNote, responseText } from "ui/timeline/notes.js";
import { CallRows, rowOf } from "ui/timeline/rows.js";
import { momentText } from "ui/timeline/ruler.js";
import { layersTrack, paintTracks, runTracks, trackAt, trackTitles, wantedTrack } from "ui/timeline/tracks.js";
import { layerLink } from "ui/views/cells.js";
import { ROW_HEIGHT } from "ui/views/flame_canvas.js";

/** @import {Span} from "ui/data/calls.js" */

const HINTS = [
	{ key: "Ctrl+wheel", does: "zoom" },
	{ key: "w a s d", does: "move" },
	{ key: "Shift+drag", does: "range" },
	{ key: "n", does: "next match" },
];
const PAN_SHARE = 0.2;

/** @type {(call: number) => Span} */
const spanOfCall = (call) => [calls.starts[call], calls.ends[call]];

/** @param {import("ui/kit/elements.js").Content[]} message */
function showStatus(message) {
	fill(byId("status"), [
		...presentLayers.map(layerLink),
		libraryLegend(),
		html("span", { id: "dropped", class: "faint" }, [droppedText()]),
		html("span", { id: "current" }, message),
	]);
}

class Timeline {
	constructor() {
		this.canvas = /** @type {HTMLCanvasElement} */ (byId("calls"));
		this.tracksCanvas = /** @type {HTMLCanvasElement} */ (byId("tracks"));
		this.scroller = byId("calls-scroller");
		/** @type {CallRows | undefined} */
		this.madeLayout = undefined;
		this.runTracks = runTracks();
		this.tracks = this.runTracks;
		/** The call where the keys are, or -1. */
		this.current = -1;
		/**
		 * The range while it is being dragged out.
		 * @type {Span | null}
		 */
		this.dragged = null;
		this.isStale = false;

		watch(["own"], () => {
			this.madeLayout = undefined;
			this.current = -1;
		});
		watch(["selected"], () => {
			if (this.current >= 0 && rowOf(this.current) !== state.selected) this.current = -1;
		});
		watch(["view", "search", "selected"], () => {
			this.tracks = state.view === "timeline" ? [...this.runTracks, wantedTrack()] : [layersTrack(18)];
			fill(byId("track-titles"), state.view === "timeline" ? trackTitles(this.tracks) : []);
		});
		watch(["view", "own", "search", "theme", "selected"], () => this.announce());
		watch(["view", "own", "search", "theme", "selected", "window", "range"], () => this.draw());
		watch(["view", "own", "search", "selected"], () => this.reveal());
		this.tracksCanvas.ariaLabel = `Layers over time. ${responseText()}Drag to select a range.`;
		watch(["range", "metric"], () => fill(byId("range"), state.range ? rangeNote() : []));
		for (const pane of [this.scroller, byId("toolbar")]) new ResizeObserver(() => this.draw()).observe(pane);
		this.scroller.addEventListener("scroll", () => this.draw());
		this.followPointer();
		this.followKeys();
	}

	followPointer() {
		const { canvas, tracksCanvas } = this;
		/** @param {Span | null} span */
		const selecting = (span) => {
			this.dragged = span;
			this.draw();
		};

		followWheel(canvas, true);
		followWheel(tracksCanvas, false);
		followDrags(canvas, this.scroller, { selecting, click: (event) => this.choose(this.callUnder(event)) });
		followDrags(tracksCanvas, null, { selecting, click: (event) => this.descend(timeAt(tracksCanvas, event.clientX)) });
		canvas.addEventListener("dblclick", () => this.current >= 0 && zoomTo(spanOfCall(this.current)));
		canvas.addEventListener("mousemove", (event) => event.buttons || this.hover(event));
		tracksCanvas.addEventListener("mousemove", (event) => event.buttons || this.hoverTrack(event));
		for (const each of [canvas, tracksCanvas]) each.addEventListener("mouseleave", hideTooltip);
	}

	followKeys() {
		/** @type {(acts: [string, () => void][]) => import("ui/kit/keyboard.js").Shortcut[]} */
		const shortcutsOf = (acts) => acts.flatMap(([keys, act]) => keys.split(" ").map((key) => ({ key, does: "", act })));
		const step = (/** @type {string} */ arrow) =>
			this.moveTo(this.current < 0 ? 0 : (this.layout.neighbour(this.current, arrow) ?? this.current));
		const enter = () => {
			this.choose(Math.max(this.current, 0));
			zoomTo(spanOfCall(this.current));
		};
		const anywhere = shortcutsOf([
			["w + =", () => zoomBy(1 / 2, this.anchor())],
			["s -", () => zoomBy(2, this.anchor())],
			["a", () => panBy(-PAN_SHARE)],
			["d", () => panBy(PAN_SHARE)],
			["0", () => update({ window: "" })],
			["r", () => update({ range: this.current < 0 ? state.window : spanText(spanOfCall(this.current)) })],
			["n", () => this.findNext(1)],
			["N", () => this.findNext(-1)],
		]);
		const arrows = ["Up", "Down", "Left", "Right"].map((way) => `Arrow${way}`);

		listenForShortcuts(window, anywhere, () => state.view === "timeline");
		listenForShortcuts(this.canvas, [
			...arrows.map((key) => ({ key, does: "", act: () => step(key) })),
			...shortcutsOf([["Enter", enter]]),
		]);
		byId("search").addEventListener("keydown", ({ key, shiftKey }) => {
			if (key === "Enter" && state.view === "timeline") this.findNext(shiftKey ? -1 : 1);
		});
	}

	/** Made when it is first shown, so that the report opens sooner. */
	get layout() {
		if (!this.madeLayout) {
			this.madeLayout = new CallRows(state.own);
			byId("calls-pane").style.setProperty("--rows-height", `${this.madeLayout.rows.length * ROW_HEIGHT}px`);
		}
		return this.madeLayout;
	}

	/** Once, however many changes ask for it. */
	draw() {
		this.isStale = true;
		queueMicrotask(() => {
			const width = this.isStale && this.tracksCanvas.clientWidth;
			this.isStale = false;
			if (!width) return;

			const sight = { window: spanOf(state.window), range: this.dragged ?? spanOf(state.range), width };
			paintTracks(this.tracksCanvas, this.tracks, sight);
			if (state.view !== "timeline") return;
			const { scrollTop: top, clientHeight: height } = this.scroller;
			paintCalls(this.canvas, this.layout, sight, { top, height, current: this.current });
		});
	}

	/** @returns {number[]} The calls that match the search, or else those of the selected function. */
	wantedCalls() {
		return this.layout.callsOf(nodeMatcher() ?? ((node) => report.tree.rows[node] === state.selected));
	}

	/** Scrolls to the row in which the wanted calls take longest, as it may lie far below. */
	reveal() {
		if (state.view !== "timeline" || (!state.search && state.selected < 0)) return;
		if (this.current >= 0 && rowOf(this.current) === state.selected) return;

		const [from, to] = spanOf(state.window);
		const times = this.layout.rows.map(() => 0);
		for (const call of this.wantedCalls())
			times[this.layout.depthOf(call)] += Math.max(
				Math.min(calls.ends[call], to) - Math.max(calls.starts[call], from),
				0,
			);

		const depth = times.reduce((best, time, next) => (time > times[best] ? next : best), 0);
		const y = depth * ROW_HEIGHT;
		const { scrollTop, clientHeight } = this.scroller;
		if (times[depth] && (y < scrollTop || y + ROW_HEIGHT > scrollTop + clientHeight))
			this.scroller.scrollTop = y + 3 * ROW_HEIGHT - clientHeight;
	}

	/** @returns {number} Where in the window the keys zoom: at the current call if it is in sight. */
	anchor() {
		const [from, to] = spanOf(state.window);
		const place = ((calls.starts[this.current] + calls.ends[this.current]) / 2 - from) / (to - from);
		return place >= 0 && place <= 1 ? place : 0.5;
	}

	/**
	 * @param {number} call
	 * @returns {[name: string, figure: string]}
	 */
	describe(call) {
		const [from, to] = spanOfCall(call);
		const layer = layerNames[nodeLayers[calls.nodes[call]]];
		const when = momentText(from, Math.max(to - from, from / 1e4) / 10);
		return [report.functions.names[rowOf(call)], `${costText(to - from, 0)} at ${when}, ${layer}`];
	}

	/** @param {string} count Which match the current call is. */
	announce(count = "") {
		if (state.view !== "timeline") return;
		if (this.current < 0) return showStatus([keyHints(HINTS)]);

		const [name, figure] = this.describe(this.current);
		showStatus([count, html("b", {}, [figure]), " ", name]);
	}

	/**
	 * @param {MouseEvent} event
	 * @returns {number} -1 for none.
	 */
	callUnder({ clientX, offsetY }) {
		const depth = Math.floor((offsetY + this.scroller.scrollTop) / ROW_HEIGHT);
		/** @type {(slack: number) => number | undefined} */
		const near = (slack) =>
			this.layout.callWithin(depth, timeAt(this.canvas, clientX - slack), timeAt(this.canvas, clientX + slack));
		return near(0) ?? near(2) ?? -1;
	}

	/** @param {MouseEvent} event */
	hover(event) {
		const call = this.callUnder(event);
		this.canvas.style.cursor = call < 0 ? "grab" : "pointer";
		if (call < 0) hideTooltip();
		else showTooltip(event, ...this.describe(call), locationOf(rowOf(call)));
	}

	/** @param {MouseEvent} event */
	hoverTrack(event) {
		const track = trackAt(this.tracks, event.offsetY) ?? this.tracks[0];
		const [from, to] = [0, 1].map((pixels) => timeAt(this.tracksCanvas, event.clientX + pixels));
		if (to <= from) return;

		const title = `${track.title} at ${momentText(from, to - from)}`;
		showTooltip(event, title, track.describe([from, to]), "Drag to select a range, scroll to zoom");
	}

	/** @param {number} call Or -1. */
	choose(call) {
		hideTooltip();
		this.current = call;
		update({ selected: call < 0 ? -1 : rowOf(call) });
		this.announce();
		this.draw();
	}

	/**
	 * Goes to the innermost call at that time, which may lie far below.
	 * @param {number} time
	 */
	descend(time) {
		const atTime = this.layout.rows.map((_, depth) => this.layout.callWithin(depth, time, time + 1));
		const call = atTime.findLast((each) => each !== undefined);
		if (call === undefined || state.view !== "timeline") return;
		this.choose(call);
		this.moveTo(call);
	}

	/** @param {number} call It comes into sight. */
	moveTo(call, count = "") {
		const [from, to] = spanOf(state.window);
		const [start, end] = spanOfCall(call);
		const y = this.layout.depthOf(call) * ROW_HEIGHT;
		const { scrollTop, clientHeight } = this.scroller;

		this.current = call;
		if (end <= from || start >= to) moveWindow(start - (to - from) / 4, to - from);
		this.scroller.scrollTop = Math.min(y, Math.max(scrollTop, y + 2 * ROW_HEIGHT - clientHeight));
		this.announce(count);
		this.draw();
	}

	/** @param {1 | -1} step */
	findNext(step) {
		const found = this.wantedCalls();
		if (!found.length) return showStatus(["No call in the timeline matches."]);

		const place =
			step > 0 ? found.findIndex((call) => call > this.current) : found.findLastIndex((call) => call < this.current);
		const next = place >= 0 ? place : step > 0 ? 0 : found.length - 1;
		this.moveTo(found[next], `${countText(next + 1)} of ${countText(found.length)}: `);
	}
}

export function start() {
	if (report.timeline) new Timeline();
	else fill(byId("calls-pane"), [absenceNote()]);
}
