import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { dirname } from "node:path";
import { pageTest } from "./support/page_test.js";
import { FIND, RENDER, shop, shopReport } from "./support/shop.js";
import { report, write } from "./support/tool.js";

pageTest("the call graph has the costly functions, each beneath its callers", async ({ page, open }) => {
	await open(shopReport);
	await page.locator("#view-choice").getByText("Call graph").click();
	assert.ok(await page.isHidden("#flame"));

	const boxes = Object.fromEntries(
		await page
			.locator("#graph-pane .box")
			.evaluateAll((all) =>
				all.map((box) => [
					box.querySelector("title").textContent,
					{ y: box.getBoundingClientRect().y, text: box.textContent },
				]),
			),
	);
	assert.deepEqual(Object.keys(boxes).sort(), [FIND, RENDER, "audit", "checkout", "walk", "{main}"]);
	assert.match(boxes.checkout.text, /60\.0 ms \(60\.0%\).*self 10\.0%/);
	assert.ok(boxes["{main}"].y < boxes.checkout.y && boxes.checkout.y < boxes[FIND].y);

	const arrows = await page.locator("#graph-pane .arrow text").allTextContents();
	assert.deepEqual(arrows.map(Number.parseFloat).sort(), [10, 10, 10, 20, 25, 30, 60]);
	await page.locator("#graph-pane .box", { hasText: "audit" }).click();
	assert.equal(await page.textContent("#inspector h2"), "audit");
	await page.keyboard.press("m");
	assert.match(await page.textContent("#graph-pane"), /str_repeat/);
});

pageTest("without dot a line says how to get it, and another if it fails", async ({ page, open }) => {
	await open(report([shop], { PATH: dirname(write("no-programs/empty", "")) }), "#view=graph");
	assert.match(await page.innerText("#graph-pane"), /needs Graphviz.*apt install graphviz/);

	const broken = write("broken/dot", "#!/bin/sh\nexit 1\n");
	chmodSync(broken, 0o755);
	await open(report([shop], { PATH: dirname(broken) }), "#view=graph");
	assert.match(await page.innerText("#graph-pane"), /dot failed/);
});
