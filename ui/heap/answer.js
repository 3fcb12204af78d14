/** What src/cli/render/heap/json.c hands the page. In a comparison, the amounts below the summary are growth. */
import { byId } from "ui/kit/elements.js";

/**
 * @typedef {{function: string, file: string, line: number}} Line
 * @typedef {{name: string, count: number, bytes: number}} ClassShare
 * @typedef {Line & {own_line?: Line, count: number, bytes: number}} LineShare
 *
 * @typedef {object} Holder
 * @property {string} path Below a holder, only the further steps.
 * @property {number} retained_bytes
 * @property {number} items
 * @property {boolean} [is_rest]
 * @property {string} [also_held_by]
 * @property {Holder[]} parts
 * @property {ClassShare[]} classes
 * @property {LineShare[]} allocated
 *
 * @typedef {"heap_bytes" | "held_bytes" | "garbage_bytes" | "code_bytes" | "engine_bytes" | "other_bytes"} Total
 * @typedef {Record<Total, number> & {snapshot: string, at_memory_limit: boolean}} Summary
 */

/** @type {Summary & {before?: Summary, holders: Holder[], classes: ClassShare[], allocated: LineShare[]}} */
export const answer = JSON.parse(byId("data").textContent ?? "");
