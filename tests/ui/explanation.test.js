import assert from "node:assert/strict";
import { pageTest, testInBothBrowsers, textsOf } from "./support/page_test.js";
import { changedShop, shop } from "./support/shop.js";
import { assertInSight, markedLine } from "./support/source.js";
import { record, report, tool, write } from "./support/tool.js";

const FIRST_SCREEN = "";
const script = write(
	"hot.php",
	`<?php
function crunch() {
	profiler_advance_clock(300_000_000);
}
function compute() {
	crunch();
}
compute();
`,
);
const hot = record("hot.phpprof", [], [script]);
const explained = (profile) => JSON.parse(tool(["explain", "--json", profile]));

testInBothBrowsers("the report opens on the explanation, and a finding leads to its line", async ({ page, open }) => {
	const { findings, wall_ns } = explained(hot);

	await open(report([hot]), FIRST_SCREEN);
	assert.deepEqual(
		await page.locator(".finding").evaluateAll((cards) => cards.map((card) => card.dataset.kind)),
		findings.map(({ kind }) => kind),
	);
	assert.equal(Number(await page.getAttribute("#layers b", "data-value")), wall_ns);

	const link = page.locator(".finding").first().getByText(`hot.php:${findings[0].line}`);
	await assertInSight(link);
	await link.click();
	assert.equal((await markedLine(page)).line, findings[0].line);

	await page.getByText("Show in the timeline").click();
	assert.ok(await page.isVisible("#calls"));
	assert.equal(await page.textContent("#inspector h2"), "crunch");
	await page.goBack();
	assert.ok(await page.isVisible("#explanation"));
});

pageTest("a healthy run is told so, and a comparison opens on the flame graph", async ({ page, open }) => {
	const quick = record("quick.phpprof", [], [write("quick.php", "<?php profiler_advance_clock(1000);")]);

	await open(report([quick]), FIRST_SCREEN);
	assert.deepEqual(await textsOf(page, "#explanation h2"), ["Nothing stands out."]);
	await open(report([shop, changedShop]), FIRST_SCREEN);
	assert.ok(await page.isVisible("#flame"));
	assert.ok(!(await textsOf(page, "#view-choice button")).includes("Explanation"));
});

pageTest("--no-source leaves a finding its line, without the code", async ({ page, open }) => {
	await open(report(["--no-source", hot]), FIRST_SCREEN);
	assert.match(await page.textContent(".finding"), /hot\.php:\d/);
	assert.doesNotMatch(await page.content(), /300_000_000/);
});

pageTest("no view overflows a narrow screen", async ({ page, open }) => {
	await page.setViewportSize({ width: 800, height: 900 });
	for (const view of ["explanation", "timeline", "flame"]) {
		await open(report([hot]), `#view=${view}&range=1000-2000`);
		assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 800, view);
	}
});
