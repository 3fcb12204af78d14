/** The lines above the list that say what is happening, or what went wrong. */
import { byId, html } from "ui/kit/elements.js";

/** @import {Content} from "ui/kit/elements.js" */

/**
 * @param {"opening" | "refused" | "failure" | "problems"} kind There is one of each at most.
 * @param {Content[]} content Nothing takes it away.
 */
export function notify(kind, ...content) {
	const old = document.getElementById(kind);
	const notice = html("div", { id: kind, class: "caveat" }, content);

	if (!notice.textContent) old?.remove();
	else if (!old) byId("notices").append(notice);
	else if (old.textContent !== notice.textContent) old.replaceWith(notice);
}

/** @param {{file: string, cause: string}[]} problems */
export function notifyOfProblems(problems) {
	const lines = problems
		.slice(0, 100)
		.map(({ file, cause }) => html("p", {}, [`${file.slice("./".length)}: ${cause}`]));
	const summary = `${problems.length} ${problems.length > 1 ? "files" : "file"} could not be listed`;

	notify("problems", problems.length > 0 && html("details", {}, [html("summary", {}, [summary]), ...lines]));
}

export function cancelOpening() {
	if (document.getElementById("opening")) stop();
	notify("opening");
}

/**
 * A link to a report. The browser keeps this page alive until the report's first byte, however long that takes.
 * @param {string} href
 * @param {string} subject
 * @param {import("ui/kit/elements.js").Attributes} attributes
 * @param {Content[]} content
 * @returns {HTMLElement}
 */
export function reportLink(href, subject, attributes, content) {
	/** @param {Event} event */
	const click = (event) => {
		if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
		notify("refused");
		notify(
			"opening",
			`Making the report on ${subject}… `,
			html("button", { class: "link", click: cancelOpening }, ["Cancel"]),
		);
	};
	return html("a", { ...attributes, href, click }, content);
}

export function start() {
	const refusal = /** @type {HTMLTemplateElement} */ (byId("refusal")).content.textContent;

	notify("refused", !!refusal && `That could not be opened: ${refusal}`);
	addEventListener("pagehide", () => notify("opening"));
}
