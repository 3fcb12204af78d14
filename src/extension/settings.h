/* The profiler.* settings, checked and parsed. A bad value is logged and leaves the setting as it was. */
#ifndef PROFILER_EXTENSION_SETTINGS_H
#define PROFILER_EXTENSION_SETTINGS_H

#include "extension/compat.h"

#define DEFAULT_OUTPUT_NAME "cachegrind.out.%p"

typedef enum {
	MODE_OFF,
	MODE_PROFILE
} profiler_mode;
typedef enum {
	CLOCK_CHOICE_AUTO,
	CLOCK_CHOICE_MONOTONIC
} clock_choice;

typedef struct profiler_settings {
	int mode;  /* profiler_mode; see settings_mode() */
	int clock; /* clock_choice */
	char *output_dir;
	char *output_name;
	bool use_compression;
	bool compensate;
	zend_long path_memory_bytes;
	int snapshot_signal; /* 0 for none */
} profiler_settings;

void settings_startup(int module_number, int module_type);
void settings_shutdown(int module_number, int module_type);

/* The environment's PROFILER_MODE, or else the setting. */
profiler_mode settings_mode(void);
const char *settings_mode_name(profiler_mode mode);

#endif
