/** Reads the flame graph as a user does: by pointing at it and by its colours. */
import { settle } from "./page_test.js";

const ROW_HEIGHT = 18;

/** The frames of a row from left to right, each with its tooltip's costs and its width in whole percent. */
export function framesAt(page, depth) {
	return page.evaluate(
		(y) => {
			const canvas = document.getElementById("flame");
			const { left, top, width } = canvas.getBoundingClientRect();
			const clientY = top + y - document.getElementById("flame-scroller").scrollTop;
			const tooltip = document.getElementById("tooltip");
			const frames = [];

			for (let percent = 0.5; percent < 100; percent++) {
				canvas.dispatchEvent(new MouseEvent("mousemove", { clientX: left + (width * percent) / 100, clientY }));
				if (tooltip.hidden) continue;

				const [name, costs] = [tooltip.firstChild.textContent, tooltip.querySelector("b").textContent];
				if (frames.at(-1)?.name !== name || frames.at(-1).costs !== costs) frames.push({ name, costs, percent: 0 });
				frames.at(-1).percent++;
			}
			canvas.dispatchEvent(new MouseEvent("mouseleave"));
			return frames;
		},
		(depth + 0.5) * ROW_HEIGHT,
	);
}

/** As "name percent". */
export async function widthsAt(page, depth) {
	return (await framesAt(page, depth)).map(({ name, percent }) => `${name} ${percent}`);
}

export async function clickFrame(page, depth, percent) {
	const { x, y, width, scrolled } = await page.evaluate(() => ({
		...document.getElementById("flame").getBoundingClientRect().toJSON(),
		scrolled: document.getElementById("flame-scroller").scrollTop,
	}));
	await page.mouse.click(x + (width * percent) / 100, y + (depth + 0.5) * ROW_HEIGHT - scrolled);
	await settle(page);
}

/** Red, green, blue and opacity, from above the frame's text. */
export function colourAt(page, depth, percent) {
	return page.evaluate(
		([percent, y]) => {
			const canvas = document.getElementById("flame");
			// The browser warns about a canvas that is read often, so each reading has a copy of its own.
			const copy = new OffscreenCanvas(1, 1).getContext("2d");
			const scrolled = document.getElementById("flame-scroller").scrollTop;
			copy.drawImage(canvas, -Math.round((canvas.width * percent) / 100), scrolled - y);
			return [...copy.getImageData(0, 0, 1, 1).data];
		},
		[percent, depth * ROW_HEIGHT + 2],
	);
}

/** In degrees. */
export function hueOf([red, green, blue]) {
	return ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
}
