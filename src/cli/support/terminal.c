#include "cli/support/terminal.h"

#include "base/escape.h"
#include "os/clock.h"
#include "cli/support/messages.h"
#include "cli/support/system/console.h"

#include <stdlib.h>

#define LEAST_COLUMNS_FOR_TEXT 24
#define PROGRESS_DELAY_NS 200000000
#define BAR_COLUMNS 30

static uint64_t next_progress_ns;
static bool progress_is_shown;

static char *escaped(slice raw)
{
	size_t capacity = 3 * raw.length + 1;
	text safe = text_in(allocated(malloc(capacity)), capacity);

	escape_to_text(&safe, raw, "");
	return safe.bytes;
}

void terminal_text(FILE *out, slice raw)
{
	char *safe = escaped(raw);

	(void) fputs(safe, out);
	free(safe);
}

/* 0 if there is no limit. */
static int columns_of(FILE *out)
{
	if (!console_is_terminal(out)) {
		return 0;
	}

	const char *chosen = getenv("COLUMNS");
	return chosen ? (int) strtol(chosen, NULL, 10) : console_columns(out);
}

void terminal_fit(FILE *out, slice raw, int used)
{
	char *safe = escaped(raw);
	int columns = columns_of(out);
	size_t length = strlen(safe),
		   room =
			   (size_t) (columns - used > LEAST_COLUMNS_FOR_TEXT ? columns - used : LEAST_COLUMNS_FOR_TEXT);

	if (columns <= 0 || length <= room) {
		(void) fputs(safe, out);
	} else {
		/* The end of a name says most. */
		slice head = escape_cut(slice_of(safe), room / 3);
		const char *tail = safe + length - (room - head.length - strlen("..."));

		while ((*tail & 0xc0) == 0x80) {
			tail++;
		}
		(void) fprintf(out, "%.*s...%s", (int) head.length, head.bytes, tail);
	}
	free(safe);
}

static const char *if_coloured(FILE *out, const char *sequence)
{
	const char *no_colour = getenv("NO_COLOR"), *kind = getenv("TERM");

	return console_has_styles(out) && !(no_colour && no_colour[0]) && !(kind && strcmp(kind, "dumb") == 0)
		? sequence
		: "";
}

const char *terminal_bold(FILE *out)
{
	return if_coloured(out, "\033[1m");
}

const char *terminal_faint(FILE *out)
{
	return if_coloured(out, "\033[2m");
}

const char *terminal_plain(FILE *out)
{
	return if_coloured(out, "\033[0m");
}

void terminal_progress(uint64_t done_bytes, uint64_t total_bytes)
{
	uint64_t now_ns = clock_monotonic_ns();
	bool is_due = next_progress_ns && now_ns >= next_progress_ns;

	if (is_due || !next_progress_ns) {
		next_progress_ns = now_ns + PROGRESS_DELAY_NS;
	}
	if (is_due && console_is_terminal(stderr)) {
		int filled =
			total_bytes >= done_bytes && total_bytes ? (int) (BAR_COLUMNS * done_bytes / total_bytes) : 0;

		(void) fprintf(stderr, "\rReading [%-*.*s] %6.0f MB", BAR_COLUMNS, filled,
			"##############################", (double) done_bytes / 1048576);
		progress_is_shown = true;
	}
}

void terminal_progress_end(void)
{
	if (progress_is_shown) {
		(void) fprintf(stderr, "\r%*s\r", BAR_COLUMNS + 20, "");
	}
	next_progress_ns = 0;
	progress_is_shown = false;
}
