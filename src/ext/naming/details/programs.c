/* Subprocesses, by the program's name. */
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/extractor.h"
#include "redact/program_name.h"

#ifdef PHP_WIN32
#define SYSTEM_SHELL SHELL_WINDOWS
#else
#define SYSTEM_SHELL SHELL_POSIX
#endif

static uint32_t extract_program(const extractor *how, const zend_execute_data *call)
{
	const zval *command = call_argument(call, how->argument);
	char buffer[PROGRAM_NAME_LONGEST + 1];
	text name = TEXT_IN(buffer);

	if (Z_TYPE_P(command) == IS_STRING) {
		program_name_of_command(&name, argument_string(command), SYSTEM_SHELL);
	} else if (Z_TYPE_P(command) == IS_ARRAY) {
		program_name_of_path(&name, argument_string(argument_first_item(command, NULL)));
	}
	return detail_texts_add(DETAIL_PROCESS, (slice){name.bytes, name.length});
}

/* Backticks compile to shell_exec(). */
static const extractor extractors[] = {
	{NULL, "exec", 1, extract_program, NULL},
	{NULL, "passthru", 1, extract_program, NULL},
	{NULL, "popen", 1, extract_program, NULL},
	{NULL, "proc_open", 1, extract_program, NULL},
	{NULL, "shell_exec", 1, extract_program, NULL},
	{NULL, "system", 1, extract_program, NULL},
	{0},
};

const extractor_set program_extractors = {
	.extractors = extractors, .kind = DETAIL_PROCESS, .is_built_in = true};
