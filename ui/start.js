/** The page's entry. Modules import each other by their whole names, since a data: URL has no folder. */

import { isDiff } from "ui/data/report.js";
import { followBrowser, state, watch } from "ui/data/state.js";
import { byId } from "ui/views/elements.js";
import { FlameGraph } from "ui/views/flame.js";
import * as graph from "ui/views/graph.js";
import * as heading from "ui/views/heading.js";
import * as inspector from "ui/views/inspector.js";
import { FunctionTable } from "ui/views/table.js";
import * as toolbar from "ui/views/toolbar.js";

watch(["theme", "view", "tall"], () => {
	document.documentElement.dataset.theme = state.theme;
	byId("main").dataset.view = state.view === "flame" && state.tall ? "tall" : state.view;
	byId("graph-pane").hidden = state.view !== "graph";
	byId("flame-pane").hidden = state.view === "graph";
	byId("status").hidden = state.view === "graph";
	byId("table-pane").hidden = state.view === "graph" || state.tall;
});
byId("main").classList.toggle("diff", isDiff);
heading.start();
toolbar.start();
new FlameGraph();
new FunctionTable();
graph.start();
inspector.start();
followBrowser();
