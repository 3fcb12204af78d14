/** What the server says: the answer of `php-profiler list --json`, again and again. */
import { byId } from "ui/kit/elements.js";
import { OPTIONS, state, urlOf, watch } from "ui/list/state.js";

/**
 * @typedef {object} Recording
 * @property {string} id
 * @property {number} started_us
 * @property {?string} method
 * @property {string} name
 * @property {string} route
 * @property {?number} status
 * @property {?number} wall_ns
 * @property {?number} cpu_ns
 * @property {?number} peak_memory_bytes
 * @property {?number} queries
 * @property {?string} mode
 * @property {?string} ended
 *
 * @typedef {object} Route
 * @property {string} route
 * @property {number} count
 * @property {number} errors
 * @property {?number} median_ns
 * @property {?number} p95_ns
 * @property {?number} total_ns
 *
 * @typedef {object} Answer It has `profiles`, or else `routes` and `route_count`.
 * @property {number} recordings
 * @property {number} matches
 * @property {{file: string, cause: string}[]} problems
 * @property {Recording[]} [profiles]
 * @property {Route[]} [routes]
 * @property {number} [route_count]
 */

export const PAGE_ROWS = 200;
const LEAST_PAUSE_MS = 1000;
/** A large folder then keeps a processor busy for a fifth of the time at most. */
const PAUSE_PER_READING = 4;
const PATIENCE_MS = 1500;

/** @type {{folder: string, formats: string[]}} The folder is empty under `run --serve`. */
export const served = JSON.parse(byId("data").textContent ?? "");

/**
 * A connection that the browser opened ahead may belong to a worker that has since started on a large report. So a
 * request that takes long is made once more, which reaches another.
 * @param {string} url
 * @returns {Promise<string>}
 */
export async function ask(url) {
	let timer = 0;
	const again = new Promise((resolve) => {
		timer = setTimeout(() => resolve(fetch(`${url}&again`)), PATIENCE_MS);
	});
	/** @type {Response} */
	const response = await Promise.race([fetch(url), again])
		.catch(() => Promise.reject(new Error("The server does not answer. Is php-profiler still running?")))
		.finally(() => clearTimeout(timer));
	const text = await response.text();

	if (!response.ok) throw new Error(text);
	return text;
}

/**
 * @param {(answer: Answer) => void} show Gets each answer that differs from the last.
 * @param {(cause: string) => void} complain Gets an empty cause when all is well.
 */
export function followFolder(show, complain) {
	const currentUrl = () =>
		urlOf("/list", { limit: state.limit || String(PAGE_ROWS), picked: "", setup: "", theme: "" });
	let [isAsking, timer, last] = [false, 0, ""];

	async function refresh() {
		if (isAsking) return;

		const [url, start] = [currentUrl(), performance.now()];
		isAsking = true;
		clearTimeout(timer);
		try {
			const text = await ask(url);
			if (url === currentUrl() && url + text !== last) show(JSON.parse(text));
			last = url === currentUrl() ? url + text : "";
			complain("");
		} catch (error) {
			if (url === currentUrl()) complain(/** @type {Error} */ (error).message);
		}
		isAsking = false;

		const pause = Math.max(LEAST_PAUSE_MS, PAUSE_PER_READING * Math.min(performance.now() - start, PATIENCE_MS));
		if (url !== currentUrl()) refresh();
		else if (!document.hidden) timer = setTimeout(refresh, pause);
	}

	watch(OPTIONS, refresh);
	document.addEventListener("visibilitychange", refresh);
}
