#include "format/read/names.h"

#include "format/read/scan.h"
#include "model/built_ins.h"

/* The first occurrence, or NULL. */
static const char *find(slice whole, const char *part)
{
	for (; whole.length; scan_skip(&whole, 1)) {
		if (whole.bytes[0] == part[0] && scan_starts_with(whole, part)) {
			return whole.bytes;
		}
	}
	return NULL;
}

/* Takes `sign` and a number from the end, if we would have spelt it so. Otherwise returns 0. */
static uint32_t take_last_number(slice *rest, char sign)
{
	size_t start = rest->length;
	uint64_t number;

	while (start && scan_is_digit(rest->bytes[start - 1])) {
		start--;
	}

	slice digits = {rest->bytes + start, rest->length - start};
	if (start < 2 || rest->bytes[start - 1] != sign || scan_starts_with(digits, "0") ||
		!scan_decimal(&digits, &number) || number > UINT32_MAX) {
		return 0;
	}
	rest->length = start - 1;
	return (uint32_t) number;
}

/* From "FILE:4-9", "FILE:4" or "FILE". */
static line_range take_lines(slice *place)
{
	slice rest = *place;
	line_range lines = {.last = take_last_number(&rest, '-')};

	if (!(lines.first = take_last_number(&rest, ':'))) {
		return (line_range){0};
	}
	*place = rest;
	return lines;
}

/* Takes `opening`, a place and the closing brace from the end. */
static bool take_place(slice *rest, const char *opening, symbol_parts *parts)
{
	const char *start = rest->length && rest->bytes[rest->length - 1] == '}' ? find(*rest, opening) : NULL;
	const char *end = rest->bytes + rest->length - 1;

	if (!start || start + strlen(opening) >= end) {
		return false;
	}
	parts->place = (slice){start + strlen(opening), (size_t) (end - start) - strlen(opening)};
	parts->lines = take_lines(&parts->place);
	rest->length = (size_t) (start - rest->bytes);
	return true;
}

static void take_class(slice *rest, symbol_parts *parts)
{
	slice inner = *rest;
	const char *end = scan_literal(&inner, "{anonymous-class:") ? find(inner, "}->") : NULL;

	if (end && end > inner.bytes) {
		parts->class_name = (slice){inner.bytes, (size_t) (end - inner.bytes)};
		parts->class_lines = take_lines(&parts->class_name);
		parts->class_is_anonymous = parts->has_object = true;
		scan_skip(rest, (size_t) (end - rest->bytes) + strlen("}->"));
		return;
	}

	const char *not_in_class = scan_starts_with(*rest, SYMBOL_TWIG_PREFIX) ? "{" : " ({/";
	for (size_t i = 1; i + 1 < rest->length && !strchr(not_in_class, rest->bytes[i - 1]); i++) {
		slice sign = {rest->bytes + i, 2};

		if (slice_is(sign, "->") || slice_is(sign, "::")) {
			parts->class_name = (slice){rest->bytes, i};
			parts->has_object = sign.bytes[0] == '-';
			scan_skip(rest, i + 2);
			return;
		}
	}
}

/* Other names have spaces too, in a path or among C's parameters. */
static void take_detail(slice *rest, symbol_parts *parts)
{
	size_t length = 0;

	while (length < rest->length && !strchr(" /(", rest->bytes[length])) {
		length++;
	}
	if (length && length + 1 < rest->length && rest->bytes[length] == ' ' &&
		!find((slice){rest->bytes, length}, ":{") && !find((slice){rest->bytes, length}, "{closure:")) {
		parts->detail = (slice){rest->bytes + length + 1, rest->length - length - 1};
		rest->length = length;
	}
}

static detail_kind detail_kind_of(const symbol_parts *parts)
{
	if (!parts->detail.length || slice_is(parts->detail, DETAIL_OVERFLOW_TEXT)) {
		return parts->detail.length ? DETAIL_OVERFLOW : DETAIL_NONE;
	}

	built_in_role role = built_in_role_of(parts);
	return parts->kind == SYMBOL_SPAN ? DETAIL_SPAN
		: role == ROLE_FETCHES        ? DETAIL_HTTP
		: role == ROLE_ASKS_CACHE     ? DETAIL_CACHE
		: role == ROLE_RUNS_PROGRAM   ? DETAIL_PROCESS
		: role != ROLE_NONE           ? DETAIL_SQL
									  : DETAIL_ARGUMENT;
}

static bool is_include(const symbol_parts *parts)
{
	slice keyword = parts->class_name;

	return !parts->has_object && (scan_literal(&keyword, "include") || scan_literal(&keyword, "require")) &&
		(!keyword.length || slice_is(keyword, "_once"));
}

symbol_parts name_parse(slice name)
{
	symbol_parts parts = {
		.kind = scan_literal(&name, SYMBOL_BUILT_IN_PREFIX) ? SYMBOL_BUILT_IN : SYMBOL_FUNCTION};

	take_class(&name, &parts);
	if (parts.kind == SYMBOL_FUNCTION && is_include(&parts)) {
		uint32_t namesake = take_last_number(&name, '#');

		return (symbol_parts){
			.kind = SYMBOL_INCLUDE, .name = parts.class_name, .place = name, .namesake = namesake};
	}
	take_detail(&name, &parts);
	parts.namesake = take_last_number(&name, '#');
	if (parts.kind == SYMBOL_BUILT_IN) {
		take_place(&name, ":{", &parts);
	} else if (take_place(&name, "{closure:", &parts)) {
		parts.kind = SYMBOL_CLOSURE;
	}
	parts.name = name;
	for (symbol_kind kind = SYMBOL_MAIN;
		 parts.kind == SYMBOL_FUNCTION && !parts.class_name.length && kind < SYMBOL_KIND_COUNT; kind++) {
		if (slice_is(name, symbol_fixed_names[kind])) {
			parts.kind = kind;
			parts.name.length = 0;
		}
	}
	parts.detail_kind = detail_kind_of(&parts);
	return parts;
}
