#include "ext/session/recorder.h"

#include "base/page_pool.h"
#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/config/status.h"
#include "ext/hooks/built_ins.h"
#include "ext/hooks/ending.h"
#include "ext/hooks/interrupts.h"
#include "ext/session/emergency.h"
#include "ext/zend/guard.h"
#include "ext/zend/request.h"
#include "os/process.h"

/* A worker that is triggered once should not hold its megabytes for ever. */
#define REQUESTS_TO_KEEP_PAGES 100

#define DECLARE(constant, name, mode) extern const capture_mode mode;
#define ADDRESS(constant, name, mode) [constant] = &(mode),

CAPTURE_MODES(DECLARE)

const capture_mode *const capture_modes[] = {CAPTURE_MODES(ADDRESS)};

ZEND_TLS recording current;
ZEND_TLS bool began_by_itself;
ZEND_TLS uint32_t requests_since_recording;

static void around_response(zif_handler original, INTERNAL_FUNCTION_PARAMETERS)
{
	original(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (recorder_is_running() && current.mode->note_response) {
		current.mode->note_response();
	}
}

void recorder_startup(void)
{
	surroundings_startup();
	interpose("fastcgi_finish_request", around_response);
	interpose("litespeed_finish_request", around_response);
}

recording *recorder_current(void)
{
	return &current;
}

bool recorder_exists(void)
{
	return current.state != RECORDING_CLOSED;
}

bool recorder_is_running(void)
{
	return current.state == RECORDING_RUNNING;
}

const char *recorder_path(void)
{
	return current.has_file ? current.output.first.target.path : NULL;
}

static void stop_for_lack_of_memory(void)
{
	recording_stop(&current, RECORDING_OUT_OF_MEMORY);
}

static void end_period(void)
{
	recorder_dump(ENDED_BY_PERIOD, NULL, NULL);
}

static bool begin(zend_execute_data *own_frame)
{
	current.target.out_of_memory = stop_for_lack_of_memory;
	current.target.follow_fork = recorder_follow_fork;
	current.target.end_period = end_period;
	if (!recording_open(&current, own_frame)) {
		recording_release_files(&current);
		log_problem("cannot start: out of memory");
		status_report("not profiled: out of memory");
		return false;
	}
	return true;
}

/* One of a series starts even without a file, and asks again when it ends: nothing else would start the next.
 */
static bool start(recording_order order, zend_execute_data *own_frame, bool is_in_series)
{
	if (recorder_exists()) {
		return false;
	}
	current.order = order;
	current.mode = capture_modes[order.mode];
	if (current.mode->prepare && !current.mode->prepare()) {
		status_report("not profiled: see the error log");
		return false;
	}
	if (!order.deliver && !recording_plan_files(&current) && !is_in_series) {
		return false;
	}

	text path = TEXT_IN(current.path);
	text_copy(
		current.method, sizeof(current.method), request_is_web() ? SG(request_info).request_method : "");
	if (request_is_web()) {
		request_add_path(&path);
	}
	began_by_itself = !own_frame;
	emergency_arm();
	return begin(own_frame) && (current.has_file || order.deliver);
}

bool recorder_start(recording_order order, zend_execute_data *own_frame)
{
	return start(order, own_frame,
		!own_frame && capture_modes[order.mode]->has_periods && SETTING(period_seconds) > 0);
}

void recorder_pause(void)
{
	if (recorder_is_running()) {
		recording_stop(&current, RECORDING_PAUSED);
	}
}

static void set_fact(fact_kind kind, const char *words)
{
	guard_enter();
	facts_set_text(&current.target.profile.facts, kind, words);
	guard_leave();
}

void recorder_name_job(const char *name)
{
	text_copy(current.order.job, sizeof(current.order.job), name);
	set_fact(FACT_JOB, current.order.job);
}

void recorder_pause_by_toggle(void)
{
	/* A script that marks a region for Valgrind is often profiled whole by someone who does not know that. */
	if (recorder_is_running() && began_by_itself) {
		set_fact(FACT_REGIONS_SURPRISE,
			"left out, because callgrind_toggle() paused a recording that was running");
	}
	recorder_pause();
}

bool recorder_resume(zend_execute_data *own_frame)
{
	if (current.state != RECORDING_PAUSED) {
		return false;
	}
	recording_resume(&current, own_frame);
	return recorder_is_running();
}

void recorder_discard(void)
{
	if (recorder_exists()) {
		/* A process that has made one recording is likely to make more. */
		page_pool_open();
		requests_since_recording = 0;
		recording_close(&current);
		recording_release_files(&current);
	}
}

void recorder_request_end(void)
{
	if (++requests_since_recording == REQUESTS_TO_KEEP_PAGES) {
		page_pool_close();
	}
}

bool recorder_zero(zend_execute_data *own_frame)
{
	recorder_follow_fork(own_frame);
	if (!recorder_exists()) {
		return false;
	}
	if (current.state == RECORDING_PAUSED) {
		recorder_discard();
		return true;
	}
	recording_close(&current);
	return begin(own_frame);
}

void recorder_follow_fork(zend_execute_data *own_frame)
{
	if (recorder_exists() && current.process != process_identity()) {
		bool was_paused = current.state == RECORDING_PAUSED;

		recorder_discard();
		/* Whoever takes delivery has asked for the parent. */
		if (!was_paused && !current.order.deliver) {
			recorder_start(current.order, own_frame);
		}
	}
}

static void follow_fork_at_interrupt(void)
{
	recorder_follow_fork(NULL);
}

void recorder_note_fork(void)
{
	if (!recorder_is_running()) {
		return;
	}
	current.target.has_forked = true;
	if (current.mode->forked) {
		current.mode->forked();
	} else {
		interrupts_defer(follow_fork_at_interrupt);
	}
}

const char *recorder_finish(fact ending)
{
	char buffer[LOG_LINE_BYTES];
	text problem = TEXT_IN(buffer);

	recorder_follow_fork(NULL);
	if (!recorder_exists()) {
		return NULL;
	}
	if (!current.has_file && !current.order.deliver &&
		(request_is_ending() || !recording_plan_files(&current))) {
		recorder_discard();
		return NULL;
	}
	guard_enter();
	recorder_pause();
	if (request_is_web()) {
		/* Giving back the writers' pages would be a good part of a short first request. */
		page_pool_open();
	}

	bool wanted = recording_is_slow_enough(&current);
	bool written = wanted && recording_write(&current, ending, &problem);
	recorder_discard();
	guard_leave();

	if (problem.length) {
		log_problem("%s", problem.bytes);
	}
	if (current.order.deliver) {
		status_report("sent to php-profiler attach");
		return NULL;
	}
	if (!written) {
		status_report("not written: %s", wanted ? problem.bytes : "not slower than profiler.slower_than_ms");
		return NULL;
	}
	output_note_finished();
	status_report_file("wrote", current.output.first.target.path);
	return current.output.first.target.path;
}

bool recorder_dump(ending_kind cause, const char *title, zend_execute_data *own_frame)
{
	recorder_follow_fork(own_frame);
	if (!recorder_exists()) {
		return false;
	}

	bool goes_on = current.state != RECORDING_PAUSED;
	recorder_pause();
	if (title && title[0]) {
		set_fact(FACT_DUMP, title);
	}

	bool written = recorder_finish(ending_of(cause, ""));
	if (goes_on) {
		start(current.order, own_frame, true);
	}
	return written;
}
