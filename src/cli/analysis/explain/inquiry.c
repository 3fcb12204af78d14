#include "cli/analysis/explain/inquiry.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Fewer can fall anywhere. */
#define LEAST_SAMPLES 5

grouping grouping_none(void)
{
	grouping self = {.groups = VECTOR_OF(group)};

	call_graph_init(&self.keys, 0);
	return self;
}

void grouping_free(grouping *self)
{
	vector_free(&self->groups);
	call_graph_free(&self->keys);
}

static group *group_at(grouping *self, code_place place, uint32_t tag)
{
	uint32_t number = call_graph_add(&self->keys, tag, call_site_of(place.function, place.line));

	require_memory(number != CALL_GRAPH_NONE);
	if (number == self->groups.count) {
		list_add(&self->groups, &(group){.place = place});
	}
	return vector_at(&self->groups, number);
}

group *grouping_add(
	grouping *self, inquiry *asked, const spot *one, code_place place, uint32_t tag, bool counts)
{
	group *whole = group_at(self, place, tag);

	asked->next[spot_number(&asked->spots, one)] = whole->first;
	whole->first = spot_number(&asked->spots, one) + 1;
	whole->time_ns += one->time_ns;
	if (counts) {
		whole->calls += one->calls;
		whole->chief = !whole->chief || one->time_ns > whole->chief->time_ns ? one : whole->chief;
	}
	return whole;
}

bool inquiry_weighs(const inquiry *self, uint64_t time_ns, threshold least)
{
	double samples = self->shown->samples;

	return time_ns && time_ns / view_runs(self->shown) >= least.time_ns &&
		(double) time_ns >= least.share * (double) self->base_ns &&
		(samples <= 0 || samples * (double) time_ns >= LEAST_SAMPLES * (double) self->answer->total_ns);
}

code_place inquiry_main_place(const inquiry *self, const group *whole)
{
	grouping places = grouping_none();
	group most = {.place = NO_PLACE};

	EACH_MEMBER(one, self, whole)
	{
		group *same = group_at(&places, spot_place(&self->spots, one), 0);

		same->time_ns += one->time_ns;
		most = same->time_ns > most.time_ns ? *same : most;
	}
	grouping_free(&places);
	if (!most.place.is_own && !self->spots.has_paths && whole->chief) {
		/* An edge still has the time that other rules have taken. */
		uint64_t edge_ns = whole->chief->caller == SYMBOL_NONE ? 0 : spot_edge_ns(&self->spots, whole->chief);
		code_place guess =
			spot_guess_place(&self->spots, whole->chief, edge_ns > whole->time_ns ? edge_ns : whole->time_ns);

		return guess.is_own ? guess : most.place;
	}
	return most.place;
}

finding *inquiry_report(inquiry *self, const group *whole, const char *kind, char *text, const char *advice)
{
	finding *found = allocated(vector_extend(&self->answer->findings, 1));
	double late_ns = 0;

	*found = (finding){.kind = kind,
		.text = text,
		.advice = advice,
		.calls = self->shown->counts_calls ? whole->calls : 0,
		.layer = whole->chief ? whole->chief->layer : LAYER_PHP,
		.culprit = whole->chief ? whole->chief->function : SYMBOL_NONE,
		.place = whole->place};
	EACH_MEMBER(one, self, whole)
	{
		found->time_ns += one->time_ns;
		late_ns += fmin(one->late_share, 1) * (double) one->time_ns;
		one->time_ns = 0;
	}
	found->after_response_ns = (uint64_t) late_ns;

	slice evidence = !whole->chief ? slice_of("")
		: whole->chief->role != ROLE_NONE && spot_parts(&self->spots, whole->chief).detail.length
		? spot_parts(&self->spots, whole->chief).detail
		: view_name(self->shown, found->culprit);
	found->evidence = formatted("%.*s", (int) evidence.length, evidence.bytes);
	return found;
}

void finding_set_evidence(finding *self, char *evidence)
{
	free(self->evidence);
	self->evidence = evidence;
}

uint64_t inquiry_take(inquiry *self, uint64_t time_ns, bool (*fits)(const inquiry *, const spot *))
{
	uint64_t left_ns = 0, taken_ns = 0;

	EACH_SPOT(one, self)
	{
		left_ns += fits(self, one) ? one->time_ns : 0;
	}
	EACH_SPOT(one, self)
	{
		if (one->time_ns && fits(self, one)) {
			uint64_t part_ns = time_ns - taken_ns >= left_ns
				? one->time_ns
				: (uint64_t) ((double) (time_ns - taken_ns) * ((double) one->time_ns / (double) left_ns));

			left_ns -= one->time_ns;
			one->time_ns -= part_ns;
			taken_ns += part_ns;
		}
	}
	return taken_ns;
}

amount_text inquiry_times(const inquiry *self, uint64_t calls)
{
	amount_text result = {"once"};

	if (calls != 1) {
		(void) snprintf(result.bytes, sizeof(result.bytes), "%s%.16s times",
			self->shown->counts_calls ? "" : "at least ", count_text(calls).bytes);
	}
	return result;
}
