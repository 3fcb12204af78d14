import assert from "node:assert/strict";
import { colourAt, framesAt } from "./support/flame.js";
import { pageTest } from "./support/page_test.js";
import { functionRows, selectFunction } from "./support/tables.js";
import { report, write } from "./support/tool.js";

const before = write("before.folded", "{main};steady 500\n{main};slower 200\n{main};jitter 40\n{main};rare 1\n");
const after = write("after.folded", "{main};steady 470\n{main};slower 400\n{main};jitter 50\n");

pageTest("a sampled cost has its margin wherever it is shown", async ({ page, open }) => {
	await open(report([before]));
	assert.equal((await framesAt(page, 1))[0].costs, "500 (67.5% ±3.4)");
	await selectFunction(page, "steady");
	assert.match(await page.textContent(".figures"), /Self 500 \(67\.5% ±3\.4\)/);
	assert.equal(await page.textContent("#callers .margin"), "±3.4");
});

pageTest("a sampled diff colours only what sampling cannot explain", async ({ page, open }) => {
	const isGrey = async (percent) => new Set((await colourAt(page, 1, percent)).slice(0, 3)).size === 1;

	await open(report([before, after]));
	assert.deepEqual([await isGrey(25), await isGrey(75), await isGrey(97)], [true, false, true]);
	assert.deepEqual(
		(await framesAt(page, 1)).map(({ costs }) => costs.endsWith("within sampling error")),
		[true, false, true],
	);
	const rows = await functionRows(page);
	assert.deepEqual(
		rows.slice(0, 2).map((row) => [row.name.title, row["self-change"].title]),
		[
			["slower", ""],
			["steady", "Within sampling error"],
		],
	);
	assert.deepEqual(await page.locator("#functions :is(.more, .less)").allTextContents(), ["+200", "+200", "+179"]);
});
