/* The control thread, and the socket that it listens on. */
#include "ext/session/control/control.h"

#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/hooks/forks.h"
#include "ext/hooks/hooks.h"
#include "ext/hooks/interrupts.h"
#include "ext/session/control/requests.h"
#include "ext/zend/guard.h"
#include "os/clock.h"
#include "os/thread.h"

#include <sys/stat.h>

#define REQUEST_WAIT_MS 500
#define ATTACH_WATCH_MS 20
/* Nothing wakes the thread if the program closes the listener. */
#define LISTENER_WATCH_MS 1000
#define ERRAND_WAIT_US 500
/* After accept() has failed, as for lack of descriptors, the client is still waiting. */
#define ACCEPT_RETRY_US 50000

#define REQUEST_ROW(name, answer) {name, answer},

static const struct {
	const char *name;
	void (*answer)(control_client *client);
} requests[] = {CONTROL_REQUESTS(REQUEST_ROW)};

typedef enum {
	ERRAND_NONE,
	ERRAND_ASKED,
	ERRAND_RUNNING,
	ERRAND_DONE,
	ERRAND_BAILED_OUT
} errand_phase;

static struct {
	errand_phase phase;
	void (*work)(void *context);
	void *context;
} errand;

static bool is_on;
static zend_atomic_bool *php_interrupt;
static helper_thread thread;
static zend_atomic_bool stopping;
/* The descriptors change only under the guard, which a fork takes. The thread runs while there is a listener.
 */
static int listener = -1;
static struct stat listener_status;
/* Set by the thread, as it ends because the program has closed the listener. */
static zend_atomic_bool has_lost_listener;
static control_client client = {.channel = -1, .request.file = -1};
/* In the child of a fork, until it listens for itself. */
static volatile sig_atomic_t has_forked;
static bool has_failed;
/* The tracer's calibration runs opcodes, and meets interrupts, before the request is ready. */
static bool is_in_request;

static bool applies(void)
{
	return is_on && guard_is_enrolled();
}

void control_interrupt_php(void)
{
	zend_atomic_bool_store_ex(php_interrupt, true);
}

/* A daemon may close every descriptor, and the numbers then go to files and sockets of its own. */
static bool holds_descriptors(void)
{
	struct stat status;

	return fstat(listener, &status) == 0 && status.st_dev == listener_status.st_dev &&
		status.st_ino == listener_status.st_ino;
}

void control_close(int *descriptor)
{
	if (*descriptor >= 0 && holds_descriptors()) {
		close(*descriptor);
	}
	*descriptor = -1;
}

static errand_phase errand_now(void)
{
	return __atomic_load_n(&errand.phase, __ATOMIC_ACQUIRE);
}

