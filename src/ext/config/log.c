#include "ext/config/log.h"

#include "ext/zend/guard.h"
#include "base/escape.h"

#ifndef PHP_WIN32
#include "os/descriptor.h"
#endif

static void make_line(text *line, const char *message)
{
	text_add(line, "profiler: ");
	escape_to_text(line, slice_of(message), "");
}

void log_problem(const char *format, ...)
{
	char message[LOG_LINE_BYTES], buffer[LOG_LINE_BYTES];
	text line = TEXT_IN(buffer);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	if (guard_is_in_handler()) {
		log_problem_async(message);
		return;
	}
	make_line(&line, message);
	php_log_err(line.bytes);
}

void log_problem_async(const char *message)
{
	char buffer[LOG_LINE_BYTES];
	text line = TEXT_IN(buffer);

	make_line(&line, message);
	buffer[line.length] = '\n';
#ifdef PHP_WIN32
	zend_quiet_write(STDERR_FILENO, buffer, line.length + 1);
#else
	descriptor_append(STDERR_FILENO, buffer, line.length + 1);
#endif
}
