#include "ext/session/partial/writes.h"

#include "ext/config/log.h"
#include "ext/hooks/ending.h"
#include "ext/session/partial/copy.h"
#include "ext/zend/guard.h"
#include "os/clock.h"

#define WAIT_US 500

static uint32_t is_writing;

typedef struct checkpoint {
	recording *source;
	uint64_t edition;
} checkpoint;

typedef enum {
	COPY_MADE,
	COPY_UNWANTED,
	COPY_OUT_OF_MEMORY
} copy_result;

void partial_hold_writes(void)
{
	while (!atomics_try_lock(&is_writing)) {
		usleep(WAIT_US);
	}
}

void partial_allow_writes(void)
{
	atomics_publish(&is_writing, false);
}

static bool has_files(recording *source)
{
	return recording_is_own(source) && source->has_file;
}

static bool takes_turn_for_checkpoint(recording *source)
{
	uint64_t now_ns = clock_monotonic_ns();

	if (!has_files(source) || !source->checkpoint_ns || now_ns - source->written_ns < source->checkpoint_ns ||
		!recording_is_slow_enough(source)) {
		return false;
	}
	source->written_ns = now_ns;
	return true;
}

/* After COPY_MADE, the caller frees the copy. `*edition` tells whether the files have been written since. */
static copy_result make_copy(recording_copy *copy, recording *source, bool (*is_wanted)(recording *source),
	fact ending, uint64_t *edition)
{
	guard_take_from_thread();
	bool wanted = is_wanted(source);
	if (wanted) {
		recording_copy_init(copy, source);
		*edition = source->edition;
	}
	guard_release_from_thread();
	if (!wanted) {
		return COPY_UNWANTED;
	}
	recording_copy_make_room(copy);

	guard_take_from_thread();
	wanted = source->edition == *edition;
	bool is_made = wanted && recording_copy_take(copy, source);
	guard_release_from_thread();

	if (is_made && recording_copy_complete(copy, ending)) {
		return COPY_MADE;
	}
	recording_copy_free(copy);
	return wanted ? COPY_OUT_OF_MEMORY : COPY_UNWANTED;
}

void partial_write_snapshot(recording *source)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);
	recording_copy copy;
	uint64_t edition;

	partial_hold_writes();

	copy_result result = make_copy(&copy, source, has_files, ending_of(ENDED_NOT_YET, ""), &edition);
	if (result == COPY_MADE) {
		output_write_extra(&copy.output, &copy.profile, &problem);
		recording_copy_free(&copy);
	} else {
		text_add(&problem,
			result == COPY_UNWANTED
				? "no snapshot was written, because nothing is being recorded to a file just now"
				: "no snapshot was written: out of memory");
	}
	if (problem.length) {
		log_problem_async(problem.bytes);
	}
	partial_allow_writes();
}

/* Replacing a large file is slow, so it is done outside the guard. Only another write has to wait for it. */
static output *begin_publishing(void *context)
{
	const checkpoint *written = context;

	guard_take_from_thread();
	bool is_newest = written->source->edition == written->edition;
	atomics_publish(&written->source->is_being_published, is_newest);
	guard_release_from_thread();
	return is_newest ? &written->source->output : NULL;
}

static void end_publishing(void *context)
{
	atomics_publish(&((const checkpoint *) context)->source->is_being_published, false);
}

void partial_write_checkpoint(recording *source)
{
	static bool has_failed;
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);
	checkpoint written = {.source = source};
	recording_copy copy;

	partial_hold_writes();

	copy_result result = make_copy(
		&copy, source, takes_turn_for_checkpoint, ending_of(ENDED_AT_CHECKPOINT, ""), &written.edition);
	if (result == COPY_MADE) {
		output_write_for(&copy.output, &copy.profile,
			&(output_owner){begin_publishing, end_publishing, &written}, &problem);
		recording_copy_free(&copy);
	} else if (result == COPY_OUT_OF_MEMORY) {
		text_add(&problem, "no checkpoint was written: out of memory");
	}
	/* Once for each run of failures. */
	if (problem.length && !has_failed) {
		log_problem_async(problem.bytes);
	}
	has_failed = result == COPY_UNWANTED ? has_failed : problem.length;
	partial_allow_writes();
}

void partial_deliver(recording *source, fact ending)
{
	recording_copy copy;

	if (recording_is_own(source)) {
		recording_copy_init(&copy, source);
		if (recording_copy_take(&copy, source) && recording_copy_complete(&copy, ending)) {
			source->order.deliver(&copy.profile);
		}
		recording_copy_free(&copy);
	}
}
