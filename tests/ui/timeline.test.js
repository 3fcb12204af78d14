import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { framesAt, hueOf } from "./support/flame.js";
import { pageTest, settle, testInBothBrowsers, textsOf } from "./support/page_test.js";
import { changedShop, FIND, RENDER, script, shop } from "./support/shop.js";
import { functionRows } from "./support/tables.js";
import { execute, folder, json, PHP, record, report, tool, write } from "./support/tool.js";

/** In ms: checkout 0-60 (find at 10, 20 and 30, walk at 40), render 60-85 (find at 75), audit 85-95. */
const timed = record("shop.phpprof", [], [script]);
const TIMELINE = "#view=timeline";
const MS = 1e6;

const spanIn = (page, key) => new URLSearchParams(page.url().split("#")[1]).get(key)?.split("-").map(Number);
const recordCode = (name, code) => record(`${name}.phpprof`, [], [write(`${name}.php`, `<?php ${code}`)]);

async function pointAt(page, canvas, percent, y) {
	const box = await page.locator(canvas).boundingBox();
	await page.mouse.move(box.x + (box.width * percent) / 100, box.y + y);
}

async function tooltipAt(page, canvas, percent, y) {
	await pointAt(page, canvas, percent, y);
	return textsOf(page, "#tooltip:not([hidden]) > *");
}

async function drag(page, canvas, from, to) {
	await pointAt(page, canvas, from, 9);
	await page.mouse.down();
	await pointAt(page, canvas, to, 9);
	await page.mouse.up();
	await settle(page);
}

/** By name: inclusive, self and calls, as they read. */
async function tableOf(page) {
	const read = (cell) => cell.parts.filter((part) => !part.endsWith("%")).join("");
	const rows = await functionRows(page);
	return Object.fromEntries(rows.map((row) => [row.name.title, [row.inclusive, row.self, row.calls].map(read)]));
}

testInBothBrowsers("the timeline shows calls in order, and zooms, pans and searches", async ({ page, open }) => {
	await open(report([timed]), TIMELINE);
	assert.equal(await page.textContent("#dropped"), "No call was dropped.");
	assert.deepEqual((await tooltipAt(page, "#calls", 70, 27)).slice(0, 2), [RENDER, "25.0 ms at 60 ms, php"]);
	assert.deepEqual((await tooltipAt(page, "#calls", 25, 45)).slice(0, 2), [FIND, "10.0 ms at 20 ms, php"]);
	assert.deepEqual(await tooltipAt(page, "#calls", 5, 45), []);

	await page.keyboard.press("w");
	await page.waitForURL(/window=25000000-75000000/);
	await page.keyboard.press("d");
	await page.waitForURL(/window=35000000-85000000/);
	await drag(page, "#calls", 10, 90);
	await page.waitForURL(/window=0-50000000/);
	assert.equal((await tooltipAt(page, "#calls", 90, 45))[0], "walk");

	await page.fill("#search", "find");
	await page.press("#search", "Shift+Enter");
	assert.match(await page.textContent("#status"), /4 of 4: 10.0 ms at 75 ms/);
	await page.focus("#calls");
	await page.keyboard.press("ArrowUp");
	await page.keyboard.press("r");
	assert.deepEqual(spanIn(page, "range"), [60 * MS, 85 * MS]);
	await page.keyboard.press("Enter");
	assert.equal(await page.textContent("#inspector h2"), RENDER);
	assert.deepEqual(spanIn(page, "window"), [58.75 * MS, 86.25 * MS]);
});

