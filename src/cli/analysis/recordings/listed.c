#include "cli/analysis/recordings/listed.h"

#include "cli/support/messages.h"
#include "cli/support/system/path.h"
#include "os/random.h"
#include "redact/url_path.h"

#include <ctype.h>
#include <stdlib.h>

/* An id goes into paths, URLs and command lines, so a file cannot have just any. */
static bool copy_own_id(listed *self)
{
	fact own;

	if (!facts_find(&self->facts, FACT_RECORDING_ID, &own) || own.text.length != LISTED_ID_DIGITS) {
		return false;
	}
	memcpy(self->id, own.text.bytes, LISTED_ID_DIGITS);
	return strspn(self->id, "0123456789abcdef") == LISTED_ID_DIGITS;
}

/* Our files from before there were ids agree in these facts, whatever their format. */
static void make_id(listed *self)
{
	uint64_t wall_ns = facts_number(&self->facts, FACT_WALL_NS);
	text id = TEXT_IN(self->id);

	text_add_digits(&id,
		wall_ns ? random_mix_text(random_mix(wall_ns) + self->pid, self->command)
				: random_mix_text(0, path_base_name(self->path)),
		16, LISTED_ID_DIGITS);
}

/* Browsers escape what is not ASCII, and people read it better as it was. */
static void decode_beyond_ascii(char *path)
{
	for (const char *next = path; (*path = *next); path++, next++) {
		if (next[0] == '%' && next[1] >= '8' && isxdigit((unsigned char) next[1]) &&
			isxdigit((unsigned char) next[2])) {
			*path = (char) strtol((char[]){next[1], next[2], '\0'}, NULL, 16);
			next += 2;
		}
	}
}

static void make_names(listed *self)
{
	char buffer[URL_PATH_BYTES];
	text route = TEXT_IN(buffer);
	fact request, job;

	if (facts_find(&self->facts, FACT_JOB, &job)) {
		self->name = formatted("%.*s", (int) job.text.length, job.text.length ? job.text.bytes : "");
		self->route = formatted("%s", self->name);
		return;
	}
	if (!facts_find(&self->facts, FACT_REQUEST, &request)) {
		self->name = formatted("%s", self->command[0] ? self->command : path_base_name(self->path));
		self->route = formatted("%s", self->name);
		return;
	}
	url_path_append(&route, request.text);
	self->name = formatted("%.*s %.*s", (int) request.name.length, request.name.bytes,
		(int) request.text.length, request.text.bytes);
	decode_beyond_ascii(self->name);
	self->route = formatted("%.*s %s", (int) request.name.length, request.name.bytes, route.bytes);
}

listed listed_of(loaded_profile *head, const char *path, uint64_t written_us)
{
	uint64_t started_us = facts_number(&head->profile.facts, FACT_STARTED_US);
	listed self = {
		.path = formatted("%s", path),
		.format = head->format,
		.started_us = started_us ? started_us : written_us,
		.pid = head->profile.pid,
		.command = formatted("%s", head->command),
		.facts = head->profile.facts,
		.labels = head->labels,
	};

	head->profile.facts = head->labels = (fact_list) FACT_LIST;
	if (!copy_own_id(&self)) {
		make_id(&self);
	}
	make_names(&self);
	return self;
}

void listed_free(listed *self)
{
	free(self->path);
	free(self->command);
	free(self->name);
	free(self->route);
	facts_free(&self->facts);
	facts_free(&self->labels);
}

static int richness_of(const profile_format *format)
{
	return format->is_lossless ? 2 : format == &profile_formats[FORMAT_pprof];
}

/* A snapshot gives way to what was written later. */
bool listed_is_better(const listed *self, const listed *other)
{
	uint64_t wall_ns = facts_number(&self->facts, FACT_WALL_NS);
	uint64_t other_ns = facts_number(&other->facts, FACT_WALL_NS);

	return wall_ns != other_ns ? wall_ns > other_ns : richness_of(self->format) > richness_of(other->format);
}
