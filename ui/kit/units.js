/** Numbers as text, written as the command line writes them. */

/** @type {Record<string, [number, string[]]>} */
const SCALES = { ns: [1000, ["ns", "µs", "ms", "s"]], bytes: [1024, ["B", "KB", "MB", "GB"]] };
const GROUPED = new Intl.NumberFormat("en-US");

/**
 * @param {number} count
 * @returns {string}
 */
export function countText(count) {
	return GROUPED.format(count);
}

/**
 * @param {number} amount
 * @param {"ns" | "bytes" | "count"} unit
 * @returns {string}
 */
export function amountText(amount, unit) {
	let value = amount;
	if (unit === "count") return countText(value);

	const [step, names] = SCALES[unit];
	let scale = 0;
	for (; Math.abs(value) >= step && scale < names.length - 1; scale++) value /= step;
	const size = Math.abs(value);
	return `${value.toFixed(!scale || size >= 100 ? 0 : size >= 10 ? 1 : 2)} ${names[scale]}`;
}

/**
 * @param {number} part
 * @param {number} whole
 * @returns {string}
 */
export function shareText(part, whole) {
	return `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;
}

/**
 * @param {number} change
 * @param {string} text
 * @returns {string}
 */
export function signed(change, text) {
	return change > 0 ? `+${text}` : text;
}
