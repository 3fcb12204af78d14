#include "cli/launch/upload.h"

#include "base/text.h"
#include "cli/files/php_scripts.h"
#include "cli/support/scratch.h"
#include "cli/support/system/child.h"
#include "cli/support/system/service.h"
#include "cli/support/written_file.h"
#include "os/clock.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* How long a request may go on once we have been asked to end. One that is given up may be sent again. */
#define GRACE_NS UINT64_C(1000000000)

/* PHP keeps its ini files, which may be what loads OpenSSL and names the certificates. But it must not
 * profile itself into the folder that we are emptying. */
static const char *const php_command[] = {"php", "-dprofiler.mode=off", "-dxdebug.mode=off",
	"-dauto_prepend_file=", "-dauto_append_file=", "-dopen_basedir=", "-dallow_url_fopen=1",
	"-dopcache.enable_cli=0"};

static void write_request(const char *path, const upload *sent)
{
	FILE *file = fopen(path, "w");

	if (file) {
		(void) fprintf(file, "%s\n%s\n%" PRIu64 "\n%" PRIu64 "\n", sent->server_url, sent->series,
			sent->from_us / 1000000, (sent->until_us + 999999) / 1000000);
		(void) fwrite(sent->body.items, 1, sent->body.count, file);
	}
	if (!file || !written_file_close(file)) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
}

/* It is the verdict's number, the seconds to pause, and the cause. */
static void read_answer(const char *path, upload_result *result)
{
	char line[sizeof(result->cause)], *rest;
	FILE *file = fopen(path, "r");

	if (file && fgets(line, sizeof(line), file)) {
		result->verdict = (upload_verdict) strtol(line, &rest, 10);
		result->pause_ns = strtoull(rest, &rest, 10) * 1000000000;
		text_copy(result->cause, sizeof(result->cause), rest + strspn(rest, " "));
	}
	if (file) {
		(void) fclose(file);
	}
	unlink(path);
}

static void await_answer(upload_result *result, uint64_t timeout_ns)
{
	uint64_t start_ns = clock_monotonic_ns(), wanted_ns = start_ns;

	for (uint64_t now_ns = start_ns; !service_has_ended(); now_ns = clock_monotonic_ns()) {
		wanted_ns = service_must_end() ? wanted_ns : now_ns;
		if (now_ns - wanted_ns >= GRACE_NS || now_ns - start_ns >= timeout_ns) {
			text_copy(result->cause, sizeof(result->cause),
				now_ns - wanted_ns >= GRACE_NS ? "stopped before the answer came" : "no answer in time");
			return;
		}
		service_rest();
	}
}

upload_result upload_send(const upload *sent, uint64_t timeout_ns)
{
	char *script = formatted("%s/upload.php", scratch_folder());

	/* A cleaner of old temporary files may have been by. */
	if (access(script, F_OK) != 0) {
		free(script);
		scratch_remove();
		script = php_scripts_unpack("upload.php");
	}

	char *request = formatted("%s/request", scratch_folder()),
		 *answer = formatted("%s/answer", scratch_folder());
	vector arguments = ARGUMENT_LIST;
	upload_result result = {UPLOAD_FAILED, 0, "php ended without a word; it must be PHP 8.2 or later"};

	write_request(request, sent);
	child_set_variable("PROFILER_MODE", NULL);
	child_set_variable("XDEBUG_MODE", NULL);
	require_memory(vector_append(&arguments, php_command, sizeof(php_command) / sizeof(*php_command)) &&
		vector_append(&arguments, (const char *[]){script, request, answer}, 3));

	char *log = formatted("%s/log", scratch_folder());
	int error = service_start(&arguments, log, scratch_remove);
	if (error) {
		fail("cannot start php, which push needs for HTTP: %s", strerror(error));
	}
	await_answer(&result, timeout_ns);
	service_stop();
	read_answer(answer, &result);
	unlink(log);
	vector_free(&arguments);
	free(log);
	free(answer);
	free(request);
	free(script);
	return result;
}
