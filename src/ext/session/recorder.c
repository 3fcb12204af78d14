#include "ext/session/recording.h"

#include "ext/naming/functions.h"
#include "ext/output/file_cap.h"
#include "ext/config/globals.h"
#include "ext/zend/guard.h"
#include "ext/session/labels.h"
#include "ext/config/log.h"
#include "ext/output/output.h"
#include "ext/zend/request.h"
#include "ext/session/emergency.h"
#include "ext/config/status.h"
#include "base/pages.h"
#include "os/process.h"

/* Address space that is set aside, untouched, so that a profile can still be written when memory runs out. */
#define RESERVE_BYTES ((size_t) 16 * 1024 * 1024)

typedef enum {
	NOT_RECORDING,
	RUNNING,
	PAUSED,
	OUT_OF_MEMORY
} recording_state;

typedef struct recording {
	recording_state state;
	uint64_t least_ns;
	bool began_by_itself;
	/* False while a series of recordings waits for room in the folder. */
	bool has_file;
	void *capture;
	profile profile;
	stopwatch watch;
	output output;
	void *reserve;
	char method[32];
	char path[1024];
	char creator[96];
} recording;

ZEND_TLS recording current;
/* The process in which the request began. Any other is a fork of it. */
ZEND_TLS uint32_t request_pid;

ZEND_TLS bool request_has_a_file;

static const capture_engine *engine;
static recording *reachable_by_signals;

void recording_startup(const capture_engine *chosen)
{
	engine = chosen;
	reachable_by_signals = &current;
}

void recording_request_start(void)
{
	request_pid = process_id();
	request_has_a_file = false;
}

static void release_reserve(recording *self)
{
	pages_free(self->reserve, RESERVE_BYTES);
	self->reserve = NULL;
}

static bool open_profile(zend_execute_data *own_frame)
{
	uint32_t main_function = functions_main();
	metric metrics[PROFILE_MAX_METRICS];

	for (uint32_t i = 0; i < engine->metric_count; i++) {
		metrics[i] = metric_of(engine->metrics[i]);
	}
	if (main_function == SYMBOL_NONE) {
		return false;
	}
	current.reserve = pages_alloc(RESERVE_BYTES);
	if (!profile_init(&current.profile, functions_symbols(), metrics, engine->metric_count, main_function)) {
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
	current.profile.labels = labels_all();
	facts_set_text(&current.profile.facts, FACT_MODE, engine->name);
	if (current.method[0]) {
		facts_set(&current.profile.facts,
			(fact){.kind = FACT_REQUEST, .name = slice_of(current.method), .text = slice_of(current.path)});
	}

	current.watch = (stopwatch){0};
	current.capture = engine->open(&current.profile, &current.watch);
	current.state = RUNNING;
	engine->resume(own_frame);
	return true;
}

static name_policy choose_name_policy(void)
{
	/* A child must keep off the name that its parent has, or will have. */
	if (process_id() != request_pid && !strstr(SETTING(output_name), "%p")) {
		return NAME_TAGGED;
	}
	return request_has_a_file ? NAME_IF_FREE : NAME_REPLACES;
}

static bool plan_file(void)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);
	bool planned = output_plan(&current.output, choose_name_policy(), &problem);

	if (planned && !file_cap_admits(current.output.first.target.folder)) {
		status_report("not profiled: %s has reached profiler.max_files", current.output.first.target.folder);
		output_release(&current.output);
		return false;
	}
	if (problem.length) {
		log_problem("%s", problem.bytes);
		status_report("%s%s", planned ? "" : "not profiled: ", problem.bytes);
	}
	return planned;
}

static void release_file(void)
{
	if (current.has_file) {
		output_release(&current.output);
	}
	current.has_file = false;
}

static bool begin(zend_execute_data *own_frame)
{
	guard_enter();
	bool opened = open_profile(own_frame);
	guard_leave();
	if (!opened) {
		release_file();
		log_problem("cannot start: out of memory");
		status_report("not profiled: out of memory");
	}
	return opened;
}

