import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { pageTest, textsOf } from "./support/page_test.js";
import { assertCell, assertReadsAs, functionRows } from "./support/tables.js";
import { execute, fixture, folder, json, PHP, record, report, write } from "./support/tool.js";

/** More functions than the table makes at once, and more paths than the least budget holds. */
const STEPS = Array.from(
	{ length: 70 },
	(_, i) => `function step${i}() { usleep(${i}); return str_repeat('x', ${i * 90}); } $kept[] = step${i}();`,
);
const script = write(
	"steps.php",
	`<?php
function left($depth) { if ($depth) { left($depth - 1); right($depth - 1); } }
function right($depth) { if ($depth) { left($depth - 1); right($depth - 1); } }
left(11);
${STEPS.join("\n")}
`,
);
const recorded = (name, ...options) => record(name, options, [script], {});
const traced = recorded("traced.out");
const sleeper = write(
	"sleeper.php",
	"<?php require $argv[1]; require __DIR__ . '/steps.php'; while (unseen()) usleep(10000);",
);
const unseen = fileURLToPath(new URL("../support/unseen.inc", import.meta.url));
const sample = (name) => record(name, ["--mode", "sample"], [sleeper, unseen], {});

function cutOff() {
	const whole = readFileSync(traced);
	return write("cut.out", whole.subarray(0, whole.length / 2));
}

const XDEBUG = `${process.env.PROFILER_TEST_PEERS}/xdebug.so`;

function recordedByXdebug() {
	const settings = [
		`zend_extension=${XDEBUG}`,
		"xdebug.mode=profile",
		`xdebug.output_dir=${folder}`,
		"xdebug.profiler_output_name=xdebug.out",
		"xdebug.use_compression=0",
	];
	execute(PHP, ["-n", ...settings.flatMap((setting) => ["-d", setting]), script]);
	return "xdebug.out";
}

const NO_PATHS = /flame graph is estimated/;
/** What is profiled, the arguments that name it, and every caveat that the page must give. */
const CASES = [
	["a traced run", () => [traced], [NO_PATHS]],
	["a sampled run", () => [sample("sampled.pprof")], [/Sampled.*estimates/]],
	["a run in memory mode", () => [recorded("memory.pprof", "--mode", "memory")], []],
	["a shortened profile", () => [recorded("short.pprof", "-d", "profiler.path_memory=64K")], [/shortened/]],
	["a file that is cut off", () => [cutOff()], [/cut off/, NO_PATHS]],
	["Callgrind's file", () => [fixture("counts.callgrind")], [NO_PATHS]],
	["Xdebug's file", () => [recordedByXdebug()], [NO_PATHS]],
	["gzip", () => [write("shop.gz", gzipSync(readFileSync(fixture("shop.cachegrind"))))], [NO_PATHS]],
	["pprof", () => [recorded("traced.pprof")], []],
	["folded stacks", () => [fixture("stacks.folded")], [/Sampled/]],
	["a filtered profile", () => ["--focus", "render", fixture("shop.cachegrind")], [/Filtered/, /estimated/]],
];

function assertTable(rows, top, metric) {
	const total = top[`total_${metric}`];
	const byName = new Map(rows.map((row) => [row.name.title, row]));

	assert.deepEqual(rows.map((row) => row.name.text).sort(), top.functions.map(({ name }) => name).sort());
	for (const expected of top.functions) {
		const row = byName.get(expected.name);
		const { file, line } = expected.own_line ?? expected;
		const place = line ? `${file}:${line}` : file;

		assertCell(row.self, expected[`self_${metric}`], total);
		assertCell(row.inclusive, expected[`inclusive_${metric}`], total);
		if (expected.calls === null) assert.equal(row.calls, undefined);
		else assertCell(row.calls, expected.calls);
		assert.equal(row.place.title, file === "php:internal" ? "" : place);
	}
}

for (const [title, argumentsOf, caveats] of CASES) {
	const name = `the numbers of ${title} are top's, and its caveats are given`;
	if (title === "Xdebug's file" && !existsSync(XDEBUG)) {
		test(name, { skip: "needs Xdebug" });
		continue;
	}
	pageTest(name, async ({ page, open }) => {
		const words = argumentsOf();
		const top = json("top", ...words);
		const metrics = Object.keys(top).flatMap((key) => key.match(/^total_(.*)/)?.[1] ?? []);
		await open(report(words));

		const totals = await page.evaluate(() =>
			[...document.querySelectorAll("#totals [data-value]")].map((total) => [total.dataset.value, total.textContent]),
		);
		assert.ok(top.functions.length > 1 && metrics.length > 0);
		assert.equal(totals.length, metrics.length);
		for (const [i, metric] of metrics.entries()) {
			assert.equal(Number(totals[i][0]), top[`total_${metric}`]);
			assertReadsAs(totals[i][1], top[`total_${metric}`]);
			if (i) await page.keyboard.press("m");
			assertTable(await functionRows(page), top, metric);
		}

		const given = await textsOf(page, ".caveat");
		assert.equal(given.length, caveats.length, given.join("\n"));
		for (const caveat of caveats) assert.match(given.join("\n"), caveat);
	});
}

pageTest("a sampled share has its margin of error", async ({ page, open }) => {
	const sampled = sample("margins.pprof");
	const printed = execute(process.env.PROFILER_TEST_TOOL, ["top", sampled], { LC_ALL: "C.UTF-8" });
	await open(report([sampled]));

	const { self, inclusive } = (await functionRows(page)).find((row) => row.name.title === "php::usleep");
	assert.deepEqual([self.parts[2], inclusive.parts[2]], printed.match(/^.* php::usleep$/m)[0].match(/±[\d.]+/g));
});

pageTest("a run that died says so", async ({ page, open }) => {
	const dying = write("dying.php", "<?php register_shutdown_function(fn () => exit(0)); throw new LogicException();");
	await open(report([record("dying.pprof", [], [dying])]));
	assert.match(await page.textContent(".caveat"), /Ended: .*(uncaught|LogicException)/i);
});

pageTest("each column sorts, both ways", async ({ page, open }) => {
	const assertSorted = async (key, direction) => {
		const values = (await functionRows(page)).map((row) => row[key].value ?? row[key].title.toLowerCase());
		const rising = [...values].sort((a, b) => (a > b) - (a < b));
		assert.ok(new Set(values).size > 2);
		assert.deepEqual(values, direction === "ascending" ? rising : rising.reverse(), key);
		assert.equal(await page.getAttribute(`th[data-key=${key}]`, "aria-sort"), direction);
	};

	await open(report([traced]));
	await assertSorted("self", "descending");
	await open(report([fixture("shop.cachegrind")]));
	for (const key of ["inclusive", "self", "calls", "name", "place"]) {
		const directions = ["descending", "ascending"];
		for (const direction of key === "name" || key === "place" ? directions.reverse() : directions) {
			await page.click(`th[data-key=${key}] button`);
			await assertSorted(key, direction);
		}
	}
});
