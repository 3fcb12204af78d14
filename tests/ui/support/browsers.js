/** Starts the browsers on the PATH, for the tests and for bench/. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

/** Without these, the browser itself calls home. */
const QUIET = [
	"--disable-gpu",
	"--disable-quic",
	"--no-first-run",
	"--disable-background-networking",
	"--disable-component-update",
	"--disable-sync",
];

function programOf(...names) {
	const path = names
		.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
		.find(existsSync);

	if (!path) throw new Error(`There is no ${names[0]} on the PATH.`);
	return path;
}

/** @param {string} packages The folder that holds node_modules. */
function playwrightIn(packages) {
	return createRequire(join(packages, "package.json"))("playwright-core");
}

export function launchChromium(packages) {
	const executablePath = programOf("chromium", "chromium-browser", "google-chrome");
	return playwrightIn(packages).chromium.launch({ executablePath, args: QUIET });
}

/** Through WebDriver BiDi. playwright-core 1.66 sends a command that Firefox 153 lacks, which is why it is held back. */
export function launchFirefox(packages) {
	return playwrightIn(packages).firefox.launch({
		channel: "moz-firefox",
		executablePath: programOf("firefox-esr", "firefox"),
	});
}
