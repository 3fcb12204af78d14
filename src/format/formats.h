/* The formats that a profile can be written in. */
#pragma once

#include "base/sink.h"
#include "model/profile.h"

/* Async-signal-safe. Errors, ENOMEM among them, are left in `out`. */
typedef void (*profile_writer)(sink *out, const profile *source);

typedef struct profile_format {
	const char *name;
	profile_writer write;
	/* Whether its files are always gzipped. */
	bool gzipped;
	/* Whether it holds call paths. A profile that has none needs estimated ones first. */
	bool has_paths;
} profile_format;

#define PROFILE_MOST_FORMATS 8

/* Ends with an entry whose name is NULL. */
extern const profile_format profile_formats[];

/* NULL if there is none of that name. */
const profile_format *profile_format_named(slice name);
