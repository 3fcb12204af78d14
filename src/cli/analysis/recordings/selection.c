#include "cli/analysis/recordings/selection.h"

#include "base/escape.h"
#include "cli/support/messages.h"
#include "cli/support/system/libc.h"
#include "cli/support/units.h"
#include "os/clock.h"

#include <ctype.h>
#include <strings.h>

#define STATUS_DIGITS 3
#define STATUS_SEPARATORS ", "

/* `list` is as in "404,5xx". It is checked whole, whatever the status. */
static bool status_is_among(uint64_t status, const char *list)
{
	char buffer[STATUS_DIGITS + 1];
	text digits = TEXT_IN(buffer);
	bool is_among = false;

	text_add_digits(&digits, status, 10, STATUS_DIGITS);
	for (const char *next = list; *(next += strspn(next, STATUS_SEPARATORS)); next += STATUS_DIGITS) {
		bool matches = status != 0;

		if (strspn(next, "0123456789xX") != STATUS_DIGITS) {
			fail("--status takes codes such as 200 or 5xx, with commas between them, not '%s'", list);
		}
		for (int i = 0; i < STATUS_DIGITS; i++) {
			matches &= next[i] == digits.bytes[i] || tolower((unsigned char) next[i]) == 'x';
		}
		is_among |= matches;
	}
	return is_among;
}

/* The list shows a route escaped, and that is what people and the page give back. */
static bool is_route(const char *route, const char *wanted)
{
	size_t capacity = 3 * strlen(route) + 1;
	text shown = text_in(new_array(capacity, 1), capacity);

	escape_to_text(&shown, slice_of(route), "");

	bool is_same = strcmp(route, wanted) == 0 || strcmp(shown.bytes, wanted) == 0;
	free(shown.bytes);
	return is_same;
}

vector selection_filter(const vector *recordings, const options *given)
{
	const list_filters *wanted = &given->list;
	double first_us =
		wanted->since ? (double) clock_calendar_us() - duration_parse_ns("--since", wanted->since) / 1000 : 0;
	double least_ns = wanted->slower_than ? duration_parse_ns("--slower-than", wanted->slower_than) : -1;
	vector chosen = VECTOR_OF(listed);

	if (wanted->status) {
		status_is_among(0, wanted->status);
	}
	for (uint32_t i = 0; i < recordings->count; i++) {
		const listed *next = vector_at(recordings, i);

		if ((double) next->started_us >= first_us &&
			(double) facts_number(&next->facts, FACT_WALL_NS) > least_ns &&
			(!wanted->path || strcasestr(next->name, wanted->path)) &&
			(!wanted->route || is_route(next->route, wanted->route)) &&
			(!wanted->status ||
				status_is_among(facts_number(&next->facts, FACT_HTTP_STATUS), wanted->status))) {
			list_add(&chosen, next);
		}
	}
	return chosen;
}

static const struct order {
	const char *name;
	/* The largest comes first. FACT_REQUEST is by the alphabet. */
	fact_kind figure;
} orders[] = {{"age", FACT_STARTED_US}, {"path", FACT_REQUEST}, {"status", FACT_HTTP_STATUS},
	{"duration", FACT_WALL_NS}, {"wall", FACT_WALL_NS}, {"cpu", FACT_CPU_NS}, {"memory", FACT_PEAK_BYTES},
	{"queries", FACT_QUERIES}};

/* qsort() passes no context. */
static fact_kind sorted_figure;
static int direction;

static const char *without_method(const listed *row)
{
	fact request;

	return facts_find(&row->facts, FACT_REQUEST, &request) && !facts_have(&row->facts, FACT_JOB)
		? strchr(row->name, ' ') + 1
		: row->name;
}

static int larger_first(uint64_t a, uint64_t b)
{
	return (a < b) - (a > b);
}

static int compare_figures(const listed *a, const listed *b)
{
	fact first, second;

	if (sorted_figure == FACT_STARTED_US) {
		return direction * larger_first(a->started_us, b->started_us);
	}
	if (sorted_figure == FACT_REQUEST) {
		int order = strcmp(without_method(a), without_method(b));

		return direction * order;
	}

	bool has_first = facts_find(&a->facts, sorted_figure, &first);
	bool has_second = facts_find(&b->facts, sorted_figure, &second);
	return has_first && has_second ? direction * larger_first(first.number, second.number)
								   : larger_first(has_first, has_second);
}

static int compare(const void *first, const void *second)
{
	const listed *a = first, *b = second;
	int order = compare_figures(a, b);

	order = order ? order : larger_first(a->started_us, b->started_us);
	return order ? order : strcmp(a->id, b->id);
}

void selection_sort(vector *recordings, const options *given)
{
	const struct order *chosen = orders;

	while (given->sort && strcasecmp(given->sort, chosen->name) != 0) {
		if (++chosen == orders + sizeof(orders) / sizeof(*orders)) {
			fail("--sort takes age, path, status, duration, cpu, memory or queries, not '%s'", given->sort);
		}
	}
	sorted_figure = chosen->figure;
	direction = given->reverse ? -1 : 1;
	if (recordings->count) {
		qsort(recordings->items, recordings->count, sizeof(listed), compare);
	}
}
