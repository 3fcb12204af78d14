/** usage: node time_list.js PACKAGES TOOL FOLDER RUNS. Prints the times of the page of `serve` in ms, as JSON. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { launchChromium } from "../../tests/ui/support/browsers.js";

const [packages, tool, folder, runs] = process.argv.slice(2);
const server = spawn(tool, ["serve", folder], { stdio: ["ignore", "pipe", "ignore"] });
const browser = await launchChromium(packages);

try {
	const url = String(await once(server.stdout, "data")).trim();
	const page = await browser.newPage();
	/** @type {Record<string, number[]>} */
	const times = { open: [], sort: [], routes: [] };
	/** @type {(name: string, act: () => Promise<unknown>, sign: string) => Promise<void>} */
	const time = async (name, act, sign) => {
		const start = performance.now();
		await act();
		await page.waitForFunction((selector) => document.querySelector(selector), sign);
		times[name].push(performance.now() - start);
	};

	for (let run = 0; run < Number(runs); run++) {
		await time("open", () => page.goto(url), "#rows .open");
		await time("sort", () => page.click("th.cost button"), "th.cost[aria-sort]");
		await time("routes", () => page.keyboard.press("r"), "td.reports");
	}
	console.log(JSON.stringify(times));
} finally {
	await browser.close();
	server.kill();
}
