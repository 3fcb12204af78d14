#include "cli/analysis/comparison.h"

#include "cli/support/messages.h"
#include "cli/support/system/path.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

typedef struct keyed_function {
	char *key;
	/* The line that was taken out of the name. */
	unsigned long line;
	uint32_t function;
} keyed_function;

void comparison_init(comparison *self)
{
	*self = (comparison){.rows = VECTOR_OF(compared_function)};
	symbols_init(&self->keys);
}

void comparison_free(comparison *self)
{
	for (uint32_t i = 0; i < self->rows.count; i++) {
		free(VECTOR_ITEMS(&self->rows, compared_function)[i].name);
	}
	vector_free(&self->rows);
	symbols_free(&self->keys);
}

size_t comparison_shared_tail(const view *before, const view *after)
{
	slice first = view_file(before, view_root(before)), second = view_file(after, view_root(after));
	size_t shared = 0, tail = 0;

	while (shared < first.length && shared < second.length &&
		first.bytes[first.length - shared - 1] == second.bytes[second.length - shared - 1]) {
		shared++;
		tail = path_is_separator(first.bytes[first.length - shared]) ? shared : tail;
	}
	return tail;
}

/* The length of a ":12" or ":12-15" that stands before a brace, or 0. */
static size_t line_numbers_length(const char *text)
{
	size_t length =
		text[0] == ':' && isdigit((unsigned char) text[1]) ? 1 + strspn(text + 1, "0123456789-") : 0;

	return text[length] == '}' ? length : 0;
}

static keyed_function make_key(const symbol_table *symbols, uint32_t function, slice root)
{
	const char *name = symbols_function_name(symbols, function).bytes;
	keyed_function keyed = {.key = allocated(malloc(strlen(name) + 1)), .function = function};
	size_t length = 0;

	while (*name) {
		bool may_start_path = !length || strchr(":@ ", keyed.key[length - 1]);

		if (may_start_path && root.length && strncmp(name, root.bytes, root.length) == 0 &&
			path_is_separator(name[root.length])) {
			name += root.length;
		} else if (line_numbers_length(name)) {
			keyed.line = strtoul(name + 1, NULL, 10);
			name += line_numbers_length(name);
		} else if (name[0] == '#' && name[1] && !name[1 + strspn(name + 1, "0123456789")]) {
			break;
		}
		keyed.key[length++] = *name++;
	}
	keyed.key[length] = '\0';
	return keyed;
}

static int compare_keys(const void *first, const void *second)
{
	const keyed_function *a = first, *b = second;
	int order = strcmp(a->key, b->key);

	return order                    ? order
		: a->line != b->line        ? (a->line < b->line ? -1 : 1)
		: a->function < b->function ? -1
									: a->function > b->function;
}

static void add_value(compared_side *side, int value, uint64_t amount)
{
	side->sums[value] += (double) amount;
	side->squares[value] += (double) amount * (double) amount;
}

static uint32_t add_function(comparison *self, int side, const view *run, uint32_t function, const char *key)
{
	uint32_t number = symbols_add_file(&self->keys, slice_of(key));

	require_memory(
		number != SYMBOL_NONE && (number < self->rows.count || vector_extend_zeroed(&self->rows, 1)));

	compared_function *row = vector_at(&self->rows, number);
	free(row->name);
	row->name = allocated(strdup(view_name(run, function).bytes));
	row->sides[side].present = true;
	add_value(&row->sides[side], VALUE_CALLS, totals_function(&run->totals, function)->calls);
	for (int i = 0; i < (int) run->loaded.profile.metric_count; i++) {
		add_value(&row->sides[side], VALUE_SELF(i), totals_self(&run->totals, function)[i]);
		add_value(&row->sides[side], VALUE_INCLUSIVE(i), totals_inclusive(&run->totals, function)[i]);
	}
	return number;
}

void comparison_add(comparison *self, int side, const view *run, size_t tail_bytes, uint32_t *rows)
{
	const symbol_table *symbols = &run->loaded.symbols;
	slice script = view_file(run, view_root(run));
	size_t folder_bytes = (size_t) (path_base_name(script.bytes) - script.bytes);
	slice root = {script.bytes,
		tail_bytes         ? script.length - tail_bytes
			: folder_bytes ? folder_bytes - 1
						   : 0};
	keyed_function *keyed = allocated(calloc(symbols->functions.count, sizeof(*keyed)));
	size_t count = 0;

	self->runs[side]++;
	add_function(self, side, run, view_root(run), "");
	for (uint32_t function = 0; function < symbols->functions.count; function++) {
		if (totals_function(&run->totals, function)->present && function != view_root(run)) {
			keyed[count++] = make_key(symbols, function, root);
		}
	}
	qsort(keyed, count, sizeof(*keyed), compare_keys);
	for (size_t i = 0, rank = 0; i < count; i++) {
		char *ranked = formatted("%zu %s", rank, keyed[i].key);
		uint32_t row = add_function(self, side, run, keyed[i].function, ranked);

		if (rows) {
			rows[keyed[i].function] = row;
		}
		rank = i + 1 < count && strcmp(keyed[i].key, keyed[i + 1].key) == 0 ? rank + 1 : 0;
		free(ranked);
		free(keyed[i].key);
	}
	free(keyed);
}

double comparison_mean(const comparison *self, const compared_function *row, int side, int value)
{
	return row->sides[side].sums[value] / self->runs[side];
}

bool comparison_is_noise(const comparison *self, const compared_function *row, int value)
{
	/* Student's t by degrees of freedom, from 1. */
	static const double critical[] = {
		12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.20, 2.18, 2.1};
	double variance = 0, freedom_divisor = 0;

	if (self->runs[BEFORE] < 2 || self->runs[AFTER] < 2) {
		return false;
	}
	for (int side = BEFORE; side < SIDE_COUNT; side++) {
		double runs = self->runs[side], mean = comparison_mean(self, row, side, value);
		double of_mean = fmax(row->sides[side].squares[value] / runs - mean * mean, 0) / (runs - 1);

		variance += of_mean;
		freedom_divisor += of_mean * of_mean / (runs - 1);
	}
	if (variance <= 0) {
		return false;
	}

	size_t known = sizeof(critical) / sizeof(*critical);
	size_t freedom = (size_t) fmin(fmax(variance * variance / freedom_divisor + 1e-9, 1), (double) known);
	return fabs(comparison_mean(self, row, AFTER, value) - comparison_mean(self, row, BEFORE, value)) <=
		critical[freedom - 1] * sqrt(variance);
}
