import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { colourAt } from "./support/flame.js";
import { pageTest, settle } from "./support/page_test.js";
import { changedShop, FIND, script, shop, shopReport } from "./support/shop.js";
import { selectFunction } from "./support/tables.js";
import { record, report, write } from "./support/tool.js";

pageTest("the flame graph's screen has what ran, the totals, the flame graph and the table", async ({ page, open }) => {
	await open(shopReport);
	assert.equal(await page.textContent("h1"), script);
	assert.ok((await page.title()).includes(script));
	assert.match(await page.textContent("#totals"), /100 ms\s*time.*MB\s*memory/);
	assert.match(await page.textContent("#heading"), /tenant\s*north/);
	assert.equal(await page.locator(".caveat").count(), 0);
	assert.deepEqual(await page.locator("#functions th").allTextContents(), [
		"Inclusive",
		"Self",
		"Calls",
		"Function",
		"Location",
	]);
	assert.equal((await colourAt(page, 0, 50))[3], 255);
	for (const part of ["h1", "#totals", "#flame", "#functions tbody tr:nth-child(5)"]) {
		const { y, height } = await page.locator(part).boundingBox();
		assert.ok(y >= 0 && height > 0 && y + height <= 768, `${part} is in sight`);
	}
});

pageTest("the page is under 200 KB before data", async ({ page, open }) => {
	await open(shopReport);
	const bytes = statSync(shopReport).size - Buffer.byteLength(await page.textContent("#data"));
	assert.ok(bytes < 200_000, `${bytes} bytes`);
});

pageTest("nothing overflows a laptop's screen", async ({ page, open }) => {
	const long = "Long".repeat(80);
	const wordy = record(
		"wordy.pprof",
		[],
		[
			write(
				`${"folder/".repeat(30)}wordy.php`,
				`<?php function ${long}() { profiler_advance_clock(1000); } ${long}(); profiler_label('a', '${long}');`,
			),
		],
	);
	const assertFits = async (view) => {
		for (const [width, height] of [
			[1366, 768],
			[1280, 720],
		]) {
			await page.setViewportSize({ width, height });
			await settle(page);
			const overflowing = await page
				.locator("html, #heading, #toolbar, #flame-scroller, #table-pane, #inspector")
				.evaluateAll((parts) =>
					parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.id || "html"),
				);
			assert.deepEqual(overflowing, [], `${view} at ${width}x${height}`);
			assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
		}
	};

	for (const [path, name] of [
		[shopReport, FIND],
		[report([shop, changedShop]), FIND],
		[report([wordy]), long],
	]) {
		await open(path);
		await assertFits(`the overview of ${path}`);
		await selectFunction(page, name);
		await assertFits(`a function of ${path}`);
	}
	await page.keyboard.press("g");
	await assertFits("the call graph");
});

pageTest("the theme follows the system until it is switched", async ({ page, open }) => {
	const lightness = (channels) => (Number(channels[0]) + Number(channels[1]) + Number(channels[2])) / 3;
	// A new query matches at once, but if styles are stale, Chromium sends the page's event a frame later than usual.
	// So no fixed wait will do. Queries get their events in the order of their making, and this one is the last.
	const setSystemTheme = async (colorScheme) => {
		const listener = await page.evaluateHandle(() => {
			const listener = { query: matchMedia("(prefers-color-scheme: dark)"), hasHeard: false };
			listener.query.addEventListener("change", () => Object.assign(listener, { hasHeard: true }));
			return listener;
		});
		await page.emulateMedia({ colorScheme });
		await page.waitForFunction(({ hasHeard }) => hasHeard, listener);
	};
	const assertTheme = async (theme) => {
		await settle(page);
		const colours = await page.evaluate(() =>
			["backgroundColor", "color"].map((key) => getComputedStyle(document.body)[key]),
		);
		const [paper, ink] = colours.map((colour) => lightness(colour.match(/\d+/g)));
		const frame = lightness(await colourAt(page, 0, 50));
		const expected = theme === "light" ? [true, false, true] : [false, true, false];
		assert.deepEqual(
			[paper, ink, frame].map((value) => value > 128),
			expected,
			theme,
		);
	};

	await open(shopReport);
	await assertTheme("light");
	await setSystemTheme("dark");
	await assertTheme("dark");
	await page.click("#theme");
	await assertTheme("light");
	await page.reload();
	await assertTheme("light");
	await setSystemTheme("light");
	await page.keyboard.press("t");
	await assertTheme("dark");
});
