/**
 * What php-profiler hands over. A function goes by its row. Costs are in the profile's own units, and lists of them
 * go by metric.
 *
 * @typedef {{name: string, unit: "ns" | "bytes" | "count", factor: number}} Metric
 *
 * @typedef {object} Functions Lists by row, and the names that their numbers stand for.
 * @property {string[]} names
 * @property {number[]} files
 * @property {number[]} lines
 * @property {number[]} packages 0 is the application, and 1 is PHP itself.
 * @property {number[]} libraries 1 for a built-in or other people's code.
 * @property {number[]} layers
 * @property {string[]} layerNames
 * @property {string[]} fileNames
 * @property {string[]} packageNames
 *
 * @typedef {{caller: number, callee: number, line: number, calls: number, isBound: boolean, inclusive: number[]}} Edge
 *     A bound is the least that it costs: calls that re-enter a function have no known cost without paths.
 *
 * @typedef {object} Run
 * @property {string} path
 * @property {string} command
 * @property {Record<string, string>} notes
 * @property {Record<string, string>} labels
 * @property {boolean} countsCalls
 * @property {boolean} filtered
 * @property {boolean} totalsEstimated
 * @property {number[]} totals
 * @property {(number | null)[]} calls By row; null if the run does not have the function.
 * @property {number[][]} self By metric and row.
 * @property {number[][]} inclusive
 * @property {number} samples How many its costs rest on; 0 unless it was sampled.
 * @property {number[]} edges The numbers of each Edge in turn.
 *
 * @typedef {object} Tree The call paths of all runs. Each node comes before those beneath it.
 * @property {number[]} rows
 * @property {number[]} depths
 * @property {number[][][]} inclusive By run, metric and node.
 * @property {number[]} calls By node; empty without a timeline.
 *
 * @typedef {object} Timeline Its times are costs in the first metric, counted from the start.
 * @property {number} end
 * @property {number} [respondedAt]
 * @property {number[]} leastDurations Of plain calls, queries and other calls that leave PHP. 0 if none was dropped.
 * @property {number[]} memory The most bytes in each step, or 0 for no reading.
 * @property {number} memoryStep
 * @property {number[]} calls For each in turn: its node, the time since the last one's start, and its duration.
 *
 * @typedef {object} Source
 * @property {[line: number, self: number[], called: number[], isBound: boolean][]} costs
 * @property {[line: number, text: string][] | "withheld" | "cheap" | "unreadable" | "confined" | number} code A number is the row that has it.
 * @property {string} [change] A warning, to follow the file's name.
 *
 * @typedef {{row: number, line: number}} Site
 * @typedef {Site & {share: number, isEstimate: boolean}} OwnLine The line of the user's code that leads to a built-in.
 * @typedef {{shape: string, row: number, calls: number, costs: number[], origin: Site, own?: Site}} Repeat
 *
 * @typedef {Site & {isOwn: boolean, isEstimate: boolean}} Place
 * @typedef {object} Finding See src/cli/analysis/explain/explanation.h, also for Explanation.
 * @property {string} kind
 * @property {string} text
 * @property {string} evidence
 * @property {string} advice
 * @property {number} ns
 * @property {number} afterResponseNs
 * @property {number} layer
 * @property {number} [culprit]
 * @property {Place} [place]
 *
 * @typedef {object} Explanation
 * @property {number} runs
 * @property {number} wallNs
 * @property {boolean} countsWaiting Not if only processor time was sampled.
 * @property {number} [cpuNs]
 * @property {number} afterResponseNs
 * @property {number} peakBytes
 * @property {number} [peakRow]
 * @property {Place} [peakPlace]
 * @property {[ns: number, calls: number][]} layers
 * @property {[caller: number, callee: number, layer: number][]} callLayers Where it is not the callee's own.
 * @property {Finding[]} findings
 * @property {string[]} caveats
 *
 * @typedef {object} Graph
 * @property {string[] | "missing" | "failed"} layout Lines of Graphviz's plain format.
 * @property {[caller: number, callee: number, cost: number, isBound: number, isRecursive: number][]} arrows
 *
 * @typedef {object} Report
 * @property {Explanation} [explanation]
 * @property {string} title The heading that was asked for, or empty.
 * @property {number} metric The one to show first.
 * @property {Metric[]} metrics
 * @property {Functions} functions
 * @property {Run[]} runs The one to show, and then any that it is compared with.
 * @property {Repeat[]} repeats
 * @property {Record<number, OwnLine | undefined>} ownLines By row, for queries and costly built-ins.
 * @property {Tree} tree
 * @property {Timeline} [timeline]
 * @property {Record<number, Source | undefined>} sources By row, for the costliest functions.
 * @property {boolean} holdsSource
 * @property {Graph[]} graphs By metric.
 */

/** @type {Report} */
export const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const isDiff = report.runs.length > 1;

/**
 * "file:line", or nothing for a built-in.
 * @param {number} row
 * @param {number} line
 * @returns {string}
 */
export function placeOf(row, line = report.functions.lines[row]) {
	const file = report.functions.fileNames[report.functions.files[row]];
	return report.functions.packages[row] === 1 ? "" : line ? `${file}:${line}` : file;
}

/**
 * Its place, or that of the user's line that leads to it.
 * @param {number} row
 * @returns {string}
 */
export function locationOf(row) {
	const own = report.ownLines[row];
	return own ? placeOf(own.row, own.line) : placeOf(row);
}

/**
 * @param {number} row
 * @returns {"new" | "removed" | ""}
 */
export function fateOf(row) {
	if (!isDiff) return "";
	const [after, before] = report.runs.map((run) => run.calls[row] !== null);
	return after === before ? "" : after ? "new" : "removed";
}

/**
 * @param {Run} run
 * @param {"caller" | "callee"} end
 * @param {number} row
 * @returns {Edge[]} Those that have the function at that end.
 */
export function edgesWith(run, end, row) {
	const length = 5 + report.metrics.length;
	const edges = [];

	for (let start = 0; start < run.edges.length; start += length) {
		if (run.edges[start + Number(end === "callee")] !== row) continue;
		const [caller, callee, line, calls, bound, ...inclusive] = run.edges.slice(start, start + length);
		edges.push({ caller, callee, line, calls, isBound: bound > 0, inclusive });
	}
	return edges;
}
