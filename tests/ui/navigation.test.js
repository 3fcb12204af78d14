import assert from "node:assert/strict";
import { clickFrame, widthsAt } from "./support/flame.js";
import { pageTest, settle, testInBothBrowsers } from "./support/page_test.js";
import { FIND, RENDER, shopReport } from "./support/shop.js";
import { functionNames } from "./support/tables.js";

async function press(page, ...keys) {
	for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, selector) {
	for (let presses = 0; presses < 60; presses++) {
		await press(page, "Tab");
		if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
	}
	assert.fail(`Tab does not reach ${selector}`);
}

/** Waits for the page's own handler, which was added first. */
function travel(page, steps) {
	return page.evaluate(
		(steps) =>
			new Promise((done) => {
				addEventListener("popstate", () => done(), { once: true });
				history.go(steps);
			}),
		steps,
	);
}

async function viewOf(page) {
	await settle(page);
	return {
		frames: [await widthsAt(page, 1), await widthsAt(page, 2)],
		functions: await functionNames(page),
		search: await page.inputValue("#search"),
		pressed: await page.locator("[aria-pressed=true]").allTextContents(),
		theme: await page.getAttribute("html", "data-theme"),
		texts: await page.locator("#status, #matched, #inspector").allTextContents(),
	};
}

testInBothBrowsers("the keyboard alone zooms, sorts, selects, searches and switches", async ({ page, open }) => {
	await open(shopReport);
	await tabTo(page, "#flame");
	await press(page, "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp");
	assert.match(await page.textContent("#status"), /25\.0 ms.*render/);
	await press(page, "Enter");
	assert.deepEqual(await widthsAt(page, 1), [`${RENDER} 100`]);
	await press(page, "Escape", "Escape");
	assert.equal((await widthsAt(page, 1)).length, 3);

	await tabTo(page, "th[data-key=inclusive] button");
	await press(page, "Enter");
	await tabTo(page, "#functions tbody tr");
	await press(page, "ArrowDown", "ArrowDown", "ArrowUp");
	assert.equal(await page.textContent("#inspector h2"), "checkout");
	await tabTo(page, "#callees button");
	await press(page, "Enter");
	assert.equal(await page.textContent("#inspector h2"), FIND);

	await press(page, "/");
	await page.keyboard.type("main");
	assert.deepEqual(await functionNames(page), ["{main}"]);
	assert.doesNotMatch(page.url(), /inverted|metric/, "letters in the search field are not shortcuts");
	await press(page, "Escape", "i");
	assert.equal(await page.inputValue("#search"), "");
	assert.equal((await widthsAt(page, 1))[0], `${FIND} 40`);

	await press(page, "Escape", "g");
	await tabTo(page, '#graph-pane .box[data-row="0"]');
	await press(page, "Enter");
	assert.equal(await page.textContent("#inspector h2"), "{main}");
});

testInBothBrowsers("the view survives a reload, and Back undoes each step", async ({ page, open }) => {
	const steps = [
		() => page.click("#invert"),
		() => clickFrame(page, 1, 20),
		() => page.click("th[data-key=name] button"),
		() => page.keyboard.press("m"),
		() => page.keyboard.press("t"),
		() => page.click("#callers .line button"),
		() =>
			page
				.locator("#functions tbody tr")
				.first()
				.focus()
				.then(() => press(page, "ArrowDown", "ArrowDown", "ArrowDown")),
		() => page.locator("#search").pressSequentially("e->"),
	];
	const views = [];

	await open(shopReport);
	for (const step of steps) {
		views.push(await viewOf(page));
		await step();
	}
	const last = await viewOf(page);
	assert.equal(new Set([...views, last].map((view) => JSON.stringify(view))).size, steps.length + 1);

	await page.reload();
	assert.deepEqual(await viewOf(page), last);
	for (const view of views.reverse()) {
		await travel(page, -1);
		assert.deepEqual(await viewOf(page), view);
	}
	await travel(page, steps.length);
	assert.deepEqual(await viewOf(page), last);
});

testInBothBrowsers("Back returns to where the pane was scrolled", async ({ page, open }) => {
	const scrollTop = () => page.locator("#inspector").evaluate((pane) => pane.scrollTop);

	await open(shopReport, "#selected=0");
	await page.locator("#inspector").evaluate((pane) => pane.scrollTo(0, 40));
	await page.locator("#callees .name button").first().dispatchEvent("click");
	assert.equal(await scrollTop(), 0);
	await travel(page, -1);
	assert.equal(await scrollTop(), 40);
});

testInBothBrowsers("search takes a name as PHP's users write it", async ({ page, open }) => {
	await open(shopReport);
	for (const [text, names] of [
		["Table::find", [FIND]],
		["table->FIND() ", [FIND]],
		["Table@find", [FIND]],
		["\\Acme\\Table::find", [FIND]],
		["Acme\\\\Table", [FIND]],
		["Zeta\\", [RENDER]],
		["\\str_repeat", ["php::str_repeat"]],
		["php::str_repeat", ["php::str_repeat"]],
		["\\cme", []],
	]) {
		await page.fill("#search", text);
		assert.deepEqual(await functionNames(page), names, text);
	}
});

pageTest("nonsense in the URL gives the ordinary view", async ({ page, open }) => {
	await open(shopReport);
	const ordinary = await viewOf(page);
	for (const hash of [
		"#view=x&metric=99&selected=99999&zoom=7777.-1..x&theme=%3Cb%3E&before&sort=self",
		"#%E0%A4%A&&==&metric=-1&selected=1e0&__proto__=1&zoom=NaN",
	]) {
		await open(shopReport, hash);
		assert.deepEqual(await viewOf(page), ordinary, hash);
	}
	await open(shopReport, "#sort=constructor");
	assert.deepEqual((await functionNames(page)).sort(), ordinary.functions.sort());
});
