#include "cli/analysis/recordings/routes.h"

#include "cli/support/messages.h"
#include "format/read/saturating.h"

#include <stdlib.h>
#include <strings.h>

#define FIRST_SERVER_ERROR 500

static uint64_t wall_ns_of(const listed *row)
{
	return facts_number(&row->facts, FACT_WALL_NS);
}

static int by_route_and_time(const void *first, const void *second)
{
	const listed *a = first, *b = second;
	int order = strcmp(a->route, b->route);

	return order ? order : (wall_ns_of(a) > wall_ns_of(b)) - (wall_ns_of(a) < wall_ns_of(b));
}

/* `rows` are those of one route, the quickest first. */
static route_summary summarise(const listed *rows, uint32_t count)
{
	route_summary summary = {.route = rows->route, .count = count};
	uint64_t timed = 0;

	for (const listed *row = rows; row < rows + count; row++) {
		summary.errors += facts_number(&row->facts, FACT_HTTP_STATUS) >= FIRST_SERVER_ERROR;
		summary.total_ns = saturating_add(summary.total_ns, wall_ns_of(row));
		timed += wall_ns_of(row) > 0;
	}
	if (timed) {
		const listed *first = rows + count - timed;
		uint64_t lower_ns = wall_ns_of(&first[(timed - 1) / 2]);

		summary.median_ns = lower_ns + (wall_ns_of(&first[timed / 2]) - lower_ns) / 2;
		summary.p95_ns = wall_ns_of(&first[(95 * timed + 99) / 100 - 1]);
	}
	return summary;
}

static const struct order {
	const char *name;
	size_t field;
} orders[] = {{"total", offsetof(route_summary, total_ns)}, {"path", offsetof(route_summary, route)},
	{"count", offsetof(route_summary, count)}, {"errors", offsetof(route_summary, errors)},
	{"median", offsetof(route_summary, median_ns)}, {"duration", offsetof(route_summary, median_ns)},
	{"p95", offsetof(route_summary, p95_ns)}};

/* qsort() passes no context. */
static size_t sorted_field;
static int direction;

static uint64_t figure_of(const route_summary *summary)
{
	uint64_t figure = 0;

	if (sorted_field != offsetof(route_summary, route)) {
		memcpy(&figure, (const char *) summary + sorted_field, sizeof(figure));
	}
	return figure;
}

static int compare(const void *first, const void *second)
{
	const route_summary *a = first, *b = second;
	int order = (figure_of(a) < figure_of(b)) - (figure_of(a) > figure_of(b));

	order = order ? order : strcmp(a->route, b->route);
	return direction * order;
}

static void choose_order(const options *given)
{
	const struct order *chosen = orders;

	while (given->sort && strcasecmp(given->sort, chosen->name) != 0) {
		if (++chosen == orders + sizeof(orders) / sizeof(*orders)) {
			fail("with --by-route, --sort takes total, path, count, errors, median or p95, not '%s'",
				given->sort);
		}
	}
	sorted_field = chosen->field;
	direction = given->reverse ? -1 : 1;
}

vector routes_summarise(vector *recordings, const options *given)
{
	listed *rows = VECTOR_ITEMS(recordings, listed);
	vector routes = VECTOR_OF(route_summary);

	choose_order(given);
	if (!recordings->count) {
		return routes;
	}
	qsort(rows, recordings->count, sizeof(listed), by_route_and_time);
	for (uint32_t start = 0, end = 1; end <= recordings->count; end++) {
		if (end == recordings->count || strcmp(rows[start].route, rows[end].route) != 0) {
			route_summary summary = summarise(rows + start, end - start);

			list_add(&routes, &summary);
			start = end;
		}
	}
	qsort(routes.items, routes.count, sizeof(route_summary), compare);
	return routes;
}
