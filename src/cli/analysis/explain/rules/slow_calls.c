/* Time outside PHP that no loop explains: a slow query, host or program, and requests that wait for each
 * other. */
#include "cli/analysis/explain/inquiry.h"

#include "base/string_set.h"

#include <stdlib.h>

#define MOST_NAMED 3
/* A query that is quicker than this is not slow, however often it runs. */
#define LEAST_NS_EACH MS(2)

static const threshold least = {0.1, MS(20)};
/* Without labels, one line of a library may send all that a healthy page asks. */
static const threshold least_of_mixed = {0.25, MS(20)};

static const struct slowness {
	const char *kind, *words, *advice;
} slownesses[] = {
	[LAYER_SQL] = {"slow_query", "A query was slow",
		"Look at its plan with EXPLAIN. Usually it lacks an index, or returns more rows than are used."},
	[LAYER_HTTP] = {"slow_http", "A host was slow to answer",
		"Cache its answer, or call it from a queue or after the response. Set a timeout."},
	[LAYER_CACHE] = {"slow_cache", "The cache was slow to answer",
		"Look for large values, commands that walk all keys, and a distant server. Keep the connection "
		"open."},
	[LAYER_PROCESS] = {"slow_process", "A program was slow", "Cache its result, or run it from a queue."},
};

static bool is_blocking_request(const inquiry *asked, const spot *one)
{
	return one->role == ROLE_FETCHES && one->time_ns && !spot_is_concurrent(&asked->spots, one);
}

/* An HTTP label is a method, a host and perhaps a path. */
static slice subject_of(const inquiry *asked, const spot *one)
{
	slice label = spot_parts(&asked->spots, one).detail;

	if (one->role == ROLE_FETCHES && label.length) {
		const char *space = memchr(label.bytes, ' ', label.length), *start = space ? space + 1 : label.bytes;

		return (slice){start, strcspn(start, "/,")};
	}
	return label;
}

static char *name_requests(const inquiry *asked, const group *whole)
{
	char *names = formatted("%s", "");
	uint32_t named[MOST_NAMED], count = 0;

	while (count < MOST_NAMED) {
		const spot *longest = NULL;

		EACH_MEMBER(one, asked, whole)
		{
			bool is_new = true;

			for (uint32_t i = 0; i < count; i++) {
				is_new &= named[i] != one->function;
			}
			longest = is_new && (!longest || one->time_ns >= longest->time_ns) ? one : longest;
		}
		if (!longest) {
			break;
		}

		slice label = spot_parts(&asked->spots, longest).detail;
		char *longer = formatted("%s%s%s", names, count ? ", " : "",
			label.length ? label.bytes : view_name(asked->shown, longest->function).bytes);
		free(names);
		names = longer;
		named[count++] = longest->function;
	}
	return names;
}

/* Side by side they would take as long as the longest, so that must leave something to gain. */
static void judge_serial(inquiry *asked, group *whole)
{
	uint64_t runs = view_runs(asked->shown), longest_ns = 0, count = 0;

	EACH_MEMBER(one, asked, whole)
	{
		uint64_t calls = one->calls > runs ? one->calls : runs;

		longest_ns = one->time_ns / calls > longest_ns ? one->time_ns / calls : longest_ns;
		count += one->calls ? one->calls : 1;
	}
	if (!inquiry_weighs(asked, whole->time_ns, least) || !inquiry_has_calls(asked, count, 2) ||
		longest_ns > whole->time_ns / runs / 10 * 7) {
		return;
	}

	const spot *chief = whole->chief;
	const spot *in_loop = asked->spots.has_paths && inquiry_has_calls(asked, chief->calls, 2)
		? spot_loop(&asked->spots, chief, chief->calls, chief->calls / runs)
		: NULL;
	char *names = name_requests(asked, whole);

	whole->place = in_loop && asked->spots.is_own[in_loop->caller] ? spot_call_place(&asked->spots, in_loop)
																   : inquiry_main_place(asked, whole);
	finding_set_evidence(
		inquiry_report(asked, whole, "serial_http",
			formatted("%s%s HTTP requests were made one after another, and the longest took %s",
				asked->shown->counts_calls ? "" : "At least ", count_text(count).bytes,
				time_text(longest_ns).bytes),
			"Send those that do not depend on each other side by side, with curl_multi_exec() or your "
			"client's pool."),
		names);
}

static void find_serial_requests(inquiry *asked)
{
	grouping grouped = grouping_none();

	EACH_SPOT(one, asked)
	{
		if (is_blocking_request(asked, one)) {
			/* Those after the response are not in the way of those before it. */
			grouping_add(&grouped, asked, one, NO_PLACE, one->late_share > 0.5, true);
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		judge_serial(asked, whole);
	}
	grouping_free(&grouped);
}

static void judge_slow(inquiry *asked, group *whole)
{
	const struct slowness *row = &slownesses[whole->chief->layer];
	uint64_t calls = 0;

	EACH_MEMBER(one, asked, whole)
	{
		calls += spot_sends(&asked->spots, one) ? one->calls : 0;
	}

	bool is_mixed = !subject_of(asked, whole->chief).length && inquiry_has_calls(asked, calls, 2);
	if (!inquiry_weighs(asked, whole->time_ns, is_mixed ? least_of_mixed : least) ||
		(asked->shown->counts_calls && whole->time_ns / LEAST_NS_EACH < calls)) {
		return;
	}
	whole->calls = calls;
	whole->place = inquiry_main_place(asked, whole);
	inquiry_report(asked, whole, row->kind,
		is_mixed && asked->shown->counts_calls
			? formatted("%s, among %s calls from one line", row->words, count_text(calls).bytes)
			: calls > 1 && asked->shown->counts_calls
			? formatted("%s, with %s calls of %s on average", row->words, count_text(calls).bytes,
				  time_text(whole->time_ns / calls).bytes)
			: formatted("%s", row->words),
		row->advice);
}

void rule_slow_calls(inquiry *asked)
{
	grouping grouped = grouping_none();
	string_set subjects = STRING_SET;

	find_serial_requests(asked);
	EACH_SPOT(one, asked)
	{
		if (one->role != ROLE_NONE && one->time_ns) {
			slice subject = subject_of(asked, one);
			uint32_t number = string_set_add(&subjects, subject);

			require_memory(number != UINT32_MAX);
			/* Without a label, only their lines tell the calls apart. */
			grouping_add(&grouped, asked, one, subject.length ? NO_PLACE : spot_place(&asked->spots, one),
				number * LAYER_COUNT + one->layer, true);
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		judge_slow(asked, whole);
	}
	string_set_free(&subjects);
	grouping_free(&grouped);
}
