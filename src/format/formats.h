/* The formats that a profile can be written in. */
#pragma once

#include "base/sink.h"
#include "model/profile.h"

/* Async-signal-safe. Errors, ENOMEM among them, are left in `out`. */
typedef void profile_writer(sink *out, const profile *source);

typedef struct profile_format {
	const char *name;
	/* NAME_write(), with the metrics that the format should have. */
	profile_writer *write;
	/* Whether its files are always gzipped. */
	bool gzipped;
	/* Whether its files are unfit for a terminal. */
	bool is_binary;
	/* Whether it holds call paths. A profile that has none needs estimated ones first, unless `is_lossless`.
	 */
	bool has_paths;
	/* Whether it holds a profile just as it is. */
	bool is_lossless;
	bool has_timeline;
	/* Whether it has a place for the processor time, which it then gets though nobody asked. */
	bool takes_extra_metrics;
	/* Whether it says nothing of the run, not even which recording it is. */
	bool lacks_facts;
	/* Whether php-profiler reads it. */
	bool is_readable;
	/* The endings of a file's name that ask php-profiler for it. */
	const char *endings[2];
} profile_format;

/* One row for each. NAME_write() is in a file of format/write. */
#define PROFILE_FORMATS(ROW) \
	ROW(cachegrind, .is_readable = true) \
	ROW(kcachegrind, .has_paths = true, .is_readable = true) \
	ROW(webgrind, .is_readable = true) \
	ROW(phpprof, .is_binary = true, .has_paths = true, .is_lossless = true, .has_timeline = true, \
		.is_readable = true, .endings = {".phpprof", ".phpprof.gz"}) \
	ROW(pprof, .gzipped = true, .is_binary = true, .has_paths = true, .is_readable = true, \
		.endings = {".pprof", ".pb.gz"}) \
	ROW(folded, .has_paths = true, .lacks_facts = true, .is_readable = true, .endings = {".folded"}) \
	ROW(speedscope, .has_paths = true, .lacks_facts = true, .endings = {".json"}) \
	ROW(trace, .has_timeline = true, .lacks_facts = true, .endings = {".trace", ".trace.gz"}) \
	ROW(xhprof, .has_paths = true, .takes_extra_metrics = true, .lacks_facts = true, .is_readable = true, \
		.endings = {".xhprof", ".xhprof.gz"})

#define DECLARE_WRITER(name, ...) profile_writer name##_write;
#define NUMBER_FORMAT(name, ...) FORMAT_##name,

PROFILE_FORMATS(DECLARE_WRITER)

enum {
	PROFILE_FORMATS(NUMBER_FORMAT) PROFILE_FORMAT_COUNT
};

/* Ends with an entry whose name is NULL. */
extern const profile_format profile_formats[];

/* NULL if there is none of that name. */
const profile_format *profile_format_named(slice name);

/* Whether the path has one of the format's `endings`. */
bool profile_format_owns_ending(const profile_format *format, const char *path);
