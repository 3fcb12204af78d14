#include "cli/support/options.h"

#include "cli/support/system/child.h"
#include "cli/support/messages.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#define FIRST_LONG_CODE 256
#define MOST_SECONDS 86400

typedef enum {
	FLAG,
	SINGLE,
	REPEATED
} option_kind;

static const struct known_option {
	const char *name;
	const char *argument;
	option_kind kind;
	char letter;
	size_t field;
	unsigned group;
	const char *help;
} known[] = {
	{"focus", "NAME", REPEATED, 0, offsetof(options, filters.focus), TAKES_FILTERS,
		"keep only the paths through it; * matches any text"},
	{"ignore", "NAME", REPEATED, 0, offsetof(options, filters.ignore), TAKES_FILTERS,
		"drop the paths through it"},
	{"fold-vendor", NULL, FLAG, 0, offsetof(options, filters.fold_vendor), TAKES_FILTERS,
		"show each Composer package as one function"},
	{"hide", "NAME", REPEATED, 0, offsetof(options, filters.hide), TAKES_FILTERS,
		"take out its frames; the calling line gets their cost"},
	{"hide-vendor", NULL, FLAG, 0, offsetof(options, filters.hide_vendor), TAKES_FILTERS,
		"the same for all libraries, leaving your code and queries"},
	{"metric", "NAME", SINGLE, 'm', offsetof(options, metric), TAKES_FILTERS,
		"such as time, cpu, wait or memory (default: the first)"},
	{"limit", "ROWS", SINGLE, 'n', offsetof(options, limit), TAKES_LISTING,
		"how many rows to print; 0 for all"},
	{"sort", "KEY", SINGLE, 0, offsetof(options, sort), TAKES_TOP, "self (the default), inclusive or calls"},
	{"path", "TEXT", SINGLE, 0, offsetof(options, list.path), TAKES_LIST,
		"only if the request or command has this text"},
	{"route", "ROUTE", SINGLE, 0, offsetof(options, list.route), TAKES_LIST,
		"only this route, as --by-route prints it"},
	{"status", "CODES", SINGLE, 0, offsetof(options, list.status), TAKES_LIST, "only these, such as 404,5xx"},
	{"since", "AGE", SINGLE, 0, offsetof(options, list.since), TAKES_LIST,
		"only the last 30s, 10m, 2h or the like"},
	{"slower-than", "TIME", SINGLE, 0, offsetof(options, list.slower_than), TAKES_LIST,
		"only if it took longer, such as 250ms"},
	{"by-route", NULL, FLAG, 0, offsetof(options, by_route), TAKES_LIST,
		"one row for each route, with median and 95th percentile"},
	{"sort", "KEY", SINGLE, 0, offsetof(options, sort), TAKES_LIST,
		"age (the default), path, status, duration, cpu, memory or queries"},
	{"reverse", NULL, FLAG, 0, offsetof(options, reverse), TAKES_LIST, "sort the other way"},
	{"min", "PERCENT", SINGLE, 0, offsetof(options, least_percent), TAKES_TREE,
		"leave out smaller shares (default: 1)"},
	{"min", "PERCENT", SINGLE, 0, offsetof(options, least_percent), TAKES_LINES,
		"leave out the lines with a smaller share"},
	{"source-map", "OLD=NEW", REPEATED, 0, offsetof(options, source_maps), TAKES_SOURCE,
		"look in NEW for the files that were in OLD"},
	{"source-root", "FOLDER", REPEATED, 0, offsetof(options, source_roots), TAKES_SOURCE | TAKES_SERVER,
		"read source only from beneath such folders"},
	{"serve", NULL, FLAG, 0, offsetof(options, serve), TAKES_RUN,
		"show the recordings in a browser as they come"},
	{"port", "NUMBER", SINGLE, 0, offsetof(options, port), TAKES_SERVER,
		"the port to serve on (default: any free one)"},
	{"to", "URL", SINGLE, 0, offsetof(options, push.to), TAKES_PUSH,
		"the server, such as http://localhost:4040"},
	{"name", "APP", SINGLE, 0, offsetof(options, push.name), TAKES_PUSH, "the service's name there"},
	{"delete", NULL, FLAG, 0, offsetof(options, push.deletes), TAKES_PUSH,
		"delete the files that the server has accepted"},
	{"watch", NULL, FLAG, 0, offsetof(options, push.watches), TAKES_PUSH, "go on sending new recordings"},
	{"interval", "TIME", SINGLE, 0, offsetof(options, push.interval), TAKES_PUSH,
		"merge what ended within it (default: 15s)"},
	{"label", "NAME=VALUE", REPEATED, 0, offsetof(options, push.labels), TAKES_PUSH,
		"set a label; with no value, drop it"},
	{"max-values", "COUNT", SINGLE, 0, offsetof(options, push.max_values), TAKES_PUSH,
		"of each label; the rest are 'other' (default: 50)"},
	{"max-age", "AGE", SINGLE, 0, offsetof(options, push.max_age), TAKES_PUSH,
		"the oldest that the server takes (default: 1h)"},
	{"state", "FOLDER", SINGLE, 0, offsetof(options, push.state), TAKES_PUSH,
		"where to note what was sent (default: beside it)"},
	{"rule", "RULE", REPEATED, 0, offsetof(options, rules), TAKES_RULES, "a rule to check"},
	{"rules", "FILE", REPEATED, 0, offsetof(options, rule_files), TAKES_RULES,
		"rules, one a line; # starts a line of comment"},
	{"baseline", "FILE", SINGLE, 0, offsetof(options, baseline), TAKES_RULES,
		"the profile, or folder of runs, that `baseline` refers to"},
	{"pid", "PID", SINGLE, 0, offsetof(options, pid), TAKES_HEAP,
		"take the last snapshot now, of that process"},
	{"seconds", "N", SINGLE, 0, offsetof(options, seconds), TAKES_HEAP,
		"how long to wait for it to run (default: 10)"},
	{"max-growth", "SIZE", SINGLE, 0, offsetof(options, max_growth), TAKES_HEAP,
		"exit with 1 if what is held grew by more, such as 2MB"},
	{"html", NULL, FLAG, 0, offsetof(options, html), TAKES_HEAP, "write a report for a browser"},
	{"output", "FILE", SINGLE, 'o', offsetof(options, output), TAKES_HEAP, "where to write that report"},
	{"json", NULL, FLAG, 0, offsetof(options, json), TAKES_JSON, "print JSON"},
	{"markdown", NULL, FLAG, 0, offsetof(options, markdown), TAKES_MARKDOWN,
		"print Markdown, under 8,000 characters"},
	{"output", "FILE", SINGLE, 'o', offsetof(options, output), TAKES_OUTPUT | TAKES_PAGE, "where to write"},
	{"format", "NAME", SINGLE, 'f', offsetof(options, format), TAKES_OUTPUT, FORMAT_NAMES},
	{"html", NULL, FLAG, 0, offsetof(options, html), TAKES_RUN,
		"also write a report for a browser, which -o then names"},
	{"title", "TEXT", SINGLE, 0, offsetof(options, title), TAKES_PAGE, "the report's heading"},
	{"no-source", NULL, FLAG, 0, offsetof(options, no_source), TAKES_PAGE | TAKES_SERVER,
		"leave source code out of the report"},
	{"mode", "MODE", SINGLE, 0, offsetof(options, mode), TAKES_RUN,
		"profile (the default), sample or memory"},
	{"mode", "MODE", SINGLE, 0, offsetof(options, mode), TAKES_ATTACH,
		"one that its profiler.mode lists (default: the first)"},
	{"seconds", "N", SINGLE, 0, offsetof(options, seconds), TAKES_ATTACH, "how long to record (default: 10)"},
	{"details", "LIST", SINGLE, 0, offsetof(options, details), TAKES_RUN,
		"label calls: sql, http, urls, cache, process, hooks or everything"},
	{"valgrind", NULL, FLAG, 0, offsetof(options, valgrind), TAKES_RUN, "count instructions under Valgrind"},
	{"regions", NULL, FLAG, 0, offsetof(options, regions), TAKES_RUN,
		"measure only between calls of callgrind_toggle()"},
	{"define", "NAME=VALUE", REPEATED, 'd', offsetof(options, settings), TAKES_RUN, "a PHP setting"},
	{"extension", "FILE", SINGLE, 0, offsetof(options, extension), TAKES_RUN,
		"the profiler.so to load, if it is not installed"},
};

