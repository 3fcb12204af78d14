import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { widthsAt } from "./support/flame.js";
import { pageTest, settle } from "./support/page_test.js";
import { shopReport } from "./support/shop.js";
import { functionNames, selectFunction } from "./support/tables.js";
import { execute, json, PHP, record, report, write } from "./support/tool.js";

const MARKUP = `</script><!--<script><img src=x onerror=console.log(1)>"'\\&amp`;
const BAD_BYTES = "\0\xff\xc0";

const bytesOf = (text) => Buffer.from(text, "latin1");

async function assertNoMarkup(page) {
	assert.equal(await page.locator("img").count(), 0);
	assert.equal(await page.locator("script").count(), 3);
}

pageTest("names and the command stay text in every view", async ({ page, open }) => {
	const names = [MARKUP, `bytes${BAD_BYTES}`, "__proto__", "]]></svg></style></title>", "\xe2\x80\xa8${`\\u003c%s"];
	const calls = names.map((name, i) => `cfn=${name}\ncalls=1 1\n1 ${30 - 5 * i}\n`).join("");
	const functions = names.map((name, i) => `fn=${name}\n1 ${30 - 5 * i}\n`).join("");
	const text = `version: 1\ncmd: ${MARKUP}\nevents: Ir\nfl=/vendor/<img src=x>/${MARKUP}\nfn={main}\n1 0\n${calls}${functions}totals: 100\n`;
	const profile = write("<img src=x>.out", bytesOf(text));
	const expected = json("top", profile).functions.map(({ name }) => name);

	assert.deepEqual(expected.slice(0, 2), [MARKUP, "bytes%00%FF%C0"]);
	await open(report([profile]));
	assert.equal(await page.textContent("h1"), MARKUP);
	assert.ok((await page.title()).includes(MARKUP));
	assert.deepEqual(await functionNames(page), expected);
	assert.deepEqual(
		await widthsAt(page, 1),
		names.map((_, i) => `${expected[i]} ${30 - 5 * i}`),
	);
	await assertNoMarkup(page);

	await selectFunction(page, MARKUP);
	assert.equal(await page.textContent("#inspector h2"), MARKUP);
	await page.keyboard.press("g");
	assert.deepEqual((await page.locator(".box title").allTextContents()).sort(), [...expected].sort());
	await page.fill("#search", MARKUP);
	// The browser learns of the new URL a moment after the page, and would reload the old one.
	await page.waitForURL(/search=/);
	await settle(page);
	await page.reload();
	assert.equal(await page.inputValue("#search"), MARKUP);
	assert.match(await page.textContent("#matched"), /^1 matched: 30\.0%/);
	await assertNoMarkup(page);
});

pageTest("SQL, labels and source stay text", async ({ page, open }) => {
	const sql = "SELECT 1 AS `</script><img src=x onerror=console.log(x)>`";
	const code = `<?php
function hostile($pdo) {
	/* ${MARKUP} ${BAD_BYTES} */
	profiler_advance_clock(1000);
	for ($i = 0; $i < 20; $i++) $pdo->query('${sql}');
}
profiler_label('<img src=x>', base64_decode('${bytesOf(MARKUP + BAD_BYTES).toString("base64")}'));
hostile(new PDO('sqlite::memory:'));
`;
	const modules = execute(PHP, ["-n", "-r", "echo PHP_EXTENSION_DIR;"]);
	const loads = ["pdo", "pdo_sqlite"]
		.filter((name) => existsSync(`${modules}/${name}.so`))
		.map((name) => `-dextension=${name}`);
	const profile = record("hostile.pprof", ["--details", "sql"], [...loads, write("hostile.php", bytesOf(code))]);
	const top = json("top", profile);
	const [{ query: shape }] = top.repeated_queries;

	assert.match(shape, /\/script>< ?img/);
	await open(report([profile]));
	assert.ok((await page.textContent("#heading")).includes(`<img src=x> ${MARKUP}%00%FF%C0`));
	assert.ok((await page.textContent("#inspector .repeat")).includes(shape));
	assert.match(await page.textContent("#inspector .repeat"), /20 times/);
	assert.deepEqual((await functionNames(page)).sort(), top.functions.map(({ name }) => name).sort());
	await assertNoMarkup(page);

	await selectFunction(page, "hostile");
	assert.equal(await page.textContent('#source [data-line="3"] .code'), `\t/* ${MARKUP} \ufffd\ufffd\ufffd */`);
	await assertNoMarkup(page);
});

pageTest("a finding and the timeline show names and source as text", async ({ page, open }) => {
	const name = "<img src=x onerror=console.log(1)>.php";
	const code = `<?php function hot() { profiler_advance_clock(300_000_000); /* ${MARKUP} */ } hot();`;

	await open(report([record("finding.phpprof", [], [write(name, code)])]), "");
	assert.ok((await page.textContent(".finding .where")).includes(name));
	assert.ok((await page.textContent(".finding .excerpt")).includes(MARKUP));
	await page.getByText("Show in the timeline").click();
	await page.hover("#calls", { position: { x: 200, y: 27 } });
	assert.ok((await page.textContent("#tooltip")).includes(name));
	await assertNoMarkup(page);
});

pageTest("the policy refuses markup, styles and loads, and the tests notice", async ({ page, open, complaints }) => {
	await open(shopReport);
	await assert.rejects(
		page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<b>")),
		/TrustedHTML/,
	);
	await page.evaluate(async () => {
		document.head.append(Object.assign(document.createElement("style"), { textContent: "body { display: none }" }));
		await new Promise((done) => Object.assign(new Image(), { onerror: done, src: "beside-the-report.png" }));
	});
	await settle(page);
	assert.ok(await page.isVisible("body"));

	const noticed = complaints.splice(0).join("\n");
	for (const directive of ["require-trusted-types-for", "style-src", "img-src"]) {
		assert.ok(noticed.includes(`violation of ${directive}`), noticed);
	}
});
