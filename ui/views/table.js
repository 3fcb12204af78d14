/** The table of functions. Rows are made as they are scrolled to. */

import { countedCosts } from "ui/data/range.js";
import { report } from "ui/data/report.js";
import { currentMatches } from "ui/data/search.js";
import { state, update, watch } from "ui/data/state.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { currentColumns } from "ui/views/columns.js";

/** @import {Column} from "ui/views/columns.js" */

const ROWS_AT_ONCE = 40;

export class FunctionTable {
	constructor() {
		this.pane = byId("table-pane");
		this.body = html("tbody");
		/** @type {Column[]} */
		this.columns = [];
		/** @type {number[]} */
		this.order = [];

		watch(["metric", "sort", "search", "theme", "range"], () => this.render());
		watch(["selected"], () => this.markSelected());
		this.pane.addEventListener("scroll", () => this.fillView());
		new ResizeObserver(() => this.fillView()).observe(this.pane);
		this.body.addEventListener("keydown", (event) => this.press(event));
	}

	render() {
		const matches = currentMatches();
		const runs = [countedCosts().run, ...report.runs.slice(1)];
		const hadFocus = this.pane.querySelector("th button:focus");
		this.columns = currentColumns();

		const sorted = this.columns.find((column) => column.key === state.sort.replace(/^-/, "")) ?? this.columns[0];
		const rising = (typeof sorted.order(0) === "string") !== state.sort.startsWith("-");
		const keys = report.functions.names.map((_, row) => sorted.order(row));
		this.order = [...keys.keys()]
			.filter((row) => (!matches || matches[row]) && runs.some((run) => run.calls[row] !== null))
			.sort((a, b) => (keys[a] === keys[b] ? a - b : keys[a] < keys[b] === rising ? -1 : 1));

		const titles = this.columns.map((column) =>
			this.title(column, column === sorted && (rising ? "ascending" : "descending")),
		);
		this.pane.scrollTop = 0;
		fill(this.body, []);
		fill(this.pane, [
			html("table", { id: "functions" }, [html("thead", {}, [html("tr", {}, titles)]), this.body]),
			!this.order.length && html("p", { class: "empty" }, ["No function matches."]),
		]);
		this.addRows();
		requestAnimationFrame(() => this.fillView());
		if (hadFocus) titles[this.columns.indexOf(sorted)].querySelector("button")?.focus();
	}

	/**
	 * @param {Column} column
	 * @param {string | false} direction
	 * @returns {HTMLElement}
	 */
	title({ key, title, kind }, direction) {
		const click = () => update({ sort: state.sort === key ? `-${key}` : key });
		return html("th", { class: kind, "data-key": key, "aria-sort": direction }, [html("button", { click }, [title])]);
	}

	fillView() {
		const { pane } = this;
		while (
			pane.clientHeight &&
			pane.scrollTop + 2 * pane.clientHeight > pane.scrollHeight &&
			this.body.rows.length < this.order.length
		) {
			this.addRows();
		}
	}

	addRows() {
		for (const row of this.order.slice(this.body.rows.length, this.body.rows.length + ROWS_AT_ONCE)) {
			const attributes = { "data-row": row, click: () => update({ selected: row }) };
			this.body.append(
				html(
					"tr",
					attributes,
					this.columns.map((column) => column.cell(row)),
				),
			);
		}
		this.markSelected();
	}

	/** Tab reaches one row, and the arrow keys the others. */
	markSelected() {
		const selected = this.body.rows[this.order.indexOf(state.selected)];
		for (const line of this.body.rows) {
			line.ariaCurrent = line === selected ? "true" : null;
			line.tabIndex = line === (selected ?? this.body.rows[0]) ? 0 : -1;
		}
	}

	/** @param {KeyboardEvent} event */
	press(event) {
		const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0, " ": 0 }[event.key];
		if (step === undefined || !(event.target instanceof HTMLTableRowElement)) return;

		event.preventDefault();
		this.fillView();
		const next = this.body.rows[event.target.sectionRowIndex + step];
		next?.focus();
		if (next) update({ selected: Number(next.dataset.row) }, step ? "arrows" : "");
	}
}