#define KNOWN_COUNT (sizeof(known) / sizeof(*known))

bool options_next(const command *chosen, size_t *cursor, option_description *described)
{
	while (*cursor < KNOWN_COUNT) {
		const struct known_option *option = &known[(*cursor)++];

		if (option->group & chosen->takes) {
			*described = (option_description){option->name, option->letter, option->argument, option->help};
			return true;
		}
	}
	return false;
}

static void *field_of(options *given, const struct known_option *option)
{
	return (char *) given + option->field;
}

static _Noreturn void print_help(const command *chosen)
{
	option_description option;

	printf(
		"usage: php-profiler %s [OPTION...] %s\n\n%s\n\n", chosen->name, chosen->operands, chosen->summary);
	for (size_t cursor = 0; options_next(chosen, &cursor, &option);) {
		int width = option.letter ? printf("  -%c, ", option.letter) : printf("      ");

		width += printf("--%s %s", option.name, option.argument ? option.argument : "");
		printf("%*s%s\n", width < 28 ? 28 - width : 1, "", option.help);
	}
	printf("\n%s", chosen->details ? chosen->details : "");
	exit(EXIT_SUCCESS);
}

static void store(options *given, const struct known_option *option)
{
	if (option->kind == FLAG) {
		*(bool *) field_of(given, option) = true;
	} else if (option->kind == SINGLE) {
		*(const char **) field_of(given, option) = optarg;
	} else {
		arguments_add(field_of(given, option), optarg);
	}
}

