/* Answers `php-profiler heap --pid`. */
#include "ext/capture/heap/snapshot.h"
#include "ext/session/control/requests.h"
#include "ext/zend/request.h"
#include "os/descriptor.h"

#define MOST_PATIENCE_MS 3600000

typedef struct heap_errand {
	int file;
	/* What follows "process N", or NULL. */
	const char *problem;
} heap_errand;

static int add_to_file(void *errand, const void *bytes, size_t length)
{
	return descriptor_append(((const heap_errand *) errand)->file, bytes, length);
}

static void write_on_php_thread(void *context)
{
	heap_errand *errand = context;
	heap_snapshot snapshot;
	sink out;

	if (request_is_ending()) {
		errand->problem = "was at the end of a request; try again";
		return;
	}
	errand->problem = "has no memory to spare for a snapshot";
	if (heap_snapshot_take(&snapshot, false)) {
		sink_open(&out, add_to_file, errand, false);
		heap_snapshot_write(&out, &snapshot.source);

		int error = sink_close(&out);
		if (error != ENOMEM) {
			errand->problem = error
				? "cannot write its snapshot: the temporary folder is full, or ulimit -f is too low"
				: NULL;
		}
	}
	heap_snapshot_free(&snapshot);
}

/* Only PHP's thread can walk the heap, and only between two opcodes. */
void heap_answer(control_client *client)
{
	heap_errand errand = {.file = client->request.file};
	uint64_t patience_ms = strtoull(client->request.fields[1], NULL, 10);

	if (errand.file < 0) {
		errand.problem = "was given no file to write to";
	} else if (!control_run_on_php_thread(write_on_php_thread, &errand, MIN(patience_ms, MOST_PATIENCE_MS))) {
		errand.problem =
			"ran no PHP code in that time: it is blocked or idle; give it work, or raise --seconds";
	}
	if (errand.problem) {
		CHANNEL_SEND(client->channel, SAY_ERROR, errand.problem);
	} else {
		CHANNEL_SEND(client->channel, SAY_DONE);
	}
}
