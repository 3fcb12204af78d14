/** The page's entry. Modules import each other by their whole names, since a data: URL has no folder. */

import { isDiff, report } from "ui/data/report.js";
import { followBrowser, state, watch } from "ui/data/state.js";
import { byId } from "ui/kit/elements.js";
import * as timeline from "ui/timeline/view.js";
import * as explanation from "ui/views/explanation.js";
import { FlameGraph } from "ui/views/flame.js";
import * as graph from "ui/views/graph.js";
import * as heading from "ui/views/heading.js";
import * as inspector from "ui/views/inspector.js";
import { FunctionTable } from "ui/views/table.js";
import * as toolbar from "ui/views/toolbar.js";

watch(["theme"], () => {
	document.documentElement.dataset.theme = state.theme;
});
watch(["view", "tall", "range"], () => {
	const { view } = state;
	const hasChart = view === "flame" || (view === "timeline" && !!report.timeline);
	const isTall = hasChart && state.tall;
	const isShown = {
		explanation: view === "explanation",
		"tracks-pane": hasChart && !!report.timeline,
		"calls-pane": view === "timeline",
		"flame-pane": view === "flame",
		"graph-pane": view === "graph",
		status: hasChart,
		range: hasChart && !!state.range,
		"table-pane": ["flame", "timeline"].includes(view) && !isTall,
	};

	byId("main").dataset.view = isTall ? "tall" : view;
	byId("main").classList.toggle("timeline", view === "timeline");
	for (const [id, shown] of Object.entries(isShown)) byId(id).hidden = !shown;
});
byId("main").classList.toggle("diff", isDiff);
heading.start();
toolbar.start();
explanation.start();
timeline.start();
new FlameGraph();
new FunctionTable();
graph.start();
inspector.start();
followBrowser();
