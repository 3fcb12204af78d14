/** The heading, and what PHP's heap is made of. */
import { answer } from "ui/heap/answer.js";
import { byId, fill, html } from "ui/kit/elements.js";
import { amountText, shareText, signed } from "ui/kit/units.js";

/** @type {[total: import("ui/heap/answer.js").Total, style: string, name: string, meaning: string][]} */
const PARTS = [
	["held_bytes", "held", "held by the program", "What its variables lead to"],
	["garbage_bytes", "garbage", "garbage", "Cycles that wait for the collector"],
	["code_bytes", "compiled", "compiled code", "An estimate, with its strings. Code in opcache takes nothing"],
	["engine_bytes", "engine", "the engine", "Its stack and tables"],
	["other_bytes", "other", "other", "Such as what extensions keep to themselves"],
];

/** @param {import("ui/heap/answer.js").Total} total */
function growthText(total) {
	const growth = answer[total] - (answer.before?.[total] ?? 0);
	return signed(growth, amountText(growth, "bytes"));
}

export function showSummary() {
	const { before } = answer;
	const parts = PARTS.filter(([total]) => answer[total] || before?.[total]);
	const wholeBytes = parts.reduce((sum, [total]) => sum + answer[total], 0);
	const heap = amountText(answer.heap_bytes || wholeBytes, "bytes");
	const title = before ? `Heap of ${heap}, ${growthText("held_bytes")} held` : `Heap of ${heap}`;

	document.title = title;
	byId("title").textContent = answer.at_memory_limit ? `${title}, at memory_limit` : title;
	byId("files").textContent = before ? `${before.snapshot} → ${answer.snapshot}` : answer.snapshot;

	const strip = parts.map(([total, style]) => {
		const piece = html("span", { class: style });
		piece.style.flexGrow = String(answer[total]);
		return piece;
	});
	const figures = parts.map(([total, style, name, meaning]) =>
		html("span", { title: meaning }, [
			html("span", { class: `dot ${style}` }),
			html("b", {}, [amountText(answer[total], "bytes")]),
			` ${name} `,
			html("span", { class: "faint" }, [before ? growthText(total) : shareText(answer[total], wholeBytes)]),
		]),
	);
	fill(byId("parts"), [html("div", { class: "strip" }, strip), html("p", { class: "figures" }, figures)]);
}