testInBothBrowsers("a range filters the table and the flame graph", async ({ page, open }) => {
	await open(report([timed]), `${TIMELINE}&range=${35 * MS}-${80 * MS}`);
	assert.match(await page.textContent("#range"), /35.0 ms to 80.0 ms \(45.0 ms\).*exact/);

	const table = await tableOf(page);
	assert.deepEqual(table[FIND], ["10.0 ms", "10.0 ms", "2"]);
	assert.deepEqual(table.walk, ["20.0 ms", "20.0 ms", "2"]);
	assert.deepEqual(table.checkout, ["25.0 ms", "0 ns", "1"]);
	assert.equal(table.audit, undefined);

	await page.keyboard.press("3");
	await settle(page);
	const frames = async () => (await framesAt(page, 1)).map(({ name, costs }) => `${name} ${costs}`);
	assert.deepEqual(await frames(), ["checkout 25.0 ms (55.6%)", `${RENDER} 20.0 ms (44.4%)`]);
	await drag(page, "#tracks", 94, 86);
	assert.match((await frames()).join(), /^audit \S+ ms \(100.0%\)$/);
	await page.keyboard.press("Escape");
	assert.equal((await tableOf(page)).checkout[0], "60.0 ms");
});

pageTest("dropped calls are told, and what rests on them is marked", async ({ page, open }) => {
	const code = `function tiny() { profiler_advance_clock(100); }
		function many() { for ($i = 0; $i < 100000; $i++) tiny(); }
		function long() { profiler_advance_clock(10_000_000); }
		many(); long();`;
	const path = report([recordCode("dropped", code)]);

	await open(path, `${TIMELINE}&range=${5 * MS}-${15 * MS}`);
	assert.match(await page.textContent("#dropped"), /^Dropped: calls under \d+ ns\.$/);
	assert.match(await page.textContent("#range"), /50.0% of it is in dropped calls/);
	const table = await tableOf(page);
	assert.deepEqual(table.tiny, ["~5.00 ms", "~5.00 ms", "~50,000"]);
	assert.deepEqual(table.long, ["5.00 ms", "5.00 ms", "1"]);

	await open(path, `${TIMELINE}&range=0-${15 * MS}`);
	assert.deepEqual((await tableOf(page)).tiny, ["10.0 ms", "10.0 ms", "100,000"]);
});

pageTest("tracks show the layers, memory, fibers and garbage collection", async ({ page, open }) => {
	const code = `class Cycle { public $self; function __destruct() { profiler_advance_clock(10_000_000); } }
		$fiber = new Fiber(function () { profiler_advance_clock(10_000_000); Fiber::suspend(); profiler_advance_clock(10_000_000); });
		$fiber->start();
		$cycle = new Cycle(); $cycle->self = $cycle; unset($cycle); gc_collect_cycles();
		function hold() { $big = str_repeat('x', 30 << 20); profiler_advance_clock(10_000_000); } hold();
		$fiber->resume();`;
	const along = async (y) => {
		const figures = [];
		for (const percent of [12, 37, 62, 87])
			figures.push(Number.parseFloat((await tooltipAt(page, "#tracks", percent, y))[1]));
		return figures;
	};

	await open(report([recordCode("tracks", code)]), TIMELINE);
	assert.deepEqual(await along(87), [100, 0, 0, 100], "fibers");
	assert.deepEqual(await along(103), [0, 100, 0, 0], "garbage collection");
	assert.match((await tooltipAt(page, "#tracks", 62, 65)).join(), /^Memory at .*,30.\d MB/);

	const colour = await page.evaluate(() => {
		const canvas = document.getElementById("calls");
		return [...canvas.getContext("2d").getImageData(0.37 * canvas.width, 38, 1, 1).data];
	});
	assert.ok(hueOf(colour) < 10, "the collector is red");
});

pageTest("the track of layers gives each as much of its area as explain does of the time", async ({ page, open }) => {
	const code = `<?php for ($i = 0; $i < 300; $i++) { usleep($i ? 30 : 20000); for ($j = 0; $j < 20000; $j++); }`;
	const profile = record("naps.phpprof", [], [write("naps.php", code)], {});
	const { layers, wall_ns } = JSON.parse(tool(["explain", "--json", profile]));

	await open(report([profile]), TIMELINE);
	const painted = await page.evaluate(() => {
		const canvas = document.getElementById("tracks");
		const { data } = canvas.getContext("2d").getImageData(0, 20, canvas.width, 28);
		// Sleep is more blue than red, and so is the name on it.
		return data.filter((red, i) => i % 4 === 0 && data[i + 2] > red - 35).length / (data.length / 4);
	});
	const expected = layers.find(({ name }) => name === "sleep").time_ns / wall_ns;
	assert.ok(Math.abs(painted - expected) < 0.03, `${painted} for ${expected}`);
});

