/* Answers `php-profiler attach`. The control thread keeps the time and talks to the tool. PHP's thread starts
 * and ends the recordings, and writes them to a file that the tool has opened. */
#include "ext/config/status.h"
#include "ext/hooks/ending.h"
#include "ext/session/control/requests.h"
#include "ext/session/partial/writes.h"
#include "ext/session/recorder.h"
#include "ext/zend/guard.h"
#include "ext/zend/own_call.h"
#include "ext/zend/request.h"
#include "os/clock.h"
#include "os/descriptor.h"

#include <sys/stat.h>

/* However short the recording is to be, PHP gets this long to come out of a blocking call. */
#define LEAST_PATIENCE_NS UINT64_C(2000000000)
/* If PHP has not ended the recording this long after its time, it is blocked, and a snapshot must do. */
#define END_PATIENCE_NS 200000000

/* All of it is under the guard, but that the control thread may read the channel, which only it sets. */
typedef struct attachment {
	int channel;
	int file;
	char mode_name[16];
	uint64_t duration_ns;
	uint64_t asked_ns;
	/* 0 until the first recording has started. */
	uint64_t started_ns;
	bool is_announced;
	bool is_over;
	/* Whether the recording under way, if it is delivered, is for this attachment and not for an earlier. */
	bool owns_recording;
	/* For SAY_ERROR. */
	char failure[1024];
} attachment;

static attachment attached = {.channel = -1, .file = -1};
static recording *reachable;
static zend_atomic_bool wants_php;

static void call_for_php(void)
{
	zend_atomic_bool_store_ex(&wants_php, true);
	control_interrupt_php();
}

static void note_failure(const char *start, const char *rest)
{
	text failure = TEXT_IN(attached.failure);

	text_add(&failure, start);
	text_add(&failure, rest);
}

static int add_piece(void *unused, const void *bytes, size_t length)
{
	piece_length prefix = (piece_length) length;
	int error = descriptor_append(attached.file, &prefix, sizeof(prefix));

	return error || !length ? error : descriptor_append(attached.file, bytes, length);
}

static int add_unless_empty(void *unused, const void *bytes, size_t length)
{
	return length ? add_piece(NULL, bytes, length) : 0;
}

static void deliver(const profile *source)
{
	sink out;

	if (attached.owns_recording && !attached.failure[0]) {
		sink_open(&out, add_unless_empty, NULL, false);
		profile_formats[FORMAT_phpprof].write(&out, source);
		if (sink_close(&out) || add_piece(NULL, "", 0)) {
			note_failure(
				"cannot write its profile: the temporary folder is full, or ulimit -f is too low", "");
		}
	}
}

static bool is_recording(void)
{
	return reachable && reachable->state != RECORDING_CLOSED && reachable->order.deliver;
}

/* On PHP's thread. */

static void refuse(const char *start, const char *rest)
{
	guard_enter();
	note_failure(start, rest);
	guard_leave();
}

static void start_in_mode(profiler_mode mode, uint64_t asked_ns, zend_execute_data *own_frame)
{
	bool started = recorder_start((recording_order){.mode = mode, .deliver = deliver}, own_frame);

	if (started) {
		status_report("started by php-profiler attach");
	}
	guard_enter();
	/* The tool may have gone meanwhile, and another have come. */
	if (attached.asked_ns != asked_ns) {
		call_for_php();
	} else if (started) {
		attached.owns_recording = true;
		attached.started_ns = attached.started_ns ? attached.started_ns : clock_monotonic_ns();
		text_copy(attached.mode_name, sizeof(attached.mode_name), settings_mode_name(mode));
	} else {
		note_failure("cannot start a recording; its status says: ", status_reason());
	}
	guard_leave();
}

static void start(const attachment *wish, zend_execute_data *own_frame)
{
	profiler_mode mode = wish->mode_name[0] ? settings_find_mode(slice_of(wish->mode_name)) : settings_mode();
	char buffer[64];
	text listed = TEXT_IN(buffer);

	settings_add_modes(&listed);
	if (!settings_mode_records()) {
		refuse("can record nothing, because it has profiler.mode=", listed.bytes);
	} else if (mode == MODE_OFF) {
		refuse("does not list that mode: it has profiler.mode=", listed.bytes);
	} else if (!recorder_exists()) {
		start_in_mode(mode, wish->asked_ns, own_frame);
	} else if (!wish->started_ns && recorder_current()->order.job[0]) {
		refuse("is being recorded already, because of profiler.each_call. The job is ",
			recorder_current()->order.job);
	} else if (!wish->started_ns) {
		refuse("is being recorded already; profiler.start_with_request=no would leave it free. The file is ",
			recorder_path() ? recorder_path() : "not chosen yet");
	}
}

