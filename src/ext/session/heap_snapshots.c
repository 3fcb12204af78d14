#include "ext/session/heap_snapshots.h"

#include "ext/capture/heap/snapshot.h"
#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/hooks/ending.h"
#include "ext/output/output.h"
#include "ext/zend/request.h"
#include "os/process.h"

ZEND_TLS char last_path[FILE_PATH_BYTES];

static const char *take_and_write(bool is_at_memory_limit)
{
	char name_buffer[64], problem_buffer[LOG_LINE_BYTES];
	text name = TEXT_IN(name_buffer), problem = TEXT_IN(problem_buffer);
	heap_snapshot snapshot;

	if (request_is_ending()) {
		log_problem("no heap snapshot: PHP has begun to free the request's variables");
		return NULL;
	}
	text_add(&name, "heap.");
	text_add_number(&name, process_id());
	text_add(&name, HEAP_SNAPSHOT_ENDING);

	bool is_taken = heap_snapshot_take(&snapshot, is_at_memory_limit);
	bool is_written = is_taken &&
		output_write_other(name.bytes, heap_snapshot_write, &snapshot.source, last_path, &problem);
	heap_snapshot_free(&snapshot);
	if (!is_taken || problem.length) {
		log_problem("no heap snapshot: %s", is_taken ? problem.bytes : "the system is out of memory");
	}
	return is_written ? last_path : NULL;
}

const char *heap_snapshots_write(void)
{
	return take_and_write(false);
}

/* It comes before the stack is unwound. */
static void note_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
	if (type == E_ERROR && SETTING(heap_snapshot_on_oom) && ending_is_memory_limit(message) &&
		take_and_write(true)) {
		log_problem(
			"memory_limit was reached; see who holds the memory with: php-profiler heap %s", last_path);
	}
}

void heap_snapshots_startup(void)
{
	zend_observer_error_register(note_error);
}
