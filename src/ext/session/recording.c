#include "ext/session/recording.h"

#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/config/status.h"
#include "ext/hooks/ending.h"
#include "ext/naming/functions.h"
#include "ext/output/file_cap.h"
#include "ext/session/labels.h"
#include "ext/zend/guard.h"
#include "ext/zend/request.h"
#include "base/pages.h"
#include "os/clock.h"
#include "os/process.h"

/* Address space that is set aside, untouched, so that a profile can still be written when memory runs out. */
#define RESERVE_BYTES ((size_t) 16 * 1024 * 1024)
#define PUBLISHING_WAIT_US 100

bool recording_plan_files(recording *self)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);
	bool planned = output_plan(&self->output, &problem);

	if (planned && !file_cap_admits(self->output.first.target.folder)) {
		status_report("not profiled: %s has reached profiler.max_files", self->output.first.target.folder);
		output_release(&self->output);
		return false;
	}
	if (problem.length) {
		log_problem("%s", problem.bytes);
		status_report("%s%s", planned ? "" : "not profiled: ", problem.bytes);
	}
	guard_enter();
	self->has_file = planned;
	guard_leave();
	return planned;
}

void recording_release_files(recording *self)
{
	if (self->has_file) {
		output_release(&self->output);
	}
	self->has_file = false;
}

static void begin_edition(recording *self)
{
	self->edition++;
	while (atomics_acquire(&self->is_being_published)) {
		usleep(PUBLISHING_WAIT_US);
	}
}

static void release_reserve(recording *self)
{
	pages_free(self->reserve, RESERVE_BYTES);
	self->reserve = NULL;
}

static bool make_profile(recording *self, profile *made)
{
	uint32_t main_function = functions_main();
	metric metrics[PROFILE_MAX_METRICS];

	for (uint32_t i = 0; i < self->mode->metric_count; i++) {
		metrics[i] = metric_of(self->mode->metrics[i]);
	}
	if (main_function == SYMBOL_NONE) {
		return false;
	}
	self->reserve = pages_alloc(RESERVE_BYTES);
	if (!profile_init(made, functions_symbols(), metrics, self->mode->metric_count, main_function)) {
		profile_free(made);
		release_reserve(self);
		return false;
	}

	text creator = TEXT_IN(self->creator);
	text_add(&creator, "profiler " PHP_PROFILER_VERSION ", PHP ");
	/* The version that is running, which may be newer than the headers. */
	text_add(&creator, Z_STRVAL_P(zend_get_constant_str(ZEND_STRL("PHP_VERSION"))));
	made->creator = self->creator;
	made->command = request_script();
	made->pid = process_id();
	made->labels = labels_all();
	facts_set_text(&made->facts, FACT_MODE, settings_mode_name(self->order.mode));
	if (self->method[0]) {
		facts_set(&made->facts,
			(fact){.kind = FACT_REQUEST, .name = slice_of(self->method), .text = slice_of(self->path)});
	}
	if (self->order.job[0]) {
		facts_set_text(&made->facts, FACT_JOB, self->order.job);
	}
	surroundings_open(&self->surroundings, &made->facts);
	return true;
}

bool recording_open(recording *self, zend_execute_data *own_frame)
{
	guard_enter();

	bool opened = make_profile(self, &self->target.profile);
	if (opened) {
		self->process = process_identity();
		self->checkpoint_ns = (uint64_t) (SETTING(checkpoint_seconds) * 1e9);
		self->written_ns = self->checkpoint_ns ? clock_monotonic_ns() : 0;
		self->target.has_forked = false;
		self->target.is_lossless = self->order.deliver;
		self->target.watch = (stopwatch){0};
		self->capture = self->mode->open(&self->target);
		hooks_select(self->mode->subscription);
		recording_resume(self, own_frame);
	}
	guard_leave();
	return opened;
}

void recording_resume(recording *self, zend_execute_data *own_frame)
{
	guard_enter();
	self->state = RECORDING_RUNNING;
	self->mode->resume(own_frame);
	guard_leave();
}

void recording_stop(recording *self, recording_state next)
{
	guard_enter();
	if (self->state == RECORDING_RUNNING) {
		self->mode->pause();
		surroundings_update(&self->surroundings);
	}
	self->state = next;
	guard_leave();
}

void recording_close(recording *self)
{
	guard_enter();
	recording_stop(self, RECORDING_CLOSED);
	begin_edition(self);
	hooks_select(NULL);
	self->mode->close();
	profile_free(&self->target.profile);
	release_reserve(self);
	functions_recording_end();
	guard_leave();
}

bool recording_is_slow_enough(const recording *self)
{
	return !self->order.least_ns || stopwatch_read(&self->target.watch).ns > self->order.least_ns;
}

bool recording_is_own(const recording *self)
{
	return self->state != RECORDING_CLOSED && self->process == process_identity();
}

void recording_finalise(recording *self, profile *written)
{
	stopwatch_reading elapsed = stopwatch_read(&self->target.watch);

	facts_set_number(&written->facts, FACT_WALL_NS, elapsed.ns);
	facts_set_number(&written->facts, FACT_CPU_NS, stopwatch_cpu_ns(&self->target.watch));
	surroundings_finalise(&self->surroundings, &written->facts);
	self->mode->finalise(self->capture, written, elapsed);
	if (self->state == RECORDING_OUT_OF_MEMORY) {
		facts_set_text(
			&written->facts, FACT_INCOMPLETE, "the profiler ran out of memory and stopped recording early");
	}
}

void recording_conclude(const capture_mode *mode, profile *written, fact ending)
{
	if (mode->add_up) {
		mode->add_up(written);
	}
	facts_set(&written->facts, ending);
	if (written->pathless.edges.count) {
		facts_set_text(&written->facts, FACT_PATHS_INEXACT,
			"shortened to fit profiler.path_memory; costs and counts per function and per call stay exact");
	}
}

bool recording_write(recording *self, fact ending, text *problem)
{
	profile *written = &self->target.profile;

	begin_edition(self);
	release_reserve(self);
	recording_finalise(self, written);
	recording_conclude(self->mode, written, ending);
	if (self->order.deliver) {
		self->order.deliver(written);
		return false;
	}

	bool is_written = output_write(&self->output, written, problem);
	if (self->state == RECORDING_OUT_OF_MEMORY && !problem->length) {
		text_add(problem, "ran out of memory and stopped recording early; lower profiler.path_memory");
	}
	return is_written;
}

void recording_catch_up(recording *self)
{
	if (self->state == RECORDING_RUNNING && self->mode->catch_up) {
		self->mode->catch_up();
	}
	if (self->state == RECORDING_RUNNING) {
		surroundings_update(&self->surroundings);
	}
}

void recording_write_as_it_is(recording *self, fact ending)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	if (!recording_is_own(self) || !(self->has_file || self->order.deliver)) {
		return;
	}
	recording_write(self, ending, &problem);
	self->reserve = pages_alloc(RESERVE_BYTES);
	self->written_ns = clock_monotonic_ns();
	if (problem.length) {
		log_problem_async(problem.bytes);
	}
}

void recording_write_now(recording *self, fact ending)
{
	recording_catch_up(self);
	if (recording_is_slow_enough(self)) {
		recording_write_as_it_is(self, ending);
	}
}
