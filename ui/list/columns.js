/** What the two tables show of a recording and of a route. */
import { html } from "ui/kit/elements.js";
import { amountText } from "ui/kit/units.js";
import { downloadButton } from "ui/list/downloads.js";
import { reportLink } from "ui/list/notices.js";
import { pickedIds, update, urlOf } from "ui/list/state.js";

/** @import {Content} from "ui/kit/elements.js" */
/** @import {Recording, Route} from "ui/list/answers.js" */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {string} kind The class of its cells.
 * @property {(row: Row) => Content[]} content
 * @property {string} [sort] Its key for --sort.
 * @property {(row: Row) => ?number} [bar] The figure that is drawn behind it.
 */

const ORDINARY_ENDINGS = /^(normally|exit with status 0$|profiler[._]|php-profiler |callgrind_)/;

/**
 * @param {?number} amount
 * @param {"ns" | "bytes" | "count"} unit
 * @returns {Content[]}
 */
function figure(amount, unit) {
	return [amount === null ? html("span", { class: "faint" }, ["–"]) : amountText(amount, unit)];
}

/**
 * @param {Recording} row
 * @returns {Content[]} The date is left out for today.
 */
function started(row) {
	const [day, time] = new Date(row.started_us / 1000).toLocaleString("sv").split(" ");
	return [day === new Date().toLocaleDateString("sv") ? time : `${day} ${time}`];
}

/**
 * @param {Recording} row
 * @returns {Content[]}
 */
function pickBox({ id, name }) {
	const change = () => {
		const others = pickedIds().filter((other) => other !== id);
		update({ picked: (box.checked ? [...others.slice(-1), id] : others).join() }, "picking");
	};
	const box = html("input", { type: "checkbox", value: id, "aria-label": `Pick ${name} to compare`, change });
	return [box];
}

/**
 * @param {Recording} row
 * @returns {Content[]}
 */
function request({ id, name, method }) {
	const verb = method && name.startsWith(method) ? method : "";
	const parts = [html("span", { class: "faint" }, [verb]), name.slice(verb.length)];
	return [reportLink(urlOf("/report", { open: id }), name, { class: "open", title: name }, parts)];
}

/**
 * @param {Route} row
 * @returns {Content[]}
 */
function routeLink({ route }) {
	const changes = { route, "by-route": "", sort: "", reverse: "", limit: "" };
	/** @param {Event} event */
	const click = (event) => {
		event.preventDefault();
		update(changes);
	};
	return [html("a", { class: "open", href: urlOf("/", changes), title: route, click }, [route])];
}

/**
 * @param {Route} row
 * @returns {Content[]}
 */
function routeReports({ route, count }) {
	/** @type {(open: string, title: string) => HTMLElement} */
	const link = (open, title) => reportLink(urlOf("/report", { route, open }), route, { class: "link" }, [title]);
	return [link("merged", "Merged"), count > 1 && link("slow", "Slow against typical")];
}

/** @type {Column<Recording>[]} */
export const RECORDING_COLUMNS = [
	{ title: "", kind: "pick", content: pickBox },
	{ title: "Started", kind: "faint", content: started, sort: "age" },
	{ title: "Request or command", kind: "name", content: request, sort: "path" },
	{
		title: "Status",
		kind: "number",
		content: ({ status }) => (status ? [html("span", { class: status >= 400 && "more" }, [`${status}`])] : []),
		sort: "status",
	},
	{
		title: "Wall",
		kind: "cost",
		content: (row) => figure(row.wall_ns, "ns"),
		sort: "duration",
		bar: (row) => row.wall_ns,
	},
	{ title: "Processor", kind: "number", content: (row) => figure(row.cpu_ns, "ns"), sort: "cpu" },
	{ title: "Peak", kind: "number", content: (row) => figure(row.peak_memory_bytes, "bytes"), sort: "memory" },
	{ title: "Queries", kind: "number", content: (row) => figure(row.queries, "count"), sort: "queries" },
	{ title: "Mode", kind: "mode faint", content: (row) => [row.mode ?? ""] },
	{
		title: "Ended",
		kind: "ending",
		content: ({ ended }) => [
			!!ended && html("span", { class: ORDINARY_ENDINGS.test(ended) ? "faint" : "more", title: ended }, [ended]),
		],
	},
	{ title: "", kind: "pick", content: (row) => [downloadButton(row.id)] },
];

/** @type {Column<Route>[]} */
export const ROUTE_COLUMNS = [
	{ title: "Route or command", kind: "name", content: routeLink, sort: "path" },
	{ title: "Count", kind: "number", content: (row) => figure(row.count, "count"), sort: "count" },
	{
		title: "5xx",
		kind: "number",
		content: ({ errors }) => [html("span", { class: errors ? "more" : "faint" }, figure(errors, "count"))],
		sort: "errors",
	},
	{ title: "Median", kind: "number", content: (row) => figure(row.median_ns, "ns"), sort: "median" },
	{ title: "95th percentile", kind: "number", content: (row) => figure(row.p95_ns, "ns"), sort: "p95" },
	{
		title: "Total",
		kind: "cost",
		content: (row) => figure(row.total_ns, "ns"),
		sort: "total",
		bar: (row) => row.total_ns,
	},
	{ title: "", kind: "reports", content: routeReports },
];
