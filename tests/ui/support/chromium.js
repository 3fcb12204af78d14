/** Starts the Chromium on the PATH, for the tests and for bench/. */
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

/** @param {string} packages The folder that holds node_modules. */
export function launchChromium(packages) {
	const executablePath = ["chromium", "chromium-browser", "google-chrome"]
		.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
		.find(existsSync);

	if (!executablePath) throw new Error("There is no chromium on the PATH.");
	return createRequire(join(packages, "package.json"))("playwright-core").chromium.launch({
		executablePath,
		args: QUIET,
	});
}