/* Also leaves `wish` as a copy of the attachment. */
static bool wants_recording(attachment *wish)
{
	guard_enter();
	reachable = recorder_current();
	*wish = attached;
	guard_leave();
	return wish->channel >= 0 && !wish->is_over && !wish->failure[0] && !is_recording() &&
		!request_is_ending();
}

static void start_if_wanted(zend_execute_data *own_frame)
{
	attachment wish;

	recorder_follow_fork(own_frame);
	if (wants_recording(&wish)) {
		start(&wish, own_frame);
	}
}

/* Only a start can be put off, since the control thread asks for it again. */
void attach_at_interrupt(void)
{
	attachment wish;

	if (!zend_atomic_bool_load_ex(&wants_php) || !zend_atomic_bool_exchange_ex(&wants_php, false)) {
		return;
	}
	if (wants_recording(&wish)) {
		own_call_make(start_if_wanted);
	} else if (is_recording() && !wish.owns_recording) {
		recorder_discard();
		status_report("not profiled: php-profiler attach has gone");
	} else if (is_recording() && wish.is_over) {
		recorder_finish(ending_of(ENDED_BY_DETACHING, ""));
	}
}

void attach_at_request_start(void)
{
	start_if_wanted(NULL);
}

void attach_forget(void)
{
	control_close(&attached.channel);
	control_close(&attached.file);
	attached = (attachment){.channel = -1, .file = -1};
	if (is_recording()) {
		call_for_php();
	}
}

/* On the control thread. */

int attach_channel(void)
{
	return attached.channel;
}

void attach_answer(control_client *client)
{
	struct stat status;

	if (attached.channel >= 0) {
		CHANNEL_SEND(client->channel, SAY_ERROR, "is being recorded already, by another php-profiler attach");
		return;
	}
	/* Writing to anything else could hold PHP up. */
	if (fstat(client->request.file, &status) != 0 || !S_ISREG(status.st_mode)) {
		CHANNEL_SEND(client->channel, SAY_ERROR, "got no file to write to; it may have too many files open");
		return;
	}
	guard_take_from_thread();
	attached = (attachment){
		.channel = client->channel,
		.file = client->request.file,
		.duration_ns = strtoull(client->request.fields[2], NULL, 10),
		.asked_ns = clock_monotonic_ns(),
	};
	text_copy(attached.mode_name, sizeof(attached.mode_name), client->request.fields[1]);
	client->channel = client->request.file = -1;
	guard_release_from_thread();
	call_for_php();
}

/* Returns whether the attachment is complete. */
static bool keep_time(void)
{
	uint64_t now_ns = clock_monotonic_ns(), passed_ns = now_ns - attached.started_ns;
	bool has_recording = is_recording() && attached.owns_recording;

	if (!attached.started_ns && now_ns - attached.asked_ns > MAX(attached.duration_ns, LEAST_PATIENCE_NS)) {
		note_failure(
			"has run no PHP code meanwhile: it is idle or blocked; php-profiler stack shows where", "");
	}
	attached.is_over = attached.started_ns && passed_ns >= attached.duration_ns;
	if (attached.is_over && has_recording && passed_ns - attached.duration_ns >= END_PATIENCE_NS) {
		partial_deliver(reachable, ending_of(ENDED_BY_DETACHING, ""));
		return true;
	}
	if (attached.is_over == has_recording) {
		call_for_php();
	}
	return attached.is_over && !has_recording;
}

void attach_watch(bool tool_has_gone)
{
	guard_take_from_thread();
	bool is_complete = !tool_has_gone && keep_time();
	attachment seen = attached;
	attached.is_announced = attached.started_ns;
	guard_release_from_thread();

	if (seen.started_ns && !seen.is_announced) {
		CHANNEL_SEND(seen.channel, SAY_STARTED, seen.mode_name);
	}
	if (seen.failure[0]) {
		CHANNEL_SEND(seen.channel, SAY_ERROR, seen.failure);
	} else if (is_complete) {
		CHANNEL_SEND(seen.channel, SAY_DONE);
	}
	if (tool_has_gone || is_complete || seen.failure[0]) {
		guard_take_from_thread();
		attach_forget();
		guard_release_from_thread();
	}
}
