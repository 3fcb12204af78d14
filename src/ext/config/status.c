#include "ext/config/status.h"

#include "ext/config/folders.h"
#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/zend/request.h"
#include "base/escape.h"
#include "os/file.h"
#include "os/private_tmp.h"
#include "os/process.h"

typedef struct request_status {
	char reason[LOG_LINE_BYTES];
	/* Copies, because the last report comes after PHP has dropped the request's settings and variables. */
	char log_path[FILE_PATH_BYTES];
	file_options log_options;
	char subject[512];
} request_status;

ZEND_TLS request_status status;
ZEND_TLS bool log_has_failed;

void status_request_start(void)
{
	status.reason[0] = '\0';
	text_copy(status.log_path, sizeof(status.log_path), SETTING(log) ? SETTING(log) : "");
	status.log_options = 0;
	if (status.log_path[0] && SETTING(log_is_untrusted) &&
		basedir_confine(status.log_path, &status.log_options)) {
		log_problem("profiler.log=%s is ignored: use a file within open_basedir", status.log_path);
		status.log_path[0] = '\0';
	}
	if (status.log_path[0]) {
		text subject = TEXT_IN(status.subject);

		if (request_is_web()) {
			text_add(&subject, SG(request_info).request_method);
			text_add(&subject, " ");
			request_add_path(&subject);
		} else {
			text_add(&subject, request_script());
		}
	}
}

static void append_to_log(void)
{
	char buffer[2 * LOG_LINE_BYTES];
	text line = TEXT_IN(buffer);
	time_t now = time(NULL);
	struct tm parts;

	line.length = strftime(buffer, sizeof(buffer), "%Y-%m-%dT%H:%M:%SZ [", php_gmtime_r(&now, &parts));
	text_add_number(&line, process_id());
	text_add(&line, "] ");
	escape_to_text(&line, slice_of(status.subject), "");
	text_add(&line, ": ");
	escape_to_text(&line, slice_of(status.reason), "");
	buffer[line.length] = '\n';

	int error = file_append(status.log_path, buffer, line.length + 1, status.log_options);
	if (error && !log_has_failed) {
		log_has_failed = true;
		log_problem("cannot write to %s: %s; change profiler.log", status.log_path, strerror(error));
	}
}

void status_report(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(status.reason, sizeof(status.reason), format, arguments);
	va_end(arguments);
	if (status.log_path[0]) {
		append_to_log();
	}
}

void status_report_file(const char *event, const char *path)
{
	char buffer[FILE_PATH_BYTES];
	text real_path = TEXT_IN(buffer);

	/* Looking it up is slow, and profiler_status() gives the real folder anyway. */
	if (status.log_path[0]) {
		private_tmp_locate(&real_path, path);
	}
	if (real_path.length && strcmp(real_path.bytes, path) != 0) {
		status_report("%s %s, which under systemd's PrivateTmp is really %s", event, path, real_path.bytes);
	} else {
		status_report("%s %s", event, path);
	}
}

const char *status_reason(void)
{
	return status.reason;
}
