#include "cli/commands/commands.h"

#include "cli/launch/live/heap_request.h"
#include "cli/launch/live/reach.h"
#include "cli/render/heap/answer.h"
#include "cli/render/profile_json.h"
#include "cli/support/terminal.h"
#include "cli/support/units.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#define DEFAULT_SECONDS 10
#define TEXT_ROWS 10
#define PAGE_ROWS 200

static double parse_size(const char *text)
{
	char *unit_name;
	double number = strtod(text, &unit_name);
	bool has_number = unit_name != text;

	unit_name += strspn(unit_name, " ");

	/* PHP's own settings have "64M" for "64MB". */
	char *with_bytes = formatted("%sB", unit_name);
	double factor = unit_factor(unit_name, UNIT_BYTES) + unit_factor(with_bytes, UNIT_BYTES);
	free(with_bytes);
	if (!has_number || !(number >= 0 && number < 1e15) || factor == 0) {
		fail("--max-growth takes a size, such as 500KB or 2MB, not '%s'", text);
	}
	return number * factor;
}

/* One is freed before the next is read. */
static void analyse(
	heap_holdings *holdings, const char *path, void (*add)(heap_holdings *, const loaded_heap *))
{
	int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
	loaded_heap loaded;

	if (fd < 0) {
		fail("cannot read %s: %s", path, strerror(errno));
	}

	bool is_read = heap_snapshot_read(&loaded, fd, terminal_progress);
	terminal_progress_end();
	close(fd);
	if (!is_read) {
		fail("%s: %s", path, loaded.error);
	}
	add(holdings, &loaded);
	loaded_heap_free(&loaded);
}

static void render(heap_answer answer, const options *given)
{
	bool has_page = given->html || given->output;

	if (given->json) {
		answer.limit = options_limit(given, TEXT_ROWS);
		heap_render_json(answer_open(NULL), &answer, false);
		answer_close();
	} else if (!has_page) {
		answer.limit = options_limit(given, TEXT_ROWS);
		heap_render_text(&answer);
	}
	answer.limit = given->limit ? options_limit(given, PAGE_ROWS) : PAGE_ROWS;
	if (has_page && !heap_render_page(given->output, &answer)) {
		give_up();
	}
}

static char *take_snapshot(const options *given)
{
	uint32_t pid = reach_parse_pid((char *const *) &given->pid, 1, "heap --pid");

	return heap_request_snapshot(pid, options_seconds(given, DEFAULT_SECONDS));
}

static int run(const options *given)
{
	int count = given->operand_count + (given->pid != NULL);
	bool compares = count == 2;
	heap_holdings holdings;
	heap_ranking ranking;

	if (count != 1 && !compares) {
		fail("heap takes one snapshot, or two to compare; see php-profiler heap --help");
	}
	if (given->max_growth && !compares) {
		fail("--max-growth needs two snapshots, the earlier one first");
	}

	double most_bytes = given->max_growth ? parse_size(given->max_growth) : 0;
	char *path = given->pid ? take_snapshot(given) : formatted("%s", given->operands[compares]);
	analyse(&holdings, path, holdings_init);
	if (compares) {
		analyse(&holdings, given->operands[0], holdings_subtract);
	}
	heap_ranking_init(&ranking, &holdings);
	render((heap_answer){&ranking, path, compares ? given->operands[0] : NULL, 0}, given);

	double growth_bytes = (double) (holdings.summary.held_bytes - holdings.before.held_bytes);
	bool is_over = given->max_growth && growth_bytes > most_bytes;
	if (is_over) {
		report("what the program holds grew by %s, which is more than %s",
			amount_format(growth_bytes, UNIT_BYTES).bytes, given->max_growth);
	}
	heap_ranking_free(&ranking);
	holdings_free(&holdings);
	free(path);
	return is_over ? EXIT_FAILURE : EXIT_SUCCESS;
}

const command heap_command = {
	.name = "heap",
	.operands = "FILE | BEFORE AFTER",
	.summary = "Names who holds the memory in a heap snapshot.",
	.details =
		"profiler_heap_snapshot() writes the files. Given two, it ranks the holders by their growth.\n\n"
		"  php-profiler heap /tmp/heap.4711.*.heapsnapshot\n"
		"  php-profiler heap --pid 4711\n"
		"  php-profiler heap --max-growth 1MB before.heapsnapshot after.heapsnapshot\n",
	.takes = TAKES_LISTING | TAKES_JSON | TAKES_HEAP,
	.run = run,
};
