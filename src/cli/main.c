#include "base/version.h"
#include "cli/commands/commands.h"
#include "cli/support/messages.h"
#include "cli/support/system/console.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define POINT_TO_COMMAND(name) &name##_command,

static const command *const commands[] = {COMMANDS(POINT_TO_COMMAND)};

#define COMMAND_COUNT (sizeof(commands) / sizeof(const command *))

static void print_help(FILE *out)
{
	(void) fputs("usage: php-profiler COMMAND [OPTION...] [ARGUMENT...]\n\n", out);
	for (size_t i = 0; i < COMMAND_COUNT; i++) {
		(void) fprintf(out, "  %-9s%s\n", commands[i]->name, commands[i]->summary);
	}
	(void) fputs("\nStart with: php-profiler run script.php\nEach command has its own --help.\n", out);
}

static int run(const command *chosen, int count, char **words)
{
	options given;

	options_parse(&given, chosen, count, words);

	int status = chosen->run(&given);
	options_free(&given);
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
	for (size_t i = 0; i < COMMAND_COUNT; i++) {
		if (strcmp(words[1], commands[i]->name) == 0) {
			return run(commands[i], count - 1, words + 1);
		}
	}
	fail("there is no command '%s'; see php-profiler --help", words[1]);
}
