/** `php-profiler serve`, a real PHP-FPM for it to watch, and a test that may use the network to reach them. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchChromium } from "./browsers.js";
import { browserOf, PATIENCE_MS, SCREEN } from "./page_test.js";
import { folder, PHP } from "./tool.js";

const SUPPORT = fileURLToPath(new URL("../../support/autoload.inc", import.meta.url));
const SITE = `require $argv[1];
	$settings = ['profiler.output_dir' => $argv[3], 'profiler.format' => 'phpprof', 'profiler.details' => 'everything',
		'profiler.start_with_request' => 'trigger', 'profiler.trigger_value' => 'a secret&more'];
	echo (new Support\\NginxFpm((new Support\\Laravel($argv[2]))->site($settings)))->address, "\\n";
	fgets(STDIN);`;

/** Gives the first line that the program prints, and ends it after the test. */
async function firstLineOf(context, program, words, options, end) {
	const child = spawn(program, words, { ...options, stdio: ["pipe", "pipe", "ignore"] });
	const ended = once(child, "exit");
	const stop = () => {
		end(child);
		return ended;
	};

	context.after(stop);
	const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
	assert.equal(typeof line, "string", `${program} ended at its start`);
	return { line, stop };
}

/** `body` gets the page, `serve(words, env)` and `startLaravel(root, profiles)`. Scripts' errors fail the test. */
export function servedTest(name, body, launch = launchChromium) {
	test(name, { timeout: 4 * PATIENCE_MS }, async (context) => {
		const window = await (await browserOf(launch)).newContext({ viewport: SCREEN });
		const page = await window.newPage();
		const complaints = [];
		const serve = async (words, env = {}) => {
			const options = { cwd: folder, env: { ...process.env, TMPDIR: folder, ...env } };
			const tool = process.env.PROFILER_TEST_TOOL;
			const { line, stop } = await firstLineOf(context, tool, ["serve", ...words], options, (child) => child.kill());
			return { url: line, stop };
		};
		const startLaravel = async (...paths) => {
			const words = ["-r", SITE, SUPPORT, ...paths];
			return `http://${(await firstLineOf(context, PHP, words, {}, (child) => child.stdin.end())).line}/index.php`;
		};

		context.after(() => window.close());
		window.setDefaultTimeout(PATIENCE_MS);
		page.on("pageerror", (error) => complaints.push(error.stack));
		page.on("console", (message) => /policy|trusted/i.test(message.text()) && complaints.push(message.text()));
		try {
			await body({ page, serve, startLaravel });
		} finally {
			assert.deepEqual(complaints, []);
		}
	});
}
