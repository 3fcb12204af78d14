import assert from "node:assert/strict";
import { widthsAt } from "./support/flame.js";
import { pageTest } from "./support/page_test.js";
import { FIND, shopReport } from "./support/shop.js";
import { markedLine } from "./support/source.js";
import { selectFunction } from "./support/tables.js";
import { record, report, write } from "./support/tool.js";

const reentrant = write(
	"reentrant.php",
	`<?php
function pass($next) { return $next(); }
function slow() { profiler_advance_clock(40_000_000); }
function inner() { pass('slow'); }
function outer() { profiler_advance_clock(10_000_000); pass('inner'); }
outer();
`,
);

for (const [format, cost, share] of [
	["pprof", /^40\.0 ms/, "80.0%"],
	["cachegrind", /^unknown$/, "unknown"],
]) {
	pageTest(`a re-entrant call in ${format} shows ${share}, never 0`, async ({ page, open }) => {
		await open(report([record(`reentrant.${format}`, [], [reentrant])]));
		await selectFunction(page, "inner");
		assert.match(await page.textContent("#callees td"), cost);
		assert.match(await page.textContent('#source [data-line="4"] td:nth-child(2)'), cost);
		await page.keyboard.press("g");
		assert.deepEqual(await page.locator(".arrow:has([stroke-dasharray]) text").allTextContents(), [share]);
	});
}

for (const length of [600, 3000]) {
	pageTest(`a function of ${length} lines leads to its hottest one`, async ({ page, open }) => {
		const code = `<?php
function slow() { profiler_advance_clock(1000); }
function long() {
${"\t$a = 1;\n".repeat(length)}\tslow('here');
}
long();`;
		await open(report([record(`long${length}.pprof`, [], [write(`long${length}.php`, code)])]));
		await selectFunction(page, "long");
		await page.getByText("Hottest line").click();
		assert.deepEqual(await markedLine(page), { line: length + 4, code: "slow('here');", self: null, called: 1000 });
	});
}

pageTest("a sampled profile leads to its hottest line from the first screen", async ({ page, open }) => {
	const script = write("hot.php", "<?php\nfunction work() {\n\t$a++;\n\t$b **= 2;\n\tusleep(1);\n}\n");
	const profile = `events: Samples\nfl=${script}\nfn=work\n2 0\n3 10\n4 60\ncfl=php:internal\ncfn=php::usleep\ncalls=1 0\n5 30
fl=php:internal\nfn=php::usleep\n0 30\ntotals: 100\n`;

	await open(report([write("hot.out", profile)]));
	assert.deepEqual(await page.locator("#hot-lines .line").allTextContents(), ["line 4", "line 5", "line 3"]);
	await page.locator("#hot-lines").getByText("line 4").click();
	assert.deepEqual(await markedLine(page), { line: 4, code: "$b **= 2;", self: 60, called: null });
	assert.equal(await page.textContent("#source [aria-current] .margin"), "±9.4");
});

pageTest("source that has changed carries a warning", async ({ page, open }) => {
	const code = "function moved() { profiler_advance_clock(1000); }\nmoved();\n";
	const profile = record("edited.pprof", [], [write("edited.php", `<?php\n${code}`)]);

	write("edited.php", `<?php\n\n${code}`);
	await open(report([profile]));
	await selectFunction(page, "moved");
	assert.match(await page.textContent("#inspector .caveat"), /^edited\.php has changed since it was profiled/);
});

pageTest("a hidden library's cost goes to its caller, either way up", async ({ page, open }) => {
	await open(shopReport);
	await page.keyboard.press("l");
	assert.deepEqual(await widthsAt(page, 1), ["checkout 60", "audit 10"]);
	await page.keyboard.press("i");
	assert.deepEqual(await widthsAt(page, 1), ["checkout 40", "{main} 30", "walk 20", "audit 10"]);
	await page.keyboard.press("l");
	assert.equal((await widthsAt(page, 1))[0], `${FIND} 40`);
});
