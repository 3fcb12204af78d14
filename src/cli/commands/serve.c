#include "cli/commands/commands.h"

#include "cli/files/php_folder.h"
#include "cli/launch/server.h"
#include "cli/support/scratch.h"

#include <stdio.h>

static int run(const options *given)
{
	char *folder = php_folder_choose(given);
	server started = server_start(folder, false, given);

	puts(started.url);
	report("serving the profiles in %s%s%s; Ctrl-C stops", folder,
		given->no_source ? "" : ", with the source under ", given->no_source ? "" : started.source_roots);

	bool was_asked = server_wait();
	server_stop();
	scratch_remove();
	free(folder);
	return was_asked ? EXIT_SUCCESS : EXIT_TROUBLE;
}

const command serve_command = {
	.name = "serve",
	.operands = "[FOLDER]",
	.summary = "Lists requests in a browser as they arrive, with a report for each.",
	.details = "It prints a URL on 127.0.0.1. Source is shown only from the working folder, or else from the "
			   "folders\n"
			   "that --source-root and --source-map name.\n\n"
			   "  php-profiler serve\n"
			   "  php-profiler serve ./profiles --port 8742 --source-map /var/www/html=.\n",
	.takes = TAKES_SERVER | TAKES_SOURCE,
	.run = run,
};
