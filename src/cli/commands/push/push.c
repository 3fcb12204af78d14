#include "cli/commands/commands.h"

#include "cli/commands/push/sender.h"
#include "cli/support/scratch.h"
#include "cli/support/system/places.h"
#include "cli/support/system/service.h"
#include "cli/support/units.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/random.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <strings.h>

#define SECOND_US UINT64_C(1000000)
#define LONGEST_US 1e15
#define DEFAULT_VALUES 50
#define MOST_VALUES 100000
/* By then an interval's recordings have all their files. */
#define SETTLING_US SECOND_US
#define FORGET_LABELS_NS (3600 * SECOND_US * 1000)
/* A push that has just been killed holds its claim for a moment. */
#define CLAIM_TRIES 25

/* A URL may hold a password, so no message quotes one that has not passed. */
static void check_destination(const push_options *given)
{
	if (!given->to || !given->name) {
		fail("push needs --to URL and --name APP");
	}

	size_t scheme = strncasecmp(given->to, "https://", 8) == 0 ? 8
		: strncasecmp(given->to, "http://", 7) == 0            ? 7
															   : 0;
	if (strchr(given->to, '@')) {
		fail("--to must not hold credentials; set PYROSCOPE_BASIC_AUTH_USER and "
			 "PYROSCOPE_BASIC_AUTH_PASSWORD");
	}
	if (!scheme || !strcspn(given->to + scheme, "/:") || strpbrk(given->to, "?# \t\r\n")) {
		fail("--to takes the server's URL with no query, such as http://localhost:4040");
	}

	const char *rest = given->name;
	while (isalnum((unsigned char) *rest) || (*rest && strchr("_-./", *rest))) {
		rest++;
	}
	if (*rest || rest == given->name) {
		fail("--name takes ASCII letters, digits and _ - . /, not '%s'", given->name);
	}
}

static uint64_t duration_us(const char *option, const char *typed, const char *by_default)
{
	return (uint64_t) fmin(duration_parse_ns(option, typed ? typed : by_default) / 1000, LONGEST_US);
}

/* What has gone to one server, name and tenant has not gone to another. */
static uint32_t destination_of(const options *given)
{
	const char *tenant = getenv("PYROSCOPE_TENANT_ID");
	char *folder = given->push.state ? places_absolute(given->operands[0]) : NULL;
	char *words = formatted(
		"%s %s %s %s", given->push.to, given->push.name, tenant ? tenant : "", folder ? folder : "");
	uint64_t hash = random_mix_text(0, words);

	free(folder);
	free(words);
	return (uint32_t) hash;
}

static void claim_folder(name_claim *claim, const char *folder, uint32_t destination)
{
	for (int i = 0; !name_claim_take(claim, folder, destination); i++) {
		if (i == CLAIM_TRIES) {
			fail("another push is sending %s to that server", folder);
		}
		service_rest();
	}
}

static void scan_or_fail(queue *waiting, uint64_t until_us)
{
	if (!queue_scan(waiting, until_us)) {
		fail("cannot list %s: %s", waiting->folder, strerror(errno));
	}
}

static bool push_once(sender *self)
{
	scan_or_fail(self->source, UINT64_MAX);

	bool is_done = sender_send_all(self);
	/* Takes the formats that were written after the first scan, and tidies the ledger. */
	if (self->source->deleted_count) {
		queue_scan(self->source, 0);
	}
	return is_done && !self->source->had_trouble;
}

static void watch(sender *self)
{
	queue *waiting = self->source;
	uint64_t interval_us = waiting->interval_us, forgot_ns = clock_monotonic_ns();
	/* Spreads a fleet's requests over the interval. */
	uint64_t delay_us = SETTLING_US + random_number() % interval_us;

	report("watching %s; Ctrl-C stops", waiting->folder);
	do {
		if (clock_monotonic_ns() - forgot_ns > FORGET_LABELS_NS) {
			series_forget(&waiting->namer);
			forgot_ns = clock_monotonic_ns();
		}
		if (!queue_scan(waiting, (clock_calendar_us() - SETTLING_US) / interval_us * interval_us)) {
			report("cannot list %s: %s", waiting->folder, strerror(errno));
		}
	} while (sender_send_all(self) &&
		sender_sleep((interval_us - (clock_calendar_us() - delay_us) % interval_us) * 1000));
	if (waiting->deletes) {
		queue_scan(waiting, 0);
	}
}

static void open_queue(queue *waiting, name_claim *claim, const options *given)
{
	const push_options *push = &given->push;
	double most_values = push->max_values ? options_number("--max-values", push->max_values) : DEFAULT_VALUES;
	uint32_t destination = destination_of(given);
	int error = folder_check(given->operands[0]);

	*waiting = (queue){.folder = given->operands[0],
		.deletes = push->deletes,
		.interval_us = duration_us("--interval", push->interval, "15s")};
	if (waiting->interval_us < SECOND_US) {
		fail("--interval must be at least 1s");
	}
	if (most_values < 1 || most_values > MOST_VALUES) {
		fail("--max-values takes a number from 1 to %d", MOST_VALUES);
	}
	if (error == ENOENT || error == ENOTDIR || (error && push->deletes)) {
		fail("cannot %s %s: %s", push->deletes ? "empty" : "list", waiting->folder, strerror(error));
	}
	series_namer_init(&waiting->namer, &push->labels, (uint32_t) most_values);
	claim_folder(claim, waiting->folder, destination);
	ledger_open(&waiting->sent, push->state ? push->state : waiting->folder, destination);
	queue_open(waiting);
}

static int run(const options *given)
{
	name_claim claim = {0};
	queue waiting;

	if (given->operand_count != 1) {
		fail("push takes one folder");
	}
	check_destination(&given->push);

	sender sending = {.source = &waiting,
		.url = given->push.to,
		.name = given->push.name,
		.max_age_us = duration_us("--max-age", given->push.max_age, "1h"),
		.watches = given->push.watches};
	open_queue(&waiting, &claim, given);
	service_catch_endings();
	if (sending.watches) {
		watch(&sending);
	}

	bool is_done = sending.watches || push_once(&sending);
	report("recordings sent: %" PRIu64 "; requests: %" PRIu64 "; files deleted: %" PRIu64,
		sending.recording_count, sending.profile_count, waiting.deleted_count);
	if (waiting.running_count) {
		report("recordings that have only snapshots, and wait for their end: %u", waiting.running_count);
	}
	queue_close(&waiting);
	name_claim_release(&claim);
	scratch_remove();
	return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}

const command push_command = {
	.name = "push",
	.operands = "FOLDER --to URL --name APP",
	.summary = "Sends a folder's recordings to Grafana Pyroscope.",
	.details =
		"It sends each recording once, and exits with 1 if it left any out. Credentials come from\n"
		"PYROSCOPE_AUTH_TOKEN, or PYROSCOPE_BASIC_AUTH_USER and PYROSCOPE_BASIC_AUTH_PASSWORD, and the "
		"tenant\n"
		"from PYROSCOPE_TENANT_ID. With _FILE at its end, each names a file that holds the value.\n\n"
		"  php-profiler push /var/log/php/profiles --to http://localhost:4040 --name shop --watch --delete\n",
	.takes = TAKES_PUSH,
	.run = run,
};
