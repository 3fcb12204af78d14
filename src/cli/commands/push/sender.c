#include "cli/commands/push/sender.h"

#include "cli/launch/upload.h"
#include "cli/support/messages.h"
#include "cli/support/system/service.h"
#include "format/read/saturating.h"
#include "os/clock.h"
#include "os/random.h"

#include <stdlib.h>

#define SECOND_NS UINT64_C(1000000000)
/* How long a single pass tries one batch. */
#define PATIENCE_NS (9 * SECOND_NS)
#define FIRST_TIMEOUT_NS (4 * SECOND_NS)
#define MOST_TIMEOUT_DOUBLINGS 3
#define FIRST_PAUSE_NS (SECOND_NS / 8)
#define MOST_PAUSE_DOUBLINGS 8
/* When watching, a batch that keeps failing waits for the next round, so that it holds up no other. */
#define TRIES_PER_ROUND 3
/* A refused batch is halved until the recording at fault is alone, unless the server seems to refuse all. */
#define MOST_REFUSALS_IN_A_ROW 24
/* Pyroscope's default. */
#define MOST_AHEAD_US UINT64_C(600000000)
/* The share of the oldest age that is left for retries and for clocks that differ. */
#define AGE_MARGIN 60

static uint64_t least(uint64_t a, uint64_t b)
{
	return a < b ? a : b;
}

bool sender_sleep(uint64_t ns)
{
	for (uint64_t end_ns = clock_monotonic_ns() + ns; clock_monotonic_ns() < end_ns && !service_must_end();) {
		service_rest();
	}
	return !service_must_end();
}

/* It varies, so that the machines of a fleet do not all come back at once. */
static uint64_t pause_after(const sender *self, const upload_result *result)
{
	uint64_t pause_ns = FIRST_PAUSE_NS << least(self->failure_count - 1, MOST_PAUSE_DOUBLINGS);

	pause_ns += random_number() % pause_ns;
	return pause_ns > result->pause_ns ? pause_ns : result->pause_ns;
}

static upload_result send_patiently(sender *self, const upload *sent)
{
	uint64_t end_ns = self->watches ? UINT64_MAX : clock_monotonic_ns() + PATIENCE_NS;

	for (uint32_t tries = 1;; tries++) {
		upload_result result = upload_send(sent,
			least(FIRST_TIMEOUT_NS << least(self->failure_count, MOST_TIMEOUT_DOUBLINGS),
				saturating_subtract(end_ns, clock_monotonic_ns())));

		if (result.verdict == UPLOAD_ACCEPTED || result.verdict == UPLOAD_REFUSED) {
			self->failure_count = 0;
			return result;
		}
		self->failure_count++;

		uint64_t pause_ns = pause_after(self, &result);
		if (self->watches && !service_must_end()) {
			report("cannot send to %s, and will try again: %s", self->url, result.cause);
		} else if (service_must_end() || result.verdict == UPLOAD_DENIED ||
			clock_monotonic_ns() + pause_ns + SECOND_NS > end_ns) {
			report("cannot send to %s: %s; the files are kept", self->url, result.cause);
			return result;
		}
		if (!sender_sleep(pause_ns) || (self->watches && tries == TRIES_PER_ROUND)) {
			return result;
		}
	}
}

static uint64_t oldest_us(const sender *self)
{
	return self->max_age_us
		? saturating_subtract(clock_calendar_us(), self->max_age_us - self->max_age_us / AGE_MARGIN)
		: 0;
}

