#include "ext/hooks/ending.h"

#include "ext/zend/request.h"
#include "base/text.h"

#include "zend_exceptions.h"

#define FATAL_EXIT_STATUS 255
#define UNCAUGHT "Uncaught "

typedef struct request_ending {
	bool exited;
	/* ENDED_OTHERWISE if there was none. */
	ending_kind fatal_kind;
	char fatal_error[512];
	char handled_exception[256];
	char exit[64];
} request_ending;

ZEND_TLS request_ending seen;

static void (*next_error_cb)(int type, zend_string *file, const uint32_t line, zend_string *message);

static void describe_fatal_error(int type, const zend_string *file, uint32_t line, const zend_string *message)
{
	text ending = TEXT_IN(seen.fatal_error);

	if (PG(connection_status) & PHP_CONNECTION_TIMEOUT) {
		seen.fatal_kind = ENDED_BY_TIME_LIMIT;
	} else if (ending_is_memory_limit(message)) {
		seen.fatal_kind = ENDED_BY_MEMORY_LIMIT;
	} else if ((type & E_DONT_BAIL) && zend_string_starts_with_literal(message, UNCAUGHT)) {
		const char *class_name = ZSTR_VAL(message) + strlen(UNCAUGHT);

		seen.fatal_kind = ENDED_BY_EXCEPTION;
		text_add_bytes(&ending, class_name, strcspn(class_name, ": \n"));
	} else {
		seen.fatal_kind = type & E_PARSE ? ENDED_BY_PARSE_ERROR : ENDED_BY_FATAL_ERROR;
	}
	if (file && line) {
		text_add(&ending, " at ");
		text_add(&ending, ZSTR_VAL(file));
		text_add(&ending, ":");
		text_add_number(&ending, line);
	}
}

/* Unlike an error observer, this sees only the errors that no handler of the script has dealt with. */
static void note_error(int type, zend_string *file, const uint32_t line, zend_string *message)
{
	/* The first is the cause, unless an extension such as SOAP caught it before PHP set the exit status. */
	if ((type & E_FATAL_ERRORS) && (!seen.fatal_kind || EG(exit_status) != FATAL_EXIT_STATUS)) {
		describe_fatal_error(type, file, line, message);
	}
	next_error_cb(type, file, line, message);
}

void ending_startup(void)
{
	next_error_cb = zend_error_cb;
	zend_error_cb = note_error;
}

void ending_shutdown(void)
{
	if (zend_error_cb == note_error) {
		zend_error_cb = next_error_cb;
	}
}

void ending_request_start(void)
{
	seen.exited = false;
	seen.fatal_kind = ENDED_OTHERWISE;
	seen.handled_exception[0] = '\0';
}

void ending_note_script_end(void)
{
	if (EG(exception) && zend_is_unwind_exit(EG(exception))) {
		seen.exited = true;
	} else if (EG(exception)) {
		text ending = TEXT_IN(seen.handled_exception);

		text_add(&ending, ZSTR_VAL(EG(exception)->ce->name));
		text_add(&ending, ", passed to the exception handler");
	}
}

fact ending_describe(void)
{
	/* Some servers carry the exit status over from an earlier request. */
	bool status_is_ours = seen.exited || !request_is_web();

	if (seen.fatal_kind && (EG(exit_status) == FATAL_EXIT_STATUS || (PG(last_error_type) & E_FATAL_ERRORS))) {
		return ending_of(seen.fatal_kind, seen.fatal_error);
	}
	if (PG(connection_status) & PHP_CONNECTION_ABORTED) {
		return ending_of(ENDED_BY_DISCONNECTION, "");
	}
	if (seen.handled_exception[0]) {
		return ending_of(ENDED_BY_EXCEPTION, seen.handled_exception);
	}
	if (seen.exited || (status_is_ours && EG(exit_status))) {
		snprintf(seen.exit, sizeof(seen.exit), "%d", EG(exit_status));
		return ending_of(ENDED_BY_EXIT, seen.exit);
	}
	return ending_of(ENDED_NORMALLY, "");
}
