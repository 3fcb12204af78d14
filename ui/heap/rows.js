/** The rows of each view. */
import { answer } from "ui/heap/answer.js";
import { html } from "ui/kit/elements.js";

/**
 * @typedef {object} Row
 * @property {number} bytes
 * @property {number} count
 * @property {import("ui/kit/elements.js").Content[]} name
 * @property {Row[]} children
 * @property {boolean} [isPath]
 */

/**
 * @param {string} text
 * @param {string} kind
 */
const span = (text, kind) => html("span", { class: kind }, [text]);

/** @param {import("ui/heap/answer.js").Line} at */
const lineText = (at) => `${at.file}:${at.line}`;

/**
 * @param {import("ui/heap/answer.js").ClassShare} share
 * @returns {Row}
 */
function classRow({ name, count, bytes }) {
	return { bytes, count, name: [name], children: [] };
}

/**
 * @param {import("ui/heap/answer.js").LineShare} share
 * @returns {Row}
 */
function lineRow(share) {
	const from = share.own_line ? `, from ${lineText(share.own_line)}` : "";
	const name = [span(share.function, "function"), span(lineText(share) + from, "note")];
	return { bytes: share.bytes, count: share.count, name, children: [] };
}

/**
 * @param {string} title
 * @param {number} bytes
 * @param {Row[]} children
 * @returns {Row[]}
 */
function folder(title, bytes, children) {
	return children.length ? [{ bytes, count: 0, name: [span(title, "faint")], children }] : [];
}

/**
 * @param {import("ui/heap/answer.js").Holder} holder
 * @returns {Row}
 */
function holderRow(holder) {
	const { retained_bytes: bytes, classes, allocated } = holder;
	const recordedBytes = allocated.reduce((sum, share) => sum + share.bytes, 0);
	return {
		bytes,
		count: holder.items,
		isPath: true,
		name: [
			!!holder.is_rest && span("the rest of ", "faint"),
			span(holder.path, "code"),
			!!holder.also_held_by && span(`also in ${holder.also_held_by}`, "note"),
		],
		children: [
			...holder.parts.map(holderRow),
			...folder("By class", bytes, classes.map(classRow)),
			...folder("By allocating line", recordedBytes, allocated.map(lineRow)),
		],
	};
}

const nothing = answer.before ? "Nothing has grown." : "The program holds nothing.";

/** @type {{title: string, columns: string[], rows: () => Row[], empty: string}[]} */
export const views = [
	{
		title: "Holders",
		columns: ["Retained", "Items", "Holder"],
		rows: () => answer.holders.map(holderRow),
		empty: nothing,
	},
	{
		title: "Classes",
		columns: ["Size", "Count", "Class"],
		rows: () => answer.classes.map(classRow),
		empty: nothing,
	},
	{
		title: "Allocating lines",
		columns: ["Size", "Count", "Line"],
		rows: () => answer.allocated.map(lineRow),
		empty: "With profiler.mode=memory, a snapshot also says where each thing was allocated.",
	},
];