/* Moves those that could be read to the front, and returns how many they are. */
static uint32_t pack(sender *self, queued *items, uint32_t count, upload *sent)
{
	uint32_t kept = 0;
	loaded_profile loaded;
	batch sum;

	batch_init(&sum, items->type);
	sent->from_us = UINT64_MAX;
	for (uint32_t i = 0; i < count && !service_must_end(); i++) {
		if (queue_read(self->source, &items[i], &loaded)) {
			batch_add(&sum, &loaded);
			loaded_profile_free(&loaded);
			sent->from_us = least(sent->from_us, items[i].row->started_us);
			sent->until_us = items[i].ended_us;
			items[kept++] = items[i];
		}
	}
	/* The server goes by the start, which for a long recording may be too long ago. */
	if (sent->from_us < oldest_us(self)) {
		sent->from_us = least(oldest_us(self), sent->until_us);
	}
	kept = service_must_end() ? 0 : kept;
	sent->body = kept ? batch_encode(&sum, sent->from_us, sent->until_us) : VECTOR_OF(char);
	batch_free(&sum);
	return kept;
}

static void report_left_out(const queued *first, uint32_t count, const char *cause, const char *detail)
{
	if (count == 1) {
		report("left out %s: %s%s", first->row->path, cause, detail);
	} else if (count) {
		report("left out %s and %u more: %s%s", first->row->path, count - 1, cause, detail);
	}
}

/* Whether to go on. */
static bool send_batch(sender *self, queued *items, uint32_t count) /* NOLINT(misc-no-recursion) */
{
	char *series = formatted("%s{%s}", self->name, string_set_at(&self->source->series, items->series).bytes);
	upload sent = {.server_url = self->url, .series = series};

	count = pack(self, items, count, &sent);

	upload_result result = count ? send_patiently(self, &sent) : (upload_result){0};
	vector_free(&sent.body);
	free(series);
	if (count && result.verdict == UPLOAD_ACCEPTED) {
		for (uint32_t i = 0; i < count; i++) {
			queue_mark_sent(self->source, &items[i]);
		}
		self->refusal_count = 0;
		self->recording_count += count;
		self->profile_count++;
	} else if (result.verdict == UPLOAD_REFUSED) {
		if (++self->refusal_count < MOST_REFUSALS_IN_A_ROW && count > 1) {
			return send_batch(self, items, count / 2) &&
				send_batch(self, items + count / 2, count - count / 2);
		}
		/* Many bad files in a row look like a server that refuses all, so one more is tried alone. */
		if (count > 1 && !send_batch(self, items + --count, 1)) {
			return false;
		}
		if (!self->refusal_count) {
			return send_batch(self, items, count);
		}
		report_left_out(items, count, "the server refused it with ", result.cause);
		for (uint32_t i = 0; i < count; i++) {
			queue_give_up(self->source, &items[i]);
		}
	} else if (count && !self->watches) {
		return false;
	}
	return !service_must_end();
}

static bool is_timely(const sender *self, const queued *item)
{
	return item->ended_us >= oldest_us(self) && item->ended_us < clock_calendar_us() + MOST_AHEAD_US;
}

bool sender_send_all(sender *self)
{
	queued *items = VECTOR_ITEMS(&self->source->items, queued);
	uint32_t count = self->source->items.count;
	/* Too old, and too new. */
	const queued *first_untimely[2] = {NULL};
	uint32_t untimely_counts[2] = {0};
	bool goes_on = true;

	for (uint32_t start = 0, end = 1; goes_on && start < count; start = end++) {
		const queued *first = &items[start];

		if (!is_timely(self, first)) {
			bool is_ahead = first->ended_us > clock_calendar_us();

			first_untimely[is_ahead] = untimely_counts[is_ahead]++ ? first_untimely[is_ahead] : first;
			queue_give_up(self->source, first);
			continue;
		}
		while (end < count && items[end].interval == first->interval && items[end].series == first->series &&
			items[end].type == first->type) {
			end++;
		}
		goes_on = send_batch(self, items + start, end - start);
	}
	report_left_out(first_untimely[0], untimely_counts[0], "older than the server takes", "; see --max-age");
	report_left_out(first_untimely[1], untimely_counts[1], "recorded in the future", "; check the clocks");
	return goes_on;
}