/* One of a series starts even without a file, and asks again when it ends: nothing else would start the next.
 */
static bool start(uint64_t least_ns, zend_execute_data *own_frame, bool is_in_series)
{
	if (current.state != NOT_RECORDING) {
		return false;
	}
	if (engine->prepare && !engine->prepare()) {
		status_report("not profiled: see the error log");
		return false;
	}
	current.has_file = plan_file();
	if (!current.has_file && !is_in_series) {
		return false;
	}

	text path = TEXT_IN(current.path);
	text_copy(
		current.method, sizeof(current.method), request_is_web() ? SG(request_info).request_method : "");
	if (request_is_web()) {
		request_add_path(&path);
	}
	current.least_ns = least_ns;
	current.began_by_itself = !own_frame;
	rescue_arm();
	return begin(own_frame) && current.has_file;
}

bool recording_start(uint64_t least_ns, zend_execute_data *own_frame)
{
	return start(least_ns, own_frame, !own_frame && engine->has_periods && SETTING(period_seconds) > 0);
}

bool recording_exists(void)
{
	return current.state != NOT_RECORDING;
}

const char *recording_path(void)
{
	return current.has_file ? current.output.first.target.path : NULL;
}

bool recording_is_running(void)
{
	return current.state == RUNNING;
}

static void stop_capture(recording_state next)
{
	guard_enter();
	if (current.state == RUNNING) {
		engine->pause();
	}
	current.state = next;
	guard_leave();
}

static void recording_pause(void)
{
	if (current.state == RUNNING) {
		stop_capture(PAUSED);
	}
}

void recording_pause_by_toggle(void)
{
	/* A script that marks a region for Valgrind is often profiled whole by someone who does not know that. */
	if (current.state == RUNNING && current.began_by_itself) {
		guard_enter();
		facts_set_text(&current.profile.facts, FACT_REGIONS_SURPRISE,
			"left out, because callgrind_toggle() paused a recording that was running");
		guard_leave();
	}
	recording_pause();
}

bool recording_resume(zend_execute_data *own_frame)
{
	if (current.state != PAUSED) {
		return false;
	}
	guard_enter();
	current.state = RUNNING;
	engine->resume(own_frame);
	guard_leave();
	return current.state == RUNNING;
}

void recording_out_of_memory(void)
{
	stop_capture(OUT_OF_MEMORY);
}

static void close_profile(void)
{
	stop_capture(NOT_RECORDING);
	engine->close();
	profile_free(&current.profile);
	release_reserve(&current);
	guard_enter();
	functions_recording_end();
	guard_leave();
}

void recording_discard(void)
{
	if (current.state != NOT_RECORDING) {
		close_profile();
		release_file();
	}
}

bool recording_zero(zend_execute_data *own_frame)
{
	recording_follow_fork(own_frame);
	if (current.state == NOT_RECORDING) {
		return false;
	}
	if (current.state == PAUSED) {
		recording_discard();
		return true;
	}
	close_profile();
	return begin(own_frame);
}

void recording_note_fork(void)
{
	if (current.state == RUNNING) {
		engine->forked();
	}
}

void recording_follow_fork(zend_execute_data *own_frame)
{
	if (current.state != NOT_RECORDING && current.profile.pid != process_id()) {
		bool was_paused = current.state == PAUSED;

		recording_discard();
		if (!was_paused) {
			recording_start(current.least_ns, own_frame);
		}
	}
}

static void describe(recording *self, profile *target, fact ending)
{
	stopwatch_reading elapsed = stopwatch_read(&self->watch);

	facts_set_number(&target->facts, FACT_WALL_NS, elapsed.ns);
	engine->settle(self->capture, target, elapsed);
	facts_set(&target->facts, ending);
	if (target->pathless.edges.count) {
		facts_set_text(&target->facts, FACT_PATHS_INEXACT,
			"shortened to fit profiler.path_memory; costs and counts per function and per call stay exact");
	}
	if (self->state == OUT_OF_MEMORY) {
		facts_set_text(
			&target->facts, FACT_INCOMPLETE, "the profiler ran out of memory and stopped recording early");
	}
}

