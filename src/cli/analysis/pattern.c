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

static bool matches_unlabelled(const char *pattern, slice name)
{
	size_t prefix = strlen("php::");

	return matches_whole(pattern, name) ||
		(name.length > prefix && memcmp(name.bytes, "php::", prefix) == 0 &&
			matches_whole(pattern, (slice){name.bytes + prefix, name.length - prefix}));
}

slice pattern_without_label(slice name)
{
	size_t length = strcspn(name.bytes, " /(");

	/* Other names have spaces too, in a path or among C's parameters. */
	return length < name.length && name.bytes[length] == ' ' ? (slice){name.bytes, length} : name;
}

bool pattern_matches(const char *pattern, slice name)
{
	pattern += pattern[0] == '\\';
	return matches_unlabelled(pattern, name) ||
		(!strchr(pattern, '*') && matches_unlabelled(pattern, pattern_without_label(name)));
}
