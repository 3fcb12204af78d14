/** The entry of the page of `php-profiler serve`. */
import { byId } from "ui/kit/elements.js";
import { countText } from "ui/kit/units.js";
import { followFolder, served } from "ui/list/answers.js";
import * as notices from "ui/list/notices.js";
import { showSetup } from "ui/list/setup.js";
import { followBrowser, state, watch } from "ui/list/state.js";
import * as table from "ui/list/table.js";
import * as toolbar from "ui/list/toolbar.js";

/** @type {import("ui/list/answers.js").Answer | undefined} */
let latest;

function showAnswer() {
	showSetup(!!state.setup, latest?.recordings === 0);
	if (!latest) return;

	table.show(latest);
	toolbar.showMatches(latest.matches);
	notices.notifyOfProblems(latest.problems);
}

/** @param {string} failure */
function showStatus(failure) {
	const { recordings = 0, matches = 0 } = latest ?? {};
	const count = `${matches < recordings ? `${countText(matches)} of ` : ""}${countText(recordings)}`;
	const status = failure ? "Not updating" : `${count} ${recordings === 1 ? "recording" : "recordings"} · live`;

	notices.notify("failure", failure);
	if (byId("status").textContent !== status) byId("status").textContent = status;
}

byId("folder").textContent = served.folder ? `in ${served.folder}` : "of this run";
watch(["theme"], () => {
	document.documentElement.dataset.theme = state.theme;
});
// Every link carries the state, so that the way back from a report leads here.
watch(["picked", "setup", "theme"], showAnswer);
notices.start();
toolbar.start();
followBrowser();
followFolder((answer) => {
	latest = answer;
	showAnswer();
}, showStatus);
