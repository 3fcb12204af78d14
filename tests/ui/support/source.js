/** Reads the line of source that the page leads to. */
import assert from "node:assert/strict";
import { cellsOf } from "./tables.js";

/** Without scrolling, and with nothing over it. */
export async function assertInSight(locator) {
	const isInSight = await locator.evaluate((element) => {
		const { x, y, width, height } = element.getBoundingClientRect();
		return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
	});
	assert.ok(isInSight, `${locator} is in sight`);
}

export async function markedLine(page) {
	await assertInSight(page.locator("#source [aria-current] .number").last());

	const [[self, called, line, code]] = await cellsOf(page, "#source [aria-current]");
	return { line: Number(line.text), code: code.text.trim(), self: self.value, called: called.value };
}
