/* Answers `php-profiler stack`. */
#include "ext/naming/stack_listing.h"
#include "ext/session/control/requests.h"
#include "ext/zend/guard.h"
#include "ext/zend/request.h"
#include "os/clock.h"

#define MOST_FRAMES 200
/* Each costs a system call, for which PHP may be waiting, and a runaway recursion has millions. */
#define MOST_COUNTED 10000
/* Running code gets to an interrupt much sooner, unless it is waiting for a processor. */
#define INTERRUPT_PATIENCE_MS 20
#define MOST_ATTEMPTS 10

typedef struct activity {
	/* NULL for none. */
	const char *kind;
	char name[1024];
	uint64_t started_ns;
} activity;

typedef struct stack_answer_parts {
	activity doing;
	stack_listing frames;
	bool is_whole;
} stack_answer_parts;

/* Under the guard. */
static activity request, job;
static zend_execute_data *const *current_frame;

void stack_startup(void)
{
	current_frame = &EG(current_execute_data);
}

static void note(activity *noted, const char *kind, const char *name)
{
	guard_enter();
	noted->kind = kind;
	text_copy(noted->name, sizeof(noted->name), name);
	noted->started_ns = clock_monotonic_ns();
	guard_leave();
}

void stack_note_request(bool is_under_way)
{
	char buffer[sizeof(request.name)];
	text name = TEXT_IN(buffer);

	if (!is_under_way) {
		note(&job, NULL, "");
		note(&request, "idle", "");
	} else if (request_is_web()) {
		text_add(&name, SG(request_info).request_method);
		text_add(&name, " ");
		request_add_path(&name);
		note(&request, "request", name.bytes);
	} else {
		note(&request, "script", request_script());
	}
}

void stack_note_job(const char *name)
{
	guard_enter();
	uint64_t earlier_start_ns = job.kind ? job.started_ns : 0;
	note(&job, name ? "job" : NULL, name ? name : "");
	job.started_ns = earlier_start_ns ? earlier_start_ns : job.started_ns;
	guard_leave();
}

static const zend_execute_data *top_frame(void)
{
	return __atomic_load_n(current_frame, __ATOMIC_RELAXED);
}

static void read_on_php_thread(void *context)
{
	stack_answer_parts *parts = context;

	parts->doing = job.kind ? job : request;
	parts->is_whole = stack_listing_make(&parts->frames, top_frame(), MOST_FRAMES, MOST_COUNTED);
}

/* A stack that has reached no interrupt is still. If PHP wakes meanwhile, the copy may be of two stacks. */
static void read_from_outside(stack_answer_parts *parts)
{
	const zend_execute_data *top = top_frame();

	guard_take_from_thread();
	parts->doing = job.kind ? job : request;
	guard_release_from_thread();
	/* A bailout leaves the last frame behind. */
	parts->is_whole = stack_listing_make(&parts->frames, strcmp(parts->doing.kind, "idle") == 0 ? NULL : top,
						  MOST_FRAMES, MOST_COUNTED) &&
		top == top_frame();
}

static void send_answer(int channel, const stack_answer_parts *parts)
{
	char buffer[TEXT_MAX_DIGITS + 1];
	text number = TEXT_IN(buffer);
	listed_frame frame;

	text_add_number(&number, clock_monotonic_ns() - parts->doing.started_ns);

	bool is_heard = CHANNEL_SEND(channel, SAY_ACTIVITY, parts->doing.kind, parts->doing.name, number.bytes);
	for (size_t cursor = 0; is_heard && stack_listing_next(&parts->frames, &cursor, &frame);) {
		is_heard = CHANNEL_SEND(channel, SAY_FRAME, frame.name, frame.file, frame.line);
	}
	if (is_heard) {
		number = TEXT_IN(buffer);
		text_add_number(&number, parts->frames.left_out);
		CHANNEL_SEND(channel, SAY_DONE, number.bytes, parts->frames.may_have_more ? OR_MORE : "");
	}
}

void stack_answer(control_client *client)
{
	for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
		stack_answer_parts parts;

		if (!top_frame() || !control_run_on_php_thread(read_on_php_thread, &parts, INTERRUPT_PATIENCE_MS)) {
			read_from_outside(&parts);
		}
		if (parts.is_whole) {
			send_answer(client->channel, &parts);
		}
		stack_listing_free(&parts.frames);
		if (parts.is_whole) {
			return;
		}
	}
	CHANNEL_SEND(client->channel, SAY_ERROR,
		"cannot read its own stack; a seccomp filter may be refusing it process_vm_readv()");
}
