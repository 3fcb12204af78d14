/** The box that follows the pointer over a chart. */
import { byId, fill, html } from "ui/kit/elements.js";

/**
 * @param {MouseEvent} event
 * @param {string} name
 * @param {string} figure
 * @param {string} remark
 */
export function showTooltip({ clientX, clientY }, name, figure, remark) {
	const tooltip = byId("tooltip");

	tooltip.hidden = false;
	fill(tooltip, [html("div", {}, [name]), html("b", {}, [figure]), html("div", { class: "faint" }, [remark])]);
	tooltip.style.left = `${Math.max(0, Math.min(clientX + 12, innerWidth - tooltip.offsetWidth - 8))}px`;
	tooltip.style.top = `${clientY + 18}px`;
}

export function hideTooltip() {
	byId("tooltip").hidden = true;
}
