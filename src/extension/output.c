#include "extension/output.h"

#include "extension/globals.h"
#include "extension/output_name.h"
#include "format/cachegrind_writer.h"

#include "php_open_temporary_file.h"

/* A relative output_dir keeps its meaning wherever the program goes. */
static char starting_folder[MAXPATHLEN];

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
	const char *folder = PG(sys_temp_dir) && PG(sys_temp_dir)[0] ? PG(sys_temp_dir) : getenv("TMPDIR");

	return folder && folder[0] ? folder : "/tmp";
#endif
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
		default:
			return NULL;
	}
}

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

static bool describe_outcome(text *problem, const output *out, bool rescued)
{
	text_add(problem, rescued ? ". The profile goes to " : ". There is no profile");
	text_add(problem, rescued ? out->target.path : "");
	return rescued;
}

/* The user did not name this folder, so nothing in it is replaced. */
static bool choose_spare_folder(output *out, const char *failed_folder, const char *name, bool gzip)
{
	return strcmp(failed_folder, out->spare_folder) != 0 &&
		destination_choose(&out->target, out->spare_folder, name, gzip, NAME_IF_FREE) == 0;
}

bool output_plan(output *out, name_policy policy, text *problem)
{
	char folder[FILE_PATH_BYTES], buffer[2 * FILE_NAME_BYTES];
	text name = TEXT_IN(buffer);
	bool by_default = strcmp(SETTING(output_name), DEFAULT_OUTPUT_NAME) == 0;

	output_name_expand(&name, SETTING(output_name));
	if (!name.length) {
		by_default = true;
		output_name_expand(&name, DEFAULT_OUTPUT_NAME);
	}
	output_resolve_folder(folder, SETTING(output_dir));
	output_resolve_folder(out->spare_folder, "");

	int error = destination_choose(&out->target, folder, name.bytes, SETTING(use_compression),
		by_default && policy != NAME_TAGGED ? NAME_IF_FREE : policy);
	if (!error) {
		return true;
	}
	describe_failure(problem, folder, error);
	return describe_outcome(
		problem, out, choose_spare_folder(out, folder, name.bytes, SETTING(use_compression)));
}

bool output_write(output *out, const profile *source, text *problem)
{
	char name[sizeof(out->target.name)];
	int error = destination_write(&out->target, cachegrind_write, source);

	if (!error) {
		return true;
	}
	describe_failure(problem, out->target.folder, error);
	memcpy(name, out->target.name, sizeof(name));
	destination_release(&out->target);
	return describe_outcome(problem, out,
		choose_spare_folder(out, out->target.folder, name, out->target.gzip) &&
			destination_write(&out->target, cachegrind_write, source) == 0);
}

bool output_write_extra(output *out, const profile *source, text *problem)
{
	output extra = *out;

	destination_retag(&extra.target);
	return output_write(&extra, source, problem);
}

void output_release(output *out)
{
	destination_release(&out->target);
}
