/** A canvas that is sharp on any screen, and draws in the page's type and colour. */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @returns {{context: CanvasRenderingContext2D, ink: string}} It measures in CSS pixels.
 */
export function clearCanvas(canvas, width, height) {
	const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
	const { color, fontFamily } = getComputedStyle(canvas);

	canvas.width = Math.round(width * devicePixelRatio);
	canvas.height = Math.round(height * devicePixelRatio);
	canvas.style.height = `${height}px`;
	context.scale(devicePixelRatio, devicePixelRatio);
	context.font = `11.5px ${fontFamily}`;
	context.textBaseline = "middle";
	context.strokeStyle = color;
	return { context, ink: color };
}
