/** The page's entry. php-profiler puts the call after the last module. */
import { byId } from "./elements.js";
import { FlameGraph } from "./flame.js";
import { startGraph } from "./graph.js";
import { startHeading } from "./heading.js";
import { startInspector } from "./inspector.js";
import { isDiff } from "./report.js";
import { followBrowser, state, watch } from "./state.js";
import { FunctionTable } from "./table.js";
import { startToolbar } from "./toolbar.js";

export function start() {
	watch(["theme", "view", "tall"], () => {
		document.documentElement.dataset.theme = state.theme;
		byId("main").dataset.view = state.view === "flame" && state.tall ? "tall" : state.view;
		byId("graph-pane").hidden = state.view !== "graph";
		byId("flame-pane").hidden = state.view === "graph";
		byId("status").hidden = state.view === "graph";
		byId("table-pane").hidden = state.view === "graph" || state.tall;
	});
	byId("main").classList.toggle("diff", isDiff);
	startHeading();
	startToolbar();
	new FlameGraph();
	new FunctionTable();
	startGraph();
	startInspector();
	followBrowser();
}
