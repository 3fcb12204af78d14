/** The colours that depend on the data. theme.css has the rest. */
import { isNoise } from "ui/data/margins.js";
import { report } from "ui/data/report.js";
import { state } from "ui/data/state.js";
import { isDarkTheme } from "ui/kit/theme.js";

/** For packages. They keep away from the application's amber and from a match's pink. */
const HUES = [200, 140, 262, 172, 88, 228, 8, 112, 186, 284];
const OWN_HUE = 36;

/** @returns {boolean} */
export function isDark() {
	return isDarkTheme(state.theme);
}

/**
 * @param {number} number
 * @param {boolean} dark
 * @param {number} shade From -2 to 2.
 * @returns {string}
 */
export function packageColour(number, dark, shade = 0) {
	const hue = number > 1 ? HUES[(number - 2) % HUES.length] : number ? 215 : OWN_HUE + 3 * shade;
	const saturation = number === 1 ? 14 : dark ? 48 : number ? 62 : 88;
	return `hsl(${hue} ${saturation}% ${(dark ? 33 : 76) + 2 * shade}%)`;
}

/**
 * Files differ in shade, so that neighbouring frames stand apart.
 * @param {number} row
 * @param {boolean} dark
 * @returns {string}
 */
export function functionColour(row, dark) {
	return packageColour(report.functions.packages[row], dark, ((report.functions.files[row] * 3) % 5) - 2);
}

/**
 * Red for more and blue for less: the deeper, the larger the change for its size. Grey for noise.
 * @param {number} before
 * @param {number} after
 * @param {boolean} dark
 * @returns {string}
 */
export function changeColour(before, after, dark) {
	const depth = isNoise([after, before]) ? 0 : Math.abs(after - before) / Math.max(before, after, 1);
	return `hsl(${after > before ? 2 : 214} ${Math.min(depth * 240, 80)}% ${dark ? 26 + 16 * depth : 88 - 24 * depth}%)`;
}

/**
 * From grey to orange.
 * @param {number} share
 * @param {boolean} dark
 * @returns {string}
 */
export function heatColour(share, dark) {
	const heat = Math.min(2 * Math.sqrt(share), 1);
	return `hsl(${OWN_HUE - 14 * heat} ${95 * heat}% ${dark ? 22 + 14 * heat : 93 - 27 * heat}%)`;
}

/**
 * @param {boolean} dark
 * @returns {string}
 */
export function matchColour(dark) {
	return dark ? "hsl(318 62% 42%)" : "hsl(318 90% 76%)";
}
