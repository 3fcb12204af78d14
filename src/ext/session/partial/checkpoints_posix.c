#include "ext/session/partial/checkpoints.h"

#include "ext/config/globals.h"
#include "ext/config/log.h"
#include "ext/session/partial/writes.h"
#include "ext/zend/guard.h"
#include "os/ticker.h"

/* The timer runs on from one recording to the next, so that starting one never waits for a write. */
#define LOOKS_PER_INTERVAL 10
#define LEAST_LOOK_NS 10000000

static ticker *timer;
static bool has_failed;

static void look(void *source, uint64_t ticks)
{
	partial_write_checkpoint(source);
}

static bool has_timer(void)
{
	return timer && ticker_is_alive(timer);
}

static void report_failure(void)
{
	if (!has_failed) {
		log_problem("profiler.checkpoint_seconds will not work: cannot start a thread");
	}
	has_failed = true;
}

void checkpoints_keep(recording *source)
{
	uint64_t look_ns = (uint64_t) (SETTING(checkpoint_seconds) * 1e9) / LOOKS_PER_INTERVAL;

	if (SETTING(checkpoint_seconds) <= 0 || has_timer()) {
		return;
	}
	ticker_destroy(timer);
	guard_share();
	timer = ticker_create();
	if (!timer) {
		report_failure();
		return;
	}
	ticker_start(timer,
		&(ticker_plan){.interval_ns = MAX(look_ns, LEAST_LOOK_NS),
			.portable = true,
			.handler = look,
			.context = source});
}

void checkpoints_end_thread(void)
{
	if (has_timer()) {
		ticker_end_thread(timer);
	}
}

void checkpoints_restore_thread(void)
{
	if (has_timer() && !ticker_restore_thread(timer)) {
		report_failure();
	}
}

void checkpoints_shutdown(void)
{
	ticker_destroy(timer);
	timer = NULL;
}
