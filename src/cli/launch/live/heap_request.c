#include "cli/launch/live/heap_request.h"

#include "cli/launch/live/reach.h"
#include "cli/support/messages.h"
#include "cli/support/system/places.h"
#include "format/heap_graph.h"
#include "format/write/destination.h"
#include "os/clock.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define HELLO_PATIENCE_NS 2000000000
/* Ten million objects take seconds. */
#define WALK_PATIENCE_SECONDS 600

static void ask(uint32_t pid, double seconds, int file)
{
	char *patience_ms = formatted("%.0f", seconds * 1000);
	uint64_t now_ns = clock_monotonic_ns();
	channel_message answer;
	live_process process;

	if (!reach_open(&process, pid) ||
		!reach_ask(
			&process, (const char *const[]){ASK_HEAP, patience_ms, NULL}, file, now_ns + HELLO_PATIENCE_NS) ||
		!reach_receive(&process, &answer, now_ns + (uint64_t) ((seconds + WALK_PATIENCE_SECONDS) * 1e9))) {
		reach_give_up(&process);
		fail("process %u %s", pid, process.problem);
	}
	reach_close(&process);
	free(patience_ms);
}

static void copy(sink *out, const void *source)
{
	FILE *received = *(FILE *const *) source;
	char bytes[BUFSIZ];

	if (fseek(received, 0, SEEK_SET) != 0) {
		sink_fail(out, errno);
	}
	while (!out->error && !feof(received)) {
		sink_bytes(out, bytes, fread(bytes, 1, sizeof(bytes), received));
		if (ferror(received)) {
			sink_fail(out, EIO);
		}
	}
}

char *heap_request_snapshot(uint32_t pid, double seconds)
{
	/* It has no name, so nothing is left if we are killed. */
	FILE *received = tmpfile();
	destination target;

	if (!received) {
		fail("cannot make a temporary file: %s", strerror(errno));
	}
	ask(pid, seconds, fileno(received));

	char *name = formatted("heap.%u" HEAP_SNAPSHOT_ENDING, pid);
	int error = destination_choose(&target, places_temporary_folder(), name, false, NAME_TAGGED);
	if (!error) {
		error = destination_write_content(&target, copy, &received);
		destination_release(&target);
	}
	if (error) {
		fail("cannot write to %s: %s", places_temporary_folder(), strerror(error));
	}
	(void) fclose(received);
	free(name);
	report("wrote %s", target.path);
	return formatted("%s", target.path);
}
