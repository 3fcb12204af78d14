/* The field numbers of pprof's profile.proto, and the conventions that make our files lossless. */
#pragma once

#include "model/profile.h"

enum {
	PPROF_SAMPLE_TYPE = 1,
	PPROF_SAMPLE = 2,
	PPROF_MAPPING = 3,
	PPROF_LOCATION = 4,
	PPROF_FUNCTION = 5,
	PPROF_STRING = 6,
	PPROF_DROP_FRAMES = 7,
	PPROF_KEEP_FRAMES = 8,
	PPROF_TIME_NANOS = 9,
	PPROF_DURATION_NANOS = 10,
	PPROF_PERIOD_TYPE = 11,
	PPROF_PERIOD = 12,
	PPROF_COMMENT = 13,
	PPROF_DEFAULT_SAMPLE_TYPE = 14,

	PPROF_TYPE_NAME = 1,
	PPROF_TYPE_UNIT = 2,

	PPROF_SAMPLE_LOCATION = 1,
	PPROF_SAMPLE_VALUE = 2,
	PPROF_SAMPLE_LABEL = 3,

	PPROF_LABEL_KEY = 1,
	PPROF_LABEL_TEXT = 2,
	PPROF_LABEL_NUMBER = 3,

	PPROF_MAPPING_ID = 1,
	PPROF_MAPPING_FILE = 5,
	PPROF_MAPPING_HAS_FUNCTIONS = 7,
	PPROF_MAPPING_HAS_FILES = 8,
	PPROF_MAPPING_HAS_LINES = 9,

	PPROF_LOCATION_ID = 1,
	PPROF_LOCATION_MAPPING = 2,
	PPROF_LOCATION_ADDRESS = 3,
	PPROF_LOCATION_LINE = 4,

	PPROF_LINE_FUNCTION = 1,
	PPROF_LINE_NUMBER = 2,

	PPROF_FUNCTION_ID = 1,
	PPROF_FUNCTION_NAME = 2,
	PPROF_FUNCTION_SYSTEM_NAME = 3,
	PPROF_FUNCTION_FILE = 4,
	PPROF_FUNCTION_START_LINE = 5
};

/* Our files start with these three comments, each as "Name: value". The notes follow in the same form. */
#define PPROF_COMMENT_CREATOR "Creator"
#define PPROF_COMMENT_COMMAND "Command"
#define PPROF_COMMENT_PID "Process"

#define PPROF_CALLS_TYPE "calls"

/* Numeric labels for what a stack cannot say. One that is absent is 0. */
typedef enum {
	/* A number by which later samples name this one as their parent. */
	PPROF_MARK_NODE,
	/* The stack is abridged: it goes on from that node. */
	PPROF_MARK_PARENT,
	/* The cost is that of the last frame's line, though that line is 0 or the function's first. */
	PPROF_MARK_ON_LINE,
	/* The sample is a pathless edge. */
	PPROF_MARK_PATHLESS,
	/* That edge's inclusive costs, one mark per metric, in the metrics' own units. */
	PPROF_MARK_INCLUSIVE,
	PPROF_MARK_COUNT = PPROF_MARK_INCLUSIVE + PROFILE_MAX_METRICS
} pprof_mark;

extern const char *const pprof_mark_names[PPROF_MARK_COUNT];
