#include "cli/analysis/explain/spots.h"

#include "cli/analysis/explain/attribution.h"
#include "cli/analysis/loops.h"
#include "cli/analysis/paths.h"
#include "cli/support/messages.h"

#include <math.h>
#include <stdlib.h>

/* As a share of the time to be explained. */
#define MOST_GUESS_MISS 0.4

static spot spot_at(uint32_t caller, call_site site, uint64_t calls)
{
	bool is_line = call_site_function(site) == SYMBOL_NONE;

	return (spot){.function = is_line ? caller : call_site_function(site),
		.caller = is_line ? SYMBOL_NONE : caller,
		.line = call_site_line(site),
		.calls = is_line ? 0 : calls};
}

static void add_nodes(spot_list *self, int wait_metric)
{
	const profile *source = &self->shown->loaded.profile;

	for (uint32_t i = 0; i < self->count; i++) {
		const call_node *node = call_tree_node(&source->tree, i);
		spot *one = &self->items[i], *parent = &self->items[node->parent];

		*one = spot_at(i ? parent->function : SYMBOL_NONE, node->site, node->calls);
		one->entry = one->caller != SYMBOL_NONE && self->is_own[one->caller] ? i : parent->entry;
		/* A built-in has no lines. */
		one = i && one->caller == SYMBOL_NONE && view_is_internal(self->shown, one->function) ? parent : one;
		one->time_ns += profile_raw_cost(source, i, self->shown->metric) * METRIC_TIME_UNIT_NS;
		one->wait_ns +=
			wait_metric < 0 ? 0 : profile_raw_cost(source, i, (uint32_t) wait_metric) * METRIC_TIME_UNIT_NS;
	}
}

static void move_share(uint64_t *to, uint64_t *from, double share)
{
	uint64_t moved =
		share < 1 ? (uint64_t) ((double) *from * share) / METRIC_TIME_UNIT_NS * METRIC_TIME_UNIT_NS : *from;

	*to += moved;
	*from -= moved;
}

/* A cachegrind file has one self cost for a built-in. Its callers share that as they do its inclusive cost.
 */
static void share_among_callers(spot_list *self)
{
	const view *shown = self->shown;
	const call_graph *graph = &shown->totals.graph;
	struct {
		spot *pool;
		uint64_t inclusive;
	} *functions = new_array(shown->totals.functions.count, sizeof(*functions));

	for (uint32_t i = 0; i < self->count; i++) {
		spot *one = &self->items[i];

		if (one->caller != SYMBOL_NONE) {
			functions[one->function].inclusive +=
				call_edge_inclusive(graph, call_graph_edge(graph, i))[shown->metric];
		} else if (view_is_internal(shown, one->function) && one->time_ns) {
			functions[one->function].pool = one;
		}
	}
	for (uint32_t i = 0; i < self->count; i++) {
		spot *one = &self->items[i], *pool = functions[one->function].pool;
		uint64_t cost = call_edge_inclusive(graph, call_graph_edge(graph, i))[shown->metric];

		if (pool && one->caller != SYMBOL_NONE && cost) {
			double share = (double) cost / (double) functions[one->function].inclusive;

			move_share(&one->time_ns, &pool->time_ns, share);
			move_share(&one->wait_ns, &pool->wait_ns, share);
			functions[one->function].inclusive -= cost;
		}
	}
	free(functions);
}

static void add_edges(spot_list *self, int wait_metric)
{
	for (uint32_t i = 0; i < self->count; i++) {
		call_edge *edge = call_graph_edge(&self->shown->totals.graph, i);
		spot *one = &self->items[i];

		*one = spot_at(edge->caller, edge->site, edge->calls);
		one->time_ns = call_edge_self(edge)[self->shown->metric] * METRIC_TIME_UNIT_NS;
		one->wait_ns = wait_metric < 0 ? 0 : call_edge_self(edge)[wait_metric] * METRIC_TIME_UNIT_NS;
	}
	share_among_callers(self);
}

/* The timeline counts in nodes, which a shortened profile has beside its edges. */
static spot *spot_of_node(const spot_list *self, uint32_t node)
{
	const call_tree *tree = &self->shown->loaded.profile.tree;
	const call_node *found = call_tree_node(tree, node);
	uint32_t number = self->has_paths
		? node
		: call_graph_find(&self->shown->totals.graph,
			  node ? call_tree_function(tree, found->parent) : SYMBOL_NONE, found->site);

	return number < self->count ? &self->items[number] : NULL;
}