static int code_of(size_t index)
{
	return known[index].letter ? known[index].letter : FIRST_LONG_CODE + (int) index;
}

void options_parse(options *given, const command *chosen, int count, char **words)
{
	struct option names[KNOWN_COUNT + 2] = {{"help", no_argument, NULL, 'h'}}, *name = names + 1;
	char letters[2 * KNOWN_COUNT + 4] = "+:h", *letter = letters + strlen(letters);

	*given = (options){0};
	for (size_t i = 0; i < KNOWN_COUNT; i++) {
		if (known[i].kind == REPEATED) {
			*(vector *) field_of(given, &known[i]) = ARGUMENT_LIST;
		}
		if (known[i].group & chosen->takes) {
			*name++ = (struct option){
				known[i].name, known[i].argument ? required_argument : no_argument, NULL, code_of(i)};
			if (known[i].letter) {
				*letter++ = known[i].letter;
				*letter++ = ':';
			}
		}
	}

	/* A script's own options follow its name, so `run` stops at the first operand. */
	for (int code;
		 (code = getopt_long(count, words, letters + !(chosen->takes & TAKES_RUN), names, NULL)) != -1;) {
		if (code == 'h') {
			print_help(chosen);
		}
		if (code == '?' && optopt > 0 && optopt < FIRST_LONG_CODE) {
			fail("-%c is not an option here; see php-profiler %s --help", optopt, chosen->name);
		}
		if (code == '?' || code == ':') {
			fail(code == '?' ? "%s is not an option here; see php-profiler %s --help"
							 : "%s needs a value; see php-profiler %s --help",
				words[optind - 1], chosen->name);
		}
		for (size_t i = 0; i < KNOWN_COUNT; i++) {
			if (code == code_of(i)) {
				store(given, &known[i]);
			}
		}
	}
	given->operands = words + optind;
	given->operand_count = count - optind;
}

void options_free(options *given)
{
	for (size_t i = 0; i < KNOWN_COUNT; i++) {
		if (known[i].kind == REPEATED) {
			vector_free(field_of(given, &known[i]));
		}
	}
}

double options_number(const char *option, const char *text)
{
	char *end;
	double number = strtod(text, &end);

	if (end == text || *end || !(number >= 0 && number < 1e15)) {
		fail("%s takes a number of 0 or more, not '%s'", option, text);
	}
	return number;
}

size_t options_limit(const options *given, size_t by_default)
{
	size_t limit = given->limit ? (size_t) options_number("--limit", given->limit)
		: given->json           ? 0
								: by_default;

	return limit ? limit : SIZE_MAX;
}

double options_least_share(const options *given, double default_percent)
{
	return (given->least_percent ? options_number("--min", given->least_percent) : default_percent) / 100;
}

double options_seconds(const options *given, double by_default)
{
	double seconds = given->seconds ? options_number("--seconds", given->seconds) : by_default;

	if (seconds <= 0 || seconds > MOST_SECONDS) {
		fail("--seconds takes a number above 0 and up to %d, not '%s'", MOST_SECONDS, given->seconds);
	}
	return seconds;
}

sort_key options_sort(const options *given)
{
	static const char *const names[] = {
		[SORT_SELF] = "self", [SORT_INCLUSIVE] = "inclusive", [SORT_CALLS] = "calls"};

	for (sort_key key = SORT_SELF; key <= SORT_CALLS; key++) {
		if (!given->sort || strcmp(given->sort, names[key]) == 0) {
			return key;
		}
	}
	fail("--sort takes self, inclusive or calls, not '%s'", given->sort);
}
