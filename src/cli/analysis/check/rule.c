#include "cli/analysis/check/rule.h"

#include "cli/support/system/child.h"
#include "cli/support/system/libc.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define BOM "\xef\xbb\xbf"
#define SPACES " \t\r"
#define LARGEST_BOUND 1e19

static bool copy_trimmed(char *copy, size_t capacity, const char *start, const char *end)
{
	start += strspn(start, SPACES);
	while (end > start && strchr(SPACES, end[-1])) {
		end--;
	}
	if (end > start && (size_t) (end - start) >= capacity) {
		return false;
	}
	memset(copy, 0, capacity);
	memcpy(copy, start, end > start ? (size_t) (end - start) : 0);
	return true;
}

/* Moves past the word, and the spaces after it, if it is next. */
static bool take(const char **rest, const char *word)
{
	if (strncmp(*rest, word, strlen(word)) != 0) {
		return false;
	}
	*rest += strlen(word);
	*rest += strspn(*rest, SPACES);
	return true;
}

static const char *parse_bound(rule *parsed, const char *rest)
{
	double sign = 1;
	char *end;

	parsed->relative = take(&rest, "baseline");
	if (parsed->relative && !*rest) {
		parsed->unit_name[0] = '%';
		return NULL;
	}
	if (parsed->relative && !take(&rest, "+")) {
		if (!take(&rest, "-")) {
			return "after baseline, write + or - and an amount, as in baseline + 10%";
		}
		sign = -1;
	}
	parsed->number = sign * strtod(rest, &end);
	if (!isdigit((unsigned char) *rest) || sign * parsed->number > LARGEST_BOUND ||
		!copy_trimmed(parsed->unit_name, sizeof(parsed->unit_name), end, end + strlen(end))) {
		return "the bound must be a number with its unit, or baseline";
	}
	return NULL;
}

const char *rule_parse(rule *parsed, const char *text)
{
	const char *opening = strchr(text, '('), *closing = strrchr(text, ')'),
			   *subject = text + strspn(text, SPACES);

	*parsed = (rule){.text = text, .self_only = take(&subject, "self_")};
	if (!opening || closing <= opening ||
		!copy_trimmed(parsed->subject, sizeof(parsed->subject), subject, opening) ||
		!copy_trimmed(parsed->pattern, sizeof(parsed->pattern), opening + 1, closing) ||
		!parsed->pattern[0]) {
		return "it must begin like calls(NAME), time(NAME) or self_time(NAME)";
	}

	const char *rest = closing;
	take(&rest, ")");
	parsed->holds_below = take(&rest, "<");
	parsed->holds_above = !parsed->holds_below && take(&rest, ">");
	parsed->holds_equal = take(&rest, "==") || take(&rest, "=");
	if (!parsed->holds_below && !parsed->holds_above && !parsed->holds_equal) {
		return "after the name, write <, <=, ==, >= or >";
	}
	return parse_bound(parsed, rest);
}

bool rule_holds(const rule *self, double value, double bound)
{
	return value < bound ? self->holds_below : value > bound ? self->holds_above : self->holds_equal;
}

void rule_read_file(vector *texts, const char *path)
{
	FILE *file = fopen(path, "r");
	char *line = NULL;
	size_t capacity = 0;

	if (!file) {
		fail("cannot read %s: %s", path, strerror(errno));
	}
	while (getline(&line, &capacity, file) >= 0) {
		char *start = line + (strncmp(line, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0);

		start += strspn(start, " \t");
		start[strcspn(start, "\r\n")] = '\0';
		if (start[0] && start[0] != '#') {
			arguments_add(texts, allocated(strdup(start)));
		}
	}
	if (ferror(file)) {
		fail("cannot read %s: %s", path, strerror(errno));
	}
	free(line);
	(void) fclose(file);
}
