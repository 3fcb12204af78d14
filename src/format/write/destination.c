#include "format/write/destination.h"

#include "base/escape.h"
#include "os/clock.h"
#include "os/random.h"
#include "base/text.h"

#include <errno.h>

#define GZIP_SUFFIX ".gz"
#define TAG_TIME_DIGITS 10
#define TAG_RANDOM_DIGITS 3
#define TAG_BYTES (sizeof("n.") - 1 + TAG_TIME_DIGITS + TAG_RANDOM_DIGITS)
#define LONGEST_NAME_BYTES (FILE_NAME_BYTES - TAG_BYTES - (sizeof(GZIP_SUFFIX) - 1))

static void set_path(destination *target, bool tagged, bool gzip)
{
	text path = TEXT_IN(target->path);
	const char *last_dot = strrchr(target->name, '.');
	const char *last_part = last_dot ? last_dot + 1 : target->name;

	text_add(&path, target->folder);
	text_add(&path, path.length && path.bytes[path.length - 1] == '/' ? "" : "/");
	text_add_bytes(&path, target->name, (size_t) (last_part - target->name));
	if (tagged) {
		text_add(&path, "n");
		text_add_digits(&path, clock_calendar_us(), 36, TAG_TIME_DIGITS);
		text_add_digits(&path, random_number(), 36, TAG_RANDOM_DIGITS);
		text_add(&path, ".");
	}
	text_add(&path, last_part);
	text_add(&path, gzip ? GZIP_SUFFIX : "");
}

static file_presence probe(destination *target, bool gzip)
{
	set_path(target, false, gzip);
	return file_probe(target->path);
}

static bool take_plain_name(destination *target, name_policy policy)
{
	/* Claim before looking: whoever held the claim last has published by the time that it is free. */
	if (policy == NAME_TAGGED ||
		!name_claim_take(&target->claim, target->folder, hash_bytes(target->name, strlen(target->name)))) {
		return false;
	}
	if (policy == NAME_REPLACES) {
		return probe(target, target->gzip) != FILE_FOREIGN;
	}
	/* A gzipped file's name starts with the whole name of its plain twin. */
	return probe(target, false) == FILE_ABSENT && probe(target, true) == FILE_ABSENT;
}

int destination_choose(
	destination *target, const char *folder, const char *name, bool gzip, name_policy policy)
{
	size_t folder_length = strlen(folder), name_length = strlen(name);

	if (folder_length + 1 + FILE_NAME_BYTES >= FILE_PATH_BYTES) {
		return ENAMETOOLONG;
	}
	int error = folder_check(folder);
	if (error) {
		return error;
	}

	if (name_length > LONGEST_NAME_BYTES) {
		name_length = escape_cut(slice_of(name), LONGEST_NAME_BYTES).length;
		/* What was cut off may be what told two profiles apart. */
		policy = policy == NAME_REPLACES ? NAME_IF_FREE : policy;
	}
	memcpy(target->folder, folder, folder_length + 1);
	memcpy(target->name, name, name_length);
	target->name[name_length] = '\0';
	target->gzip = gzip;
	target->options = 0;
	target->claim = (name_claim){0};

	bool plain = take_plain_name(target, policy);
	if (!plain) {
		name_claim_release(&target->claim);
	}
	target->replace = plain && policy == NAME_REPLACES;
	set_path(target, !plain, gzip);
	return 0;
}

void destination_retag(destination *copy)
{
	copy->claim = (name_claim){0};
	copy->replace = false;
	set_path(copy, true, copy->gzip);
}

static int write_to_draft(void *draft, const void *bytes, size_t length)
{
	return draft_file_write(draft, bytes, length);
}

static int publish(destination *target, draft_file *draft)
{
	int error =
		draft_file_publish(draft, target->path, target->replace && file_probe(target->path) != FILE_FOREIGN);

	if (error == EEXIST || error == EPERM || error == EACCES) {
		set_path(target, true, target->gzip);
		error = draft_file_publish(draft, target->path, false);
	}
	target->replace = target->replace || !error;
	return error;
}

static int publish_for(const destination_owner *owner, draft_file *draft)
{
	destination *original = owner->begin_publishing(owner->context);

	if (!original) {
		return ECANCELED;
	}

	int error = publish(original, draft);
	owner->end_publishing(owner->context);
	return error;
}

static int write_once(const destination_owner *owner, destination *target, content_writer *write,
	const void *source, file_options options)
{
	draft_file draft;
	sink out;
	int error = draft_file_open(&draft, target->folder, options);

	if (error == EMFILE && target->claim.held) {
		/* The program has used up its descriptors, but the claim holds one. */
		name_claim_release(&target->claim);
		error = draft_file_open(&draft, target->folder, options);
	}
	if (error) {
		return error;
	}
	sink_open(&out, write_to_draft, &draft, target->gzip);
	write(&out, source);
	error = sink_close(&out);
	if (!error) {
		error = owner ? publish_for(owner, &draft) : publish(target, &draft);
	}
	draft_file_close(&draft);
	return error;
}

static int write_content(
	const destination_owner *owner, destination *copy, content_writer *write, const void *source)
{
	/* Spares a process that cannot use nameless files from writing each profile twice. */
	static uint32_t needed;
	int error =
		write_once(owner, copy, write, source, copy->options | (file_options) atomics_acquire(&needed));

	if (error == EAGAIN && !(error = write_once(owner, copy, write, source, copy->options | FILE_NAMED))) {
		atomics_publish(&needed, FILE_NAMED);
	}
	return error;
}

int destination_write_content(destination *target, content_writer *write, const void *source)
{
	return write_content(NULL, target, write, source);
}

typedef struct profile_content {
	profile_writer *write;
	const profile *source;
} profile_content;

static void write_profile(sink *out, const void *content)
{
	const profile_content *given = content;

	given->write(out, given->source);
}

int destination_write_for(
	const destination_owner *owner, destination *copy, profile_writer *write, const profile *source)
{
	return write_content(owner, copy, write_profile, &(profile_content){write, source});
}

int destination_write(destination *target, profile_writer *write, const profile *source)
{
	return destination_write_for(NULL, target, write, source);
}

void destination_release(destination *target)
{
	name_claim_release(&target->claim);
}