static bool errand_move(errand_phase from, errand_phase to)
{
	return __atomic_compare_exchange_n(&errand.phase, &from, to, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
}

bool control_run_on_php_thread(void (*work)(void *context), void *context, uint32_t patience_ms)
{
	uint64_t deadline_ns = clock_monotonic_ns() + (uint64_t) patience_ms * 1000000;

	errand.work = work;
	errand.context = context;
	errand_move(ERRAND_NONE, ERRAND_ASKED);
	while (errand_now() < ERRAND_DONE) {
		/* A client says nothing after its request, but that it has gone. */
		if ((clock_monotonic_ns() >= deadline_ns || zend_atomic_bool_load_ex(&stopping) ||
				channel_wait(client.channel, -1, 0)) &&
			errand_move(ERRAND_ASKED, ERRAND_NONE)) {
			return false;
		}
		/* Each time, because the start of a request clears it. */
		if (errand_now() == ERRAND_ASKED) {
			control_interrupt_php();
		}
		usleep(ERRAND_WAIT_US);
	}
	return __atomic_exchange_n(&errand.phase, ERRAND_NONE, __ATOMIC_ACQ_REL) == ERRAND_DONE;
}

static void run_errand(void)
{
	zend_try
	{
		errand.work(errand.context);
	}
	zend_catch
	{
		errand_move(ERRAND_RUNNING, ERRAND_BAILED_OUT);
		zend_bailout();
	}
	zend_end_try();
	errand_move(ERRAND_RUNNING, ERRAND_DONE);
}

/* A process that has only lowered its effective user could take the other back. */
static bool admits(channel_peer peer)
{
	return peer.user == 0 || (peer.user == geteuid() && peer.user == getuid());
}

static bool receive_request(void)
{
	if (!CHANNEL_SEND(client.channel, SAY_HELLO, PROTOCOL_VERSION) ||
		!channel_wait(client.channel, -1, REQUEST_WAIT_MS)) {
		return false;
	}
	guard_take_from_thread();
	bool received = channel_receive(client.channel, &client.request);
	guard_release_from_thread();
	return received;
}

static void answer_request(void)
{
	for (size_t i = 0; i < sizeof(requests) / sizeof(*requests); i++) {
		if (strcmp(client.request.fields[0], requests[i].name) == 0) {
			requests[i].answer(&client);
			return;
		}
	}
	CHANNEL_SEND(client.channel, SAY_ERROR, "has an older profiler, which does not know this command");
}

static void dismiss_client(void)
{
	control_close(&client.channel);
	control_close(&client.request.file);
}

static void serve_client(void)
{
	channel_peer peer;

	guard_take_from_thread();
	client.channel = channel_accept(listener, &peer);
	guard_release_from_thread();
	if (client.channel < 0) {
		usleep(ACCEPT_RETRY_US);
		return;
	}
	if (peer.user == CHANNEL_UNKNOWN_USER) {
		CHANNEL_SEND(client.channel, SAY_ERROR,
			"is in a user namespace that has no id for this user, so it cannot tell who is asking");
	} else if (!admits(peer)) {
		CHANNEL_SEND(client.channel, SAY_ERROR, "belongs to another user; run this as that user or as root");
	} else if (receive_request()) {
		answer_request();
	}
	guard_take_from_thread();
	dismiss_client();
	guard_release_from_thread();
}

static void serve(void *unused)
{
	for (;;) {
		unsigned ready = channel_wait(
			listener, attach_channel(), attach_channel() < 0 ? LISTENER_WATCH_MS : ATTACH_WATCH_MS);

		if (zend_atomic_bool_load_ex(&stopping)) {
			return;
		}
		if (!holds_descriptors()) {
			zend_atomic_bool_store_ex(&has_lost_listener, true);
			control_interrupt_php();
			return;
		}
		if (attach_channel() >= 0) {
			attach_watch(ready & 2);
		}
		if (ready & 1) {
			serve_client();
		}
	}
}

static void start_thread(void)
{
	if (!applies() || listener >= 0) {
		return;
	}
	has_forked = false;
	zend_atomic_bool_store_ex(&stopping, false);
	zend_atomic_bool_store_ex(&has_lost_listener, false);
	guard_share();
	listener = channel_listen();

	int error = listener < 0 || fstat(listener, &listener_status) != 0
		? errno
		: helper_thread_start(&thread, serve, NULL);
	if (error) {
		control_close(&listener);
	}
	if (error && !has_failed) {
		log_problem(
			"profiler.control will not work: cannot start a thread with a socket: %s", strerror(error));
	}
	has_failed = error;
}

static void forget_thread(void)
{
	dismiss_client();
	attach_forget();
	control_close(&listener);
	errand.phase = ERRAND_NONE;
}

static void end_thread(void)
{
	if (applies() && listener >= 0) {
		zend_atomic_bool_store_ex(&stopping, true);
		if (holds_descriptors()) {
			channel_shut(listener);
		}
		helper_thread_join(&thread);
		guard_enter();
		forget_thread();
		guard_leave();
	}
}

static void keep_thread(void)
{
	if (zend_atomic_bool_load_ex(&has_lost_listener)) {
		end_thread();
	}
	start_thread();
}

static void on_interrupt(void)
{
	if (!applies() || !is_in_request) {
		return;
	}
	if (has_forked || zend_atomic_bool_load_ex(&has_lost_listener)) {
		keep_thread();
	}
	if (errand_now() == ERRAND_ASKED && errand_move(ERRAND_ASKED, ERRAND_RUNNING)) {
		run_errand();
	}
	attach_at_interrupt();
}

/* A fork from C is followed at the next interrupt. A server's master does not listen, nor its workers yet. */
static void in_forked_child(void)
{
	if (applies() && listener >= 0) {
		forget_thread();
		has_forked = true;
		control_interrupt_php();
	}
	guard_leave();
}

static void after_pcntl_fork(void)
{
	if (has_forked) {
		start_thread();
	}
}

void control_startup(void)
{
	static fork_listener forks = {
		.before = guard_enter,
		.in_parent = guard_leave,
		.in_child = in_forked_child,
		.after_pcntl_fork = after_pcntl_fork,
		.end_thread = end_thread,
		.restore_thread = start_thread,
	};

	is_on = SETTING(control);
	interrupts_listen(is_on ? on_interrupt : NULL);
	if (is_on) {
		php_interrupt = &EG(vm_interrupt);
		guard_enroll();
		stack_startup();
		forks_listen(&forks);
		hooks_subscribe(&(subscription){.defers_work = true});
	}
}

void control_shutdown(void)
{
	end_thread();
}

void control_request_start(void)
{
	if (applies()) {
		is_in_request = true;
		stack_note_request(true);
		keep_thread();
		attach_at_request_start();
	}
}

void control_request_end(void)
{
	if (applies()) {
		is_in_request = false;
		stack_note_request(false);
	}
}

void control_note_job(const char *name)
{
	if (applies()) {
		stack_note_job(name);
	}
}