static void count_stretches(spot_list *self)
{
	const timeline *moments = &self->shown->loaded.profile.timeline;

	for (uint32_t i = 0; i < self->count; i++) {
		self->items[i].calls = 0;
	}
	for (uint32_t i = 0; i < timeline_count(moments); i++) {
		spot *one = spot_of_node(self, timeline_at(moments, i)->node);

		if (one) {
			one->calls++;
		}
	}
}

/* A path is as late as those of its calls that the timeline has kept, or failing any, as its caller. */
static void mark_late(spot_list *self)
{
	const profile *source = &self->shown->loaded.profile;
	const timeline *moments = &source->timeline;
	uint64_t *inclusive = paths_inclusive_costs(source, self->shown->metric);
	struct {
		double late, whole, late_cost;
	} *nodes = new_array(source->tree.nodes.count, sizeof(*nodes));

	nodes->late = (double) (moments->end - moments->responded_at);
	nodes->whole = (double) moments->end;
	for (uint32_t i = 0; i < timeline_count(moments); i++) {
		const timeline_call *call = timeline_at(moments, i);

		nodes[call->node].late +=
			fmax((double) call->end - fmax((double) call->start, (double) moments->responded_at), 0);
		nodes[call->node].whole += (double) (call->end - call->start);
	}
	for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
		uint32_t parent = call_tree_node(&source->tree, i)->parent;

		nodes[i].late = nodes[i].whole > 0 ? nodes[i].late / nodes[i].whole : nodes[parent].late;
		nodes[i].late_cost = nodes[i].late * (double) inclusive[i];
		nodes[parent].late_cost -= i ? nodes[i].late_cost : 0;
	}
	for (uint32_t i = 0; i < source->tree.nodes.count; i++) {
		spot *one = spot_of_node(self, i);
		double cost = (double) profile_raw_cost(source, i, self->shown->metric);

		if (one && one->time_ns) {
			one->late_share +=
				fmin(fmax(nodes[i].late_cost, 0), cost) * METRIC_TIME_UNIT_NS / (double) one->time_ns;
		}
	}
	free(nodes);
	free(inclusive);
}

spot_list spots_of(const view *shown)
{
	const profile *source = &shown->loaded.profile;
	spot_list self = {.shown = shown, .has_paths = view_has_true_paths(shown)};

	self.count = self.has_paths ? source->tree.nodes.count : shown->totals.graph.edges.count;
	self.items = new_array(self.count, sizeof(spot));
	self.is_own = new_array(source->symbols->functions.count, sizeof(bool));
	for (uint32_t function = 0; function < source->symbols->functions.count; function++) {
		self.is_own[function] = !view_is_library(shown, function);
	}
	self.own_lines = self.has_paths ? NULL : own_lines_find(shown);
	(self.has_paths ? add_nodes : add_edges)(
		&self, view_metric(shown)->kind == METRIC_ON_CPU ? -1 : profile_find_metric(source, METRIC_OFF_CPU));
	if (!shown->counts_calls) {
		count_stretches(&self);
	}
	if (timeline_exists(&source->timeline) && source->timeline.responded_at < source->timeline.end) {
		mark_late(&self);
	}
	attribution_apply(&self);
	return self;
}

void spots_free(spot_list *self)
{
	free(self->items);
	free(self->is_own);
	free(self->own_lines);
}

uint32_t spot_frame(const spot_list *self, const spot *one)
{
	return self->has_paths ? call_tree_node(&self->shown->loaded.profile.tree, spot_number(self, one))->parent
						   : one->caller;
}

uint64_t spot_edge_ns(const spot_list *self, const spot *one)
{
	return view_edge_cost(self->shown, call_graph_edge(&self->shown->totals.graph, spot_number(self, one))) *
		METRIC_TIME_UNIT_NS;
}

code_place spot_call_place(const spot_list *self, const spot *one)
{
	uint32_t function = one->caller == SYMBOL_NONE ? one->function : one->caller;

	return view_is_internal(self->shown, function)
		? NO_PLACE
		: (code_place){function, one->line ? one->line : view_symbol(self->shown, function)->line,
			  self->is_own[function], false};
}

static const spot *spot_of_edge(const spot_list *self, const call_edge *edge)
{
	return &self->items[call_graph_find(&self->shown->totals.graph, edge->caller, edge->site)];
}

