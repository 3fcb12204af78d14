#include "cli/launch/server.h"

#include "base/text.h"
#include "cli/files/php_scripts.h"
#include "cli/render/page/list_page.h"
#include "cli/support/scratch.h"
#include "cli/support/secret.h"
#include "cli/support/system/child.h"
#include "cli/support/system/libc.h"
#include "cli/support/system/places.h"
#include "cli/support/system/service.h"
#include "cli/support/written_file.h"

#include <errno.h>

#define HOST "127.0.0.1"
#define HIGHEST_PORT 65535
/* So that the list is answered while reports are being made. */
#define WORKERS_VARIABLE "PHP_CLI_SERVER_WORKERS"
#define WORKERS "4"
#define FOLDER_VARIABLE "PHP_PROFILER_SCRATCH"
/* What PHP says once it listens, and if it cannot. */
#define LISTENS "Development Server (http://" HOST ":"
#define CANNOT_LISTEN "(reason: "

static unsigned long chosen_port(const options *given)
{
	char *end = "";
	unsigned long port = given->port ? strtoul(given->port, &end, 10) : 0;

	if (*end || end == given->port || port > HIGHEST_PORT) {
		fail("--port takes a number up to %d, not '%s'", HIGHEST_PORT, given->port);
	}
	return port;
}

static FILE *open_in_scratch(const char *name, const char *mode)
{
	char *path = formatted("%s/%s", scratch_folder(), name);
	FILE *file = fopen(path, mode);

	if (!file) {
		fail("cannot open %s: %s", path, strerror(errno));
	}
	free(path);
	return file;
}

static void finish_file(FILE *file)
{
	if (!written_file_close(file)) {
		fail("cannot write to %s: %s; set " PLACES_TEMPORARY_VARIABLE, scratch_folder(), strerror(errno));
	}
}

/* For the caller to free. */
static char *existing_folder(const char *path, const char *role)
{
	char *within = formatted("%s/.", path), *folder = places_absolute(within);

	if (!folder) {
		fail("cannot use %s as %s: %s", path, role, strerror(errno));
	}
	free(within);
	return folder;
}

static void write_source_root(FILE *file, const char *path, text *roots)
{
	char *root = existing_folder(path, "a root of the source");

	(void) fprintf(file, "--source-root=%s%c", root, '\0');
	text_add(roots, roots->length ? ", " : "");
	text_add(roots, root);
	free(root);
}

static void write_source_options(FILE *file, const options *given, server *self)
{
	text roots = TEXT_IN(self->source_roots);

	for (uint32_t i = 0; i < given->source_maps.count; i++) {
		const char *map = VECTOR_ITEMS(&given->source_maps, const char *)[i], *sign = strchr(map, '=');

		if (!sign) {
			fail("--source-map takes OLD=NEW, not '%s'", map);
		}

		char *target = existing_folder(sign + 1, "a root of the source");
		(void) fprintf(file, "--source-map=%.*s=%s%c", (int) (sign - map), map, target, '\0');
		write_source_root(file, target, &roots);
		free(target);
	}
	for (uint32_t i = 0; i < given->source_roots.count; i++) {
		write_source_root(file, VECTOR_ITEMS(&given->source_roots, const char *)[i], &roots);
	}
	if (!given->source_maps.count && !given->source_roots.count) {
		write_source_root(file, ".", &roots);
	}
	if (given->no_source) {
		(void) fprintf(file, "--no-source%c", '\0');
	}
}

/* For Settings.php. They go in a file because every user can read a command line. */
static void write_settings(const char *folder, const secret *token, const options *given, server *self)
{
	FILE *file = open_in_scratch("settings", "w");
	char *tool = places_own_path();

	if (!tool) {
		fail("cannot find the path of this program, which the server must run");
	}
	(void) fprintf(file, "%s%c%s%c%s%c", token->digits, '\0', tool, '\0', folder, '\0');
	write_source_options(file, given, self);
	finish_file(file);
	free(tool);
}

/* The start of what PHP has printed. */
static const char *read_log(void)
{
	static char log[1024];
	FILE *file = open_in_scratch("log", "r");

	log[fread(log, 1, sizeof(log) - 1, file)] = '\0';
	(void) fclose(file);
	return log;
}

static void start_php(unsigned long port)
{
	char *router = php_scripts_unpack("router.php"), *address = formatted(HOST ":%lu", port);
	char *log = formatted("%s/log", scratch_folder());
	const char *inherited = getenv(WORKERS_VARIABLE);
	char *workers = inherited ? formatted("%s", inherited) : NULL;
	/* Without php.ini, no extension profiles the server and no setting restricts it. */
	const char *words[] = {"php", "-n", "-q", "-d", "display_errors=0", "-d", "log_errors=1", "-d",
		"max_execution_time=0", "-d", "memory_limit=1G", "-d", "expose_php=0", "-d",
		("sys_temp_dir=${" FOLDER_VARIABLE "}"), "-S", address, "-t", scratch_folder(), router};
	vector arguments = ARGUMENT_LIST;

	require_memory(vector_append(&arguments, words, sizeof(words) / sizeof(*words)));
	finish_file(open_in_scratch("log", "w"));
	before_failing(server_stop);
	child_set_variable(WORKERS_VARIABLE, WORKERS);
	child_set_variable(FOLDER_VARIABLE, scratch_folder());

	int error = service_start(&arguments, log, scratch_remove);
	child_set_variable(WORKERS_VARIABLE, workers);
	child_set_variable(FOLDER_VARIABLE, NULL);
	if (error) {
		fail("cannot run php, whose built-in server this needs: %s", strerror(error));
	}
	vector_free(&arguments);
	free(workers);
	free(log);
	free(address);
	free(router);
}

static unsigned long await_port(unsigned long wanted)
{
	for (bool goes_on = true;; goes_on = service_pause()) {
		const char *log = read_log(), *address = strstr(log, LISTENS), *reason = strstr(log, CANNOT_LISTEN);

		if (address && strchr(address, ')')) {
			return strtoul(address + strlen(LISTENS), NULL, 10);
		}
		if (!goes_on && reason) {
			reason += strlen(CANNOT_LISTEN);
			fail("cannot serve on port %lu: %.*s; choose another with --port, or leave that out", wanted,
				(int) strcspn(reason, ")"), reason);
		}
		if (!goes_on) {
			fail("PHP's server did not start%s%.*s", log[0] ? ": " : "", (int) strcspn(log, "\r\n"), log);
		}
	}
}

server server_start(const char *folder, bool is_of_run, const options *given)
{
	server self;
	unsigned long port = chosen_port(given);
	char *served = existing_folder(folder, "the folder of profiles");
	secret token = secret_make();

	service_catch_endings();

	FILE *page = open_in_scratch("list.html", "w");
	list_page_write(page, is_of_run ? NULL : served);
	finish_file(page);
	write_settings(served, &token, given, &self);
	start_php(port);
	(void) snprintf(
		self.url, sizeof(self.url), "http://" HOST ":%lu/?token=%s", await_port(port), token.digits);
	free(served);
	return self;
}

bool server_wait(void)
{
	while (service_pause()) {
	}
	if (service_has_ended()) {
		report("PHP's server has ended unasked");
	}
	return !service_has_ended();
}

void server_stop(void)
{
	service_stop();
}
