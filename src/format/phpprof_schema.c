#include "format/phpprof_schema.h"

/* A code never changes and is never used again. A new member takes the next free one, here and in
 * docs/phpprof.md. One that has none stops the build, and so does a code that is given twice. */
#pragma GCC diagnostic error "-Wswitch"

#define FACT_CODES(ROW) \
	ROW(FACT_NAMED, 0) \
	ROW(FACT_WALL_NS, 1) \
	ROW(FACT_CPU_NS, 2) \
	ROW(FACT_OVERHEAD_NS, 3) \
	ROW(FACT_SAMPLES, 4) \
	ROW(FACT_WALL_INTERVAL_NS, 5) \
	ROW(FACT_CPU_INTERVAL_NS, 6) \
	ROW(FACT_INTERVAL_BYTES, 7) \
	ROW(FACT_RUNS_MERGED, 8) \
	ROW(FACT_ENDING, 9) \
	ROW(FACT_REQUEST, 10) \
	ROW(FACT_MODE, 11) \
	ROW(FACT_DUMP, 12) \
	ROW(FACT_CALLS_NOT_COUNTED, 13) \
	ROW(FACT_PATHS_INEXACT, 14) \
	ROW(FACT_REGIONS_SURPRISE, 15) \
	ROW(FACT_INCOMPLETE, 16) \
	ROW(FACT_MOST_REPEATS, 17) \
	ROW(FACT_STARTED_US, 18) \
	ROW(FACT_PEAK_BYTES, 19) \
	ROW(FACT_QUERIES, 20) \
	ROW(FACT_HTTP_STATUS, 21) \
	ROW(FACT_RECORDING_ID, 22) \
	ROW(FACT_MACHINE, 23) \
	ROW(FACT_OPCACHE, 24) \
	ROW(FACT_JOB, 25) \
	ROW(FACT_STACK, 26)

#define ENDING_CODES(ROW) \
	ROW(ENDED_OTHERWISE, 0) \
	ROW(ENDED_NORMALLY, 1) \
	ROW(ENDED_BY_EXIT, 2) \
	ROW(ENDED_BY_EXCEPTION, 3) \
	ROW(ENDED_BY_FATAL_ERROR, 4) \
	ROW(ENDED_BY_PARSE_ERROR, 5) \
	ROW(ENDED_BY_MEMORY_LIMIT, 6) \
	ROW(ENDED_BY_TIME_LIMIT, 7) \
	ROW(ENDED_BY_DISCONNECTION, 8) \
	ROW(ENDED_BY_SIGNAL, 9) \
	ROW(ENDED_BY_EXEC, 10) \
	ROW(ENDED_BY_C_EXIT, 11) \
	ROW(ENDED_BY_STOP, 12) \
	ROW(ENDED_BY_DUMP, 13) \
	ROW(ENDED_BY_PERIOD, 14) \
	ROW(ENDED_NOT_YET, 15) \
	ROW(ENDED_BY_DETACHING, 16) \
	ROW(ENDED_BY_THROW, 17) \
	ROW(ENDED_AT_CHECKPOINT, 18)

#define SYMBOL_CODES(ROW) \
	ROW(SYMBOL_FUNCTION, 0) \
	ROW(SYMBOL_BUILT_IN, 1) \
	ROW(SYMBOL_CLOSURE, 2) \
	ROW(SYMBOL_INCLUDE, 3) \
	ROW(SYMBOL_PACKAGE, 4) \
	ROW(SYMBOL_MAIN, 5) \
	ROW(SYMBOL_ROOT, 6) \
	ROW(SYMBOL_EVAL, 7) \
	ROW(SYMBOL_FIBER, 8) \
	ROW(SYMBOL_SHORTENED, 9) \
	ROW(SYMBOL_GC, 10) \
	ROW(SYMBOL_COMPILE, 11) \
	ROW(SYMBOL_SPAN, 12)

