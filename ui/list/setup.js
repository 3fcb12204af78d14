/** How to get profiles into the folder, from what this machine's PHP is set to. */
import { byId, fill, html } from "ui/kit/elements.js";
import { ask, served } from "ui/list/answers.js";
import { urlOf } from "ui/list/state.js";

/** @import {Content} from "ui/kit/elements.js" */

/**
 * @typedef {object} Installation
 * @property {string} program
 * @property {?string} iniFile
 * @property {?string} iniFolder
 * @property {string} temporaryFolder
 * @property {Record<string, ?string>} settings Without "profiler."; all null if the extension is not loaded.
 */

/** @type {(text: string) => HTMLElement} */
const code = (text) => html("code", { class: "code" }, [text]);
/** @type {(...content: Content[]) => HTMLElement} */
const paragraph = (...content) => html("p", {}, content);

/**
 * @param {string} secret
 * @returns {string} A URL that sets the trigger cookie on the site that is open, or clears it.
 */
function bookmarkletOf(secret) {
	const cookie = JSON.stringify(`PROFILER_TRIGGER=${encodeURIComponent(secret || "1")}; path=/; samesite=lax`);
	const script = `{
		const wasOn = /(^|; )PROFILER_TRIGGER=/.test(document.cookie);
		document.cookie = ${cookie} + (wasOn ? "; max-age=0" : "");
		alert("Profiling is " + (wasOn ? "off" : "on") + " for " + location.hostname + ".");
	}`;
	return `javascript:${encodeURIComponent(script.replace(/\s*\n\s*/g, ""))}`;
}

/** @returns {HTMLElement[]} */
function triggerStep() {
	const link = html("a", { id: "bookmarklet", href: bookmarkletOf(""), click: (event) => event.preventDefault() }, [
		"Profile this site",
	]);
	const input = () => link.setAttribute("href", bookmarkletOf(secret.value));
	const secret = html("input", { id: "secret", spellcheck: "false", autocomplete: "off", input });

	return [
		html("h2", {}, ["2. Switch profiling on for your browser"]),
		paragraph(
			"Drag ",
			link,
			" to the bookmarks bar. On your site, one click sets the trigger cookie and the next clears it.",
		),
		paragraph(html("label", {}, ["If ", code("profiler.trigger_value"), " is set, first type it here: ", secret])),
		paragraph("Without a browser: ", code("curl -H 'X-Profiler-Trigger: 1' URL")),
	];
}

/**
 * @param {Installation} php
 * @returns {string[]} The lines that its ini files lack.
 */
function missingLines({ settings, temporaryFolder }) {
	const { mode, start_with_request, output_dir, format, details } = settings;
	const isOff = !mode || mode === "off";
	const writesHere = (output_dir ?? temporaryFolder).replace(/(.)\/+$/, "$1") === served.folder;
	const lines = [
		!mode && "extension = profiler",
		isOff && "profiler.mode = profile",
		(isOff || start_with_request === "no") &&
			start_with_request !== "trigger" &&
			"profiler.start_with_request = trigger",
		!writesHere && `profiler.output_dir = "${served.folder.replace(/["\\$]/g, "\\$&")}"`,
		!format?.includes("phpprof") && "profiler.format = phpprof",
		!details && "profiler.details = everything",
	];
	return lines.filter((line) => line !== false);
}

/**
 * @param {Installation} php
 * @returns {Content[]}
 */
function settingsStep(php) {
	const lines = missingLines(php);
	const file = php.iniFolder ? `${php.iniFolder.split(/:(?!\\)|;/)[0]}/99-profiler.ini` : (php.iniFile ?? "php.ini");
	const present = Object.entries(php.settings).filter(([, value]) => value);
	const now = present.map(([name, value]) => `${name} = ${value}`).join(", ");

	return [
		html("h2", {}, ["1. Set up PHP"]),
		paragraph(code(php.program), now ? ` has the profiler, with ${now}. ` : " does not load the profiler. "),
		lines.length
			? paragraph("Put this into ", code(file), " and restart your server’s PHP:")
			: paragraph("Nothing is missing there."),
		lines.length > 0 && html("pre", { id: "ini-lines", class: "code" }, [lines.join("\n")]),
		html("p", { class: "faint" }, [
			php.program.includes("fpm")
				? "A pool may have other settings. "
				: "This machine has no PHP-FPM, so these are the command line’s; Apache’s module and a container have their own. ",
			"The server’s user must be able to write to the folder. ",
			/^(\/var)?\/tmp(\/|$)/.test(served.folder) &&
				"systemd gives some servers a /tmp of their own; another folder avoids that.",
		]),
	];
}

/** @returns {Promise<Content[]>} */
async function steps() {
	if (!served.folder)
		return [paragraph("Each request or run of your command appears here as it ends. No trigger is needed.")];

	const settings = await ask(urlOf("/setup")).then(
		(text) => settingsStep(JSON.parse(text)[0]),
		(error) => [paragraph(`PHP’s settings could not be read: ${error.message}`)],
	);
	return [
		...settings,
		...triggerStep(),
		html("h2", {}, ["3. Load the slow page"]),
		paragraph("It appears here within a second, with its redirects and AJAX calls."),
		html("h2", {}, ["Or, with no set-up at all"]),
		paragraph(code("php-profiler run --serve -- php -S 127.0.0.1:8000 -t public")),
	];
}

/**
 * @param {boolean} isWanted
 * @param {boolean} isEmpty Whether the folder is.
 */
export async function showSetup(isWanted, isEmpty) {
	const section = byId("setup");
	const wasHidden = section.hidden;

	section.hidden = !isWanted && !isEmpty;
	section.classList.toggle("first", isEmpty);
	if (section.hidden || !wasHidden) return;

	const lead = html("h2", { class: "lead" }, ["There is no profile yet"]);
	fill(section, [lead, paragraph("Asking PHP for its settings…")]);
	fill(section, [lead, ...(await steps())]);
}
