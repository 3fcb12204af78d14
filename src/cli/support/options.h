/* The command line. An option means the same in every command that takes it. */
#pragma once

#include "cli/analysis/filter.h"

/* The options that a command takes. */
enum {
	TAKES_FILTERS = 1 << 0,
	TAKES_LISTING = 1 << 1,
	TAKES_JSON = 1 << 2,
	TAKES_OUTPUT = 1 << 3,
	TAKES_TOP = 1 << 4,
	TAKES_TREE = 1 << 5,
	TAKES_SOURCE = 1 << 6,
	TAKES_RULES = 1 << 7,
	TAKES_RUN = 1 << 8,
	TAKES_PAGE = 1 << 9,
	TAKES_LINES = 1 << 10,
};

/* Strings are NULL unless given. The vectors hold strings. */
typedef struct options {
	filter_set filters;
	const char *metric;
	const char *limit;
	bool json;
	const char *output;
	const char *format;
	const char *sort;
	const char *least_percent;
	vector source_maps;
	vector rules;
	vector rule_files;
	const char *baseline;
	const char *mode;
	const char *details;
	vector settings;
	const char *extension;
	bool valgrind;
	bool regions;
	bool html;
	bool no_source;
	/* What is left. It ends with NULL. */
	char **operands;
	int operand_count;
} options;

typedef struct command {
	const char *name;
	const char *operands;
	const char *summary;
	/* More help, with examples. */
	const char *details;
	unsigned takes;
	int (*run)(const options *given);
} command;

/* `words[0]` is the command's name. Prints the help and exits if that is asked for, and fails on a bad
 * option. */
void options_parse(options *given, const command *chosen, int count, char **words);
void options_free(options *given);

/* The number of rows to print: --limit, where 0 means all, or else `by_default`. */
size_t options_limit(const options *given, size_t by_default);

/* Fails unless `text` is a number of 0 or more. */
double options_number(const char *option, const char *text);
