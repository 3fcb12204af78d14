import assert from "node:assert/strict";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { launchChromium, launchFirefox } from "./support/browsers.js";
import { textsOf } from "./support/page_test.js";
import { servedTest } from "./support/serve.js";
import { folder, write } from "./support/tool.js";

const MARKUP = '/<img/src=x/onerror="document.title=1">';

/** The Nth has N for its id, started at second N, and spent all its time in one function. */
function addRequest(place, number, request, status, ms) {
	const notes = [
		`Request: ${request}`,
		`Recording: ${String(number).padStart(12, "0")}`,
		`Started: ${(1700000000 + number) * 1e6} (Unix time in microseconds)`,
		`Wall time: ${ms}.000000 ms`,
		`Status: ${status}`,
	];
	const head = `creator: xdebug 3 compatible (profiler 0.1.0, PHP 8.2.0)\n${notes.map((note) => `desc: ${note}\n`).join("")}`;
	const costs = `fl=a.php\nfn=work\n2 ${ms}00000\nfn={main}\n1 0\ncfn=work\ncalls=1 2\n1 ${ms}00000\n`;
	return write(`${place}/cachegrind.out.${number}`, `${head}events: Time_(10ns)\n${costs}summary: ${ms}00000\n`);
}

function addThree(place) {
	addRequest(place, 1, "GET /users/1", 200, 30);
	addRequest(place, 2, `GET ${MARKUP}`, 500, 900);
	return addRequest(place, 3, "GET /users/2", 200, 10);
}

function waitForRows(page, names) {
	return page.waitForFunction(
		(wanted) => [...document.querySelectorAll("#rows .open")].map((link) => link.textContent).join() === wanted,
		names.join(),
	);
}

async function assertHeading(page, pattern) {
	await page.waitForSelector("#to-list");
	assert.match(await page.textContent("#heading h1"), pattern);
}

