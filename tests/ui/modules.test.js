import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { pageTest } from "./support/page_test.js";
import { shopReport } from "./support/shop.js";
import { write } from "./support/tool.js";

const UI = new URL("../../ui/", import.meta.url);

pageTest("two modules may use the same top-level name", async ({ page, open }) => {
	const text = readFileSync(shopReport, "utf8");
	const probe = `<script type="module" ${text.match(/nonce="\w+"/)[0]}>
		import * as heading from "ui/views/heading.js";
		import * as toolbar from "ui/views/toolbar.js";
		window.seen = [heading.start.name, toolbar.start.name, heading.start === toolbar.start, typeof start];
	</script>`;

	await open(write("probed.html", text + probe));
	assert.deepEqual(await page.evaluate(() => window.seen), ["start", "start", false, "undefined"]);
	assert.ok(await page.isVisible("#heading h1"));
	assert.ok(await page.isVisible("#toolbar #search"));
});

pageTest("the report holds each module as it is", async ({ page, open }) => {
	const names = readdirSync(UI, { recursive: true }).filter(
		(name) => name.endsWith(".js") && !/^(list|heap)\//.test(name),
	);

	await open(shopReport);
	const { imports } = JSON.parse(await page.textContent('script[type="importmap"]'));
	assert.deepEqual(Object.keys(imports).sort(), names.map((name) => `ui/${name}`).sort());
	for (const name of names) {
		// Node decodes a data: URL as a browser does.
		const embedded = await (await fetch(imports[`ui/${name}`])).text();
		assert.equal(embedded, `${readFileSync(new URL(name, UI), "utf8")}//# sourceURL=ui/${name}`);
	}
});
