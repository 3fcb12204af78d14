/** The menu of formats. */
import { byId, fill, html } from "ui/kit/elements.js";
import { served } from "ui/list/answers.js";
import { urlOf } from "ui/list/state.js";

/** @type {Record<string, string>} */
const READERS = {
	html: "this report, as one file",
	cachegrind: "as Xdebug writes it",
	kcachegrind: "KCachegrind, without cycles",
	webgrind: "Webgrind",
	phpprof: "php-profiler; keeps everything",
	pprof: "pprof and Pyroscope",
	folded: "flamegraph.pl",
	speedscope: "speedscope",
	trace: "Perfetto; needs a timeline",
	xhprof: "XHProf and XHGui",
};

/**
 * @param {string} id Of the recording.
 * @returns {HTMLElement}
 */
export function downloadButton(id) {
	const menu = byId("formats");
	/** @param {string} format */
	const link = (format) =>
		html("a", { href: urlOf("/download", { id, format }), click: () => menu.hidePopover() }, [
			format,
			html("span", { class: "faint" }, [READERS[format] ?? ""]),
		]);
	const click = () => {
		const { bottom, right } = button.getBoundingClientRect();

		fill(menu, ["html", ...served.formats].map(link));
		menu.showPopover();
		menu.style.top = `${Math.max(0, Math.min(bottom, innerHeight - menu.offsetHeight))}px`;
		menu.style.left = `${right - menu.offsetWidth}px`;
		menu.querySelector("a")?.focus();
	};
	const button = html("button", { class: "download", title: "Download", "aria-label": "Download", click }, ["⤓"]);
	return button;
}
