import assert from "node:assert/strict";
import { clickFrame, colourAt, framesAt, hueOf, widthsAt } from "./support/flame.js";
import { pageTest } from "./support/page_test.js";
import { FIND, RENDER, shop, shopReport } from "./support/shop.js";
import { cellsOf, functionNames } from "./support/tables.js";
import { report, write } from "./support/tool.js";

const FIRST_ROW = ["checkout 60", `${RENDER} 25`, "audit 10"];

pageTest("frames are as wide as their costs, a click zooms, and Reset returns", async ({ page, open }) => {
	await open(shopReport);
	assert.deepEqual(await widthsAt(page, 0), ["{main} 100"]);
	assert.deepEqual(await widthsAt(page, 1), FIRST_ROW);
	assert.deepEqual(await widthsAt(page, 2), [`${FIND} 30`, "walk 20", `${FIND} 10`]);
	assert.equal((await colourAt(page, 1, 98))[3], 0);
	assert.ok(await page.isDisabled("#reset"));

	await clickFrame(page, 1, 70);
	assert.match(await page.textContent("#status"), /25\.0 ms \(25\.0%\).*render/);
	assert.equal(await page.textContent("#inspector h2"), RENDER);
	assert.deepEqual(await widthsAt(page, 1), [`${RENDER} 100`]);
	assert.deepEqual(await widthsAt(page, 2), [`${FIND} 40`]);
	assert.equal((await colourAt(page, 1, 98))[3], 255);
	assert.equal((await colourAt(page, 2, 45))[3], 0);

	await page.click("#reset");
	assert.deepEqual(await widthsAt(page, 1), FIRST_ROW);
	await clickFrame(page, 2, 40);
	assert.deepEqual(await widthsAt(page, 3), ["walk 50"]);
	await clickFrame(page, 0, 50);
	assert.deepEqual(await widthsAt(page, 1), FIRST_ROW);
});

pageTest("inverted, each frame has the sum of the stacks that end with its path", async ({ page, open }) => {
	const stacks = Object.entries({
		"{main}": 4,
		"{main};a": 7,
		"{main};a;b": 11,
		"{main};a;b;a": 13,
		"{main};a;b;a;c": 17,
		"{main};b": 3,
		"{main};b;c": 20,
		"{main};a;c": 25,
	});
	const sumsBeneath = (ending) => {
		const sums = new Map();
		for (const [stack, samples] of stacks) {
			const names = stack.split(";").reverse();
			const next = names[ending.length];
			if (next && ending.every((name, i) => names[i] === name)) sums.set(next, (sums.get(next) ?? 0) + samples);
		}
		return [...sums].sort((a, b) => b[1] - a[1]);
	};

	await open(report([write("stacks.folded", stacks.map((entry) => `${entry.join(" ")}\n`).join(""))]));
	await page.click("#invert");
	assert.equal(await page.getAttribute("#invert", "aria-pressed"), "true");
	for (let endings = [[]], depth = 1; endings.length; depth++) {
		const expected = endings
			.flatMap(sumsBeneath)
			.map(([name, sum]) => ({ name, costs: `${sum} (${sum}.0%)`, percent: sum }));
		const frames = (await framesAt(page, depth)).map((frame) => ({
			...frame,
			costs: frame.costs.replace(/ ±[\d.]+/, ""),
		}));
		assert.deepEqual(frames, expected, `depth ${depth}`);
		endings = endings.flatMap((ending) => sumsBeneath(ending).map(([name]) => [...ending, name]));
	}

	await clickFrame(page, 1, 30);
	assert.deepEqual(
		await widthsAt(page, 2),
		sumsBeneath(["c"]).map(([name, sum]) => `${name} ${Math.round((100 * sum) / 62)}`),
	);
	await page.click("#invert");
	assert.deepEqual(await widthsAt(page, 1), ["a 73", "b 23"]);
});

