/* The profiler.* settings, and the mode that results from them. */
#pragma once

#include "ext/zend/compat.h"
#include "format/formats.h"

/* Among the bits of `details`: an HTTP request is named by its path too. */
#define DETAILS_URL_PATHS (1U << 31)

#define MOST_EACH_CALL_FUNCTIONS 32

#define DEFAULT_OUTPUT_NAME "cachegrind.out.%p"

/* Each mode's constant, its name in profiler.mode, and the capture_mode that its file defines. */
#define CAPTURE_MODES(ROW) \
	ROW(MODE_PROFILE, "profile", tracer_mode) \
	ROW(MODE_SAMPLE, "sample", sampler_mode) \
	ROW(MODE_MEMORY, "memory", memory_mode) \
	ROW(MODE_NATIVE, "native", native_mode)

#define MODE_CONSTANT(constant, name, mode) constant,

typedef enum {
	MODE_OFF,
	CAPTURE_MODES(MODE_CONSTANT) MODE_COUNT
} profiler_mode;

typedef struct mode_list {
	/* The default. */
	profiler_mode first;
	/* A bit for each mode but MODE_OFF. */
	unsigned listed;
	/* Off, unless Xdebug's settings say otherwise. A pool that says "off" means it. */
	bool is_unset;
} mode_list;

typedef enum {
	CLOCK_CHOICE_AUTO,
	CLOCK_CHOICE_MONOTONIC
} clock_choice;

typedef enum {
	START_ALWAYS,
	START_ON_TRIGGER,
	START_NEVER
} start_choice;

typedef enum {
	SAMPLE_CLOCK_WALL,
	SAMPLE_CLOCK_CPU
} sample_clock_choice;
typedef enum {
	SAMPLE_TIMER_AUTO,
	SAMPLE_TIMER_PORTABLE
} sample_timer_choice;

typedef enum {
	SWITCH_OFF,
	SWITCH_ON,
	SWITCH_AUTO
} switch_choice;

/* For a number that is "auto". */
#define SETTING_AUTO (-1)

typedef struct format_list {
	const profile_format *formats[PROFILE_FORMAT_COUNT];
	uint32_t count;
} format_list;

static inline bool format_list_has(const format_list *list, const profile_format *format)
{
	for (uint32_t i = 0; i < list->count; i++) {
		if (list->formats[i] == format) {
			return true;
		}
	}
	return false;
}

typedef struct profiler_settings {
	mode_list mode;         /* see settings_mode() */
	int clock;              /* clock_choice */
	int start_with_request; /* start_choice */
	char *trigger_value;
	double request_share;
	double slower_than_ms;
	zend_long max_files;
	bool xdebug_settings;
	char *log;
	char *output_dir;
	char *output_name;
	/* Whether a script or a directory has set each of those three. */
	bool log_is_untrusted;
	bool output_dir_is_untrusted;
	bool output_name_is_untrusted;
	format_list format;
	bool use_compression;
	bool compensate;
	int cpu_time;     /* switch_choice; see settings_want_cpu_time() */
	int timeline;     /* switch_choice */
	unsigned details; /* a bit for each detail_kind, and DETAILS_URL_PATHS */
	char *detail_functions;
	zend_long detail_limit;
	int sample_clock; /* sample_clock_choice */
	int sample_timer; /* sample_timer_choice */
	zend_long sample_interval_us;
	double period_seconds;
	zend_long memory_sample_bytes;
	zend_long path_memory_bytes;
	bool heap_snapshot_on_oom;
	int snapshot_signal; /* 0 for none */
	double checkpoint_seconds;
	bool control;
	char *each_call;
} profiler_settings;

void settings_startup(int module_number, int module_type);
void settings_shutdown(int module_number, int module_type);

/* The first mode of the environment's PROFILER_MODE, or else of the setting. */
profiler_mode settings_mode(void);
/* Whether it is among them. They are all modes that PHP started with. */
bool settings_list_mode(profiler_mode mode);
/* The listed mode of that name, or MODE_OFF. */
profiler_mode settings_find_mode(slice name);
/* As in "sample,profile". */
void settings_add_modes(text *out);
const char *settings_mode_name(profiler_mode mode);

static inline bool settings_mode_records(void)
{
	return settings_mode() != MODE_OFF && settings_mode() != MODE_NATIVE;
}

/* With "auto" resolved by the formats; or, if `is_lossless`, as for phpprof whatever they are. */
bool settings_want_cpu_time(bool is_lossless);
bool settings_want_timeline(bool is_lossless);

/* `name` must be one of our settings. */
const char *settings_default_of(const char *name);

/* Keeps a value out of phpinfo(). */
ZEND_INI_DISP(settings_display_secret);
