/* The command line. An option means the same in every command that takes it. */
#pragma once

#include "format/formats.h"

/* As in "a, b or c". */
#define LIST_FORMAT(name, ...) ", " #name
#define FORMAT_NAMES (&(PROFILE_FORMATS(LIST_FORMAT) " or dot")[sizeof(", ") - 1])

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
	TAKES_MARKDOWN = 1 << 11,
	TAKES_LIST = 1 << 12,
	TAKES_SERVER = 1 << 13,
	TAKES_ATTACH = 1 << 14,
	TAKES_PUSH = 1 << 15,
	TAKES_HEAP = 1 << 16,
};

typedef struct filter_set {
	/* Of patterns. Only the paths through one of `focus`, if there is any, and through none of `ignore` are
	 * kept. */
	vector focus;
	vector ignore;
	/* Each Composer package becomes one function, "{vendor/package}". */
	bool fold_vendor;
	/* These frames go, and their costs and calls fall to the line that led to them. */
	vector hide;
	bool hide_vendor;
} filter_set;

/* As they were typed. */
typedef struct list_filters {
	const char *path;
	const char *route;
	const char *status;
	const char *since;
	const char *slower_than;
} list_filters;

/* As they were typed. */
typedef struct push_options {
	const char *to;
	const char *name;
	bool deletes;
	bool watches;
	const char *interval;
	vector labels;
	const char *max_values;
	const char *max_age;
	const char *state;
} push_options;

typedef enum {
	SORT_SELF,
	SORT_INCLUSIVE,
	SORT_CALLS
} sort_key;

/* Strings are NULL unless given. The vectors hold strings. */
typedef struct options {
	filter_set filters;
	list_filters list;
	push_options push;
	bool by_route;
	bool reverse;
	const char *metric;
	const char *limit;
	bool json;
	bool markdown;
	const char *output;
	const char *format;
	const char *sort;
	const char *least_percent;
	vector source_maps;
	vector source_roots;
	const char *title;
	const char *port;
	bool serve;
	vector rules;
	vector rule_files;
	const char *baseline;
	const char *max_growth;
	const char *pid;
	const char *mode;
	const char *seconds;
	const char *details;
	vector settings;
	const char *extension;
	bool valgrind;
	bool regions;
	bool html;
	bool no_source;
	/* Set by a command that asks for the cost of no single call, which takes long to work out. */
	bool only_adds_up;
	/* What is left. It ends with NULL. */
	char **operands;
	int operand_count;
} options;

typedef struct command {
	const char *name;
	const char *operands;
	const char *summary;
	/* More help, with examples. May be NULL. */
	const char *details;
	unsigned takes;
	/* It checks the number of operands, and returns the exit status. */
	int (*run)(const options *given);
} command;

/* `words[0]` is the command's name. Prints the help and exits if that is asked for, and fails on a bad
 * option. */
void options_parse(options *given, const command *chosen, int count, char **words);
void options_free(options *given);

typedef struct option_description {
	const char *name;
	/* Or 0. */
	char letter;
	/* As the help calls it, such as "FILE"; NULL for a flag. */
	const char *argument;
	const char *help;
} option_description;

/* Walks the options that a command takes, from a cursor of 0. */
bool options_next(const command *chosen, size_t *cursor, option_description *described);

/* Fails unless it is 0 or more. */
double options_number(const char *option, const char *text);

/* The number of rows to print: --limit, where 0 means all, or else all as JSON and `by_default` as text. */
size_t options_limit(const options *given, size_t by_default);

/* --min, as a share of 1. */
double options_least_share(const options *given, double default_percent);

double options_seconds(const options *given, double by_default);

sort_key options_sort(const options *given);

static inline bool options_have_filters(const options *given)
{
	return given->filters.focus.count || given->filters.ignore.count || given->filters.fold_vendor ||
		given->filters.hide.count || given->filters.hide_vendor;
}
