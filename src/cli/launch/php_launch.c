#include "cli/launch/php_launch.h"

#include "cli/support/system/child.h"
#include "cli/support/messages.h"
#include "cli/launch/run_folder.h"
#include "cli/support/system/path.h"
#include "cli/support/system/permissions.h"
#include "cli/support/system/places.h"
#include "cli/support/written_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define INBOX_VARIABLE "PHP_PROFILER_INBOX"

/* The settings in ini syntax. */
static vector lines = {.item_bytes = sizeof(char *)};

static bool is_version_or_nothing(const char *rest)
{
	size_t length = strlen(rest), ending_length = strlen(PLACES_PROGRAM_ENDING);

	if (length >= ending_length && strcasecmp(rest + length - ending_length, PLACES_PROGRAM_ENDING) == 0) {
		length -= ending_length;
	}
	return strspn(rest, "0123456789.") >= length;
}

bool php_launch_is_php(const char *word)
{
	const char *name = path_base_name(word);

	return strncmp(name, "php", 3) == 0 && is_version_or_nothing(name + 3);
}

/* Adds the options of a PHP command that decide what it loads. Returns whether one of them is -n. */
static bool add_loading_options(vector *arguments, char *const *command)
{
	bool without_ini = false;

	for (command++; *command && (*command)[0] == '-' && strcmp(*command, "--") != 0; command++) {
		if (strcmp(*command, "-n") == 0 || strcmp(*command, "--no-php-ini") == 0) {
			without_ini = true;
			arguments_add(arguments, *command);
		} else if ((*command)[1] == 'd' || (*command)[1] == 'c') {
			arguments_add(arguments, *command);
			if (!(*command)[2] && command[1]) {
				arguments_add(arguments, *++command);
			}
		}
	}
	return without_ini;
}

/* `probe` is PHP with its options. `extra_setting` may be NULL. */
static bool has_extension(vector *probe, const char *extra_setting)
{
	uint32_t count = probe->count;
	child_result result;

	if (extra_setting) {
		arguments_add(probe, "-d");
		arguments_add(probe, extra_setting);
	}
	arguments_add(probe, "--ri");
	arguments_add(probe, "profiler");

	int error = child_run(probe, true, &result);
	if (error) {
		fail("cannot run %s: %s", VECTOR_ITEMS(probe, const char *)[0], strerror(error));
	}
	probe->count = count;
	return result.status == 0;
}

bool php_launch_has_details(char *const *command)
{
	vector probe = ARGUMENT_LIST;
	bool is_php = php_launch_is_php(command[0]);
	child_result result;

	arguments_add(&probe, is_php ? command[0] : "php");
	if (is_php) {
		add_loading_options(&probe, command);
	}
	/* The question itself must leave no profile. */
	arguments_add(&probe, "-dprofiler.start_with_request=no");
	arguments_add(&probe, "-dxdebug.mode=off");
	arguments_add(&probe, "-r");
	arguments_add(
		&probe, "exit(get_cfg_var('profiler.details') || get_cfg_var('profiler.detail_functions') ? 1 : 0);");

	bool has_none = child_run(&probe, true, &result) == 0 && result.status == 0;
	vector_free(&probe);
	return !has_none;
}

/* Within double quotes, the ini parser gives these a meaning. */
static char *quoted_setting(const char *name, size_t name_length, const char *value)
{
	char *setting = allocated(malloc(name_length + 2 * strlen(value) + sizeof("=\"\""))), *end = setting;

	end += sprintf(end, "%.*s=\"", (int) name_length, name);
	for (; *value; value++) {
		if (strchr("\"\\$", *value)) {
			*end++ = '\\';
		}
		*end++ = *value;
	}
	memcpy(end, "\"", sizeof("\""));
	return setting;
}

/* Child processes inherit the variable, which makes PHP read one more ini file. */
static void set_for_children(void)
{
	char *path = formatted("%s/php-profiler.ini", run_folder_settings());
	const char *scanned = getenv("PHP_INI_SCAN_DIR");
	/* The mode is tight from the start, whatever the umask. */
	int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0644);
	FILE *file = fd < 0 ? NULL : fdopen(fd, "w");

	for (uint32_t i = 0; file && i < lines.count; i++) {
		(void) fprintf(file, "%s\n", VECTOR_ITEMS(&lines, const char *)[i]);
	}
	if (!file || !written_file_close(file)) {
		fail("cannot write %s: %s; set " PLACES_TEMPORARY_VARIABLE, path, strerror(errno));
	}
	permissions_set(path, 0644);
	free(path);

	/* An empty entry stands for PHP's own folder, but a wholly empty variable for none. */
	char *folders = formatted("%s%s%s", scanned ? scanned : "",
		scanned && !scanned[0] ? "" : PLACES_LIST_SEPARATOR, run_folder_settings());
	child_set_variable("PHP_INI_SCAN_DIR", folders);
	free(folders);
}

/* Adds the line that loads the extension from `path`, if PHP can. */
static bool try_extension(vector *probe, const char *path)
{
	char *line = quoted_setting("extension", strlen("extension"), path);

	if (!has_extension(probe, line)) {
		free(line);
		return false;
	}
	arguments_add(&lines, line);
	return true;
}

static void add_extension(vector *probe, const char *named)
{
	char *path = named ? places_absolute(named) : places_extension();

	path = path ? path : formatted("%s", named);

	/* The copy is of no use on a file system that forbids running code. */
	char *copy = run_folder_lend(path);
	if (!(copy && try_extension(probe, copy)) && !try_extension(probe, path)) {
		fail("%s cannot load %s; build the profiler for that PHP, and install it or name it with --extension",
			VECTOR_ITEMS(probe, const char *)[0], path);
	}
	free(copy);
	free(path);
}

/* The inbox's name is a secret, and every user can read a command line. */
static const char *for_command_line(const char *line)
{
	char *secret = quoted_setting("profiler.output_dir", strlen("profiler.output_dir"), run_folder_inbox());
	bool is_secret = strcmp(line, secret) == 0;

	free(secret);
	if (!is_secret) {
		return line;
	}
	child_set_variable(INBOX_VARIABLE, run_folder_inbox());
	return "profiler.output_dir=\"${" INBOX_VARIABLE "}\"";
}

void php_launch_prepare(
	vector *arguments, char *const *command, const char *extension, const vector *settings)
{
	vector probe = ARGUMENT_LIST;
	bool is_php = php_launch_is_php(command[0]);

	arguments_add(&probe, is_php ? command[0] : "php");

	bool without_ini = is_php && add_loading_options(&probe, command);
	if (!has_extension(&probe, NULL)) {
		add_extension(&probe, extension);
	}
	vector_free(&probe);
	for (uint32_t i = 0; i < settings->count; i++) {
		const char *setting = VECTOR_ITEMS(settings, const char *)[i];
		size_t name_length = strcspn(setting, "=");

		arguments_add(&lines,
			quoted_setting(setting, name_length, setting[name_length] ? setting + name_length + 1 : "1"));
	}
	set_for_children();

	arguments_add(arguments, *command);
	for (uint32_t i = 0; without_ini && i < lines.count; i++) {
		arguments_add(arguments, "-d");
		arguments_add(arguments, for_command_line(VECTOR_ITEMS(&lines, const char *)[i]));
	}
	while (*++command) {
		arguments_add(arguments, *command);
	}
}

void php_launch_finish(void)
{
	for (uint32_t i = 0; i < lines.count; i++) {
		free(VECTOR_ITEMS(&lines, char *)[i]);
	}
	vector_free(&lines);
}
