#include "ext/output/output.h"

#include "ext/zend/basedir.h"
#include "ext/config/globals.h"
#include "ext/output/failure.h"
#include "ext/output/name.h"
#include "os/process.h"

#include "php_open_temporary_file.h"

#define DEFAULT_STEM "cachegrind"
#define NAME_BUFFER_BYTES ((size_t) 2 * FILE_NAME_BYTES)

/* A relative output_dir keeps its meaning wherever the program goes. */
static char starting_folder[MAXPATHLEN];

/* As it was before the script could change TMPDIR. */
ZEND_TLS char trusted_temporary_folder[FILE_PATH_BYTES];

void output_startup(void)
{
	if (!VCWD_GETCWD(starting_folder, sizeof(starting_folder))) {
		starting_folder[0] = '\0';
	}
}

static const char *temporary_folder(void)
{
#ifdef PHP_WIN32
	return php_get_temporary_directory();
#else
	/* PHP's own function remembers its answer, and would then ignore a TMPDIR that the script sets. */
	const char *folder = compat_sys_temp_dir();

	folder = folder && folder[0] ? folder : getenv("TMPDIR");
	return folder && folder[0] ? folder : "/tmp";
#endif
}

void output_request_start(void)
{
	text_copy(trusted_temporary_folder, sizeof(trusted_temporary_folder), temporary_folder());
}

void output_resolve_folder(char folder[FILE_PATH_BYTES], const char *output_dir)
{
	text path = text_in(folder, FILE_PATH_BYTES);

	if (!output_dir || !output_dir[0]) {
		output_dir = temporary_folder();
	}
	if (!IS_ABSOLUTE_PATH(output_dir, strlen(output_dir)) && starting_folder[0]) {
		text_add(&path, starting_folder);
		if (strcmp(output_dir, ".") == 0) {
			return;
		}
		text_add(&path, "/");
	}
	text_add(&path, output_dir);
}

static bool describe_outcome(text *problem, const output_file *file, bool is_first, bool rescued)
{
	text_add(problem, rescued ? ". The " : ". There is no ");
	text_add(problem, is_first ? "" : file->format->name);
	text_add(problem, is_first ? "profile" : " profile");
	text_add(problem, rescued ? " goes to " : "");
	text_add(problem, rescued ? file->target.path : "");
	return rescued;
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

static void choose_name(char buffer[NAME_BUFFER_BYTES], const naming *rules, uint32_t format_index)
{
	const profile_format *format = SETTING(format).formats[format_index];
	text name = text_in(buffer, NAME_BUFFER_BYTES);

	if (format_index == 0 && !rules->by_default) {
		text_add(&name, rules->given);
		return;
	}
	add_name_for_format(&name, rules->given, format);
	/* KCachegrind adds up all files whose names start with the one that it opens. */
	if (!rules->by_default &&
		strncmp(name.bytes, rules->given, MIN(name.length, strlen(rules->given))) == 0) {
		name = text_in(buffer, NAME_BUFFER_BYTES);
		text_add(&name, "also.");
		add_name_for_format(&name, rules->given, format);
	}
}

static void read_naming(naming *rules, name_policy policy)
{
	text given = TEXT_IN(rules->given);

	rules->by_default = strcmp(SETTING(output_name), DEFAULT_OUTPUT_NAME) == 0;
	output_name_expand(&given, SETTING(output_name));
	if (!given.length) {
		rules->by_default = true;
		output_name_expand(&given, DEFAULT_OUTPUT_NAME);
	}
	/* The destination adds it again. */
	if (SETTING(format).formats[0]->gzipped && given.length > strlen(".gz") &&
		strcmp(given.bytes + given.length - strlen(".gz"), ".gz") == 0) {
		given.bytes[given.length - strlen(".gz")] = '\0';
	}
	rules->policy = rules->by_default && policy != NAME_TAGGED ? NAME_IF_FREE : policy;
	output_resolve_folder(rules->folder, SETTING(output_dir));

	bool uses_changed_tmpdir = !(SETTING(output_dir) && SETTING(output_dir)[0]) &&
		strcmp(temporary_folder(), trusted_temporary_folder) != 0;
	rules->options = 0;
	rules->error =
		SETTING(output_dir_is_untrusted) || SETTING(output_name_is_untrusted) || uses_changed_tmpdir
		? basedir_confine(rules->folder, &rules->options)
		: 0;
}

static bool plan_file(
	const output *out, output_file *file, const naming *rules, uint32_t format_index, text *problem)
{
	char name[NAME_BUFFER_BYTES];

	file->format = SETTING(format).formats[format_index];
	choose_name(name, rules, format_index);

	bool gzip = file->format->gzipped || SETTING(use_compression);
	int error = rules->error ? rules->error
							 : destination_choose(&file->target, rules->folder, name, gzip, rules->policy);
	if (!error) {
		file->target.options = rules->options;
		return true;
	}

	bool rescued = choose_spare_folder(out, file, rules->folder, name, gzip);
	if (!problem->length) {
		output_failure_describe(problem, rules->folder, error);
		describe_outcome(problem, file, format_index == 0, rescued);
	}
	return rescued;
}

bool output_plan(output *out, name_policy policy, text *problem)
{
	uint32_t count = SETTING(format).count;
	naming rules;

	read_naming(&rules, policy);
	output_resolve_folder(out->spare_folder, basedir_is_set() ? trusted_temporary_folder : "");
	out->spare_needs_plain_name = basedir_is_set() && SETTING(output_name_is_untrusted);
	out->further = VECTOR_OF(output_file);
	if (count > 1 && !vector_reserve(&out->further, count - 1)) {
		output_failure_describe(problem, rules.folder, ENOMEM);
		return describe_outcome(problem, &out->first, true, false);
	}
	if (!plan_file(out, &out->first, &rules, 0, problem)) {
		vector_free(&out->further);
		return false;
	}
	for (uint32_t i = 1; i < count; i++) {
		out->further.count +=
			plan_file(out, vector_at(&out->further, out->further.count), &rules, i, problem);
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
		output_failure_describe(problem, target->folder, error);
	}
	memcpy(name, target->name, sizeof(name));
	destination_release(target);

	bool rescued = choose_spare_folder(out, file, target->folder, name, target->gzip) &&
		destination_write(target, file->format->write, source) == 0;
	if (describes) {
		describe_outcome(problem, file, file->format == out->first.format, rescued);
	}
	return rescued;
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

void output_release(output *out)
{
	destination_release(&out->first.target);
	for (uint32_t i = 0; i < out->further.count; i++) {
		destination_release(&VECTOR_ITEMS(&out->further, output_file)[i].target);
	}
	vector_free(&out->further);
}
