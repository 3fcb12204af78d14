#include "extension/log.h"

#include "format/escape.h"

static void make_line(text *line, const char *message)
{
	text_add(line, "profiler: ");
	escape_to_text(line, span_of(message), "");
}

void log_problem(const char *format, ...)
{
	char message[LOG_LINE_BYTES], buffer[LOG_LINE_BYTES];
	text line = TEXT_IN(buffer);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(message, sizeof(message), format, arguments);
	va_end(arguments);
	make_line(&line, message);
	php_log_err(line.bytes);
}

void log_problem_async(const char *message)
{
	char buffer[LOG_LINE_BYTES];
	text line = TEXT_IN(buffer);

	make_line(&line, message);
	buffer[line.length] = '\n';
	zend_quiet_write(STDERR_FILENO, buffer, line.length + 1);
}
