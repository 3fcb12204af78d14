#include "cli/commands/commands.h"
#include "cli/launch/php_launch.h"
#include "cli/files/save.h"
#include "cli/support/messages.h"
#include "cli/launch/delivery.h"
#include "cli/launch/run_folder.h"
#include "cli/launch/run_output.h"
#include "cli/launch/server.h"
#include "cli/launch/valgrind.h"
#include "cli/support/scratch.h"
#include "cli/support/system/permissions.h"
#include "cli/support/system/stragglers.h"

#include <stdlib.h>
#include <unistd.h>

#define DETAILS_TO_EXPLAIN "sql,urls,cache,process"

/* Without "--", the first word is a script, unless it is plainly PHP itself. The caller frees the vector. */
static vector command_words(const options *given)
{
	vector words = ARGUMENT_LIST;

	if (given->operand_count < 1) {
		fail("run needs a script, or -- and a command; see php-profiler run --help");
	}
	if (strcmp(given->operands[-1], "--") != 0 && !php_launch_is_php(given->operands[0])) {
		if (access(given->operands[0], R_OK) != 0) {
			fail("there is no script %s; to run a command, put -- before it", given->operands[0]);
		}
		arguments_add(&words, "php");
	}
	for (int i = 0; i <= given->operand_count; i++) {
		arguments_add(&words, given->operands[i]);
	}
	return words;
}

static bool sets_details(const char *const *words, uint32_t count)
{
	for (uint32_t i = 0; i < count && words[i]; i++) {
		if (strstr(words[i], "profiler.details") || strstr(words[i], "profiler.detail_functions")) {
			return true;
		}
	}
	return false;
}

/* Whoever has chosen details, in any way, gets just those. Otherwise we record ours for the explanation. */
static bool adds_details(const options *given, const vector *words)
{
	return !given->details && !(given->mode && strcmp(given->mode, "memory") == 0) &&
		!sets_details(VECTOR_ITEMS(&given->settings, const char *), given->settings.count) &&
		!sets_details(VECTOR_ITEMS(words, const char *), words->count) &&
		!php_launch_has_details(VECTOR_ITEMS(words, char *));
}

/* The extension writes our lossless format, so that the summary has true paths, processor time and a
 * timeline. */
static child_result record(const options *given, char *const *words)
{
	vector arguments = ARGUMENT_LIST, settings = ARGUMENT_LIST;
	const char *mode_name = given->mode ? given->mode : "profile";
	char *details = given->details ? formatted("profiler.details=%s", given->details) : NULL;
	child_result result;
	char *folder = formatted("profiler.output_dir=%s", run_folder_inbox());
	/* A program may hand its ini files on to a PHP with another environment. */
	char *mode = formatted("profiler.mode=%s", mode_name);
	if (details) {
		arguments_add(&settings, details);
	}
	arguments_add(
		&settings, given->regions ? "profiler.start_with_request=no" : "profiler.start_with_request=yes");
	require_memory(
		vector_append(&settings, given->settings.items ? given->settings.items : "", given->settings.count));
	arguments_add(&settings, mode);
	arguments_add(&settings, folder);
	arguments_add(&settings, "profiler.output_name=" RUN_DELIVERY_PREFIX "%u.%p");
	arguments_add(&settings, "profiler.format=phpprof");
	php_launch_prepare(&arguments, words, given->extension, &settings);
	child_set_variable("PROFILER_MODE", mode_name);
	stragglers_watch();

	int error = child_run(&arguments, false, &result);
	if (error) {
		fail("cannot run %s: %s", words[0], strerror(error));
	}
	child_survive_failed_writes();
	free(details);
	free(mode);
	free(folder);
	vector_free(&settings);
	vector_free(&arguments);
	return result;
}

/* The server starts first, or it would inherit the settings that profile the command. */
static child_result record_and_serve(const options *given, char *const *words)
{
	server started = server_start(run_folder_inbox(), true, given);

	report("the recordings appear at %s", started.url);

	child_result result = record(given, words);
	if (!result.was_interrupted) {
		report("the command has ended; Ctrl-C stops %s and writes the files", started.url);
		server_wait();
	}
	server_stop();
	return result;
}

static bool names_a_page(const char *path)
{
	const char *ending = path ? strrchr(path, '.') : NULL;

	return ending && strcmp(ending, ".html") == 0;
}

static void check_options(const options *given)
{
	if (given->html && given->operand_count > 1 && names_a_page(given->operands[0])) {
		fail("--html takes no value; name the report with -o %s", given->operands[0]);
	}
	if (given->valgrind && (given->format || given->mode)) {
		fail("--valgrind writes Callgrind's own format, and takes neither --format nor --mode");
	}
	if (given->mode && strcmp(given->mode, "profile") != 0 && strcmp(given->mode, "sample") != 0 &&
		strcmp(given->mode, "memory") != 0) {
		fail("--mode takes profile, sample or memory, not '%s'; for native mode use --valgrind", given->mode);
	}
	if (given->details && (given->valgrind || (given->mode && strcmp(given->mode, "memory") == 0))) {
		fail("--details works only in the modes profile and sample");
	}
	if (given->serve ? given->valgrind : given->port != NULL) {
		fail(given->serve ? "--serve does not work with --valgrind; serve its folder afterwards"
						  : "--port goes with --serve");
	}
	if (given->output && strcmp(given->output, "-") == 0) {
		fail("stdout is the program's; give -o a file");
	}
	if (given->output) {
		run_output_require_writable(given->output);
	}
}

static int run(const options *given)
{
	options chosen = *given;
	child_result result;
	bool delivered;

	chosen.output = chosen.html ? NULL : given->output;

	const profile_format *format =
		save_format(chosen.format, chosen.output, given->serve ? "phpprof" : "cachegrind");
	check_options(given);

	vector words = command_words(given);
	if (given->valgrind) {
		result = run_valgrind(&chosen, VECTOR_ITEMS(&words, char *));
		delivered = run_valgrind_deliver(&chosen, VECTOR_ITEMS(&words, char *), result.pid, given->output);
	} else {
		bool drops_details = adds_details(given, &words);

		chosen.details = drops_details ? DETAILS_TO_EXPLAIN : given->details;
		run_folder_create(permissions_can_change_user());
		result = (given->serve ? record_and_serve : record)(&chosen, VECTOR_ITEMS(&words, char *));
		delivered = run_deliver(&chosen, format, drops_details && !given->serve, result.pid, given->output);
	}
	vector_free(&words);
	php_launch_finish();
	run_folder_remove();
	scratch_remove();
	/* Our trouble must not hide the program's own. */
	if (!delivered && !result.status) {
		return EXIT_TROUBLE;
	}
	child_exit_alike(result);
}

const command run_command = {
	.name = "run",
	.operands = "SCRIPT [ARGUMENT...] | -- COMMAND [ARGUMENT...]",
	.summary = "Profiles a script or a command, and says on stderr why it was slow.",
	.details =
		"It needs no change to php.ini, follows PHP's child processes, and keeps the program's output and "
		"exit\n"
		"status. Without -o, files go to the temporary folder; with --valgrind, to the working folder.\n\n"
		"  php-profiler run script.php --its-own-option\n"
		"  php-profiler run --html -o report.html script.php\n"
		"  php-profiler run --serve -- php -S 127.0.0.1:8000 -t public\n"
		"  php-profiler run --mode sample -- vendor/bin/phpunit\n"
		"  php-profiler run --valgrind -o callgrind.out.cart -- php cart.php\n",
	.takes = TAKES_RUN | TAKES_OUTPUT | TAKES_PAGE | TAKES_SERVER,
	.run = run,
};
