#include "cli/render/page/php_scan.h"

#include "cli/support/messages.h"
#include "cli/support/system/libc.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct token {
	size_t start, end;
	bool is_literal;
} token;

static bool has_at(slice source, size_t at, const char *text)
{
	return at + strlen(text) <= source.length && strncasecmp(source.bytes + at, text, strlen(text)) == 0;
}

static size_t find(slice source, size_t at, const char *text)
{
	while (at < source.length && !has_at(source, at, text)) {
		at++;
	}
	return at;
}

static size_t skip(slice source, size_t at, const char *bytes)
{
	while (at < source.length && strchr(bytes, source.bytes[at])) {
		at++;
	}
	return at;
}

static size_t word_end(slice source, size_t at)
{
	while (at < source.length &&
		(source.bytes[at] & 0x80 || isalnum(source.bytes[at]) || strchr("_$\\", source.bytes[at]))) {
		at++;
	}
	return at;
}

static size_t string_end(slice source, size_t at)
{
	char quote = source.bytes[at++];

	for (int depth = 0; at < source.length && (depth || source.bytes[at] != quote); at++) {
		depth += quote != '\'' && has_at(source, at, "{$");
		depth -= depth && source.bytes[at] == '}';
		at += source.bytes[at] == '\\';
	}
	return at + 1;
}

static size_t heredoc_end(slice source, size_t at)
{
	size_t label = skip(source, at, "< \t'\""), length = word_end(source, label) - label;

	do {
		at = skip(source, find(source, at, "\n") + 1, " \t");
	} while (at < source.length &&
		(word_end(source, at) != at + length ||
			memcmp(source.bytes + at, source.bytes + label, length) != 0));
	return at + length;
}

static size_t comment_end(slice source, size_t at)
{
	while (at < source.length && source.bytes[at] != '\n' && !has_at(source, at, "?>")) {
		at++;
	}
	return at;
}

static size_t markup_end(slice source, size_t at)
{
	while (at < source.length && (!has_at(source, at, "<?") || has_at(source, at, "<?xml"))) {
		at++;
	}
	return at;
}

static token token_after(slice source, token last)
{
	size_t at = last.end;

	if ((!at || (!last.is_literal && has_at(source, last.start, "?>"))) && markup_end(source, at) > at) {
		return (token){at, markup_end(source, at), true};
	}
	if (strchr("'\"`", source.bytes[at])) {
		return (token){at, string_end(source, at), true};
	}
	if (has_at(source, at, "<<<")) {
		return (token){at, heredoc_end(source, at), true};
	}
	if (has_at(source, at, "/*")) {
		return (token){at, find(source, at + 2, "*/") + 2, true};
	}
	if (has_at(source, at, "//") || (has_at(source, at, "#") && !has_at(source, at, "#["))) {
		return (token){at, comment_end(source, at), true};
	}
	if (has_at(source, at, "->") || has_at(source, at, "::")) {
		return (token){at, word_end(source, at + 2), false};
	}
	if (word_end(source, at) > at) {
		return (token){at, word_end(source, at), false};
	}
	return (token){at, at + 1 + has_at(source, at, "?>"), false};
}

static bool token_is(slice source, token next, const char *text)
{
	return !next.is_literal && next.end - next.start == strlen(text) && has_at(source, next.start, text);
}

php_scan php_scan_of(slice source)
{
	php_scan self = {VECTOR_OF(scanned_function), new_array(source.length + 1, sizeof(scanned_byte))};
	scanned_function *open = allocated(vector_extend_zeroed(&self.functions, 1));
	uint32_t current = 0, line = 1;
	int depth = 0;

	for (token next = {0}; next.end < source.length;) {
		next = token_after(source, next);

		const char *sign = next.is_literal ? " "
			: token_is(source, next, "?>") ? ";"
										   : &source.bytes[next.start];
		bool has_quotes = next.is_literal && strchr("'\"`", source.bytes[next.start]);

		/* What has no braces ends with its expression. */
		while (current && depth == open->depth && strchr(",;)]}", *sign)) {
			open = vector_at(&self.functions, current = open->outer);
		}

		/* A method may be named like a keyword. */
		bool is_name = current && depth == open->depth && !open->is_arrow;
		if (!is_name && (token_is(source, next, "function") || token_is(source, next, "fn"))) {
			open = allocated(vector_extend_zeroed(&self.functions, 1));
			*open = (scanned_function){line, line, current, depth, token_is(source, next, "fn")};
			current = self.functions.count - 1;
		}
		for (size_t at = next.start; at < next.end && at < source.length; at++) {
			bool is_quote = has_quotes && (at == next.start || at == next.end - 1) &&
				source.bytes[at] == source.bytes[next.start];

			self.bytes[at] = (scanned_byte){current, next.is_literal && !is_quote};
			open->last_line = line;
			line += source.bytes[at] == '\n';
		}
		depth += !!strchr("([{", *sign) - !!strchr(")]}", *sign);
		if (current && depth == open->depth && *sign == '}' && !open->is_arrow) {
			open = vector_at(&self.functions, current = open->outer);
		}
	}
	for (uint32_t i = self.functions.count - 1; i > 0; i--) {
		const scanned_function *inner = vector_at(&self.functions, i);

		open = vector_at(&self.functions, inner->outer);
		open->last_line = inner->last_line > open->last_line ? inner->last_line : open->last_line;
	}
	return self;
}

void php_scan_free(php_scan *self)
{
	vector_free(&self->functions);
	free(self->bytes);
}
