#include "ext/output/output.h"

#include "ext/config/folders.h"
#include "ext/config/globals.h"
#include "ext/hooks/forks.h"
#include "ext/output/file_cap.h"
#include "ext/output/name.h"
#include "os/process.h"

#define DEFAULT_STEM "cachegrind"
#define NAME_BUFFER_BYTES ((size_t) 2 * FILE_NAME_BYTES)

/* The process in which the request began. Any other is a fork of it. */
ZEND_TLS uint64_t request_process;
ZEND_TLS bool request_has_a_file;

void output_request_start(void)
{
	request_process = process_identity();
	request_has_a_file = false;
}

void output_note_finished(void)
{
	request_has_a_file = true;
}

static name_policy choose_name_policy(void)
{
	/* A child must keep off the name that its parent has, or will have. */
	if (process_identity() != request_process && (!strstr(SETTING(output_name), "%p") || forks_kept_pid())) {
		return NAME_TAGGED;
	}
	return request_has_a_file ? NAME_IF_FREE : NAME_REPLACES;
}

/* strerror() is not async-signal-safe, and does not say what to do. */
static const char *cause_and_fix(int error)
{
	switch (error) {
		case ENOENT:
			return "the folder does not exist; create it or change profiler.output_dir";
		case ENOTDIR:
			return "it is not a folder; change profiler.output_dir";
		case EACCES:
		case EPERM:
			return "permission denied; let PHP's user write there or change profiler.output_dir";
		case ELOOP:
			return "it lies outside open_basedir, or a link on the way has changed; change "
				   "profiler.output_dir";
		case EROFS:
			return "the file system is read-only; change profiler.output_dir";
		case ENOSPC:
#ifdef EDQUOT
		case EDQUOT:
#endif
			return "the disk is full; free some space or change profiler.output_dir";
		case EFBIG:
			return "the profile exceeds the file size limit; raise ulimit -f or set profiler.use_compression";
		case ENAMETOOLONG:
			return "the path is too long; shorten profiler.output_dir or profiler.output_name";
		case EMFILE:
		case ENFILE:
			return "too many files are open; raise ulimit -n";
		case ENOMEM:
			return "out of memory; lower profiler.path_memory";
		case EOVERFLOW:
			return "there are more calls than Webgrind can count; change profiler.format";
		default:
			return NULL;
	}
}

/* `error` is an errno value. */
static void describe_failure(text *problem, const char *folder, int error)
{
	const char *explanation = cause_and_fix(error);

	text_add(problem, "cannot write to ");
	/* Leave room for the rest of the sentence. */
	text_add_bytes(problem, folder, MIN(strlen(folder), problem->capacity / 4));
	text_add(problem, ": ");
	if (explanation) {
		text_add(problem, explanation);
	} else {
		text_add(problem, "system error ");
		text_add_number(problem, (uint64_t) error);
		text_add(problem, "; check the folder or change profiler.output_dir");
	}
}

static bool describe_outcome(text *problem, const output_file *file, bool is_first, bool fell_back)
{
	text_add(problem, fell_back ? ". The " : ". There is no ");
	text_add(problem, is_first ? "" : file->format->name);
	text_add(problem, is_first ? "profile" : " profile");
	text_add(problem, fell_back ? " goes to " : "");
	text_add(problem, fell_back ? file->target.path : "");
	return fell_back;
}

/* The user did not name this folder, so nothing in it is replaced. */
static bool choose_spare_folder(
	const output *out, output_file *file, const char *failed_folder, const char *name, bool gzip)
{
	char buffer[NAME_BUFFER_BYTES];
	text plain_name = TEXT_IN(buffer);

	if (out->spare_needs_plain_name) {
		text_add(&plain_name, file->format->name);
		text_add(&plain_name, ".out.");
		text_add_number(&plain_name, process_id());
		name = plain_name.bytes;
	} else if (strcmp(failed_folder, out->spare_folder) == 0) {
		return false;
	}
	return destination_choose(&file->target, out->spare_folder, name, gzip, NAME_IF_FREE) == 0;
}