for (const [browser, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
	servedTest(
		`serve: from an empty folder to the slow line of a Laravel page under PHP-FPM, in ${browser}`,
		async ({ page, serve, startLaravel }) => {
			const [root, profiles] = [`${folder}/site-${browser}`, `${folder}/profiles-${browser}`];
			for (const path of [root, profiles]) mkdirSync(path);
			chmodSync(folder, 0o755);
			chmodSync(profiles, 0o777);

			const site = await startLaravel(root, profiles);
			await page.goto((await serve([profiles])).url);
			assert.match(await page.textContent("#ini-lines"), new RegExp(`^profiler.output_dir = "${profiles}"$`, "m"));
			await page.fill("#secret", "a secret&more");

			const bookmarklet = decodeURIComponent(await page.getAttribute("#bookmarklet", "href"));
			const tab = await page.context().newPage();
			const clickBookmark = () =>
				tab.evaluate(`{ let said; const alert = (text) => { said = text; }; ${bookmarklet}; said }`);
			await tab.goto(`${site}/customers/1`);
			assert.equal(await clickBookmark(), "Profiling is on for 127.0.0.1.");
			await tab.goto(`${site}/orders`);
			await tab.goto(`${site}/customers/2`);
			assert.equal(await clickBookmark(), "Profiling is off for 127.0.0.1.");
			await tab.goto(`${site}/customers/3`);
			await tab.close();

			await waitForRows(page, ["GET /index.php/customers/2", "GET /index.php/orders"]);
			assert.ok(await page.isHidden("#setup"));
			await page.click("#rows tbody tr:nth-child(2) .cost");
			await assertHeading(page, /^GET \/index.php\/orders/);
			assert.match(await page.textContent("#explanation"), /OrderController.php:17.*\$order->customer->name;/s);
		},
		launch,
	);

	servedTest(
		`serve: filters, order and reports live in the URL, in ${browser}`,
		async ({ page, serve }) => {
			addThree(`url-${browser}`);
			await page.goto((await serve([`url-${browser}`])).url);
			await waitForRows(page, ["GET /users/2", `GET ${MARKUP}`, "GET /users/1"]);
			await page.fill("#search", "users");
			await waitForRows(page, ["GET /users/2", "GET /users/1"]);
			await page.click("th.cost button");
			await waitForRows(page, ["GET /users/1", "GET /users/2"]);
			await page.reload();
			await waitForRows(page, ["GET /users/1", "GET /users/2"]);
			assert.equal(await page.inputValue("#search"), "users");

			await page.click("#merged");
			await assertHeading(page, /^“users” · the sum of 2$/);
			await page.reload();
			await assertHeading(page, /^“users” · the sum of 2$/);
			await page.click("#to-list");
			await waitForRows(page, ["GET /users/1", "GET /users/2"]);
			await page.selectOption("#status-filter", "5xx");
			await page.waitForSelector("#rest:has-text('Nothing passes')");
			await page.evaluate(() => history.back());
			await waitForRows(page, ["GET /users/1", "GET /users/2"]);
		},
		launch,
	);
}

servedTest("serve: the keyboard picks, compares, groups and downloads, while rows arrive", async ({ page, serve }) => {
	const type = async (...keys) => {
		for (const key of keys) await page.keyboard.press(key);
	};

	addThree("keys");
	await page.setViewportSize({ width: 800, height: 600 });
	await page.goto((await serve(["keys"])).url);
	await page.waitForSelector("#rows .open");
	assert.ok(await page.evaluate(() => document.querySelector("main").scrollWidth <= innerWidth));
	await type("t", "j", "x", "j", "j");
	addRequest("keys", 4, "GET /users/3", 200, 20);
	await page.waitForSelector("#rows tr.new");
	await type("x", "c");
	await assertHeading(page, /^GET \/users\/1/);
	assert.match(await page.textContent("#totals"), /^10.0 ms → 30.0 ms/);
	assert.equal(await page.getAttribute("html", "data-theme"), "dark");

	await page.goBack();
	await page.waitForSelector("#compare");
	await type("r");
	await waitForRows(page, ["GET /?/?/?", "GET /users/?"]);
	assert.deepEqual((await textsOf(page, "#rows tr:nth-child(2) td")).slice(1, 5), ["3", "0", "20.0 ms", "30.0 ms"]);
	await type("j", "j", "Enter");
	await waitForRows(page, ["GET /users/3", "GET /users/2", "GET /users/1"]);

	const download = page.waitForEvent("download");
	await type("j", "d");
	await page.click("#formats a:has-text('folded')");
	assert.match(readFileSync(await (await download).path(), "utf8"), /^\{main\};work 2000000$/m);
	await type("s");
	await assertHeading(page, /^GET \/users\/\? · the slowest of 3 against a typical one$/);
});

servedTest(
	"serve: a report that loads, one that fails and a server that is gone each say so",
	async ({ page, serve }) => {
		const last = addThree("states");
		write("states/phpprof.out.<b>", "");
		// Each report waits for Graphviz.
		chmodSync(write("slow/dot", `#!/bin/sh\ntouch ${folder}/slow/started\nexec sleep 30\n`), 0o755);

		const { url, stop } = await serve(["states"], { PATH: `${folder}/slow:${process.env.PATH}` });
		await page.goto(url);
		assert.match(await page.textContent("#problems"), /^1 file could not be listed.*out.<b>: the file is empty$/);

		// A driver cannot reach a page that is on its way out, so the page watches itself.
		await page.evaluate(() => {
			const watch = () => {
				if (!document.querySelector("#rows tr.new")) return setTimeout(watch, 20);
				window.notice = document.getElementById("opening").textContent;
				document.querySelector("#opening button").click();
			};
			setTimeout(() => document.querySelector("#rows .open").click(), 100);
			watch();
		});
		while (!existsSync(`${folder}/slow/started`)) await pause(20);
		addRequest("states", 4, "GET /late", 200, 1);
		await page.waitForFunction(() => window.notice);
		assert.equal(await page.evaluate(() => window.notice), "Making the report on GET /users/2… Cancel");
		assert.equal(await page.locator("#opening").count(), 0);

		rmSync(last);
		await page.goto(`${url.replace("/?", "/report?")}&open=000000000003&path=users`);
		assert.match(await page.textContent("#refused"), /no recording in that folder has the id/);
		await waitForRows(page, ["GET /users/1"]);

		await stop();
		assert.match(await page.textContent("#failure"), /^The server does not answer/);
		await waitForRows(page, ["GET /users/1"]);
	},
);
