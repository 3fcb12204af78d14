#include "cli/commands/commands.h"

#include "cli/analysis/recordings/selection.h"
#include "cli/files/catalog.h"
#include "cli/files/ids.h"
#include "cli/files/php_folder.h"
#include "cli/render/recordings.h"

#include <errno.h>

#define MOST_REPORTED 10

static void report_problems(const vector *problems)
{
	for (uint32_t i = 0; i < problems->count && i < MOST_REPORTED; i++) {
		const unlisted *problem = vector_at(problems, i);

		report("left out %s: %s", problem->path, problem->cause);
	}
	if (problems->count > MOST_REPORTED) {
		report("left out %u more files; --json names them all", problems->count - MOST_REPORTED);
	}
}

static void advise(const catalog *all, const vector *chosen, const options *given, bool is_remembered)
{
	if (!all->recordings.count) {
		report("%s holds no profile; php-profiler serve shows how to get the first", all->folder);
	} else if (!chosen->count) {
		report("none of the %u recordings in %s passes the filters", all->recordings.count, all->folder);
	} else if (!given->by_route) {
		report("to see why one was slow: php-profiler explain %s%s%s", is_remembered ? "" : all->folder,
			is_remembered ? "" : "/", VECTOR_ITEMS(chosen, listed)->id);
	}
}

static int run(const options *given)
{
	char *folder = php_folder_choose(given);
	catalog all;

	if (!catalog_read(&all, folder)) {
		fail("cannot list %s: %s", folder, strerror(errno));
	}

	vector chosen = selection_filter(&all.recordings, given), routes = VECTOR_OF(route_summary);
	bool is_remembered = all.recordings.count && ids_remember_folder(folder);
	if (given->by_route) {
		routes = routes_summarise(&chosen, given);
	} else {
		selection_sort(&chosen, given);
	}
	render_recordings(&all, &chosen, given->by_route ? &routes : NULL, given);
	report_problems(&all.problems);
	if (!given->json) {
		advise(&all, &chosen, given, is_remembered);
	}
	vector_free(&routes);
	vector_free(&chosen);
	catalog_free(&all);
	free(folder);
	return EXIT_SUCCESS;
}

const command list_command = {
	.name = "list",
	.operands = "[FOLDER]",
	.summary = "Lists the requests and runs that a folder has profiles of.",
	.details = "Without a folder, it is the one that PHP is set to write to. A row's id works wherever a "
			   "file does.\n\n"
			   "  php-profiler list --path /checkout --since 10m --sort duration\n"
			   "  php-profiler list /var/log/php/profiles --by-route\n",
	.takes = TAKES_LIST | TAKES_LISTING | TAKES_JSON,
	.run = run,
};
