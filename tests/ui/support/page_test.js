/** A test that opens reports, and fails if one of them logs, throws, breaks its policy or asks for anything. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, launchFirefox } from "./browsers.js";

export const PATIENCE_MS = 15_000;
export const SCREEN = { width: 1366, height: 768 };

const complaints = [];
const opened = new Set();
/** By launcher. One for all tests, as a new tab takes longer than most of them. */
const tabs = new Map();
const browsers = new Map();
let visits = 0;

export async function closeBrowsers() {
	await Promise.all([...browsers.values()].map(async (browser) => (await browser).close()));
}

export function browserOf(launch) {
	if (!browsers.has(launch)) browsers.set(launch, launch(process.env.PROFILER_TEST_NODE_PACKAGES));
	return browsers.get(launch);
}

async function newTab(launch) {
	const page = await (await browserOf(launch)).newPage({ viewport: SCREEN, offline: true });

	page.setDefaultTimeout(PATIENCE_MS);
	page.on("console", (message) => complaints.push(`console: ${message.text()}`));
	page.on("pageerror", (error) => complaints.push(`error: ${error.stack}`));
	page.on("crash", () => complaints.push("crash"));
	page.on(
		"request",
		(request) => opened.has(request.url().split("#")[0]) || complaints.push(`request: ${request.url()}`),
	);
	await page.addInitScript(() => {
		addEventListener("securitypolicyviolation", (event) => console.error(`violation of ${event.effectiveDirective}`));
	});
	return page;
}

/** Waits until the page has drawn what has happened so far. */
export function settle(page) {
	return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export function textsOf(page, selector) {
	return page.evaluate((all) => [...document.querySelectorAll(all)].map((element) => element.textContent), selector);
}

/** Most tests are of the flame graph and the table. An empty `hash` shows what a user sees first. */
async function open(tab, path, hash = "#view=flame") {
	// A URL that differs from the last only in its hash would not load the page anew.
	const url = `${pathToFileURL(path)}?${visits++}`;
	opened.add(url);
	await tab.goto(url + hash);
	await settle(tab);
}

/** `body` gets the page, `open(path, hash)` and the complaints so far. */
export function pageTest(name, body, launch = launchChromium) {
	test(name, async () => {
		if (!tabs.has(launch)) tabs.set(launch, newTab(launch));
		const tab = await tabs.get(launch);
		try {
			await body({ page: tab, open: (path, hash) => open(tab, path, hash), complaints });
			await settle(tab);
		} finally {
			if (tab.viewportSize().width !== SCREEN.width) await tab.setViewportSize(SCREEN);
			if (launch === launchChromium) await tab.emulateMedia({ colorScheme: "light" });
			// A complaint explains a failure better than the assertion that it led to.
			assert.deepEqual(complaints.splice(0), []);
		}
	});
}

export function testInBothBrowsers(name, body) {
	pageTest(name, body);
	pageTest(`${name}, in Firefox`, body, launchFirefox);
}
