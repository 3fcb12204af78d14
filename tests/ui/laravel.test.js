import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { framesAt } from "./support/flame.js";
import { pageTest, testInBothBrowsers } from "./support/page_test.js";
import { assertInSight, markedLine } from "./support/source.js";
import { assertReadsAs } from "./support/tables.js";
import { execute, folder, json, PHP, record, report, tool } from "./support/tool.js";

const ROOT = `${folder}/laravel`;
const CONTROLLER = "App\\Http\\Controllers\\OrderController->index";
const HELPER = "App\\Support\\Rates->current";
const SUPPORT = fileURLToPath(new URL("../support/autoload.inc", import.meta.url));
/** The framework needs the system's extensions. */
const ENV = { PHP_INI_SCAN_DIR: undefined };

mkdirSync(ROOT);
execute(PHP, ["-r", "require $argv[1]; new Support\\Laravel($argv[2]);", SUPPORT, ROOT], ENV);
const profile = record("laravel.phpprof", ["--details", "sql"], [`${ROOT}/public/index.php`], ENV);

/** One click on a link of the first screen must show the line, with the cost that `source` gives it. */
async function assertLeadsTo(page, link, name, code) {
	await assertInSight(link);
	await link.click();

	const marked = await markedLine(page);
	assert.equal(await page.textContent("#inspector h2"), name);
	assert.equal(marked.code, code);
	assert.equal(
		marked.called,
		json("source", name, profile).lines.find(({ line }) => line === marked.line).called_time_ns,
	);
	return marked;
}

testInBothBrowsers(
	"Laravel: one click reaches the query in a loop, and one the slow helper",
	async ({ page, open }) => {
		const [repeat] = json("top", profile).repeated_queries;
		const first = page.locator(".repeat").first();

		await open(report([profile]));
		await page.setViewportSize({ width: 1280, height: 720 });
		const [, cost] = (await first.textContent()).match(/^120 times, (\S+ \S+).*select \* from "customers"/);
		assertReadsAs(cost, repeat.inclusive_time_ns);
		const loop = await assertLeadsTo(
			page,
			first.getByText("OrderController.php:17"),
			CONTROLLER,
			"$name = $order->customer->name;",
		);
		assert.ok(loop.called >= repeat.inclusive_time_ns);

		await open(report([profile]));
		const link = page.locator('#functions tr:has([title="php::usleep"])').getByText("Rates.php:10");
		const sleep = await assertLeadsTo(page, link, HELPER, "usleep(60000);");
		assert.equal(
			sleep.called,
			json("top", profile).functions.find(({ name }) => name === "php::usleep").inclusive_time_ns,
		);
	},
);

pageTest("Laravel: each finding of explain is on the first screen, and leads to its line", async ({ page, open }) => {
	const { findings } = JSON.parse(tool(["explain", "--json", profile]));
	const cards = page.locator(".finding");

	await open(report([profile]), "");
	assert.equal(await cards.count(), findings.length);
	assert.ok(findings.some(({ line }) => line));
	for (const [i, { file, line }] of findings.entries()) {
		if (!line) continue;
		await cards.nth(i).locator(".where .link").click();
		assert.equal((await markedLine(page)).line, line);
		assert.ok((await page.textContent("#inspector")).includes(file));
	}
});

pageTest("Laravel: with libraries hidden, the controller stands right beneath the script", async ({ page, open }) => {
	const namesAt = async (depth) => (await framesAt(page, depth)).map(({ name }) => name);

	await open(report([profile]));
	assert.ok(!(await namesAt(1)).includes(CONTROLLER));
	await page.click("#own");
	assert.ok((await namesAt(1)).includes(CONTROLLER));
	assert.ok((await namesAt(2)).includes(HELPER));
	assert.ok((await namesAt(3)).includes("php::usleep"));
});

pageTest("Laravel: the report holds neither the application's key nor code that never ran", () => {
	const text = readFileSync(report([profile]), "utf8");

	assert.ok(text.includes("usleep(60000)"));
	assert.equal(text.match(/a-key-that-no-report-may-contain|a-token-in-code-that-never-runs/), null);
});
