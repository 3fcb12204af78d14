#include "cli/analysis/pattern.h"

static bool is_member_sign(const char *text, size_t available)
{
	return available >= 2 && (memcmp(text, "::", 2) == 0 || memcmp(text, "->", 2) == 0);
}

static bool matches_whole(const char *pattern, slice name)
{
	const char *after_star = NULL;
	size_t at = 0, star_end = 0;

	while (at < name.length) {
		if (*pattern == '*') {
			after_star = ++pattern;
			star_end = at;
		} else if (is_member_sign(pattern, strnlen(pattern, 2)) &&
			is_member_sign(name.bytes + at, name.length - at)) {
			pattern += 2;
			at += 2;
		} else if (*pattern && *pattern == name.bytes[at]) {
			pattern++;
			at++;
		} else if (after_star) {
			pattern = after_star;
			at = ++star_end;
		} else {
			return false;
		}
	}
	return !pattern[strspn(pattern, "*")];
}

static bool matches_name(const char *pattern, slice name, bool is_built_in)
{
	size_t prefix = strlen(SYMBOL_BUILT_IN_PREFIX);

	return matches_whole(pattern, name) ||
		(is_built_in && matches_whole(pattern, (slice){name.bytes + prefix, name.length - prefix}));
}

bool pattern_matches(const char *pattern, const symbol_table *symbols, uint32_t function)
{
	bool is_built_in = symbols_function(symbols, function)->kind == SYMBOL_BUILT_IN;

	pattern += pattern[0] == '\\';
	return matches_name(pattern, symbols_function_name(symbols, function), is_built_in) ||
		(!strchr(pattern, '*') &&
			matches_name(pattern, symbols_name_without_detail(symbols, function), is_built_in));
}