typedef bool (*file_writer)(output *out, const profile *source, text *problem);

static bool write_file(recording *self, profile *target, file_writer write, fact ending, text *problem)
{
	describe(self, target, ending);

	bool written = write(&self->output, target, problem);
	if (self->state == OUT_OF_MEMORY && !problem->length) {
		text_add(problem, "ran out of memory and stopped recording early; lower profiler.path_memory");
	}
	return written;
}

static bool is_slow_enough(const recording *self)
{
	return !self->least_ns || stopwatch_read(&self->watch).ns > self->least_ns;
}

const char *recording_finish(fact ending)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	recording_follow_fork(NULL);
	if (current.state == NOT_RECORDING) {
		return NULL;
	}
	if (!current.has_file) {
		bool planned = !request_is_ending() && plan_file();

		guard_enter();
		current.has_file = planned;
		guard_leave();
		if (!planned) {
			recording_discard();
			return NULL;
		}
	}
	guard_enter();
	recording_pause();
	release_reserve(&current);

	bool wanted = is_slow_enough(&current);
	bool written = wanted && write_file(&current, &current.profile, output_write, ending, &problem);
	recording_discard();
	guard_leave();

	if (problem.length) {
		log_problem("%s", problem.bytes);
	}
	if (!written) {
		status_report("not written: %s", wanted ? problem.bytes : "not slower than profiler.slower_than_ms");
		return NULL;
	}
	request_has_a_file = true;
	status_report_file("wrote", current.output.first.target.path);
	return current.output.first.target.path;
}

bool recording_dump(ending_kind cause, const char *label, zend_execute_data *own_frame)
{
	recording_follow_fork(own_frame);
	if (current.state == NOT_RECORDING) {
		return false;
	}

	bool goes_on = current.state != PAUSED;
	recording_pause();
	if (label && label[0]) {
		guard_enter();
		facts_set_text(&current.profile.facts, FACT_DUMP, label);
		guard_leave();
	}

	bool written = recording_finish(ending_of(cause, ""));
	if (goes_on) {
		start(current.least_ns, own_frame, true);
	}
	return written;
}

static void write_from_outside(profile *target, file_writer write, fact ending)
{
	recording *self = reachable_by_signals;
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	/* A child that has yet to follow its fork holds only its parent's costs. */
	if (self->state == NOT_RECORDING || !self->has_file || self->profile.pid != process_id()) {
		return;
	}
	release_reserve(self);
	write_file(self, target, write, ending, &problem);
	self->reserve = pages_alloc(RESERVE_BYTES);
	if (problem.length) {
		log_problem_async(problem.bytes);
	}
}

void recording_write_now(fact ending)
{
	if (engine->catch_up && reachable_by_signals->state == RUNNING) {
		engine->catch_up();
	}
	if (is_slow_enough(reachable_by_signals)) {
		write_from_outside(&reachable_by_signals->profile, output_write, ending);
	}
}

/* The program runs on meanwhile, so the sums come out right only on a copy of its costs. */
void recording_write_snapshot(void)
{
	profile *live = &reachable_by_signals->profile, still = *live;

	if (reachable_by_signals->state == NOT_RECORDING || !reachable_by_signals->has_file) {
		log_problem_async("no snapshot was written, because nothing is being recorded to a file just now");
		return;
	}
	if (!call_tree_copy(&still.tree, &live->tree)) {
		log_problem_async("no snapshot was written: out of memory");
		return;
	}
	write_from_outside(&still, output_write_extra, ending_of(ENDED_NOT_YET, ""));
	live->facts = still.facts;
	call_tree_free(&still.tree);
}
