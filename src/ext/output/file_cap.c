#include "ext/output/file_cap.h"

#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/zend/request.h"
#include "base/hash_index.h"
#include "os/clock.h"
#include "os/file.h"

#define DEFAULT_WEB_CAP 10000

/* A small folder is counted every time. The count of a large one is trusted for about a hundred times as long
 * as it took, so the cap can be overshot by what other workers write meanwhile. */
#define SMALL_FOLDER_FILES 200
#define TRUST_NS_PER_FILE 50000

typedef struct folder_count {
	uint32_t folder_hash;
	zend_long files;
	uint64_t trusted_until_ns;
	bool reported_full;
} folder_count;

ZEND_TLS folder_count last;

bool file_cap_admits(const char *folder)
{
	zend_long cap = SETTING(max_files) != SETTING_AUTO ? SETTING(max_files)
		: request_is_web()                             ? DEFAULT_WEB_CAP
													   : 0;

	if (!cap) {
		return true;
	}

	uint32_t folder_hash = hash_bytes(folder, strlen(folder));
	uint64_t now_ns = clock_monotonic_ns();
	if (folder_hash != last.folder_hash) {
		last = (folder_count){.folder_hash = folder_hash};
	}
	if (now_ns >= last.trusted_until_ns) {
		last.files = (zend_long) folder_count_entries(folder, cap);
		last.trusted_until_ns =
			last.files <= SMALL_FOLDER_FILES ? 0 : now_ns + (uint64_t) last.files * TRUST_NS_PER_FILE;
	}
	if (last.files < cap) {
		last.files++;
		last.reported_full = false;
		return true;
	}
	if (!last.reported_full) {
		last.reported_full = true;
		log_problem("%s holds " ZEND_LONG_FMT
					" files or more, so no profile is written until you remove some, "
					"raise profiler.max_files or change profiler.output_dir",
			folder, cap);
	}
	return false;
}
