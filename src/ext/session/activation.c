#include "ext/session/activation.h"

#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/config/status.h"
#include "ext/config/trigger.h"
#include "ext/session/recorder.h"
#include "ext/zend/request.h"
#include "base/escape.h"
#include "os/file.h"
#include "os/random.h"

#define WAITING_FOR_JOBS "not profiled as a whole: waiting for calls of profiler.each_call"

static void announce_file(void)
{
	char buffer[FILE_PATH_BYTES + 64];
	text header = TEXT_IN(buffer);

	text_add(&header, "X-Xdebug-Profile-Filename: ");
	if (strpbrk(recorder_path(), "\r\n")) {
		escape_to_text(&header, slice_of(recorder_path()), "");
	} else {
		text_add(&header, recorder_path());
	}
	sapi_header_op(SAPI_HEADER_REPLACE, &(sapi_header_line){.line = header.bytes, .line_len = header.length});
}

static bool start(const char *cause, bool announces, recording_order order, zend_execute_data *own_frame)
{
	if (!recorder_start(order, own_frame)) {
		return false;
	}
	status_report("started by %s", cause);
	/* A recording that may yet prove too quick to keep has no file to promise. */
	if (announces && request_is_web() && !SG(headers_sent) && !order.least_ns) {
		announce_file();
	}
	return true;
}

static uint64_t threshold_ns(void)
{
	return (uint64_t) (SETTING(slower_than_ms) * 1e6);
}

static recording_order usual_order(void)
{
	return (recording_order){.mode = settings_mode(), .least_ns = threshold_ns()};
}

/* MODE_OFF after a report. `name` is NULL or empty for the default. The report leaves it out, because a
 * client's text may be a secret in the wrong place. */
static profiler_mode choose_mode(const zend_string *name, const char *chooser)
{
	profiler_mode mode = name && ZSTR_LEN(name) ? settings_find_mode(slice_of_string(name)) : settings_mode();
	char buffer[64];
	text listed = TEXT_IN(buffer);

	if (mode == MODE_OFF) {
		settings_add_modes(&listed);
		status_report(
			"not profiled: %s asks for a mode that is not listed in profiler.mode=%s", chooser, listed.bytes);
	}
	return mode;
}

static bool mode_forbids(void)
{
	const char *late_mode = getenv("PROFILER_MODE");

	if (settings_mode_records()) {
		return false;
	}
	if (settings_mode() == MODE_NATIVE) {
		status_report(
			"no profile of its own: profiler.mode is native, which names functions for perf and Valgrind");
		return true;
	}
	status_report(late_mode && late_mode[0] && strcasecmp(late_mode, "off") != 0
			? "not profiled: the mode is off; PROFILER_MODE counts only if it is valid and set before PHP "
			  "starts"
			: "not profiled: profiler.mode is off");
	return true;
}

static bool is_drawn(double share)
{
	return share >= 1 ||
		(share > 0 && (double) (random_number() >> 11) / (double) (UINT64_C(1) << 53) < share);
}

static void start_by_trigger(trigger found)
{
	zend_string *name = trigger_find_mode();
	char cause[96];

	snprintf(cause, sizeof(cause), "%s in %s", found.name, found.place);

	profiler_mode mode = choose_mode(name, cause);
	if (name) {
		zend_string_release(name);
	}
	if (mode != MODE_OFF) {
		start(cause, true, (recording_order){.mode = mode}, NULL);
	}
}

static bool lists_several_modes(void)
{
	return settings_list_mode(MODE_PROFILE) + settings_list_mode(MODE_SAMPLE) +
		settings_list_mode(MODE_MEMORY) >
		1;
}

static bool records_jobs(void)
{
	return SETTING(each_call) && SETTING(each_call)[0];
}

static void start_by_trigger_or_share(void)
{
	bool wants_trigger = SETTING(start_with_request) == START_ON_TRIGGER;
	bool has_share = SETTING(request_share) != SETTING_AUTO;
	trigger found = trigger_find();

	if (found.verdict == TRIGGER_ACCEPTED) {
		start_by_trigger(found);
	} else if (records_jobs() && found.verdict == TRIGGER_ABSENT) {
		status_report(WAITING_FOR_JOBS);
	} else if (!records_jobs() && (has_share ? is_drawn(SETTING(request_share)) : !wants_trigger)) {
		/* A visitor who was only drawn has no business knowing a path on the server. */
		start(has_share ? "profiler.request_share" : "profiler.start_with_request", !has_share, usual_order(),
			NULL);
	} else if (found.verdict == TRIGGER_REFUSED) {
		status_report(
			"not profiled: %s in %s does not match profiler.trigger_value", found.name, found.place);
	} else if (wants_trigger) {
		status_report("not profiled: profiler.start_with_request is trigger, and there is no XDEBUG_TRIGGER");
	} else {
		status_report("not profiled: not drawn for profiler.request_share");
	}
}

void activation_request_start(void)
{
	if (mode_forbids()) {
		return;
	}
	if (records_jobs() && SETTING(start_with_request) != START_ON_TRIGGER) {
		status_report(WAITING_FOR_JOBS);
	} else if (SETTING(start_with_request) == START_NEVER) {
		status_report(
			"not profiled: profiler.start_with_request is no, and profiler_start() has not been called");
	} else if (SETTING(start_with_request) == START_ALWAYS && SETTING(request_share) == SETTING_AUTO &&
		!threshold_ns() && !lists_several_modes()) {
		start("profiler.start_with_request", true, usual_order(), NULL);
	} else {
		start_by_trigger_or_share();
	}
}

bool activation_start_by_call(const char *name, const zend_string *mode_name, zend_execute_data *own_frame)
{
	recording_order order = usual_order();

	if (mode_forbids()) {
		return false;
	}
	recorder_follow_fork(own_frame);
	if (recorder_is_running() || (order.mode = choose_mode(mode_name, name)) == MODE_OFF) {
		return false;
	}
	if (!recorder_exists()) {
		return start(name, true, order, own_frame);
	}
	if (mode_name && order.mode != recorder_current()->order.mode) {
		status_report("not resumed: %s asks for another mode than that of the paused recording", name);
		return false;
	}
	return recorder_resume(own_frame);
}

bool activation_draws_job(void)
{
	return settings_mode_records() &&
		(SETTING(request_share) == SETTING_AUTO ? SETTING(start_with_request) != START_ON_TRIGGER
												: is_drawn(SETTING(request_share)));
}

bool activation_start_job(const char *name, zend_execute_data *frame)
{
	recording_order order = usual_order();

	text_copy(order.job, sizeof(order.job), name);
	return start("profiler.each_call", false, order, frame);
}