pageTest("the moment of the response is marked, as PHP-FPM sent it", async ({ page, open }) => {
	const code = "<?php usleep(20000); fastcgi_finish_request(); usleep(40000);";
	const serve = `require $argv[1];
		$site = new Support\\Site(['index.php' => $argv[2]], ['profiler.format' => 'phpprof']);
		$server = new Support\\NginxFpm($site);
		$server->get('/');
		$server->waitUntil(fn () => count($site->files()) === 1, 'the profile');
		copy($site->files()[0], $argv[3]);`;
	const support = fileURLToPath(new URL("../support/autoload.inc", import.meta.url));
	const profile = `${folder}/responded.phpprof`;

	// The workers' user cannot enter our own folder.
	execute(PHP, ["-r", serve, support, code, profile], { PHP_INI_SCAN_DIR: undefined, TMPDIR: process.env.TMPDIR });
	await open(report([profile]), "");
	assert.match(await page.textContent("#figures"), /ms of it after the response/);
	await page.click("#outline");
	await settle(page);

	const [, ms] = (await page.getAttribute("#tracks", "aria-label")).match(/response was sent at (\S+) ms/);
	const totalMs = json("top", profile).total_time_ns / MS;
	assert.ok(ms >= 19 && totalMs - ms >= 39, `${ms} of ${totalMs} ms`);
	const marked = await page.evaluate(() => {
		const canvas = document.getElementById("calls");
		const { data } = canvas.getContext("2d").getImageData(0, canvas.height - 12, canvas.width, 6);
		return (data.findIndex(Boolean) / 4 / canvas.width) % 1;
	});
	assert.ok(Math.abs(marked - ms / totalMs) < 0.01, `the line is at ${marked}`);
});

pageTest("without a timeline, the page says how to get one", async ({ page, open }) => {
	const memory = record("memory.phpprof", ["--mode", "memory"], [script]);

	for (const [words, advice] of [
		[[shop], /no timeline.*profiler.format=phpprof/s],
		[[memory], /does not measure time/],
		[[timed, changedShop], /A comparison has no timeline/],
	]) {
		await open(report(words), `${TIMELINE}&range=1-2&window=x`);
		assert.match(await page.textContent("#calls-pane"), advice);
		assert.ok(await page.isHidden("#range"));
		assert.ok((await functionRows(page)).length > 1);
	}
});

pageTest("cpu and wait work in the table, the graphs, a range and a comparison", async ({ page, open }) => {
	const code = (ms) => `function idle() { profiler_advance_clock(${ms * MS}, true); }
		function busy() { profiler_advance_clock(10_000_000); } idle(); busy();`;
	const [before, after] = [recordCode("waits", code(30)), recordCode("waits-more", code(50))];
	const top = async () => (await functionRows(page))[0];

	await open(report(["--metric", "wait", before]));
	assert.equal((await top()).self.value, json("top", "--metric", "wait", before).functions[0].self_wait_ns);
	assert.equal((await framesAt(page, 1))[0].costs, "30.0 ms (100.0%)");
	await page.getByRole("button", { name: "cpu" }).click();
	assert.equal((await top()).name.title, "busy");
	await page.keyboard.press("g");
	assert.match(await page.textContent("#graph-pane"), /busy10.0 ms \(100.0%\)/);

	await open(report(["--metric", "wait", before]), `#range=${15 * MS}-${40 * MS}`);
	assert.deepEqual((await tableOf(page)).idle, ["~15.0 ms", "~15.0 ms", "1"]);
	await open(report(["--metric", "wait", before, after]), "");
	assert.equal((await top())["self-change"].value, 20 * MS);
	// The shop never waits.
	await open(report(["--metric", "wait", timed]), "#view=graph");
	assert.doesNotMatch(await page.innerHTML("#graph-pane"), /NaN|failed/);
});
