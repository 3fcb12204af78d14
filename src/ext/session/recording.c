#include "ext/session/recording.h"

#include "ext/config/log.h"
#include "ext/config/status.h"
#include "ext/hooks/ending.h"
#include "ext/naming/functions.h"
#include "ext/output/file_cap.h"
#include "ext/session/labels.h"
#include "ext/zend/guard.h"
#include "ext/zend/request.h"
#include "base/pages.h"
#include "os/process.h"

/* Address space that is set aside, untouched, so that a profile can still be written when memory runs out. */
#define RESERVE_BYTES ((size_t) 16 * 1024 * 1024)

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

static void finalise(recording *self, profile *written, fact ending)
{
	stopwatch_reading elapsed = stopwatch_read(&self->target.watch);

	facts_set_number(&written->facts, FACT_WALL_NS, elapsed.ns);
	facts_set_number(&written->facts, FACT_CPU_NS, stopwatch_cpu_ns(&self->target.watch));
	surroundings_finalise(&self->surroundings, &written->facts);
	self->mode->finalise(self->capture, written, elapsed);
	facts_set(&written->facts, ending);
	if (written->pathless.edges.count) {
		facts_set_text(&written->facts, FACT_PATHS_INEXACT,
			"shortened to fit profiler.path_memory; costs and counts per function and per call stay exact");
	}
	if (self->state == RECORDING_OUT_OF_MEMORY) {
		facts_set_text(
			&written->facts, FACT_INCOMPLETE, "the profiler ran out of memory and stopped recording early");
	}
}

static bool has_taker(const recording *self)
{
	return self->state != RECORDING_CLOSED && (self->has_file || self->order.deliver);
}

typedef bool (*file_writer)(output *out, const profile *source, text *problem);

static bool write_files(recording *self, profile *source, file_writer write, fact ending, text *problem)
{
	release_reserve(self);
	finalise(self, source, ending);
	if (self->order.deliver) {
		self->order.deliver(source);
		return false;
	}

	bool written = write(&self->output, source, problem);
	if (self->state == RECORDING_OUT_OF_MEMORY && !problem->length) {
		text_add(problem, "ran out of memory and stopped recording early; lower profiler.path_memory");
	}
	return written;
}

bool recording_write(recording *self, fact ending, text *problem)
{
	return write_files(self, &self->target.profile, output_write, ending, problem);
}

static void write_and_go_on(recording *self, profile *source, file_writer write, fact ending)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	/* A child that has yet to follow its fork holds only its parent's costs. */
	if (!has_taker(self) || self->process != process_identity()) {
		return;
	}
	write_files(self, source, write, ending, &problem);
	self->reserve = pages_alloc(RESERVE_BYTES);
	if (problem.length) {
		log_problem_async(problem.bytes);
	}
}

void recording_write_now(recording *self, fact ending)
{
	if (self->state == RECORDING_RUNNING && self->mode->catch_up) {
		self->mode->catch_up();
	}
	if (self->state == RECORDING_RUNNING) {
		surroundings_update(&self->surroundings);
	}
	if (recording_is_slow_enough(self)) {
		write_and_go_on(self, &self->target.profile, output_write, ending);
	}
}

/* The program runs on meanwhile, so the sums come out right only on a copy of its costs. */
static void write_copy(recording *self, fact ending)
{
	profile *live = &self->target.profile, still = *live;

	if (!call_tree_copy(&still.tree, &live->tree)) {
		log_problem_async("no snapshot was written: out of memory");
		return;
	}
	write_and_go_on(self, &still, output_write_extra, ending);
	live->facts = still.facts;
	live->timeline.open_calls = still.timeline.open_calls;
	call_tree_free(&still.tree);
}

void recording_write_snapshot(recording *self)
{
	if (self->state == RECORDING_CLOSED || !self->has_file) {
		log_problem_async("no snapshot was written, because nothing is being recorded to a file just now");
		return;
	}
	write_copy(self, ending_of(ENDED_NOT_YET, ""));
}

void recording_deliver_copy(recording *self, fact ending)
{
	write_copy(self, ending);
}
