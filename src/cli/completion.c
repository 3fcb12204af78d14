#include "cli/completion.h"

#include "cli/command_table.h"
#include "cli/support/messages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
	const char *shell;
	const char *text;
} scripts[] = {
	/* Bash splits words at each = and :, so they are joined again. */
	{"bash",
		"_php_profiler() {\n"
		"\tlocal word words=() joins='' kind\n"
		"\tfor word in \"${COMP_WORDS[@]:1:COMP_CWORD}\"; do\n"
		"\t\tif [[ ${#words[@]} -gt 0 && ($joins || $word == [=:]*) ]]; then\n"
		"\t\t\twords[${#words[@]} - 1]+=$word\n"
		"\t\telse\n"
		"\t\t\twords+=(\"$word\")\n"
		"\t\tfi\n"
		"\t\tif [[ $word == *[=:] ]]; then joins=1; else joins=''; fi\n"
		"\tdone\n"
		"\tCOMPREPLY=()\n"
		"\t{\n"
		"\t\tread -r kind\n"
		"\t\twhile read -r word _; do COMPREPLY+=(\"$word\"); done\n"
		"\t} < <(\"${1/#\\~/$HOME}\" completion -- candidates \"${words[@]}\" 2>/dev/null)\n"
		"\tcase $kind in\n"
		"\tfiles) compopt -o default ;;\n"
		"\tfolders) compopt -o dirnames ;;\n"
		"\tprograms) compopt -o filenames && mapfile -t COMPREPLY < <(compgen -c -- \"$2\") ;;\n"
		"\tesac\n"
		"}\n"
		"complete -F _php_profiler php-profiler\n"},
	{"zsh",
		"_php_profiler() {\n"
		"\tlocal -a lines\n"
		"\tlines=(\"${(@f)$(${~words[1]} completion -- candidates \"${(@Q)words[2,CURRENT-1]}\" \"$PREFIX\" "
		"2>/dev/null)}\")\n"
		"\tcompset -P 1 '--*='\n"
		"\tcase $lines[1] in\n"
		"\tfiles) _files ;;\n"
		"\tfolders) _files -/ ;;\n"
		"\tprograms) _command_names -e ;;\n"
		"\t*)\n"
		"\t\tlines=(\"${(@)lines[2,-1]/$'\\t'/:}\")\n"
		"\t\t_describe php-profiler lines\n"
		"\t\t;;\n"
		"\tesac\n"
		"}\n"
		"compdef _php_profiler php-profiler\n"},
	{"fish",
		"function __php_profiler\n"
		"\tset -l words (commandline -opc)\n"
		"\tset -l word (commandline -ct)\n"
		"\tset -l program (string replace -r '^~' $HOME -- $words[1])\n"
		"\tset -l lines ($program completion -- candidates $words[2..] \"$word\" 2>/dev/null)\n"
		"\tset -l option (string match -r -- '^--[^=]*=' \"$word\")\n"
		"\tset -l value (string replace -r -- '^--[^=]*=' '' \"$word\")\n"
		"\tswitch \"$lines[1]\"\n"
		"\tcase files\n"
		"\t\tset -a lines (__fish_complete_path \"$value\")\n"
		"\tcase folders\n"
		"\t\tset -a lines (__fish_complete_directories \"$value\")\n"
		"\tcase programs\n"
		"\t\tset -a lines (complete -C \"$value\")\n"
		"\tend\n"
		"\tstring join \\n -- \"$option\"$lines[2..]\n"
		"end\n"
		"complete -c php-profiler -f -a '(__php_profiler)'\n"},
};

#define SPACE_AND_NAME(name, ...) " " #name

/* The options whose values are few. A space stands before each value. */
static const struct {
	const char *option;
	unsigned group;
	const char *values;
} choices[] = {
	{"format", TAKES_OUTPUT, PROFILE_FORMATS(SPACE_AND_NAME) " dot"},
	{"metric", TAKES_FILTERS, " time cpu wait memory instructions"},
	{"sort", TAKES_TOP, " self inclusive calls"},
	{"sort", TAKES_LIST, " age path status duration cpu memory queries"},
	{"mode", TAKES_RUN | TAKES_ATTACH, " profile sample memory"},
	{"details", TAKES_RUN, " sql http urls cache process hooks everything"},
};

static bool starts_with(const char *text, const char *start)
{
	return strncmp(text, start, strlen(start)) == 0;
}

/* `placeholders` is how the help writes an option's value, or a command's operands. */
static const char *kind_of(const char *placeholders)
{
	return strstr(placeholders, "FILE") || strstr(placeholders, "SCRIPT") || strstr(placeholders, "BEFORE")
		? "files"
		: strstr(placeholders, "FOLDER") ? "folders"
										 : "nothing";
}

