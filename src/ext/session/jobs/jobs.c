#include "ext/session/jobs/jobs.h"

#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/config/status.h"
#include "ext/hooks/ending.h"
#include "ext/hooks/interrupts.h"
#include "ext/session/activation.h"
#include "ext/session/control/control.h"
#include "ext/session/jobs/listed_calls.h"
#include "ext/session/labels.h"
#include "ext/session/recorder.h"
#include "ext/zend/frames.h"
#include "ext/zend/request.h"
#include "os/process.h"

#include "zend_exceptions.h"

#define ABANDONED "the call was abandoned"

/* Its pointers are only compared, because what they point to may be gone. */
typedef struct job {
	/* NULL for none. */
	const zend_execute_data *frame;
	const zend_fiber_context *context;
	/* 0 unless it is a generator. */
	uint32_t generator_handle;
	/* Whether a listed argument has named it. */
	bool is_named;
	bool is_suspended;
} job;

typedef struct job_state {
	/* The one that began last, recorded or not. */
	job latest;
	job recorded;
	/* Of a recording whose job has ended, until its file is written. */
	bool has_ended;
	ending_kind ending;
	char ending_text[256];

	/* A bit for each listed call that has been made. */
	uint32_t matched;
	uint64_t overlapping_count;
	uint64_t process;
} job_state;

ZEND_TLS job_state jobs;

static uint32_t listed_count;

/* The script may have ended it, and started its own. */
static bool has_recording(void)
{
	return recorder_exists() && recorder_current()->order.job[0];
}

static void write_ended_job(void)
{
	if (jobs.has_ended && has_recording()) {
		recorder_finish(ending_of(jobs.ending, jobs.ending_text));
		labels_clear();
	}
	jobs.has_ended = false;
}

static void end_job(ending_kind ending, const char *more)
{
	jobs.recorded = (job){0};
	jobs.has_ended = true;
	jobs.ending = ending;
	text_copy(jobs.ending_text, sizeof(jobs.ending_text), more);
}

static zend_generator *generator_of(const zend_execute_data *frame)
{
	return ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR ? (zend_generator *) frame->return_value : NULL;
}

static bool is_first_step(const zend_execute_data *generator_frame)
{
	const zend_op *previous = generator_frame->opline - 1;

	return opline_lies_in(generator_frame->func, previous) && previous->opcode == ZEND_GENERATOR_CREATE;
}

/* The engine reports neither the destruction of a suspended generator nor the frames that a caught bailout
 * has ended. `beginning` is an outermost call, and may have taken the place of either. */
static bool is_abandoned(const job *earlier, const zend_execute_data *beginning)
{
	if (earlier->frame == beginning) {
		return true;
	}
	if (!earlier->generator_handle) {
		return earlier->context == EG(current_fiber_context);
	}

	const zend_object *object = EG(objects_store).object_buckets[earlier->generator_handle];
	return !IS_OBJ_VALID(object) || object->ce != zend_ce_generator ||
		((const zend_generator *) object)->execute_data != earlier->frame;
}

/* The nearest listed call that led to this one, or NULL. */
static const zend_execute_data *enclosing_call(const zend_execute_data *frame)
{
	while ((frame = frame->prev_execute_data) && listed_calls_find(frame) < 0) {
	}
	return frame;
}

/* A framework may know the job's class only further in. */
static void name_enclosing_job(
	const zend_execute_data *enclosing, const listed_call *listed, const zend_execute_data *frame)
{
	char buffer[JOB_NAME_BYTES];
	text name = TEXT_IN(buffer);

	if (!listed_call_add_argument(&name, listed, frame)) {
		return;
	}
	if (enclosing == jobs.latest.frame && !jobs.latest.is_named) {
		jobs.latest.is_named = true;
		control_note_job(name.bytes);
	}
	if (enclosing == jobs.recorded.frame && !jobs.recorded.is_named && has_recording()) {
		jobs.recorded.is_named = true;
		recorder_name_job(name.bytes);
	}
}

static void begin_job(const listed_call *listed, zend_execute_data *frame)
{
	char buffer[JOB_NAME_BYTES];
	text name = TEXT_IN(buffer);

	jobs.latest = (job){
		.frame = frame,
		.context = EG(current_fiber_context),
		.generator_handle = generator_of(frame) ? generator_of(frame)->std.handle : 0,
		.is_named = listed_call_add_argument(&name, listed, frame),
	};
	if (!jobs.latest.is_named) {
		listed_call_add_default_name(&name, frame);
	}
	control_note_job(NULL);
	control_note_job(name.bytes);

	recorder_follow_fork(NULL);
	if (jobs.recorded.frame && (!has_recording() || is_abandoned(&jobs.recorded, frame))) {
		end_job(ENDED_OTHERWISE, ABANDONED);
	}
	write_ended_job();
	if (!activation_draws_job()) {
		return;
	}
	if (jobs.recorded.frame) {
		jobs.overlapping_count++;
	} else if (activation_start_job(name.bytes, frame)) {
		jobs.recorded = jobs.latest;
	}
}

