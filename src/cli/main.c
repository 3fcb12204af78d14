#include "base/version.h"
#include "cli/command_table.h"
#include "cli/files/ids.h"
#include "cli/support/messages.h"
#include "cli/support/system/console.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_help(FILE *out)
{
	(void) fputs("usage: php-profiler COMMAND [OPTION...] [ARGUMENT...]\n\n", out);
	for (const command *const *each = command_table; *each; each++) {
		(void) fprintf(out, "  %-12s%s\n", (*each)->name, (*each)->summary);
	}
	(void) fputs("\nStart with: php-profiler run script.php\nEach command has its own --help.\n", out);
}

static int run(const command *chosen, int count, char **words)
{
	options given;

	options_parse(&given, chosen, count, words);

	int status = chosen->run(&given);
	options_free(&given);
	ids_shutdown();
	if (fflush(stdout) != 0 || ferror(stdout)) {
		fail("cannot write the output: %s", strerror(errno));
	}
	return status;
}

int main(int count, char **words)
{
	console_prepare();
	if (count < 2) {
		print_help(stderr);
		return EXIT_TROUBLE;
	}
	if (strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0 || strcmp(words[1], "help") == 0) {
		print_help(stdout);
		return EXIT_SUCCESS;
	}
	if (strcmp(words[1], "--version") == 0) {
		return puts("php-profiler " PHP_PROFILER_VERSION) < 0;
	}

	const command *chosen = command_named(words[1]);
	if (!chosen) {
		fail("there is no command '%s'; see php-profiler --help", words[1]);
	}
	return run(chosen, count - 1, words + 1);
}