static void offer_commands(const char *typed)
{
	(void) puts("nothing");
	for (const command *const *each = command_table; *each; each++) {
		if (starts_with((*each)->name, typed)) {
			printf("%s\t%s\n", (*each)->name, (*each)->summary);
		}
	}
	if (*typed && starts_with("--help", typed)) {
		(void) puts("--help");
	}
	if (*typed && starts_with("--version", typed)) {
		(void) puts("--version");
	}
}

static void offer_options(const command *chosen, const char *typed)
{
	const char *name = typed + (typed[1] == '-' ? 2 : 1);
	option_description option;

	(void) puts("nothing");
	if (typed[1] && typed[1] != '-') {
		return;
	}
	for (size_t cursor = 0; options_next(chosen, &cursor, &option);) {
		if (starts_with(option.name, name)) {
			printf("--%s\t%s\n", option.name, option.help);
		}
	}
	if (starts_with("help", name)) {
		(void) puts("--help");
	}
}

static void offer_values(const command *chosen, const option_description *option, const char *typed)
{
	const char *comma = strcmp(option->argument, "LIST") == 0 ? strrchr(typed, ',') : NULL;
	const char *last = comma ? comma + 1 : typed;

	(void) puts(kind_of(option->argument));
	for (size_t i = 0; i < sizeof(choices) / sizeof(*choices); i++) {
		if (strcmp(choices[i].option, option->name) != 0 || !(choices[i].group & chosen->takes)) {
			continue;
		}
		for (const char *value = choices[i].values; (value = strchr(value, ' '));) {
			if (starts_with(++value, last)) {
				printf("%.*s%.*s\n", (int) (last - typed), typed, (int) strcspn(value, " "), value);
			}
		}
	}
}

static void offer_shells(const char *typed)
{
	(void) puts("nothing");
	for (size_t i = 0; i < sizeof(scripts) / sizeof(*scripts); i++) {
		if (starts_with(scripts[i].shell, typed)) {
			(void) puts(scripts[i].shell);
		}
	}
}

/* Whether the word, up to any =, is an option that takes a value. */
static bool takes_value(const command *chosen, const char *word, option_description *option)
{
	size_t length = strcspn(word, "=");

	for (size_t cursor = 0; options_next(chosen, &cursor, option);) {
		bool is_short = length == 2 && word[0] == '-' && word[1] == option->letter;
		bool is_long = starts_with(word, "--") && length == 2 + strlen(option->name) &&
			starts_with(word + 2, option->name);

		if (is_short || is_long) {
			return option->argument != NULL;
		}
	}
	return false;
}

/* `words` follow the command's name. The last is the one at the cursor, and may be empty. */
static void offer_arguments(const command *chosen, char *const *words, int count)
{
	const char *typed = words[count - 1];
	bool runs_a_program = chosen->takes & TAKES_RUN;
	option_description option;

	for (int i = 0; i < count - 1; i++) {
		bool ends_options = strcmp(words[i], "--") == 0;

		if (ends_options || (runs_a_program && words[i][0] != '-')) {
			(void) puts(runs_a_program && ends_options && i == count - 2 ? "programs" : "files");
			return;
		}
		if (!strchr(words[i], '=') && takes_value(chosen, words[i], &option) && ++i == count - 1) {
			offer_values(chosen, &option, typed);
			return;
		}
	}
	if (strchr(typed, '=') && takes_value(chosen, typed, &option)) {
		offer_values(chosen, &option, strchr(typed, '=') + 1);
	} else if (typed[0] == '-') {
		offer_options(chosen, typed);
	} else if (chosen == &completion_command) {
		offer_shells(typed);
	} else {
		(void) puts(kind_of(chosen->operands));
	}
}

static void offer(char *const *words, int count)
{
	const command *chosen = command_named(words[0]);

	if (count == 1) {
		offer_commands(words[0]);
	} else if (chosen) {
		offer_arguments(chosen, words + 1, count - 1);
	} else {
		(void) puts("nothing");
	}
}

static int run(const options *given)
{
	if (given->operand_count > 1 && strcmp(given->operands[0], "candidates") == 0) {
		offer(given->operands + 1, given->operand_count - 1);
		return EXIT_SUCCESS;
	}
	for (size_t i = 0; given->operand_count == 1 && i < sizeof(scripts) / sizeof(*scripts); i++) {
		if (strcmp(given->operands[0], scripts[i].shell) == 0) {
			(void) fputs(scripts[i].text, stdout);
			return EXIT_SUCCESS;
		}
	}
	fail("completion takes the name of a shell: bash, zsh or fish");
}

const command completion_command = {
	.name = "completion",
	.operands = "bash|zsh|fish",
	.summary = "Prints the script that completes commands and options in a shell.",
	.details = "If installing did not set it up, put one of these in the shell's start-up file.\n\n"
			   "  php-profiler completion fish | source\n"
			   "  eval \"$(php-profiler completion bash)\"\n"
			   "  eval \"$(php-profiler completion zsh)\"    # after compinit\n",
	.run = run,
};
