#include "ext/zend/callgrind.h"

#include "ext/zend/compat.h"
#include "base/escape.h"

#ifdef HAVE_VALGRIND_CALLGRIND_H
#include <valgrind/callgrind.h>
#define SUPPORT "available"
#else
#define SUPPORT "unavailable: valgrind/callgrind.h was missing; install Valgrind and build the profiler again"
#define RUNNING_ON_VALGRIND 0
#define VALGRIND_DO_CLIENT_REQUEST_EXPR(unanswered, ...) (unanswered)
#define CALLGRIND_TOGGLE_COLLECT
#define CALLGRIND_START_INSTRUMENTATION
#define CALLGRIND_DUMP_STATS
#define CALLGRIND_DUMP_STATS_AT(title)
#define CALLGRIND_ZERO_STATS
#endif

static bool under_callgrind;

/* Callgrind keeps the state per thread too. */
ZEND_TLS bool flipped;

void callgrind_startup(void)
{
	/* Valgrind's other tools leave the request unanswered. Two flips change nothing. */
	if (RUNNING_ON_VALGRIND) {
		under_callgrind = VALGRIND_DO_CLIENT_REQUEST_EXPR(1, VG_USERREQ__TOGGLE_COLLECT, 0, 0, 0, 0, 0) == 0;
		CALLGRIND_TOGGLE_COLLECT;
	}
}

const char *callgrind_describe_support(void)
{
	return under_callgrind ? "running under Callgrind" : SUPPORT;
}

bool callgrind_is_running(void)
{
	return under_callgrind;
}

/* Instrumentation stays on between regions: stopping it would make Callgrind forget the call stack and
 * translate all code again. */
bool callgrind_flip_collection(void)
{
	flipped = !flipped;
	if (flipped) {
		CALLGRIND_START_INSTRUMENTATION;
	}
	CALLGRIND_TOGGLE_COLLECT;
	return flipped;
}

void callgrind_dump_counts(const char *title)
{
	/* Callgrind copies the title into a header line as it is. */
	char buffer[400];
	text line = TEXT_IN(buffer);

	if (title && title[0]) {
		escape_to_text(&line, escape_cut(slice_of(title), sizeof(buffer) / 3), "");
		CALLGRIND_DUMP_STATS_AT(line.bytes);
	} else {
		CALLGRIND_DUMP_STATS;
	}
}

void callgrind_zero_counts(void)
{
	CALLGRIND_ZERO_STATS;
}

void callgrind_request_end(void)
{
	if (flipped) {
		callgrind_flip_collection();
	}
}
