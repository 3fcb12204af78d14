#include "cli/analysis/pattern.h"

#include <ctype.h>

#define LONGEST_COMPARED 200

static slice trimmed(const char *pattern)
{
	slice rest = slice_of(pattern + strspn(pattern, "\\"));

	rest.length -= rest.length > 2 && strcmp(rest.bytes + rest.length - 2, "()") == 0 ? 2 : 0;
	return rest;
}

static bool has_member_sign(slice text, size_t at)
{
	return at + 2 <= text.length &&
		(memcmp(text.bytes + at, "::", 2) == 0 || memcmp(text.bytes + at, "->", 2) == 0);
}

static bool are_alike(char a, char b)
{
	return tolower((unsigned char) a) == tolower((unsigned char) b);
}

/* Letter case counts from `exact_from`, where a path or a detail starts. */
static bool matches_whole(slice pattern, slice name, size_t at, size_t exact_from)
{
	size_t next = 0, after_star = 0, star_end = 0;

	while (at < name.length) {
		const char *wanted = next < pattern.length ? &pattern.bytes[next] : NULL;

		if (wanted && *wanted == '*') {
			after_star = ++next;
			star_end = at;
		} else if (has_member_sign(pattern, next) && has_member_sign(name, at)) {
			next += 2;
			at += 2;
		} else if (wanted &&
			(at < exact_from ? are_alike(*wanted, name.bytes[at]) : *wanted == name.bytes[at])) {
			/* As a name is written in a PHP string. */
			next += wanted[0] == '\\' && wanted[1] == '\\' && at < exact_from ? 2 : 1;
			at++;
		} else if (after_star) {
			next = after_star;
			at = ++star_end;
		} else {
			return false;
		}
	}
	return next + strspn(pattern.bytes + next, "*") >= pattern.length;
}

static bool matches_name(slice pattern, slice name, const function_symbol *symbol)
{
	size_t exact_from = symbol->name.length ? symbol->name.offset + symbol->name.length
		: symbol->place.length              ? symbol->place.offset
											: name.length;

	return matches_whole(pattern, name, 0, exact_from) ||
		(symbol->kind == SYMBOL_BUILT_IN &&
			matches_whole(pattern, name, strlen(SYMBOL_BUILT_IN_PREFIX), exact_from));
}

bool pattern_matches(const char *pattern, const symbol_table *symbols, uint32_t function)
{
	const function_symbol *symbol = symbols_function(symbols, function);
	slice name = symbols_function_name(symbols, function),
		  plain = symbols_name_without_detail(symbols, function);
	bool is_named = symbol->kind == SYMBOL_FUNCTION || symbol->kind == SYMBOL_BUILT_IN;
	slice bare = {name.bytes, is_named ? symbol->name.offset + symbol->name.length : plain.length};

	return matches_name(slice_of(pattern), name, symbol) || matches_name(trimmed(pattern), name, symbol) ||
		(!strchr(pattern, '*') &&
			(matches_name(trimmed(pattern), plain, symbol) || matches_name(trimmed(pattern), bare, symbol)));
}

static uint32_t least(uint32_t a, uint32_t b)
{
	return a < b ? a : b;
}

/* Sellers' form of the edit distance, in which a match may start anywhere. */
uint32_t pattern_distance(const char *pattern, slice name)
{
	slice wanted = trimmed(pattern);
	uint32_t length = least((uint32_t) wanted.length, LONGEST_COMPARED), column[LONGEST_COMPARED + 1],
			 best = length;

	for (uint32_t i = 0; i <= length; i++) {
		column[i] = i;
	}
	for (size_t at = 0; at < name.length; at++) {
		for (uint32_t i = 1, diagonal = 0; i <= length; i++) {
			char byte = wanted.bytes[i - 1];
			bool is_free = byte == '*' || are_alike(byte, name.bytes[at]) ||
				(strchr(":->", byte) && strchr(":->", name.bytes[at]));
			uint32_t changed = diagonal + !is_free;

			diagonal = column[i];
			column[i] = least(changed, least(column[i], column[i - 1]) + (byte != '*'));
		}
		best = least(best, column[length]);
	}
	return best;
}
