/* Works out how a request ended, for the profile's header. Error messages stay out: they may hold secrets. */
#pragma once

#include "ext/zend/compat.h"
#include "model/facts.h"

void ending_startup(void);
void ending_shutdown(void);
void ending_request_start(void);

/* For the observer, as a script's last frame ends: looks at the exception that is unwinding it, if any. */
void ending_note_script_end(void);

/* Its text lasts until the next request. */
fact ending_describe(void);

static inline bool ending_is_memory_limit(const zend_string *message)
{
	return zend_string_starts_with_literal(message, "Allowed memory size of ");
}

static inline fact ending_of(ending_kind kind, const char *more)
{
	return (fact){.kind = FACT_ENDING, .number = kind, .text = slice_of(more)};
}
