#include "ext/output/failure.h"

#include "ext/zend/compat.h"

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

void output_failure_describe(text *problem, const char *folder, int error)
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
