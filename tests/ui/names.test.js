import assert from "node:assert/strict";
import { pageTest, settle, testInBothBrowsers } from "./support/page_test.js";
import { report, write } from "./support/tool.js";

const DEEP = "Illuminate\\Foundation\\Support\\Providers\\Concerns\\Deeper\\Still\\";
const NAMES = [
	[`${DEEP}Kernel->handle`, "Kernel->handle", "handle"],
	[`${DEEP}${"Long".repeat(20)}::boot`, `${"Long".repeat(20)}::boot`, "boot"],
	["Café\\render", "render", "render"],
	[`${DEEP}Pipe->${DEEP}{closure:/srv/my app/Pipe.php:3-9}`, "Pipe->{closure:Pipe.php:3-9}", "{Pipe.php:3-9}"],
	[`require::${"/folder".repeat(20)}/app.php`, "require::app.php", "app.php"],
	["include::C:\\www\\app.php", "include::app.php", "app.php"],
	["{anonymous-class:/srv/a.php:1-5}->run", "{anonymous-class:a.php:1-5}->run", "run"],
	["php::curl_exec GET example.org/a/b", "curl_exec GET example.org/a/b", "GET example.org/a/b"],
];
const profile = write("names.folded", NAMES.map(([name], i) => `{main};${name} ${20 - i}\n`).join(""));

pageTest("a name loses its namespace first, and its method last", async ({ page, open }) => {
	await open(report([profile]));
	const shortened = await page.evaluate(async () => {
		const { shortName, shorterName } = await import("ui/data/names.js");
		const rows = [...document.querySelectorAll("#functions [data-row]")].map((line) => Number(line.dataset.row));
		return rows.map((row) => [shortName(row), shorterName(row)]);
	});
	assert.deepEqual(
		shortened.slice(0, NAMES.length),
		NAMES.map(([, ...short]) => short),
	);
});

testInBothBrowsers("at 1280 px the table shows the end of each name", async ({ page, open }) => {
	await open(report([profile]));
	await page.setViewportSize({ width: 1280, height: 720 });
	await settle(page);
	const cut = await page
		.locator("#functions .parts > span:not(.outer)")
		.evaluateAll((parts) =>
			parts
				.filter(
					(part) =>
						part.scrollWidth > part.clientWidth || part.offsetLeft + part.offsetWidth > part.closest("td").offsetWidth,
				)
				.map((part) => part.textContent),
		);
	assert.deepEqual(cut, [`${"Long".repeat(20)}::`]);
});
