#include "cli/render/recordings.h"

#include "base/escape.h"
#include "cli/render/listing.h"
#include "cli/render/profile_json.h"
#include "cli/support/terminal.h"
#include "cli/support/units.h"
#include "format/notes.h"

#include <time.h>

#define MOST_WORD_COLUMNS 28

typedef struct moment_text {
	char bytes[40];
} moment_text;

static moment_text moment_format(uint64_t time_us, struct tm *(*in_zone)(const time_t *), const char *pattern)
{
	time_t seconds = (time_t) (time_us / 1000000);
	const struct tm *parts = in_zone(&seconds);
	moment_text words = {"?"};

	if (parts) {
		(void) strftime(words.bytes, sizeof(words.bytes), pattern, parts);
	}
	return words;
}

/* Empty if the recording lacks the fact. */
static slice words_of(const listed *row, fact_kind kind, char buffer[NOTE_BYTES])
{
	fact found;

	return facts_find(&row->facts, kind, &found) ? note_of(&found, buffer).value : slice_of("");
}

static int print_figure(const listed *row, fact_kind kind, unit measure)
{
	fact found;

	return printf(" %8s",
		facts_find(&row->facts, kind, &found) ? amount_format((double) found.number, measure).bytes : "-");
}

/* The first clause, fit for a terminal and cut to a column's width. */
static text cell_of(const listed *row, fact_kind kind, char cell[MOST_WORD_COLUMNS + 1])
{
	char buffer[NOTE_BYTES];
	slice words = words_of(row, kind, buffer);
	const char *end = memchr(words.bytes, ';', words.length);
	text safe = text_in(cell, MOST_WORD_COLUMNS + 1);

	words.length = end ? (size_t) (end - words.bytes) : words.length;
	escape_to_text(&safe, words.length ? words : slice_of("-"), "");
	if (safe.cut) {
		safe.length = escape_cut(slice_of(cell), MOST_WORD_COLUMNS - strlen("...")).length;
		text_add(&safe, "...");
	}
	return safe;
}

static int column_width(const listed *rows, size_t count, fact_kind kind, const char *title)
{
	char cell[MOST_WORD_COLUMNS + 1];
	size_t width = strlen(title);

	for (const listed *row = rows; row < rows + count; row++) {
		size_t length = cell_of(row, kind, cell).length;

		width = length > width ? length : width;
	}
	return (int) width;
}

static void print_recordings(const listed *rows, size_t count)
{
	int mode_width = column_width(rows, count, FACT_MODE, "mode");
	int ending_width = column_width(rows, count, FACT_ENDING, "ended");
	char cell[MOST_WORD_COLUMNS + 1];

	printf("%s%-12s  %-15s %6s %8s %8s %8s %8s  %-*s  %-*s  %s%s\n", terminal_faint(stdout), "id", "started",
		"status", "wall", "cpu", "peak", "queries", mode_width, "mode", ending_width, "ended",
		"request or command", terminal_plain(stdout));
	for (const listed *row = rows; row < rows + count; row++) {
		int used = printf("%s  %-15s %6s", row->id,
			moment_format(row->started_us, localtime, "%b %d %H:%M:%S").bytes,
			cell_of(row, FACT_HTTP_STATUS, cell).bytes);

		used += print_figure(row, FACT_WALL_NS, UNIT_NS);
		used += print_figure(row, FACT_CPU_NS, UNIT_NS);
		used += print_figure(row, FACT_PEAK_BYTES, UNIT_BYTES);
		used += print_figure(row, FACT_QUERIES, UNIT_COUNT);
		used += printf("  %-*s", mode_width, cell_of(row, FACT_MODE, cell).bytes);
		used += printf("  %-*s  ", ending_width, cell_of(row, FACT_ENDING, cell).bytes);
		terminal_fit(stdout, slice_of(row->name), used);
		putchar('\n');
	}
}

static int print_time(uint64_t time_ns)
{
	return printf(" %8s", time_ns ? amount_format((double) time_ns, UNIT_NS).bytes : "-");
}

static void print_routes(const route_summary *routes, size_t count)
{
	printf("%s%7s %7s %8s %8s %8s  %s%s\n", terminal_faint(stdout), "count", "5xx", "median", "p95", "total",
		"route or command", terminal_plain(stdout));
	for (const route_summary *next = routes; next < routes + count; next++) {
		int used = printf("%7s %7s", amount_format((double) next->count, UNIT_COUNT).bytes,
			amount_format((double) next->errors, UNIT_COUNT).bytes);

		used += print_time(next->median_ns);
		used += print_time(next->p95_ns);
		used += print_time(next->total_ns);
		used += printf("  ");
		terminal_fit(stdout, slice_of(next->route), used);
		putchar('\n');
	}
}

