#include "tool/run_valgrind.h"

#include "os/stubs.h"
#include "tool/folder_names.h"
#include "tool/php_launch.h"
#include "tool/php_names.h"
#include "tool/report.h"
#include "tool/run_output.h"
#include "tool/scratch.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define RAW_PREFIX "counts."
#define REGIONS_NOTE NOTE_REGIONS ": only they have costs, but Callgrind also counts the calls outside them"

static const char *const valgrind_words[] = {"valgrind", "--tool=callgrind", "--quiet", "--vgdb=no",
	/* The interpreter's loop and our own dispatch count as the work of the PHP function that they serve. */
	"--fn-skip=execute_ex", "--fn-skip=profiler_native_*",
	/* See php_names.h. */
	"--compress-strings=no", "--compress-pos=no", "--dump-instr=no", "--combine-dumps=no",
	/* In native mode, PHP's recursion takes C stack. */
	"--main-stacksize=268435456"};

static char *map_path(long pid)
{
	return formatted("/tmp/perf-%ld.map", pid);
}

static void write_named(const char *path, FILE *counts, FILE *map, bool regions)
{
	FILE *out = fopen(path, "w");
	uint64_t total = out ? php_names_apply(out, counts, map, regions ? REGIONS_NOTE : NULL) : 0;

	if (!out || fclose(out) != 0) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
	report("wrote %s (%" PRIu64 " instructions)", path, total);
}

/* A process without a map was not PHP. Returns whether there is a file. */
static bool convert_file(const char *raw_name, const char *wanted, pid_t main_pid, bool regions)
{
	char *dump_suffix;
	long pid = strtol(raw_name + strlen(RAW_PREFIX), &dump_suffix, 10);
	char *raw_path = formatted("%s/%s", scratch_folder(), raw_name), *names_path = map_path(pid);
	FILE *counts = fopen(raw_path, "r"), *map = fopen(names_path, "r");
	bool usable = counts && map && ungetc(getc(counts), counts) != EOF;

	if (usable) {
		char *path = run_output_path(wanted, pid, pid == main_pid, dump_suffix);

		write_named(path, counts, map, regions);
		free(path);
	}
	if (counts) {
		(void) fclose(counts);
	}
	if (map) {
		(void) fclose(map);
	}
	free(raw_path);
	free(names_path);
	return usable;
}

static bool is_raw_file(const char *name)
{
	return strncmp(name, RAW_PREFIX, strlen(RAW_PREFIX)) == 0;
}

static void convert_files(const char *wanted, pid_t main_pid, bool regions)
{
	vector names = ARGUMENT_LIST;
	int written = 0;

	folder_names_add(&names, scratch_folder(), is_raw_file);
	for (uint32_t i = 0; i < names.count; i++) {
		written += convert_file(VECTOR_ITEMS(&names, char *)[i], wanted, main_pid, regions);
	}
	for (uint32_t i = 0; i < names.count; i++) {
		char *path = map_path(strtol(VECTOR_ITEMS(&names, char *)[i] + strlen(RAW_PREFIX), NULL, 10));

		unlink(path);
		free(path);
	}
	folder_names_free(&names);
	if (!written) {
		fail("there are no counts: the command ran no PHP with the extension loaded, or was killed");
	}
}

char *run_valgrind_default_path(pid_t pid)
{
	return formatted("callgrind.out.%ld", (long) pid);
}

child_result run_valgrind(const options *given, char *const *words)
{
	vector arguments = ARGUMENT_LIST;
	child_result result;

	if (!STUBS_SUPPORTED) {
		fail("--valgrind needs Linux on x86-64 or arm64");
	}

	char *out_file = formatted("--callgrind-out-file=%s/" RAW_PREFIX "%%p", scratch_folder());
	for (size_t i = 0; i < sizeof(valgrind_words) / sizeof(*valgrind_words); i++) {
		arguments_add(&arguments, valgrind_words[i]);
	}
	arguments_add(&arguments, out_file);
	arguments_add(&arguments, given->regions ? "--collect-atstart=no" : "--collect-atstart=yes");
	/* A script such as vendor/bin/phpunit becomes PHP only through exec(). */
	arguments_add(&arguments, php_launch_is_php(words[0]) ? "--trace-children=no" : "--trace-children=yes");
	php_launch_prepare(&arguments, words, given->extension, &given->settings);
	child_set_variable("PROFILER_MODE", "native");

	int error = child_run(&arguments, false, &result);
	if (error) {
		fail("cannot run valgrind: %s; on Debian, install the package valgrind", strerror(error));
	}

	char *by_default = run_valgrind_default_path(result.pid);
	convert_files(given->output ? given->output : by_default, result.pid, given->regions);
	free(by_default);
	free(out_file);
	vector_free(&arguments);
	return result;
}
