/* An extractor takes the detail from the calls of one function. */
#pragma once

#include "ext/naming/details/texts.h"

typedef struct extractor extractor;

struct extractor {
	/* In lower case. The class is the one that declares the method, or NULL. */
	const char *class_name;
	const char *name;
	/* Which argument matters, from 1. */
	uint32_t argument;
	/* Returns a number from texts.h. It must not run PHP code, raise an error or use PHP's heap. May be
	 * NULL. */
	uint32_t (*extract)(const extractor *how, const zend_execute_data *call);
	/* For a built-in: notes what later calls will need. Runs under the guard when the call has returned
	 * without an exception, whether or not the request is being recorded. May be NULL. */
	void (*after)(const extractor *how, const zend_execute_data *call, const zval *result);
};

/* What a file of extractors defines, for the table in details.c. */
typedef struct extractor_set {
	/* Ends with one that has no name. */
	const extractor *extractors;
	/* Built-in classes with too many methods for that table, if any: in lower case, ending with NULL. */
	const char *const *classes;
	/* For a method of theirs. One that has no detail gets no `extract`. */
	extractor (*choose)(const zend_function *method);
	detail_kind kind;
	bool is_built_in;
	/* Whether `after` runs when the call has thrown, too. */
	bool hears_of_exceptions;
	/* Forgets its numbers from texts.h. May be NULL. */
	void (*recording_end)(void);
	/* Frees what it keeps. May be NULL. */
	void (*request_end)(void);
} extractor_set;
