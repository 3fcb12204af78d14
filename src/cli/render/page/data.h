/* What the page is given, as JSON. ui/data/report.js describes it.
 *
 * Functions go by their row, which two runs share. Costs are in the profile's own units. */
#pragma once

#include "base/json.h"
#include "cli/analysis/explain/explanation.h"
#include "cli/support/options.h"

#define PAGE_MOST_RUNS 2

typedef struct page_run {
	view *shown;
	/* By function id; SYMBOL_NONE for one that the run does not have. */
	uint32_t *rows;
	/* By row, likewise. */
	uint32_t *functions;
	/* Before the flame graph needed paths. */
	bool totals_are_estimates;
} page_run;

typedef struct page_data {
	/* The run that is shown, and then the one that it is compared with. */
	page_run runs[PAGE_MOST_RUNS];
	uint32_t run_count;
	uint32_t row_count;
	uint32_t metric_count;
	const options *given;
	bool holds_source;
	/* Not a comparison, nor a profile without time. */
	bool is_explained;
	explanation explained;
	/* The calls that it puts in another layer than their names do. An edge's `calls` is that layer. */
	call_graph call_layers;
} page_data;

/* Two runs must have the same metrics. */
void page_data_open(page_data *self, view *shown, view *before, const options *given);
void page_data_write(page_data *self, sink *file);
void page_data_close(page_data *self);

/* Before the paths are completed. */
void page_explanation_open(page_data *self, const view *shown);
void page_explanation_close(page_data *self);
/* Whether it links to a line of the function. */
bool page_explanation_leads_to(const page_data *self, uint32_t function);

/* Each writes one member or item, and has a file of its own. */
void page_explanation_write(const page_data *self, json *out);
void page_functions_write(const page_data *self, json *out);
void page_run_write(const page_data *self, const page_run *run, json *out);
/* And the timeline, which refers to it. */
void page_tree_write(const page_data *self, json *out);
/* `page_nodes` has the place in the page's tree of each of the profile's nodes. */
void page_timeline_write(const timeline *run, const uint32_t *page_nodes, json *out);
void page_sources_write(page_data *self, json *out);
void page_graphs_write(const page_data *self, json *out);
