/* What the rules work with. A rule puts spots into groups, and reports a group that weighs enough. That takes
 * the time out of its spots, so no later rule can count it again. */
#pragma once

#include "cli/analysis/explain/spots.h"
#include "cli/support/messages.h"
#include "cli/support/units.h"

#define MS(count) ((uint64_t) ((count) *1e6))

typedef struct inquiry {
	const view *shown;
	spot_list spots;
	explanation *answer;
	/* What shares are judged by. Time that says nothing about the program is taken out. */
	uint64_t base_ns;
	/* Xdebug wrote the file, and its overhead makes PHP code look several times slower. */
	bool is_xdebugs;
	/* By spot: the next of its group, plus one. */
	uint32_t *next;
} inquiry;

/* A finding needs both, so that neither a short run nor a small part of a long one gets any. */
typedef struct threshold {
	double share;
	/* In each run. */
	uint64_t time_ns;
} threshold;

typedef struct group {
	code_place place;
	uint64_t time_ns;
	uint64_t calls;
	/* The costliest of those whose calls count. */
	const spot *chief;
	uint32_t first;
} group;

typedef struct grouping {
	/* The groups, each with the number of its key's edge in `keys`. */
	vector groups;
	call_graph keys;
} grouping;

/* A spot can be in one grouping at a time. */
grouping grouping_none(void);
void grouping_free(grouping *self);
/* To the group of that place and tag, which it returns. Only a spot that `counts` adds its calls. */
group *grouping_add(
	grouping *self, inquiry *asked, const spot *one, code_place place, uint32_t tag, bool counts);

#define EACH_SPOT(one, asked) \
	for (spot * (one) = (asked)->spots.items; (one) < (asked)->spots.items + (asked)->spots.count; (one)++)
#define EACH_GROUP(each, grouped) \
	for (group * (each) = VECTOR_ITEMS(&(grouped)->groups, group); \
		 (each) && (each) < VECTOR_ITEMS(&(grouped)->groups, group) + (grouped)->groups.count; (each)++)
#define EACH_MEMBER(one, asked, whole) \
	for (spot * (one) = inquiry_member(asked, (whole)->first); (one); \
		 (one) = inquiry_member(asked, (asked)->next[spot_number(&(asked)->spots, one)]))

static inline spot *inquiry_member(const inquiry *self, uint32_t link)
{
	return link ? &self->spots.items[link - 1] : NULL;
}

bool inquiry_weighs(const inquiry *self, uint64_t time_ns, threshold least);

/* Whether there are `least` for each run. */
static inline bool inquiry_has_calls(const inquiry *self, uint64_t calls, uint64_t least)
{
	return calls / view_runs(self->shown) >= least;
}

/* The place that most of a group's time comes through. */
code_place inquiry_main_place(const inquiry *self, const group *whole);

/* Takes the group's time, and `text`. The evidence is the chief's label or name. The result is valid until
 * the next report. */
finding *inquiry_report(inquiry *self, const group *whole, const char *kind, char *text, const char *advice);
/* Takes `evidence`. */
void finding_set_evidence(finding *self, char *evidence);

/* For time that is known only as a sum: takes up to that much from the spots that `fits`, in proportion.
 * Returns how much it took. */
uint64_t inquiry_take(inquiry *self, uint64_t time_ns, bool (*fits)(const inquiry *, const spot *));

static inline bool inquiry_is_library_work(const inquiry *self, const spot *one)
{
	return one->layer == LAYER_PHP && !self->spots.is_own[one->function] &&
		(one->caller == SYMBOL_NONE || !self->spots.is_own[one->caller] ||
			!view_is_internal(self->shown, one->function));
}

/* As in "12 times", "once" or, when sampling, "at least 12 times". */
amount_text inquiry_times(const inquiry *self, uint64_t calls);

static inline amount_text time_text(uint64_t time_ns)
{
	return amount_format((double) time_ns, UNIT_NS);
}

static inline amount_text count_text(uint64_t count)
{
	return amount_format((double) count, UNIT_COUNT);
}

/* In the order in which they get their pick of the time. Each has a file in rules/. */
#define RULES(ROW) \
	ROW(descheduling) \
	ROW(compiling) \
	ROW(autoloading) \
	ROW(collecting) \
	ROW(repeated_calls) \
	ROW(slow_calls) \
	ROW(built_in_calls) \
	ROW(hot_code) \
	ROW(library_calls)

#define DECLARE_RULE(name) void rule_##name(inquiry *asked);

RULES(DECLARE_RULE)