static void json_words(json *out, const char *key, slice words)
{
	if (words.length) {
		json_string(out, key, words);
	} else {
		json_null(out, key);
	}
}

static void json_figure(json *out, const char *key, bool is_known, uint64_t figure)
{
	if (is_known) {
		json_number(out, key, figure);
	} else {
		json_null(out, key);
	}
}

static void json_fact(json *out, const char *key, const listed *row, fact_kind kind)
{
	json_figure(out, key, facts_have(&row->facts, kind), facts_number(&row->facts, kind));
}

static void json_recording(json *out, const listed *row)
{
	char buffer[NOTE_BYTES];
	fact request = {0};
	bool is_request = facts_find(&row->facts, FACT_REQUEST, &request);

	json_open_row(out);
	json_text(out, "id", row->id);
	json_text(out, "file", row->path);
	json_text(out, "format", row->format->name);
	json_text(out, "started", moment_format(row->started_us, gmtime, "%Y-%m-%dT%H:%M:%SZ").bytes);
	json_number(out, "started_us", row->started_us);
	json_words(out, "method", is_request ? request.name : slice_of(""));
	if (is_request) {
		/* Its percent signs stay as the client sent them. */
		json_code(out, "path", request.text, SIZE_MAX);
	} else {
		json_null(out, "path");
	}
	json_words(out, "command", slice_of(row->command));
	json_text(out, "name", row->name);
	json_text(out, "route", row->route);
	json_fact(out, "status", row, FACT_HTTP_STATUS);
	json_fact(out, "wall_ns", row, FACT_WALL_NS);
	json_fact(out, "cpu_ns", row, FACT_CPU_NS);
	json_fact(out, "peak_memory_bytes", row, FACT_PEAK_BYTES);
	json_fact(out, "queries", row, FACT_QUERIES);
	json_words(out, "mode", words_of(row, FACT_MODE, buffer));
	json_words(out, "ended", words_of(row, FACT_ENDING, buffer));
	json_words(out, "machine", words_of(row, FACT_MACHINE, buffer));
	json_figure(out, "pid", row->pid, row->pid);
	notes_to_json(out, "labels", &row->labels);
	json_close_object(out);
}

static void json_route(json *out, const route_summary *summary)
{
	json_open_row(out);
	json_text(out, "route", summary->route);
	json_number(out, "count", summary->count);
	json_number(out, "errors", summary->errors);
	json_figure(out, "median_ns", summary->total_ns, summary->median_ns);
	json_figure(out, "p95_ns", summary->total_ns, summary->p95_ns);
	json_figure(out, "total_ns", summary->total_ns, summary->total_ns);
	json_close_object(out);
}

static void json_list(const catalog *all, const vector *chosen, const vector *routes, size_t count)
{
	json *out = answer_open(NULL);

	json_text(out, "folder", all->folder);
	json_number(out, "recordings", all->recordings.count);
	json_number(out, "matches", chosen->count);
	json_open_array(out, "problems");
	for (uint32_t i = 0; i < all->problems.count; i++) {
		const unlisted *problem = vector_at(&all->problems, i);

		json_open_row(out);
		json_text(out, "file", problem->path);
		json_text(out, "cause", problem->cause);
		json_close_object(out);
	}
	json_close_array(out);
	if (routes) {
		json_number(out, "route_count", routes->count);
	}
	json_open_array(out, routes ? "routes" : "profiles");
	for (uint32_t i = 0; i < count; i++) {
		if (routes) {
			json_route(out, vector_at(routes, i));
		} else {
			json_recording(out, vector_at(chosen, i));
		}
	}
	json_close_rows(out);
	answer_close();
}

void render_recordings(const catalog *all, const vector *chosen, const vector *routes, const options *given)
{
	const vector *rows = routes ? routes : chosen;
	size_t limit = options_limit(given, LISTING_ROWS), count = rows->count < limit ? rows->count : limit;

	if (given->json) {
		json_list(all, chosen, routes, count);
	} else if (count && routes) {
		print_routes(VECTOR_ITEMS(routes, route_summary), count);
	} else if (count) {
		print_recordings(VECTOR_ITEMS(chosen, listed), count);
	}
	if (!given->json && count < rows->count) {
		printf("%s... and %s more; -n 0 shows all%s\n", terminal_faint(stdout),
			amount_format((double) (rows->count - count), UNIT_COUNT).bytes, terminal_plain(stdout));
	}
}
