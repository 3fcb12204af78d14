/* What the readers refuse, so that a damaged file cannot take the machine's memory or minutes of its time.
 * docs/reading-files.md lists these for users. */
#pragma once

#include <stdint.h>

#define READ_MAX_LINE_BYTES (UINT32_C(64) << 20)
/* Of one function or file. */
#define READ_MAX_NAME_BYTES (UINT32_C(1) << 20)
#define READ_MAX_ID UINT32_MAX
/* Holds for each of: functions, files, other names, and ids of one kind from 2^20 up. */
#define READ_MAX_NAMES 4000000
/* Adding a function takes a step for each that has its name already. This allows 10,000 of one name. */
#define READ_MAX_NAMESAKE_PAIRS 50000000
#define READ_MAX_DEPTH 1000000
/* Call paths; or, in a file without paths, edges and lines. */
#define READ_MAX_NODES 50000000
#define READ_MAX_NOTES 4096
#define READ_MAX_EVENTS 256
/* Of the sum of each metric. */
#define READ_MAX_COST ((uint64_t) INT64_MAX)

/* Gzip may expand to the first size at any ratio, and to the second at up to READ_MAX_GZIP_RATIO. Deflate
 * reaches about 1,030 on a run of one byte; Xdebug's files shrink to about a tenth. */
#define READ_FREE_GUNZIPPED_BYTES (UINT64_C(256) << 20)
#define READ_MAX_GUNZIPPED_BYTES (UINT64_C(256) << 30)
#define READ_MAX_GZIP_RATIO 800
