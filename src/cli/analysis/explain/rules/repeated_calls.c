/* A query, a request, a command or a program in a loop. */
#include "cli/analysis/explain/inquiry.h"

#include "cli/analysis/loops.h"

#include <stdlib.h>

#define MANY_CALLS 50
/* A library that takes longer than this for each call does more than wrap it. */
#define MOST_WRAPPING_NS MS(1)
#define MOST_WRAPPING_NS_IN_XDEBUG MS(10)
/* Without paths, the search for a loop is slow, and only this share is worth it. */
#define LEAST_SHARE_SEARCHED 0.001

static const threshold least = {0.05, MS(2)}, least_of_many = {0.02, MS(0.5)};

static const struct repetition {
	built_in_role role;
	const char *kind, *words, *advice;
} repetitions[] = {
	{ROLE_RUNS_QUERY, "repeated_query", "A query ran",
		"Ask once for all the rows before the loop, with IN (...), a join or eager loading. Put writes into "
		"one "
		"statement or transaction."},
	{ROLE_FETCHES, "repeated_http", "An HTTP request was sent",
		"Ask for everything in one request, cache the answers, or send them side by side with "
		"curl_multi_exec()."},
	{ROLE_RUNS_PROGRAM, "repeated_process", "A program was started",
		"Start it once for all the input, or do its work in PHP."},
	{ROLE_ASKS_CACHE, "repeated_cache", "The cache was called",
		"Get or set all the keys at once, with MGET, getMulti() or a pipeline."},
};

enum {
	IN_LOOP,
	FROM_ONE_LINE
};

typedef struct search {
	inquiry *asked;
	built_in_role role;
	/* From a frame to a line of it. One line can send many different queries. */
	call_graph lines;
	grouping grouped;
	/* By spot, for an entry: what it leads to. */
	struct wrapper {
		code_place place;
		uint32_t tag;
		layer layer;
		uint64_t calls, time_ns;
	} * wrappers;
} search;

static bool is_wanted(const search *self, const spot *one)
{
	return one->role == self->role && one->caller != SYMBOL_NONE &&
		!spot_is_concurrent(&self->asked->spots, one);
}

static uint64_t *calls_of_line(search *self, const spot *one)
{
	const spot_list *spots = &self->asked->spots;
	uint32_t number = call_graph_add(&self->lines, spot_frame(spots, one), one->line);

	require_memory(number != CALL_GRAPH_NONE);
	return &call_graph_edge(&self->lines, number)->calls;
}

/* Recursion spreads a line's calls over many paths. */
static bool is_often_called(const inquiry *asked, const spot *entry)
{
	return inquiry_has_calls(asked,
		asked->shown->counts_calls
			? view_edge(asked->shown, entry->caller, call_site_of(entry->function, entry->line))->calls
			: entry->calls,
		LOOP_LEAST_ROUNDS);
}

static const spot *find_loop(search *self, const spot *one)
{
	const spot_list *spots = &self->asked->spots;

	if (spots->has_paths) {
		return spot_loop(spots, one, *calls_of_line(self, one), LOOP_LEAST_ROUNDS);
	}
	return (double) one->time_ns >= LEAST_SHARE_SEARCHED * (double) self->asked->base_ns
		? spot_loop(spots, one, one->calls, LOOP_LEAST_ROUNDS)
		: NULL;
}

static void add_call(search *self, const spot *one)
{
	const spot_list *spots = &self->asked->spots;
	const spot *in_loop = find_loop(self, one), *entry = spot_entry(spots, one);
	code_place place = spot_place(spots, one);
	uint32_t tag = in_loop ? IN_LOOP : FROM_ONE_LINE;

	if (in_loop && (spots->is_own[in_loop->caller] || !entry)) {
		place = spot_call_place(spots, in_loop);
		place.is_estimate = !spots->has_paths && in_loop != one;
	} else if (!in_loop &&
		(!entry || (self->asked->shown->counts_calls && !is_often_called(self->asked, entry)))) {
		return;
	}
	grouping_add(&self->grouped, self->asked, one, place, tag, true);
	/* On a path, numbers rise inwards. */
	if (entry && entry != one &&
		(in_loop && spots->has_paths ? entry >= in_loop : is_often_called(self->asked, entry))) {
		struct wrapper *wrapper = &self->wrappers[spot_number(spots, entry)];

		*wrapper = (struct wrapper){place, tag, one->layer, wrapper->calls + one->calls, 0};
	}
}

