import assert from "node:assert/strict";
import { readFileSync, renameSync } from "node:fs";
import { pageTest } from "./support/page_test.js";
import { FIND, INDEX, shop, shopReport } from "./support/shop.js";
import { markedLine } from "./support/source.js";
import { assertCell, cellsOf, selectFunction } from "./support/tables.js";
import { folder, json, record, report, write } from "./support/tool.js";

const SOURCE_ROWS = "#source tr[data-line]";

async function assertCalls(page, name, profile) {
	const expected = json("callers", name, profile);
	for (const kind of ["callers", "callees"]) {
		const rows = await cellsOf(page, `#${kind} tr:has(td)`);
		assert.deepEqual(
			rows
				.map(([cost, calls, other, place]) => [other.title, cost.value, calls.value, Number(place.text.match(/\d+$/))])
				.sort(),
			expected[kind].map((call) => [call.name, call.inclusive_time_ns, call.calls, call.call_line]).sort(),
			`${kind} of ${name}`,
		);
		for (const [cost] of rows) assertCell(cost, cost.value, expected.total_time_ns);
	}
}

async function assertLineCosts(page, name, profile) {
	const expected = json("source", name, profile).lines.map((line) => [
		line.line,
		line.self_time_ns,
		line.called_time_ns,
	]);
	const shown = (await cellsOf(page, SOURCE_ROWS)).map(([self, called, line]) => [
		Number(line.text),
		self.value ?? 0,
		called.value ?? 0,
	]);
	const costly = (lines) => lines.filter(([, self, called]) => self || called).sort();

	assert.notDeepEqual(costly(expected), []);
	assert.deepEqual(costly(shown), costly(expected), `lines of ${name}`);
}

pageTest("callers, callees and line costs are those of the command line", async ({ page, open }) => {
	await open(shopReport);
	for (const name of ["{main}", "checkout", "walk", FIND]) {
		await selectFunction(page, name);
		assert.equal(await page.textContent("#inspector h2"), name);
		await assertCalls(page, name, shop);
		await assertLineCosts(page, name, shop);
	}
	assert.match(await page.textContent("#inspector .figures"), /Inclusive\s*40\.0 ms.*Self\s*40\.0 ms.*Calls\s*4/);

	await page.locator("#callers").getByText("checkout").click();
	const lines = (await cellsOf(page, SOURCE_ROWS)).map(([, , line, code]) => [Number(line.text), code.text]);
	assert.deepEqual(
		lines,
		INDEX.split("\n")
			.map((text, i) => [i + 1, text])
			.slice(8, 16),
	);
	await page.getByLabel("Close").click();
	assert.ok(await page.isVisible("#packages"));
});

pageTest("a long list of callees can be shown whole", async ({ page, open }) => {
	const calls = Array.from(
		{ length: 20 },
		(_, i) => `function f${i}() { profiler_advance_clock(${i + 1}000); } f${i}();`,
	);
	const wide = record("wide.pprof", [], [write("wide.php", `<?php\n${calls.join("\n")}`)]);
	await open(report([wide]));
	await selectFunction(page, "{main}");
	await page.getByText(/^Show all/).click();
	await assertCalls(page, "{main}", wide);
});

pageTest("--no-source keeps the costs of lines, and none of their text", async ({ page, open }) => {
	const path = report(["--no-source", shop]);
	for (const text of ["trade secret", "profiler_advance_clock", "$table", "$depth"]) {
		assert.ok(readFileSync(shopReport).includes(text), text);
		assert.ok(!readFileSync(path).includes(text), text);
	}
	await open(path);
	await selectFunction(page, "checkout");
	assert.match(await page.textContent("#inspector"), /source was left out/);
	await assertLineCosts(page, "checkout", shop);
});

pageTest("--source-map finds source that has moved", async ({ page, open }) => {
	const code = "function moved() { profiler_advance_clock(1000); }";
	const moved = record("moved.pprof", [], [write("server/moved.php", `<?php\n${code}\nmoved();\n`)]);
	renameSync(`${folder}/server`, `${folder}/laptop`);

	await open(report([moved]));
	await selectFunction(page, "moved");
	assert.match(await page.textContent("#inspector"), /could not be read.*--source-map/);
	await open(report(["--source-map", `${folder}/server=laptop`, moved]));
	await selectFunction(page, "moved");
	assert.deepEqual(await page.locator("#source .code").allTextContents(), [code]);
});

pageTest("every repeated query is listed, and leads to its loop", async ({ page, open }) => {
	const loops = [..."abcde"].map((name) => `for ($i = 0; $i < 20; $i++) $pdo->query("SELECT $i AS ${name}");`);
	const script = write("loops.php", `<?php\n$pdo = new PDO('sqlite::memory:');\n${loops.join("\n")}`);

	await open(report([record("loops.pprof", ["--details", "sql"], [script], { PHP_INI_SCAN_DIR: undefined })]));
	assert.equal(await page.locator(".repeat").count(), loops.length);
	await page.locator(".repeat", { hasText: "AS e" }).getByText("loops.php").click();
	assert.equal((await markedLine(page)).line, 7);
});
