#include "extension/recording.h"

#include "extension/capture/functions.h"
#include "extension/guard.h"
#include "extension/log.h"
#include "extension/output.h"
#include "extension/request.h"
#include "os/pages.h"
#include "os/process.h"

/* Address space that is set aside, untouched, so that a profile can still be written when memory runs out. */
#define RESERVE_BYTES ((size_t) 16 * 1024 * 1024)

typedef enum {
	NOT_RECORDING,
	RUNNING,
	OUT_OF_MEMORY
} recording_state;

typedef struct recording {
	recording_state state;
	const capture_engine *engine;
	void *capture;
	profile profile;
	stopwatch watch;
	output output;
	void *reserve;
	char creator[96];
} recording;

ZEND_TLS recording current;

static void release_reserve(void)
{
	pages_free(current.reserve, RESERVE_BYTES);
	current.reserve = NULL;
}

static bool open_profile(void)
{
	uint32_t main_function = functions_main();

	if (main_function == SYMBOL_NONE) {
		return false;
	}
	current.reserve = pages_alloc(RESERVE_BYTES);
	if (!profile_init(&current.profile, functions_symbols(), current.engine->metric_names, main_function)) {
		profile_free(&current.profile);
		release_reserve();
		return false;
	}

	text creator = TEXT_IN(current.creator);
	text_add(&creator, "profiler " PHP_PROFILER_VERSION ", PHP ");
	/* The version that is running, which may be newer than the headers. */
	text_add(&creator, Z_STRVAL_P(zend_get_constant_str(ZEND_STRL("PHP_VERSION"))));
	current.profile.creator = current.creator;
	current.profile.command = request_script();
	current.profile.pid = process_id();
	profile_note(&current.profile, "Mode", current.engine->name);

	current.watch = (stopwatch){0};
	current.capture = current.engine->open(&current.profile, &current.watch);
	current.state = RUNNING;
	current.engine->resume();
	return true;
}

bool recording_start(const capture_engine *engine)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	if (current.state != NOT_RECORDING) {
		return false;
	}

	bool planned = output_plan(&current.output, NAME_REPLACES, &problem);
	if (problem.length) {
		log_problem("%s", problem.bytes);
	}
	if (!planned) {
		return false;
	}

	current.engine = engine;
	guard_enter();
	bool opened = open_profile();
	guard_leave();
	if (!opened) {
		output_release(&current.output);
		log_problem("cannot start: out of memory");
	}
	return opened;
}

static void stop_capture(recording_state next)
{
	if (current.state == RUNNING) {
		current.engine->pause();
	}
	current.state = next;
}

void recording_out_of_memory(void)
{
	guard_enter();
	stop_capture(OUT_OF_MEMORY);
	guard_leave();
}

void recording_discard(void)
{
	if (current.state == NOT_RECORDING) {
		return;
	}
	guard_enter();
	stop_capture(NOT_RECORDING);
	current.engine->close();
	profile_free(&current.profile);
	output_release(&current.output);
	release_reserve();
	guard_leave();
}

static void describe(recording *self, const char *ending)
{
	char buffer[64];
	text wall_time = TEXT_IN(buffer);
	stopwatch_reading elapsed = stopwatch_read(&self->watch);

	text_add_duration(&wall_time, elapsed.ns);
	profile_note(&self->profile, "Wall time", wall_time.bytes);
	self->engine->settle(self->capture, elapsed);
	profile_note(&self->profile, "Ended", ending);
	if (self->profile.pathless.edges.count) {
		profile_note(&self->profile, "Paths",
			"shortened to fit profiler.path_memory; costs and counts per function and per call stay exact");
	}
	if (self->state == OUT_OF_MEMORY) {
		profile_note(
			&self->profile, "Incomplete", "the profiler ran out of memory and stopped recording early");
	}
}

void recording_finish(const char *ending)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	if (current.state == NOT_RECORDING) {
		return;
	}
	guard_enter();
	if (current.state == RUNNING) {
		current.engine->pause();
	}
	release_reserve();
	describe(&current, ending);
	output_write(&current.output, &current.profile, &problem);
	recording_discard();
	guard_leave();
	if (problem.length) {
		log_problem("%s", problem.bytes);
	}
}