static struct wrapper *wrapper_around(const search *self, const spot *one)
{
	struct wrapper *wrapper = &self->wrappers[one->entry];

	return wrapper->calls && one->role == ROLE_NONE && !self->asked->spots.is_own[one->function] &&
			(one->layer == LAYER_PHP || one->layer == wrapper->layer)
		? wrapper
		: NULL;
}

/* An ORM can take ten times as long as the database. That goes too when the loop does. */
static void add_wrappers(search *self)
{
	EACH_SPOT(one, self->asked)
	{
		struct wrapper *wrapper = wrapper_around(self, one);

		if (wrapper && one->layer == LAYER_PHP) {
			wrapper->time_ns += one->time_ns;
		}
	}
	EACH_SPOT(one, self->asked)
	{
		const struct wrapper *wrapper = wrapper_around(self, one);

		if (wrapper && (one->layer != LAYER_PHP || wrapper->time_ns / wrapper->calls <= MOST_WRAPPING_NS)) {
			grouping_add(&self->grouped, self->asked, one, wrapper->place, wrapper->tag, false);
		}
	}
}

/* The same without paths: all that the user's call costs beyond the group. */
static uint64_t estimate_wrapping(const search *self, const group *whole)
{
	const spot_list *spots = &self->asked->spots;
	const spot *entry = spot_entry(spots, whole->chief);

	if (spots->has_paths || !entry || !self->wrappers[spot_number(spots, entry)].calls) {
		return 0;
	}

	uint64_t cost_ns = spot_edge_ns(spots, entry),
			 more_ns = cost_ns > whole->time_ns ? cost_ns - whole->time_ns : 0;
	return more_ns / (self->asked->is_xdebugs ? MOST_WRAPPING_NS_IN_XDEBUG : MOST_WRAPPING_NS) <= whole->calls
		? more_ns
		: 0;
}

static void judge(const search *self, const group *whole, const struct repetition *row, bool is_in_loop)
{
	inquiry *asked = self->asked;
	uint64_t wrapping_ns = estimate_wrapping(self, whole), outside_ns = 0;

	if ((!is_in_loop && !inquiry_has_calls(asked, whole->calls, LOOP_LEAST_ROUNDS)) ||
		!inquiry_weighs(asked, whole->time_ns + wrapping_ns,
			inquiry_has_calls(asked, whole->calls, MANY_CALLS) ? least_of_many : least)) {
		return;
	}
	EACH_MEMBER(one, asked, whole)
	{
		outside_ns += one->layer == whole->chief->layer ? one->time_ns : 0;
	}

	char *split = outside_ns < (whole->time_ns + wrapping_ns) / 10 * 9
		? formatted(" (%s in %s, the rest in the library around it)", time_text(outside_ns).bytes,
			  layer_names[whole->chief->layer])
		: formatted("%s", "");
	finding *found = inquiry_report(asked, whole, row->kind,
		formatted("%s %s %s%s", row->words, inquiry_times(asked, whole->calls).bytes,
			is_in_loop ? "in a loop" : "from one line", split),
		row->advice);

	found->time_ns += inquiry_take(asked, wrapping_ns, inquiry_is_library_work);
	free(split);
}

static void find_repetition(inquiry *asked, const struct repetition *row)
{
	search self = {.asked = asked,
		.role = row->role,
		.grouped = grouping_none(),
		.wrappers = new_array(asked->spots.count, sizeof(*self.wrappers))};

	call_graph_init(&self.lines, 0);
	EACH_SPOT(one, asked)
	{
		if (is_wanted(&self, one)) {
			*calls_of_line(&self, one) += one->calls;
		}
	}
	EACH_SPOT(one, asked)
	{
		if (is_wanted(&self, one)) {
			add_call(&self, one);
		}
	}
	if (asked->spots.has_paths && self.grouped.groups.count) {
		add_wrappers(&self);
	}
	for (uint32_t i = 0; i < self.grouped.groups.count; i++) {
		judge(&self, vector_at(&self.grouped.groups, i), row,
			call_graph_edge(&self.grouped.keys, i)->caller == IN_LOOP);
	}
	call_graph_free(&self.lines);
	grouping_free(&self.grouped);
	free(self.wrappers);
}

void rule_repeated_calls(inquiry *asked)
{
	for (size_t i = 0; i < sizeof(repetitions) / sizeof(*repetitions); i++) {
		find_repetition(asked, &repetitions[i]);
	}
}