static void suspend(void)
{
	if (has_recording() && recorder_is_running()) {
		jobs.recorded.is_suspended = true;
		recorder_pause();
	}
}

static void go_on(zend_execute_data *own_frame)
{
	if (jobs.recorded.is_suspended && has_recording()) {
		recorder_follow_fork(own_frame);
		recorder_resume(own_frame);
	}
	jobs.recorded.is_suspended = false;
}

static void on_begin(zend_execute_data *frame)
{
	int index = listed_calls_find(frame);

	if (index < 0) {
		return;
	}
	jobs.matched |= 1U << index;
	/* The engine reports each resumption of a generator as a call. */
	if (generator_of(frame) && !is_first_step(frame)) {
		if (frame == jobs.recorded.frame) {
			jobs.recorded.context = EG(current_fiber_context);
			go_on(frame);
		}
		return;
	}

	const zend_execute_data *enclosing = enclosing_call(frame);
	if (enclosing) {
		name_enclosing_job(enclosing, listed_calls_at((uint32_t) index), frame);
	} else {
		begin_job(listed_calls_at((uint32_t) index), frame);
	}
}

static void end_recorded_call(const zval *result)
{
	const zend_object *thrown = EG(exception);

	if (thrown ? zend_is_unwind_exit(thrown) : !result) {
		/* An exit or a fatal error, which the end of the request will describe. */
		jobs.recorded = (job){0};
		return;
	}
	if (thrown && zend_is_graceful_exit(thrown)) {
		end_job(ENDED_OTHERWISE, ABANDONED);
	} else {
		end_job(thrown ? ENDED_BY_THROW : ENDED_NORMALLY, thrown ? ZSTR_VAL(thrown->ce->name) : "");
	}
	/* The call still has its variables, which would look like a leak. */
	if (has_recording() && recorder_current()->mode->subscription->hooks_heap) {
		recorder_follow_fork(NULL);
		recorder_pause();
		interrupts_defer(write_ended_job);
	} else {
		write_ended_job();
	}
}

static void on_end(zend_execute_data *frame, zval *result)
{
	if (frame == jobs.latest.frame) {
		jobs.latest.frame = NULL;
		control_note_job(NULL);
		/* Those of a job that was not recorded would go to the next that is. */
		if (!recorder_exists()) {
			labels_clear();
		}
	}
	if (frame != jobs.recorded.frame) {
		return;
	}
	if (!generator_of(frame) || result != &generator_of(frame)->value) {
		end_recorded_call(result);
		return;
	}
	/* It is in no fiber until it is resumed. */
	jobs.recorded.context = NULL;
	/* During `yield from` the engine says nothing of this frame, so the recording runs on. */
	if (!generator_of(frame)->node.parent && Z_ISUNDEF(generator_of(frame)->values)) {
		suspend();
	}
}

/* A fiber that the job itself starts or resumes is part of it. */
static void on_fiber_switch(zend_fiber_context *from, zend_fiber_context *to)
{
	bool goes_deeper = to->kind == zend_ce_fiber && zend_fiber_from_context(to)->caller == from;

	if (from == jobs.recorded.context && !goes_deeper) {
		suspend();
	} else if (to == jobs.recorded.context) {
		go_on(NULL);
	}
}

static zend_observer_fcall_handlers choose_handlers(zend_execute_data *frame)
{
	return listed_calls_may_include(frame->func) ? (zend_observer_fcall_handlers){on_begin, on_end}
												 : (zend_observer_fcall_handlers){NULL, NULL};
}

void jobs_startup(void)
{
	listed_count = listed_calls_startup();
	if (listed_count) {
		hooks_subscribe(
			&(subscription){.choose_few_calls = choose_handlers, .on_any_fiber_switch = on_fiber_switch});
	}
}

void jobs_request_start(void)
{
	if (listed_count) {
		jobs = (job_state){.process = process_identity()};
	}
}

static void report_unrecorded_calls(void)
{
	for (uint32_t i = 0; i < listed_count; i++) {
		slice item = listed_calls_at(i)->item;

		if (!(jobs.matched & 1U << i)) {
			log_problem(
				"profiler.each_call: %.*s was never called in this process; check its spelling and its "
				"namespace",
				(int) item.length, item.bytes);
		}
	}
	if (jobs.overlapping_count) {
		log_problem("profiler.each_call: a suspended call was being recorded, so " ZEND_ULONG_FMT
					" that began meanwhile got no profile",
			(zend_ulong) jobs.overlapping_count);
	}
}

void jobs_request_end(bool had_code)
{
	if (!listed_count) {
		return;
	}
	if (jobs.recorded.is_suspended && jobs.recorded.generator_handle) {
		end_job(ENDED_OTHERWISE, ABANDONED);
	}
	write_ended_job();
	if (!had_code || !settings_mode_records() || jobs.process != process_identity() ||
		php_during_module_startup()) {
		return;
	}
	/* A server's log would get a line for each request. */
	if (!request_is_web()) {
		report_unrecorded_calls();
	} else if (!jobs.matched && !recorder_exists()) {
		status_report("not profiled: no function of profiler.each_call was called");
	}
}
