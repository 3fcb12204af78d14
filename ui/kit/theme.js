/** Light or dark, and the colours that mean the same on every page. */

/** A browser may drop a query that nothing holds, with its listener. */
export const systemTheme = matchMedia("(prefers-color-scheme: dark)");

/** @type {Record<string, [hue: number, saturation: number, meaning: string]>} */
const LAYERS = {
	sql: [214, 85, "Database"],
	http: [268, 72, "Network"],
	cache: [140, 55, "Redis, Memcached and APCu"],
	files: [76, 55, "Files and other streams"],
	process: [16, 40, "Other programs"],
	sleep: [238, 24, "Sleeping"],
	compile: [178, 36, "Compiling PHP files"],
	gc: [2, 78, "Garbage collection"],
	php: [36, 88, "Running PHP"],
};

/**
 * @param {string} theme "light", "dark", or empty for the system's.
 * @returns {boolean}
 */
export function isDarkTheme(theme) {
	return theme ? theme === "dark" : systemTheme.matches;
}

/**
 * @param {string} layer
 * @param {boolean} dark
 * @param {number} fading From 0, in a chart, through 0.5, behind text, to 1, for what matters least.
 * @returns {string}
 */
export function layerColour(layer, dark, fading = 0) {
	const [hue, saturation] = LAYERS[layer];
	const lightness = dark ? 50 - 28 * fading : 58 + 30 * fading;
	return `hsl(${hue} ${saturation * (dark ? 0.85 - 0.55 * fading : 1 - 0.4 * fading ** 3)}% ${lightness}%)`;
}

/**
 * A canvas cannot read theme.css's light-dark(). Each has six digits, so that an opacity can follow.
 * @param {boolean} dark
 * @returns {Record<"ink" | "paper" | "accent" | "library" | "neutral", string>}
 */
export function chartColours(dark) {
	return dark
		? { ink: "#e6e8ec", paper: "#16181d", accent: "#5b9bf8", library: "#2f333c", neutral: "#8892a3" }
		: { ink: "#1b1f27", paper: "#ffffff", accent: "#3d82f0", library: "#e6e9ee", neutral: "#707a8a" };
}

/**
 * @param {string} layer
 * @returns {string}
 */
export function layerMeaning(layer) {
	return LAYERS[layer][2];
}