pageTest("a search marks frames, filters the table, and counts each cost once", async ({ page, open }) => {
	await open(shopReport);
	const plain = await colourAt(page, 2, 40);
	for (const [search, matched, names] of [
		["FIND", /^1 matched: 40\.0%, 40\.0 ms/, [FIND]],
		["k", /^2 matched: 60\.0%, 60\.0 ms/, ["walk", "checkout"]],
		[".*(", /^0 matched: 0\.0%/, []],
		["walk", /^1 matched: 20\.0%, 20\.0 ms/, ["walk"]],
	]) {
		await page.fill("#search", search);
		assert.match(await page.textContent("#matched"), matched);
		assert.deepEqual(await functionNames(page), names);
	}
	assert.ok(Math.abs(hueOf(await colourAt(page, 2, 40)) - hueOf(plain)) > 40, "a match changes colour");
	assert.ok((await colourAt(page, 1, 90))[3] < 255, "the others fade");

	await page.fill("#search", "");
	assert.equal(await page.textContent("#matched"), "");
	assert.deepEqual(await colourAt(page, 2, 40), plain);
});

pageTest("the metric can be switched, or chosen with --metric", async ({ page, open }) => {
	await open(shopReport);
	await page.locator("#metric-choice").getByText("memory").click();
	const [widest] = await framesAt(page, 1);
	assert.equal(widest.name, "audit");
	assert.match(widest.costs, /^1\.0\d MB/);

	await open(report(["--metric", "memory", shop]));
	assert.deepEqual((await framesAt(page, 1))[0], widest);
	await page.locator("#metric-choice").getByText("time").click();
	assert.deepEqual(await widthsAt(page, 1), FIRST_ROW);
});

pageTest("each Composer package has a colour and a sum", async ({ page, open }) => {
	await open(shopReport);
	const hueAt = async (depth, percent) => hueOf(await colourAt(page, depth, percent));
	const [own, acme, zeta] = [await hueAt(1, 30), await hueAt(2, 20), await hueAt(1, 80)];
	for (const [a, b] of [
		[own, acme],
		[own, zeta],
		[acme, zeta],
	])
		assert.ok(Math.abs(a - b) > 20, `hues ${a} and ${b}`);
	assert.equal(await hueAt(1, 90), own);
	assert.equal(await hueAt(2, 68), acme);

	const sums = (await cellsOf(page, "#packages tr:has(td)")).map((cells) => [cells.at(-1).text, cells[0].value]);
	assert.deepEqual(sums, [
		["your code", 45e6],
		["acme/orm", 40e6],
		["zeta/view", 15e6],
	]);
	await page.locator("#packages").getByText("zeta/view").click();
	assert.match(await page.textContent("#matched"), /25\.0%/);
	assert.ok((await functionNames(page)).includes(RENDER));
});

pageTest("an empty profile opens, and every control works", async ({ page, open }) => {
	await open(report([write("empty.out", "version: 1\ncreator: a test\nevents: Ir\n\ntotals: 0\n")]));
	assert.equal(await page.getAttribute("#totals [data-value]", "data-value"), "0");
	for (const key of "iimgg") {
		await page.keyboard.press(key);
		assert.doesNotMatch(await page.innerText("body"), /NaN|undefined|Infinity/);
	}
	await clickFrame(page, 0, 50);
	await page.fill("#search", "x");
	assert.match(await page.textContent("#matched"), /^0 matched: 0\.0%/);
});

pageTest("a stack of 20,000 frames can be scrolled to its end, zoomed and inverted", async ({ page, open }) => {
	const names = Array.from({ length: 19_998 }, (_, i) => `f${i % 7}`);
	await open(report([write("deep.folded", `{main};${names.join(";")};leaf 100\n`)]));
	await page.locator("#flame-scroller").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
	assert.deepEqual(await widthsAt(page, 19_999), ["leaf 100"]);
	await clickFrame(page, 19_999, 50);
	assert.equal((await colourAt(page, 19_999, 50))[3], 255);
	await page.reload();
	assert.match(await page.textContent("#status"), /leaf/);
	await page.click("#invert");
	assert.deepEqual(await widthsAt(page, 1), ["leaf 100"]);
	await page.fill("#search", "f3");
	assert.match(await page.textContent("#matched"), /^1 matched: 100\.0%/);
});
