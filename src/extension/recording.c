#include "extension/recording.h"

#include "extension/capture/functions.h"
#include "extension/globals.h"
#include "extension/guard.h"
#include "extension/log.h"
#include "extension/output.h"
#include "extension/request.h"
#include "extension/rescue.h"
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
/* The process in which the request began. Any other is a fork of it. */
ZEND_TLS uint32_t request_pid;

static recording *reachable_by_signals;

void recording_startup(void)
{
	reachable_by_signals = &current;
}

void recording_request_start(void)
{
	request_pid = process_id();
}

static void release_reserve(recording *self)
{
	pages_free(self->reserve, RESERVE_BYTES);
	self->reserve = NULL;
}

static bool open_profile(zend_execute_data *own_frame)
{
	uint32_t main_function = functions_main();

	if (main_function == SYMBOL_NONE) {
		return false;
	}
	current.reserve = pages_alloc(RESERVE_BYTES);
	if (!profile_init(&current.profile, functions_symbols(), current.engine->metric_names, main_function)) {
		profile_free(&current.profile);
		release_reserve(&current);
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
	current.engine->resume(own_frame);
	return true;
}

static name_policy choose_name_policy(void)
{
	/* A child must keep off the name that its parent has, or will have. */
	return process_id() != request_pid && !strstr(SETTING(output_name), "%p") ? NAME_TAGGED : NAME_REPLACES;
}

bool recording_start(const capture_engine *engine, zend_execute_data *own_frame)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	if (current.state != NOT_RECORDING) {
		return false;
	}

	bool planned = output_plan(&current.output, choose_name_policy(), &problem);
	if (problem.length) {
		log_problem("%s", problem.bytes);
	}
	if (!planned) {
		return false;
	}

	current.engine = engine;
	guard_enter();
	bool opened = open_profile(own_frame);
	guard_leave();
	if (!opened) {
		output_release(&current.output);
		log_problem("cannot start: out of memory");
		return false;
	}
	rescue_arm();
	return true;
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
	release_reserve(&current);
	guard_leave();
}

void recording_note_fork(void)
{
	if (current.state == RUNNING) {
		current.engine->forked();
	}
}

void recording_follow_fork(zend_execute_data *own_frame)
{
	if (current.state != NOT_RECORDING && current.profile.pid != process_id()) {
		recording_discard();
		recording_start(current.engine, own_frame);
	}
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

typedef bool (*file_writer)(output *out, const profile *source, text *problem);

static void write_file(recording *self, file_writer write, const char *ending, text *problem)
{
	describe(self, ending);
	write(&self->output, &self->profile, problem);
	if (self->state == OUT_OF_MEMORY && !problem->length) {
		text_add(problem, "ran out of memory and stopped recording early; lower profiler.path_memory");
	}
}

void recording_finish(const char *ending)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	recording_follow_fork(NULL);
	if (current.state == NOT_RECORDING) {
		return;
	}
	guard_enter();
	if (current.state == RUNNING) {
		current.engine->pause();
	}
	release_reserve(&current);
	write_file(&current, output_write, ending, &problem);
	recording_discard();
	guard_leave();
	if (problem.length) {
		log_problem("%s", problem.bytes);
	}
}

static void write_from_outside(file_writer write, const char *ending)
{
	recording *self = reachable_by_signals;
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	/* A child that has yet to follow its fork holds only its parent's costs. */
	if (self->state == NOT_RECORDING || self->profile.pid != process_id()) {
		return;
	}
	release_reserve(self);
	write_file(self, write, ending, &problem);
	self->reserve = pages_alloc(RESERVE_BYTES);
	if (problem.length) {
		log_problem_async(problem.bytes);
	}
}

void recording_write_now(const char *ending)
{
	write_from_outside(output_write, ending);
}

void recording_write_snapshot(void)
{
	write_from_outside(output_write_extra, "not yet; this is a snapshot");
}
