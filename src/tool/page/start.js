/** The page's entry. php-profiler puts the call after the last module. */
import { byId } from "./elements.js";
import { FlameGraph } from "./flame.js";
import { startGraph } from "./graph.js";
import { startHeading } from "./heading.js";
import { startInspector } from "./inspector.js";
import { followUrl, state, watch } from "./state.js";
import { FunctionTable } from "./table.js";
import { startToolbar } from "./toolbar.js";

export function start() {
	watch(["theme", "view"], () => {
		document.documentElement.dataset.theme = state.theme;
		byId("main").dataset.view = state.view;
		byId("graph-pane").hidden = state.view !== "graph";
		for (const id of ["flame-pane", "status", "table-pane"]) byId(id).hidden = state.view === "graph";
	});
	startHeading();
	startToolbar();
	new FlameGraph();
	new FunctionTable();
	startGraph();
	startInspector();
	followUrl();
}
