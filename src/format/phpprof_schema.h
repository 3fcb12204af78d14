/* What the writer and the reader of phpprof files agree on. docs/phpprof.md specifies the format. */
#pragma once

#include "format/varint.h"
#include "model/profile.h"

#define PHPPROF_MAGIC "\x89phpprof"
#define PHPPROF_MAGIC_BYTES (sizeof(PHPPROF_MAGIC) - 1)
/* Rises only for a change that a new section, record or field cannot express. */
#define PHPPROF_VERSION 1
#define PHPPROF_SIGNATURE_BYTES (PHPPROF_MAGIC_BYTES + sizeof(uint32_t))

/* A section is a tag, a length, the payload and a checksum. A reader may skip one that it does not know,
 * unless the tag starts with a capital. */
#define PHPPROF_TAG_BYTES 4
#define PHPPROF_HEADER_BYTES (PHPPROF_TAG_BYTES + sizeof(uint32_t))
#define PHPPROF_CHECKSUM_BYTES sizeof(uint64_t)
#define PHPPROF_MAX_PAYLOAD_BYTES (UINT32_C(64) << 20)

#define PHPPROF_HEAD "HEAD"
#define PHPPROF_FILES "FILE"
#define PHPPROF_FUNCTIONS "FUNC"
#define PHPPROF_NODES "NODE"
#define PHPPROF_EDGES "EDGE"
#define PHPPROF_PEAK "peak"
#define PHPPROF_TIMELINE "time"
#define PHPPROF_CALLS "call"
#define PHPPROF_DONE "DONE"

/* The types of the records in the head. */
enum {
	PHPPROF_RUN = 1,
	PHPPROF_METRIC = 2,
	PHPPROF_FACT = 3,
	PHPPROF_LABEL = 4
};

/* The flags of a metric, and those of a function. */
#define PHPPROF_IS_SAMPLED 1
#define PHPPROF_IS_EXTRA 2
#define PHPPROF_HAS_OBJECT 1
#define PHPPROF_CLASS_IS_ANONYMOUS 2

/* The codes that stand for the model's enums in a file. */
uint32_t phpprof_fact_code(fact_kind member);
uint32_t phpprof_ending_code(ending_kind member);
uint32_t phpprof_symbol_code(symbol_kind member);
uint32_t phpprof_detail_code(detail_kind member);
uint32_t phpprof_metric_code(metric_kind member);
uint32_t phpprof_unit_code(unit member);

/* False for a code of a later version. `*member` is left alone then. */
bool phpprof_fact_of(uint64_t code, fact_kind *member);
bool phpprof_ending_of(uint64_t code, ending_kind *member);
bool phpprof_symbol_of(uint64_t code, symbol_kind *member);
bool phpprof_detail_of(uint64_t code, detail_kind *member);
bool phpprof_metric_of(uint64_t code, metric_kind *member);
bool phpprof_unit_of(uint64_t code, unit *member);

/* A timeline's groups are their own codes. */
_Static_assert(
	TIMELINE_PLAIN_CALLS == 0 && TIMELINE_QUERIES == 1 && TIMELINE_NOTABLE_CALLS == 2, "see above");

/* Of a section's tag, length and payload. */
uint64_t phpprof_checksum(slice bytes);

/* Numbers of a fixed size are little-endian. Compilers turn each of these into one move. */
static inline uint32_t phpprof_load32(const char *at)
{
	const unsigned char *b = (const unsigned char *) at;

	return (uint32_t) b[0] | (uint32_t) b[1] << 8 | (uint32_t) b[2] << 16 | (uint32_t) b[3] << 24;
}

static inline uint64_t phpprof_load64(const char *at)
{
	return phpprof_load32(at) | (uint64_t) phpprof_load32(at + sizeof(uint32_t)) << 32;
}

static inline void phpprof_store32(char *at, uint32_t number)
{
	at[0] = (char) number;
	at[1] = (char) (number >> 8);
	at[2] = (char) (number >> 16);
	at[3] = (char) (number >> 24);
}

static inline void phpprof_store64(char *at, uint64_t number)
{
	phpprof_store32(at, (uint32_t) number);
	phpprof_store32(at + sizeof(uint32_t), (uint32_t) (number >> 32));
}