#define DETAIL_CODES(ROW) \
	ROW(DETAIL_NONE, 0) \
	ROW(DETAIL_SQL, 1) \
	ROW(DETAIL_HTTP, 2) \
	ROW(DETAIL_HOOK, 3) \
	ROW(DETAIL_ARGUMENT, 4) \
	ROW(DETAIL_SPAN, 5) \
	ROW(DETAIL_OVERFLOW, 6) \
	ROW(DETAIL_CACHE, 7) \
	ROW(DETAIL_PROCESS, 8)

#define METRIC_CODES(ROW) \
	ROW(METRIC_FOREIGN, 0) \
	ROW(METRIC_WALL, 1) \
	ROW(METRIC_CPU, 2) \
	ROW(METRIC_MEMORY_GROWTH, 3) \
	ROW(METRIC_LIVE_BYTES, 4) \
	ROW(METRIC_PEAK_BYTES, 5) \
	ROW(METRIC_ALLOCATED_BYTES, 6) \
	ROW(METRIC_ALLOCATIONS, 7) \
	ROW(METRIC_INSTRUCTIONS, 8) \
	ROW(METRIC_SAMPLES, 9) \
	ROW(METRIC_OFF_CPU, 10) \
	ROW(METRIC_ON_CPU, 11)

#define UNIT_CODES(ROW) \
	ROW(UNIT_COUNT, 0) \
	ROW(UNIT_NS, 1) \
	ROW(UNIT_BYTES, 2)

#define CASE_OF_MEMBER(known, code) \
	case known: \
		return code;

#define CASE_OF_CODE(known, code) \
	case code: \
		*member = known; \
		return true;

/* `not_members` are the labels for what else the enum holds. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and labels cannot have any. */
#define DEFINE_CODES(name, type, CODES, not_members) \
	uint32_t phpprof_##name##_code(type member) \
	{ \
		switch (member) { \
			CODES(CASE_OF_MEMBER) \
			not_members break; \
		} \
		return 0; \
	} \
\
	bool phpprof_##name##_of(uint64_t code, type *member) \
	{ \
		switch (code) { \
			CODES(CASE_OF_CODE) \
			default: \
				return false; \
		} \
	}
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_CODES(fact, fact_kind, FACT_CODES, )
DEFINE_CODES(ending, ending_kind, ENDING_CODES, case ENDING_KIND_COUNT:)
DEFINE_CODES(symbol, symbol_kind, SYMBOL_CODES, case SYMBOL_KIND_COUNT:)
DEFINE_CODES(detail, detail_kind, DETAIL_CODES, case DETAIL_KIND_COUNT:)
DEFINE_CODES(metric, metric_kind, METRIC_CODES, )
DEFINE_CODES(unit, unit, UNIT_CODES, )

#define WORD_BYTES sizeof(uint32_t)
/* The second sum cannot overflow within this many words, so one division serves them all. */
#define WORDS_PER_DIVISION ((size_t) 65536)

/* Fletcher-64. It takes two additions for four bytes, several times less than a CRC without special
 * instructions. */
uint64_t phpprof_checksum(slice bytes)
{
	const char *next = bytes.bytes;
	uint64_t sum = 0, sum_of_sums = 0;

	for (size_t left = bytes.length / WORD_BYTES; left;) {
		size_t count = left < WORDS_PER_DIVISION ? left : WORDS_PER_DIVISION;

		for (left -= count; count; count--, next += WORD_BYTES) {
			sum += phpprof_load32(next);
			sum_of_sums += sum;
		}
		sum %= UINT32_MAX;
		sum_of_sums %= UINT32_MAX;
	}
	if (bytes.length % WORD_BYTES) {
		char padded[WORD_BYTES] = {0};

		memcpy(padded, next, bytes.length % WORD_BYTES);
		sum += phpprof_load32(padded);
		sum_of_sums += sum;
	}
	return (sum_of_sums % UINT32_MAX) << 32 | sum % UINT32_MAX;
}
