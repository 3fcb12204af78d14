/** Reads the page's tables, and checks the numbers that they show. */
import assert from "node:assert/strict";

const UNITS = { ns: 1, µs: 1e3, ms: 1e6, s: 1e9, B: 1, KB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30 };

/** Each row's cells. They travel as one string, which is many times quicker than as objects. */
export async function cellsOf(page, rows) {
	const cells = await page.evaluate((selector) => {
		const describe = (cell) => ({
			value: cell.dataset.value === undefined ? null : Number(cell.dataset.value),
			text: cell.textContent,
			parts: [...cell.childNodes].map((node) => node.textContent).filter(Boolean),
			title: cell.title || (cell.querySelector("button")?.title ?? ""),
			badge: cell.querySelector(".badge")?.textContent,
		});
		return JSON.stringify([...document.querySelectorAll(selector)].map((row) => [...row.cells].map(describe)));
	}, rows);
	return JSON.parse(cells);
}

/** Scrolls to the end of the table of functions. Each row has its cells under the keys of the columns. */
export async function functionRows(page) {
	const keys = await page.evaluate(async () => {
		const pane = document.getElementById("table-pane");
		while (pane.scrollTop + pane.clientHeight < pane.scrollHeight - 1) {
			pane.scrollTop = pane.scrollHeight;
			await new Promise(requestAnimationFrame);
		}
		return [...pane.querySelectorAll("th")].map((title) => title.dataset.key);
	});
	const rows = await cellsOf(page, "#functions tbody tr");
	return rows.map((cells) => Object.fromEntries(keys.map((key, i) => [key, cells[i]])));
}

export async function functionNames(page) {
	return (await functionRows(page)).map((row) => row.name.title);
}

export async function selectFunction(page, name) {
	await page.locator("#functions tbody").getByTitle(name, { exact: true }).click();
}

/** The text is the value, but for the rounding of its last digit. */
export function assertReadsAs(text, value) {
	const [, digits, decimals = "", unit] = text.match(/^([+-]?[\d,]+(?:\.(\d+))?)(?: (\S+))?/) ?? assert.fail(text);
	const scale = UNITS[unit] ?? 1;
	const error = Math.abs(Number(digits.replaceAll(",", "")) * scale - value);
	assert.ok(error <= 0.5001 * scale * 10 ** -decimals.length, `"${text}" stands for ${value}`);
}

export function assertCell(cell, value, total = undefined) {
	assert.equal(cell.value, value);
	assertReadsAs(cell.parts[0], value);
	if (total) assertReadsAs(cell.parts[1], (100 * value) / total);
}