/* Webgrind lists the files named cachegrind.out.*, so its format takes that name if it is free. */
static const char *stem_of(const profile_format *format)
{
	bool takes_default = strcmp(format->name, "webgrind") == 0 &&
		!format_list_has(&SETTING(format), profile_format_named(slice_of(DEFAULT_STEM)));

	return takes_default ? DEFAULT_STEM : format->name;
}

static void add_name_for_format(text *name, const char *given, const profile_format *format)
{
	bool has_stem = strncmp(given, ZEND_STRL(DEFAULT_STEM ".out")) == 0;

	text_add(name, stem_of(format));
	text_add(name, ".");
	text_add(name, has_stem ? given + strlen(DEFAULT_STEM ".") : given);
}

typedef struct naming {
	char folder[FILE_PATH_BYTES];
	char given[NAME_BUFFER_BYTES];
	bool by_default;
	name_policy policy;
	/* From basedir_confine(). */
	int error;
	file_options options;
} naming;

static void choose_name(char buffer[NAME_BUFFER_BYTES], const naming *names, uint32_t format_index)
{
	const profile_format *format = SETTING(format).formats[format_index];
	text name = text_in(buffer, NAME_BUFFER_BYTES);

	if (format_index == 0 && !names->by_default) {
		text_add(&name, names->given);
		return;
	}
	add_name_for_format(&name, names->given, format);
	/* KCachegrind adds up all files whose names start with the one that it opens. */
	if (!names->by_default &&
		strncmp(name.bytes, names->given, MIN(name.length, strlen(names->given))) == 0) {
		name = text_in(buffer, NAME_BUFFER_BYTES);
		text_add(&name, "also.");
		add_name_for_format(&name, names->given, format);
	}
}

static void read_naming(naming *names, name_policy policy)
{
	text given = TEXT_IN(names->given);

	names->by_default = strcmp(SETTING(output_name), DEFAULT_OUTPUT_NAME) == 0;
	output_name_expand(&given, SETTING(output_name));
	if (!given.length) {
		names->by_default = true;
		output_name_expand(&given, DEFAULT_OUTPUT_NAME);
	}
	/* The destination adds it again. */
	if (SETTING(format).formats[0]->gzipped && given.length > strlen(".gz") &&
		strcmp(given.bytes + given.length - strlen(".gz"), ".gz") == 0) {
		given.bytes[given.length - strlen(".gz")] = '\0';
	}
	names->policy = names->by_default && policy != NAME_TAGGED ? NAME_IF_FREE : policy;
	folders_resolve(names->folder, SETTING(output_dir));

	bool uses_changed_tmpdir =
		!(SETTING(output_dir) && SETTING(output_dir)[0]) && folders_temporary_has_changed();
	names->options = 0;
	names->error =
		SETTING(output_dir_is_untrusted) || SETTING(output_name_is_untrusted) || uses_changed_tmpdir
		? basedir_confine(names->folder, &names->options)
		: 0;
}

static bool plan_file(
	const output *out, output_file *file, const naming *names, uint32_t format_index, text *problem)
{
	char name[NAME_BUFFER_BYTES];

	file->format = SETTING(format).formats[format_index];
	choose_name(name, names, format_index);

	bool gzip = file->format->gzipped || SETTING(use_compression);
	int error = names->error ? names->error
							 : destination_choose(&file->target, names->folder, name, gzip, names->policy);
	if (!error) {
		file->target.options = names->options;
		return true;
	}

	bool fell_back = choose_spare_folder(out, file, names->folder, name, gzip);
	if (!problem->length) {
		describe_failure(problem, names->folder, error);
		describe_outcome(problem, file, format_index == 0, fell_back);
	}
	return fell_back;
}

bool output_plan(output *out, text *problem)
{
	uint32_t count = SETTING(format).count;
	naming names;

	read_naming(&names, choose_name_policy());
	folders_resolve(out->spare_folder, basedir_is_set() ? folders_trusted_temporary() : "");
	out->spare_needs_plain_name = basedir_is_set() && SETTING(output_name_is_untrusted);
	out->further = VECTOR_OF(output_file);
	if (count > 1 && !vector_reserve(&out->further, count - 1)) {
		describe_failure(problem, names.folder, ENOMEM);
		return describe_outcome(problem, &out->first, true, false);
	}
	if (!plan_file(out, &out->first, &names, 0, problem)) {
		vector_free(&out->further);
		return false;
	}
	for (uint32_t i = 1; i < count; i++) {
		out->further.count +=
			plan_file(out, vector_at(&out->further, out->further.count), &names, i, problem);
	}
	return true;
}

