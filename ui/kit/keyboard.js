/** Single keys that do something. */
import { html } from "ui/kit/elements.js";

/** @typedef {{key: string, does: string, act: () => void}} Shortcut One that `does` nothing is left out of the hints. */

/**
 * While text is being typed, only Escape counts.
 * @param {EventTarget} target
 * @param {Shortcut[]} shortcuts
 */
export function listenForShortcuts(target, shortcuts, isActive = () => true) {
	target.addEventListener("keydown", (event) => {
		if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey || !isActive()) return;

		const shortcut = shortcuts.find(({ key }) => key === event.key);
		const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
		if (!shortcut || (isTyping && event.key !== "Escape")) return;
		event.preventDefault();
		if (isTyping) event.target.blur();
		shortcut.act();
	});
}

/**
 * @param {{key: string, does: string}[]} shortcuts
 * @returns {HTMLElement}
 */
export function keyHints(shortcuts) {
	const hints = shortcuts.map(({ key, does }) => !!does && html("span", {}, [html("kbd", {}, [key]), ` ${does}`]));
	return html("span", { class: "keys" }, hints);
}
