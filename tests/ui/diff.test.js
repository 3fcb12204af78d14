import assert from "node:assert/strict";
import { colourAt, framesAt, widthsAt } from "./support/flame.js";
import { pageTest } from "./support/page_test.js";
import { changedShop, FIND, RENDER, shop } from "./support/shop.js";
import { assertCell, functionRows, selectFunction } from "./support/tables.js";
import { json, report } from "./support/tool.js";

async function tintAt(page, depth, percent) {
	const [red, , blue, opacity] = await colourAt(page, depth, percent);
	return !opacity ? "none" : red > blue + 20 ? "red" : blue > red + 20 ? "blue" : "grey";
}

pageTest("a diff's frames are red for more and blue for less", async ({ page, open }) => {
	await open(report([shop, changedShop]));
	assert.match(await page.textContent("#totals"), /100 ms → 130 ms \(\+30\.0%\)/);
	assert.deepEqual(
		(await framesAt(page, 1)).map(({ name, costs }) => `${name} ${costs}`),
		["checkout 60.0 ms → 100 ms (+66.7%)", "notify 0 ns → 15.0 ms", `${RENDER} 25.0 ms → 10.0 ms (-60.0%)`],
	);
	assert.equal(await tintAt(page, 1, 40), "red");
	assert.equal(await tintAt(page, 1, 85), "red");
	assert.equal(await tintAt(page, 1, 94), "blue");
	assert.equal(await tintAt(page, 2, 65), "grey");

	await page.locator("#before-choice button").first().click();
	assert.deepEqual(await widthsAt(page, 1), ["checkout 60", `${RENDER} 25`, "audit 10"]);
	assert.equal(await tintAt(page, 1, 90), "blue");
	await page.click("#invert");
	assert.deepEqual((await framesAt(page, 1))[0], { name: FIND, costs: "40.0 ms → 80.0 ms (+100.0%)", percent: 40 });
});

pageTest("a diff's table has diff's numbers, with new and removed functions", async ({ page, open }) => {
	const { functions } = json("diff", shop, changedShop);
	await open(report([shop, changedShop]));

	for (const metric of ["time_ns", "memory_bytes"]) {
		const rows = await functionRows(page);
		const sizes = rows.map((row) => Math.abs(row["self-change"].value));
		assert.deepEqual(rows.map((row) => row.name.title).sort(), functions.map(({ name }) => name).sort());
		assert.deepEqual(
			sizes,
			[...sizes].sort((a, b) => b - a),
		);
		for (const { name, status, before, after } of functions) {
			const row = rows.find((row) => row.name.title === name);
			assert.equal(row.name.badge ?? "kept", status);
			for (const [column, key] of Object.entries({
				self: `self_${metric}`,
				inclusive: `inclusive_${metric}`,
				calls: "calls",
			})) {
				assertCell(row[column], after?.[key] ?? 0);
				assertCell(row[`${column}-change`], (after?.[key] ?? 0) - (before?.[key] ?? 0));
			}
		}
		await page.keyboard.press("m");
	}

	await selectFunction(page, "notify");
	assert.equal(await page.textContent("#inspector h2 .badge"), "new");
	await selectFunction(page, "audit");
	assert.equal(await page.textContent("#inspector h2 .badge"), "removed");
	assert.match(await page.textContent("#callers"), /10\.0 ms.*\{main\}/);
});