/* Only the first failure is described: the others mostly have the same cause. */
static bool write_file(const output *out, output_file *file, const profile *source, text *problem)
{
	destination *target = &file->target;
	char name[sizeof(target->name)];
	bool describes = !problem->length;
	int error = destination_write(target, file->format->write, source);

	if (!error) {
		return true;
	}
	if (describes) {
		describe_failure(problem, target->folder, error);
	}
	memcpy(name, target->name, sizeof(name));
	destination_release(target);

	bool fell_back = choose_spare_folder(out, file, target->folder, name, target->gzip) &&
		destination_write(target, file->format->write, source) == 0;
	if (describes) {
		describe_outcome(problem, file, file->format == out->first.format, fell_back);
	}
	return fell_back;
}

static bool write_extra_file(const output *out, output_file *file, const profile *source, text *problem)
{
	output_file extra = *file;

	destination_retag(&extra.target);

	bool written = write_file(out, &extra, source, problem);
	destination_release(&extra.target);
	return written;
}

typedef bool (*file_writer)(const output *out, output_file *file, const profile *source, text *problem);

static bool write_each(output *out, file_writer write, const profile *source, text *problem)
{
	bool written = write(out, &out->first, source, problem);

	for (uint32_t i = 0; i < out->further.count; i++) {
		write(out, vector_at(&out->further, i), source, problem);
	}
	return written;
}

bool output_write(output *out, const profile *source, text *problem)
{
	return write_each(out, write_file, source, problem);
}

bool output_write_extra(output *out, const profile *source, text *problem)
{
	return write_each(out, write_extra_file, source, problem);
}

static output_file *file_at(output *out, uint32_t index)
{
	return index ? vector_at(&out->further, index - 1) : &out->first;
}

typedef struct owned_file {
	const output_owner *owner;
	uint32_t index;
} owned_file;

static destination *begin_publishing(void *context)
{
	const owned_file *file = context;
	output *original = file->owner->begin_publishing(file->owner->context);

	return original ? &file_at(original, file->index)->target : NULL;
}

static void end_publishing(void *context)
{
	const output_owner *owner = ((const owned_file *) context)->owner;

	owner->end_publishing(owner->context);
}

void output_write_for(output *copy, const profile *source, const output_owner *owner, text *problem)
{
	for (uint32_t i = 0; i <= copy->further.count; i++) {
		output_file *file = file_at(copy, i);
		int error = destination_write_for(
			&(destination_owner){begin_publishing, end_publishing, &(owned_file){owner, i}}, &file->target,
			file->format->write, source);

		if (error == ECANCELED) {
			return;
		}
		if (error && !problem->length) {
			describe_failure(problem, file->target.folder, error);
			text_add(problem, ". There is no new checkpoint");
		}
	}
}

void output_drop_claims(output *copy)
{
	for (uint32_t i = 0; i <= copy->further.count; i++) {
		file_at(copy, i)->target.claim = (name_claim){0};
	}
}

void output_release(output *out)
{
	for (uint32_t i = 0; i <= out->further.count; i++) {
		destination_release(&file_at(out, i)->target);
	}
	vector_free(&out->further);
}

bool output_write_other(
	const char *name, content_writer *write, const void *source, char path[FILE_PATH_BYTES], text *problem)
{
	destination target;
	naming names;

	read_naming(&names, NAME_TAGGED);

	int error =
		names.error ? names.error : destination_choose(&target, names.folder, name, false, NAME_TAGGED);
	bool is_admitted = !error && file_cap_admits(names.folder);
	if (is_admitted) {
		target.options = names.options;
		error = destination_write_content(&target, write, source);
		text_copy(path, FILE_PATH_BYTES, target.path);
		destination_release(&target);
	}
	if (error) {
		describe_failure(problem, names.folder, error);
	}
	return is_admitted && !error;
}
