#include "cli/analysis/batches/series.h"

#include "base/escape.h"
#include "cli/support/messages.h"

#include <ctype.h>
#include <stdlib.h>

/* Pyroscope allows a series 30 labels, some of which it adds itself. All of ours fit into a URL of 8 KB only
 * while they are few and short. */
#define MOST_NAMES 16
#define NAME_BYTES 64
#define VALUE_BYTES 128
#define MOST_HOSTS 1000
/* Labels multiply. */
#define SERIES_PER_VALUE 10
/* Pyroscope's syntax has no escape for these. */
#define RESERVED ",{}"
#define OTHER "other"
#define NOT_FOUND 404

/* Makes a name that Pyroscope's queries can spell, and that is none of its own. */
static void set_label(fact_list *labels, slice name, slice value)
{
	char buffer[NAME_BYTES];
	text clean = TEXT_IN(buffer);

	for (size_t i = 0; i < name.length; i++) {
		text_add_bytes(&clean, isalnum((unsigned char) name.bytes[i]) ? &name.bytes[i] : "_", 1);
	}

	bool is_fit = isalpha((unsigned char) buffer[0]) && strcmp(buffer, "service_name") != 0 &&
		strcmp(buffer, "pyroscope_spy") != 0;
	char *fit = formatted("%s%s", is_fit ? "" : "label_", buffer);
	require_memory(facts_set(labels, fact_named(slice_of(fit), escape_cut(value, VALUE_BYTES))));
	free(fit);
}

void series_namer_init(series_namer *self, const vector *fixed, uint32_t most_values)
{
	*self = (series_namer){FACT_LIST, most_values, STRING_SET, VECTOR_OF(uint32_t), STRING_SET, STRING_SET};
	if (fixed->count > MOST_NAMES / 2) {
		fail("--label can be given at most %d times", MOST_NAMES / 2);
	}
	for (uint32_t i = 0; i < fixed->count; i++) {
		const char *pair = VECTOR_ITEMS(fixed, const char *)[i], *sign = strchr(pair, '=');

		if (!sign || sign == pair) {
			fail("--label takes NAME=VALUE, not '%s'", pair);
		}
		set_label(&self->fixed, (slice){pair, (size_t) (sign - pair)}, slice_of(sign + 1));
	}
}

void series_forget(series_namer *self)
{
	string_set_free(&self->names);
	vector_truncate(&self->value_counts, 0);
	string_set_free(&self->pairs);
	string_set_free(&self->series);
}

void series_namer_free(series_namer *self)
{
	series_forget(self);
	vector_free(&self->value_counts);
	facts_free(&self->fixed);
}

/* Without those that --label overrules. */
static fact_list labels_of(const series_namer *self, const listed *row)
{
	fact_list labels = FACT_LIST;
	fact next;

	if (facts_find(&row->facts, FACT_MACHINE, &next)) {
		set_label(&labels, slice_of("host"), next.text);
	}
	if (facts_find(&row->facts, FACT_MODE, &next)) {
		set_label(&labels, slice_of("mode"), next.text);
	}
	/* Scanners ask for endless paths, which would crowd out the real ones. */
	if (facts_number(&row->facts, FACT_HTTP_STATUS) == NOT_FOUND) {
		set_label(&labels, slice_of("route"), slice_of("not found"));
	} else if (row->command[0] || facts_have(&row->facts, FACT_REQUEST)) {
		set_label(&labels, slice_of("route"), slice_of(row->route));
	}
	for (size_t cursor = 0; facts_next(&row->labels, &cursor, &next);) {
		set_label(&labels, next.name, next.text);
	}
	for (size_t cursor = 0; facts_next(&self->fixed, &cursor, &next);) {
		facts_remove(&labels, next);
	}
	return labels;
}

static char *spell_pair(slice name, slice value)
{
	char buffer[3 * VALUE_BYTES + 1];
	text escaped = TEXT_IN(buffer);

	escape_to_text(&escaped, value, RESERVED);
	return formatted("%.*s=%s", (int) name.length, name.bytes, buffer);
}

/* Adds the string if it is new and `has_room`. Returns its number, or STRING_NONE. */
static uint32_t admit(string_set *set, slice string, bool has_room)
{
	uint32_t number = has_room ? string_set_add(set, string) : string_set_find(set, string);

	require_memory(!has_room || number != STRING_NONE);
	return number;
}

static void add_pair(series_namer *self, vector *pairs, fact label, bool keeps_value)
{
	uint32_t name = admit(&self->names, label.name, string_set_count(&self->names) < MOST_NAMES);

	if (name == STRING_NONE) {
		return;
	}
	if (name == self->value_counts.count) {
		list_add(&self->value_counts, &(uint32_t){0});
	}

	uint32_t *count = vector_at(&self->value_counts, name), known_count = string_set_count(&self->pairs);
	uint32_t most = slice_is(label.name, "host") ? MOST_HOSTS : self->most_values;
	char *pair = spell_pair(label.name, label.text);
	uint32_t number = keeps_value ? admit(&self->pairs, slice_of(pair), *count < most) : STRING_NONE;

	*count += number == known_count;
	if (number == STRING_NONE) {
		free(pair);
		pair = spell_pair(label.name, slice_of(OTHER));
	}
	list_add(pairs, &pair);
}

static int by_text(const void *first, const void *second)
{
	return strcmp(*(char *const *) first, *(char *const *) second);
}

/* When the series are used up, `is_spare` gives one that only the host and the mode tell from others. */
static uint32_t add_series(series_namer *self, const fact_list *labels, bool is_spare)
{
	vector pairs = VECTOR_OF(char *), joined = VECTOR_OF(char);
	fact next;

	for (size_t cursor = 0; facts_next(&self->fixed, &cursor, &next);) {
		if (next.text.length) {
			add_pair(self, &pairs, next, true);
		}
	}
	for (size_t cursor = 0; facts_next(labels, &cursor, &next);) {
		bool is_basic = slice_is(next.name, "host") || slice_is(next.name, "mode");

		if (next.text.length && (!is_spare || is_basic || slice_is(next.name, "route"))) {
			add_pair(self, &pairs, next, !is_spare || is_basic);
		}
	}
	if (pairs.count) {
		qsort(pairs.items, pairs.count, sizeof(char *), by_text);
	}
	for (uint32_t i = 0; i < pairs.count; i++) {
		char *pair = VECTOR_ITEMS(&pairs, char *)[i];

		require_memory((!i || vector_append(&joined, ",", 1)) && vector_append(&joined, pair, strlen(pair)));
		free(pair);
	}

	uint32_t number = admit(&self->series, joined.count ? (slice){joined.items, joined.count} : slice_of(""),
		is_spare || string_set_count(&self->series) < SERIES_PER_VALUE * self->most_values);
	vector_free(&pairs);
	vector_free(&joined);
	return number;
}

slice series_of(series_namer *self, const listed *row)
{
	fact_list labels = labels_of(self, row);
	uint32_t number = add_series(self, &labels, false);

	number = number == STRING_NONE ? add_series(self, &labels, true) : number;
	facts_free(&labels);
	return string_set_at(&self->series, number);
}
