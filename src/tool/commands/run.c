#include "tool/commands/commands.h"
#include "format/destination.h"
#include "tool/html/page.h"
#include "tool/php_launch.h"
#include "tool/profile_files.h"
#include "tool/report.h"
#include "tool/run_output.h"
#include "tool/run_summary.h"
#include "tool/run_valgrind.h"
#include "tool/scratch.h"
#include "tool/system/places.h"

#include <stdlib.h>
#include <unistd.h>

#define RAW_PREFIX "raw."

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

/* The extension writes our lossless format, so that the summary has true paths. */
static child_result record(const options *given, char *const *words)
{
	vector arguments = ARGUMENT_LIST, settings = ARGUMENT_LIST;
	char *folder = formatted("profiler.output_dir=%s", scratch_folder());
	char *details = given->details ? formatted("profiler.details=%s", given->details) : NULL;
	child_result result;

	if (details) {
		arguments_add(&settings, details);
	}
	arguments_add(
		&settings, given->regions ? "profiler.start_with_request=no" : "profiler.start_with_request=yes");
	require_memory(
		vector_append(&settings, given->settings.items ? given->settings.items : "", given->settings.count));
	arguments_add(&settings, folder);
	arguments_add(&settings, "profiler.output_name=" RAW_PREFIX "%u.%p");
	arguments_add(&settings, "profiler.format=pprof");
	php_launch_prepare(&arguments, words, given->extension, &settings);
	child_set_variable("PROFILER_MODE", given->mode ? given->mode : "profile");

	int error = child_run(&arguments, false, &result);
	if (error) {
		fail("cannot run %s: %s", words[0], strerror(error));
	}
	free(details);
	free(folder);
	vector_free(&settings);
	vector_free(&arguments);
	return result;
}

/* Never replaces a file, and follows no link: the folder is shared. Returns the path, for the caller to free.
 */
static char *write_by_default(view *shown, const profile_format *format)
{
	char *name = formatted("%s.out.%u", strcmp(format->name, "webgrind") == 0 ? "cachegrind" : format->name,
		shown->loaded.profile.pid);
	const char *folder = places_temporary_folder();
	destination target;
	int error = destination_choose(&target, folder, name, format->gzipped, NAME_IF_FREE);

	if (error || (error = destination_write(&target, format->write, &shown->loaded.profile))) {
		fail("cannot write to %s: %s; give another place with -o", folder, strerror(error));
	}
	destination_release(&target);
	free(name);
	return formatted("%s", target.path);
}

/* The main profile's `number` is 0. */
static void deliver(view *shown, const options *given, const profile_format *format, uint32_t number)
{
	/* One process may have written several. */
	char *suffix = number ? formatted(".%04u", number) : formatted("%s", "");

	free(shown->path);
	if (given->output) {
		shown->path = run_output_path(given->output, shown->loaded.profile.pid, number == 0, suffix);
		profile_files_write(&shown->loaded, format, shown->path);
	} else {
		shown->path = write_by_default(shown, format);
	}
	free(suffix);
}

/* The command's own last profile, or else the one with the most cost. */
static uint32_t find_main(const vector *paths, const options *given, pid_t pid)
{
	uint32_t chosen = 0;
	uint64_t most = 0;
	view shown;

	for (uint32_t i = 0; paths->count > 1 && i < paths->count; i++) {
		view_open(&shown, VECTOR_ITEMS(paths, char *)[i], given);

		uint64_t weight = shown.loaded.profile.pid == (uint32_t) pid ? UINT64_MAX : view_total(&shown);
		chosen = weight >= most ? i : chosen;
		most = weight >= most ? weight : most;
		view_close(&shown);
	}
	return chosen;
}

/* With --html, `page` is its path, or NULL for the default. */
static void deliver_all(const options *given, const profile_format *format, pid_t pid, const char *page)
{
	vector all = ARGUMENT_LIST, paths = ARGUMENT_LIST;
	view shown;

	profile_files_expand(&all, scratch_folder());
	for (uint32_t i = 0; i < all.count; i++) {
		if (strstr(strrchr(VECTOR_ITEMS(&all, char *)[i], '/'), RAW_PREFIX)) {
			arguments_add(&paths, VECTOR_ITEMS(&all, char *)[i]);
		}
	}

	uint32_t main_index = find_main(&paths, given, pid);
	for (uint32_t i = 0; i < paths.count; i++) {
		if (i != main_index) {
			view_open(&shown, VECTOR_ITEMS(&paths, char *)[i], given);
			deliver(&shown, given, format, i + 1);
			report("also wrote %s, for %s", shown.path, shown.loaded.profile.command);
			view_close(&shown);
		}
	}
	if (paths.count) {
		view_open(&shown, VECTOR_ITEMS(&paths, char *)[main_index], given);
		deliver(&shown, given, format, 0);
		run_summary_print(
			&shown, strcmp(format->name, "speedscope") != 0 && strcmp(format->name, "dot") != 0);
		if (given->html) {
			page_write(page, &shown, NULL, given);
		}
		view_close(&shown);
	} else {
		report("there is no profile: the command ran no PHP that reads ini files, recorded nothing, or was "
			   "killed");
	}
	vector_free(&paths);
	profile_files_free(&all);
}

static void write_page_of_counts(const options *given, pid_t pid, const char *page)
{
	char *path = run_valgrind_default_path(pid);
	view shown;

	view_open(&shown, path, given);
	page_write(page, &shown, NULL, given);
	view_close(&shown);
	free(path);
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

	chosen.output = chosen.html ? NULL : given->output;

	const profile_format *format = profile_files_format(chosen.format, chosen.output, "cachegrind");
	check_options(given);

	vector words = command_words(given);
	if (given->valgrind) {
		result = run_valgrind(&chosen, VECTOR_ITEMS(&words, char *));
		if (chosen.html) {
			write_page_of_counts(&chosen, result.pid, given->output);
		}
	} else {
		result = record(&chosen, VECTOR_ITEMS(&words, char *));
		deliver_all(&chosen, format, result.pid, given->output);
	}
	vector_free(&words);
	php_launch_finish();
	scratch_remove();
	child_exit_alike(result);
}

const command run_command = {
	.name = "run",
	.operands = "SCRIPT [ARGUMENT...] | -- COMMAND [ARGUMENT...]",
	.summary = "Profiles a script or a command, and prints a summary on stderr.",
	.details =
		"It needs no change to php.ini, follows PHP's child processes, and keeps the program's output and "
		"exit\n"
		"status. Without -o, files go to the temporary folder; with --valgrind, to the working folder.\n\n"
		"  php-profiler run script.php --its-own-option\n"
		"  php-profiler run --html -o report.html script.php\n"
		"  php-profiler run --mode sample -- vendor/bin/phpunit\n"
		"  php-profiler run --valgrind -o callgrind.out.cart -- php cart.php\n",
	.takes = TAKES_RUN | TAKES_OUTPUT | TAKES_PAGE,
	.run = run,
};