const spot *spot_entry(const spot_list *self, const spot *one)
{
	const spot *entry = NULL;

	if (one->caller != SYMBOL_NONE && self->is_own[one->caller]) {
		return one;
	}
	if (self->has_paths) {
		entry = one->entry ? &self->items[one->entry] : NULL;
	} else if (self->own_lines[one->function].edge && self->own_lines[one->function].share > 0.5) {
		entry = spot_of_edge(self, self->own_lines[one->function].edge);
		/* That is another call of the function. */
		entry = entry->function == one->function ? NULL : entry;
	}
	/* A line that only loads a framework leads to everything. */
	return entry && view_symbol(self->shown, entry->function)->kind != SYMBOL_INCLUDE ? entry : NULL;
}

code_place spot_place(const spot_list *self, const spot *one)
{
	const spot *entry = spot_entry(self, one);
	code_place place = spot_call_place(self, entry ? entry : one);

	place.is_estimate = !self->has_paths && entry && entry != one;
	return place;
}

/* By function, for the caller to free: whether it leads to `target` through no code of the user's. */
static bool *find_leads(const spot_list *self, uint32_t target)
{
	uint32_t count = self->shown->totals.functions.count;
	/* The calls of each function, as lists of spots' numbers plus one. */
	uint32_t *first = new_array(count, sizeof(*first)), *next = new_array(self->count, sizeof(*next));
	uint32_t *queue = new_array(count, sizeof(*queue)), queued = 0;
	bool *leads = new_array(count, sizeof(*leads));

	for (uint32_t i = 0; i < self->count; i++) {
		next[i] = first[self->items[i].function];
		first[self->items[i].function] = i + 1;
	}
	leads[queue[queued++] = target] = true;
	for (uint32_t done = 0; done < queued; done++) {
		for (uint32_t i = first[queue[done]]; i; i = next[i - 1]) {
			uint32_t caller = self->items[i - 1].caller;

			if (caller != SYMBOL_NONE && !self->is_own[caller] && !leads[caller]) {
				leads[queue[queued++] = caller] = true;
			}
		}
	}
	free(first);
	free(next);
	free(queue);
	return leads;
}

code_place spot_guess_place(const spot_list *self, const spot *one, uint64_t time_ns)
{
	bool *leads = find_leads(self, one->function);
	struct {
		const spot *costliest;
		uint64_t time_ns;
	} *callers = new_array(self->shown->totals.functions.count, sizeof(*callers));
	double least_miss_ns = MOST_GUESS_MISS * (double) time_ns;
	code_place place = NO_PLACE;

	for (const spot *call = self->items; call < self->items + self->count; call++) {
		if (call->caller != SYMBOL_NONE && self->is_own[call->caller] && leads[call->function] &&
			view_symbol(self->shown, call->function)->kind != SYMBOL_INCLUDE) {
			const spot **costliest = &callers[call->caller].costliest;

			*costliest =
				!*costliest || spot_edge_ns(self, call) > spot_edge_ns(self, *costliest) ? call : *costliest;
			callers[call->caller].time_ns += spot_edge_ns(self, call);
		}
	}
	for (uint32_t i = 0; i < self->shown->totals.functions.count; i++) {
		double miss_ns = fabs((double) callers[i].time_ns - (double) time_ns);

		if (callers[i].costliest && miss_ns < least_miss_ns) {
			least_miss_ns = miss_ns;
			place = spot_call_place(self, callers[i].costliest);
			place.is_estimate = true;
		}
	}
	free(callers);
	free(leads);
	return place;
}

const spot *spot_loop(const spot_list *self, const spot *one, uint64_t calls, uint64_t rounds)
{
	const call_graph *graph = &self->shown->totals.graph;
	uint32_t number = spot_number(self, one);

	if (!self->shown->counts_calls || calls < rounds || one->caller == SYMBOL_NONE) {
		return NULL;
	}
	if (self->has_paths) {
		return loops_climb(self->shown, &number, calls / rounds) ? &self->items[number] : NULL;
	}

	const spot *entry = spot_entry(self, one);
	loop around = loops_find_around(self->shown, call_graph_edge(graph, number),
		entry ? call_graph_edge(graph, spot_number(self, entry)) : NULL);

	/* An edge holds the calls of all its paths. So that many can be a sum of single ones, from all over. */
	return around.is_found && around.origin->calls >= rounds ? spot_of_edge(self, around.origin) : NULL;
}

bool spot_is_concurrent(const spot_list *self, const spot *one)
{
	return one->role == ROLE_FETCHES && slice_starts_with(spot_parts(self, one).name, "curl_multi_");
}

bool spot_sends(const spot_list *self, const spot *one)
{
	return one->role != ROLE_NONE &&
		(!spot_is_concurrent(self, one) || slice_is(spot_parts(self, one).name, "curl_multi_add_handle"));
}
