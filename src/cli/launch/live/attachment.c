#include "cli/launch/live/attachment.h"

#include "cli/support/messages.h"
#include "cli/support/scratch.h"
#include "cli/support/system/child.h"
#include "cli/support/system/console.h"
#include "format/read/reader.h"
#include "os/clock.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#define HELLO_PATIENCE_NS 2000000000
#define PROGRESS_NS 100000000
/* Beyond the process's own limits, which are at most the length of the recording each: for writing. */
#define SPARE_SECONDS 30

static void show_progress(
	const live_process *process, const char *mode, double passed_seconds, double seconds)
{
	if (!console_is_terminal(stderr)) {
		return;
	}
	if (mode) {
		(void) fprintf(stderr, "\rRecording process %u in mode %s: %.1f of %g s    ", process->pid, mode,
			passed_seconds < seconds ? passed_seconds : seconds, seconds);
	} else {
		(void) fprintf(stderr, "\rWaiting for process %u to run PHP code", process->pid);
	}
}

static void follow(live_process *process, double seconds)
{
	uint64_t started_ns = clock_monotonic_ns();
	channel_message message;
	char *mode = NULL;

	while (process->channel >= 0) {
		uint64_t now_ns = clock_monotonic_ns();
		double passed_seconds = (double) (now_ns - started_ns) / 1e9;

		show_progress(process, mode, passed_seconds, seconds);
		if (!reach_receive(process, &message, now_ns + PROGRESS_NS)) {
			if (passed_seconds > seconds + SPARE_SECONDS) {
				reach_give_up(process);
			}
		} else if (strcmp(message.fields[0], SAY_STARTED) == 0 && !mode) {
			mode = formatted(
				"%.*s", (int) strspn(message.fields[1], "abcdefghijklmnopqrstuvwxyz"), message.fields[1]);
			started_ns = clock_monotonic_ns();
			if (!console_is_terminal(stderr)) {
				report("recording process %u in mode %s for %g s", process->pid, mode, seconds);
			}
		} else {
			reach_close(process);
		}
	}
	if (console_is_terminal(stderr)) {
		(void) fprintf(stderr, "\r%70s\r", "");
	}
	free(mode);
}

/* False if the process ended, or its disk filled, before the last piece. */
static bool copy_pieces(FILE *from, FILE *to)
{
	char buffer[BUFSIZ];

	for (piece_length left; fread(&left, sizeof(left), 1, from) == 1;) {
		if (!left) {
			return fflush(to) == 0;
		}
		for (size_t length; left; left -= (piece_length) length) {
			length = left < sizeof(buffer) ? left : sizeof(buffer);
			if (fread(buffer, length, 1, from) != 1 || fwrite(buffer, length, 1, to) != 1) {
				return false;
			}
		}
	}
	return false;
}

/* For the caller to free. */
static char *recording_id_in(FILE *file)
{
	loaded_profile *head = new_array(1, sizeof(*head));
	fact id;

	rewind(file);

	char *found =
		profile_read_head(head, fileno(file)) && facts_find(&head->profile.facts, FACT_RECORDING_ID, &id)
		? formatted("%.*s", (int) id.text.length, id.text.bytes)
		: formatted("%s", "");
	loaded_profile_free(head);
	free(head);
	return found;
}

static FILE *create(const char *path)
{
	FILE *file = fopen(path, "w+b");

	if (!file) {
		fail("cannot write %s: %s", path, strerror(errno));
	}
	return file;
}

static vector split(FILE *delivered)
{
	vector paths = ARGUMENT_LIST;
	char *last_id = NULL;

	rewind(delivered);
	for (uint32_t number = 0, is_whole = true; is_whole; number++) {
		char *path = formatted("%s/phpprof.out.%u", scratch_folder(), number);
		FILE *part = create(path);

		if ((is_whole = copy_pieces(delivered, part))) {
			char *id = recording_id_in(part);

			if (last_id && strcmp(id, last_id) == 0) {
				free(VECTOR_POP(&paths, char *));
			}
			arguments_add(&paths, formatted("%s", path));
			free(last_id);
			last_id = id;
		}
		(void) fclose(part);
		free(path);
	}
	free(last_id);
	return paths;
}

vector attachment_record(live_process *process, const char *mode, double seconds)
{
	/* It has no name, so nothing is left if we are killed. */
	FILE *delivered = tmpfile();
	char *duration_ns = formatted("%" PRIu64, (uint64_t) (seconds * 1e9));

	if (!delivered) {
		fail("cannot make a temporary file: %s", strerror(errno));
	}
	if (reach_ask(process, (const char *const[]){ASK_ATTACH, mode ? mode : "", duration_ns, NULL},
			fileno(delivered), clock_monotonic_ns() + HELLO_PATIENCE_NS)) {
		follow(process, seconds);
	}
	free(duration_ns);

	vector paths = split(delivered);
	(void) fclose(delivered);
	if (!paths.count) {
		fail("process %u %s", process->pid, process->problem[0] ? process->problem : "has sent no profile");
	}
	if (process->problem[0]) {
		report("process %u %s; the profile holds what it had recorded", process->pid, process->problem);
	}
	return paths;
}
