/** usage: node time_page.js PACKAGES REPORT RUNS. Prints the report's size and its times in ms, as JSON. */
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../tests/ui/support/browsers.js";

/** @import {Page} from "playwright-core" */

/** In the second row, near the left: the root's widest callee. */
const FRAME = { x: 1, y: 27 };

/** Runs in the page. A task that is posted from an animation frame runs once that frame has been painted. */
function installStopwatch() {
	/** @type {(start: number) => void} */
	const timeFrom = (start) => {
		window.elapsed = new Promise((done) =>
			requestAnimationFrame(() =>
				scheduler.postTask(() => done(performance.now() - start), { priority: "user-blocking" }),
			),
		);
	};
	addEventListener("DOMContentLoaded", () => timeFrom(0));
	for (const type of ["click", "keydown", "pointerup"])
		addEventListener(type, (event) => timeFrom(event.timeStamp), true);
}

/**
 * @param {Page} page
 * @param {string} key Of the URL. It shows that the action took effect.
 * @param {() => Promise<void>} act
 * @returns {Promise<number>}
 */
async function timeAction(page, key, act) {
	await act();
	const elapsed = await page.evaluate(() => window.elapsed);
	await page.waitForFunction((part) => location.hash.includes(part), `${key}=`);
	return elapsed;
}

/**
 * @param {Page} page
 * @returns {Promise<Record<string, number>>}
 */
async function timeTimeline(page) {
	const timeline = await timeAction(page, "view", () => page.keyboard.press("2"));
	const closer = await timeAction(page, "window", () => page.keyboard.press("w"));
	const pan = await timeAction(page, "window", () => page.keyboard.press("d"));
	await page.keyboard.press("0");

	const { x, y, width } = await page.locator("#tracks").boundingBox();
	await page.mouse.move(x + 0.05 * width, y + 10);
	await page.mouse.down();
	await page.mouse.move(x + 0.95 * width, y + 10);
	const range = await timeAction(page, "range", () => page.mouse.up());
	await page.click("#search");
	await page.evaluate(() => window.elapsed);
	const find = await timeAction(page, "search", () => page.keyboard.press("e"));
	return { timeline, "zoom in": closer, pan, range, find };
}

/**
 * @param {Page} page
 * @param {string} url
 * @returns {Promise<Record<string, number>>}
 */
async function timeVisit(page, url) {
	page.on("pageerror", (error) => {
		throw error;
	});
	await page.addInitScript(installStopwatch);
	await page.goto(url);

	const open = await page.evaluate(() => window.elapsed);
	await page.keyboard.press("3");
	const zoom = await timeAction(page, "zoom", () => page.click("#flame", { position: FRAME }));
	await page.click("#reset");
	const invert = await timeAction(page, "inverted", () => page.click("#invert"));
	await page.click("#invert");
	await page.click("#search");
	await page.evaluate(() => window.elapsed);
	const search = await timeAction(page, "search", () => page.keyboard.press("e"));
	await page.keyboard.press("Escape");
	return { open, zoom, invert, search, ...(await timeTimeline(page)) };
}

/** Runs in the page. Nodes that cost nothing in the first metric are not in its flame graph. */
function measureData() {
	const text = document.getElementById("data").textContent;
	const { tree, functions, timeline } = JSON.parse(text);
	const nodes = tree.inclusive[0][0].filter(Boolean).length;
	return {
		nodes,
		functions: functions.names.length,
		calls: timeline.calls.length / 3,
		dataBytes: new Blob([text]).size,
	};
}

const [packages, report, runs] = process.argv.slice(2);
const browser = await launchChromium(packages);
try {
	const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
	const times = {};
	let sizes;

	for (let run = 0; run < Number(runs); run++) {
		const page = await context.newPage();
		for (const [name, time] of Object.entries(await timeVisit(page, pathToFileURL(report).href)))
			times[name] = [...(times[name] ?? []), time];
		sizes ??= await page.evaluate(measureData);
		await page.close();
	}
	console.log(JSON.stringify({ browser: browser.version(), ...sizes, times }));
} finally {
	await browser.close();
}
