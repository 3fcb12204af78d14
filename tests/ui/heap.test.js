import assert from "node:assert/strict";
import { pageTest, testInBothBrowsers, textsOf } from "./support/page_test.js";
import { execute, PHP, report, write } from "./support/tool.js";

const script = write(
	"leak.php",
	`<?php
	class Order { public function __construct(public string $note) {} }
	$steady = array_map(fn () => random_bytes(1000), range(1, 1000));
	$shop = ['<img src=x onerror=alert(1)>' => []];
	foreach ([100, 200] as $count) {
		while ($count--) $shop['<img src=x onerror=alert(1)>'][] = new Order(random_bytes(1000));
		echo profiler_heap_snapshot(), "\\n";
	}`,
);
const settings = [`-dextension=${process.env.PROFILER_TEST_EXTENSION}`, "-dprofiler.mode=memory"];
const [before, after] = execute(PHP, ["-n", ...settings, script]).split("\n");
const LEAK = "$shop['<img src=x onerror=alert(1)>'][*]";

testInBothBrowsers("a holder opens down to its classes and allocating lines", async ({ page, open }) => {
	await open(report([after]), "");
	assert.deepEqual((await textsOf(page, '[aria-level="1"] .code')).slice(0, 2), ["$steady[*]", LEAK]);

	await page.click('[aria-level="1"]');
	assert.deepEqual(await textsOf(page, '[aria-level="2"]'), []);
	for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
	assert.deepEqual(await textsOf(page, '[aria-level="3"] .name'), ["string", "Order", "array"]);

	await page.click("text=By allocating line");
	assert.deepEqual(await textsOf(page, '[aria-level="3"] .note'), [`${script}:6`]);
});

pageTest("two snapshots are ranked by growth", async ({ page, open }) => {
	await open(report([before, after]), "");
	const [bytes, items, path] = await textsOf(page, "tbody tr:first-child td");
	assert.match(bytes, /^\+2\d\d KB$/);
	assert.deepEqual([items, path], ["+200", LEAK]);

	await page.keyboard.press("2");
	assert.deepEqual((await textsOf(page, "tbody tr:nth-child(2) td")).slice(1), ["+200", "Order"]);
});
