#include "redact/sql_draft.h"

/* A collision would merge two items of one list, which gives nothing away. */
static uint64_t mix(uint64_t hash, uint64_t added)
{
	hash = (hash + added + 1) * UINT64_C(0x9e3779b97f4a7c15);
	return hash ^ (hash >> 32);
}

/* NULL if it lies too deep. */
static sql_list *innermost(sql_draft *draft)
{
	return draft->depth < SQL_MAX_DEPTH ? &draft->lists[draft->depth] : NULL;
}

/* NULL unless its items merge: commas outside all parentheses separate columns and clauses. */
static sql_list *merging_list(sql_draft *draft)
{
	return draft->depth > 0 || draft->lists[0].is_rows ? innermost(draft) : NULL;
}

static void put(sql_draft *draft, char byte)
{
	if (draft->length < draft->out->capacity) {
		draft->out->bytes[draft->length] = byte;
	}
	draft->length++;
}

void sql_draft_start(sql_draft *draft, text *out)
{
	draft->out = out;
	draft->start = draft->length = out->length;
	draft->depth = 0;
	draft->lists[0] = (sql_list){0};
}

void sql_draft_finish(sql_draft *draft)
{
	text *out = draft->out;

	if (draft->length > draft->start && draft->length < out->capacity &&
		out->bytes[draft->length - 1] == '<') {
		put(draft, ' ');
	}
	out->length = draft->length;
	if (draft->length >= out->capacity) {
		out->cut = true;
		out->length = out->capacity - 1;
		/* The caller may write anything next. */
		if (out->length > draft->start && out->bytes[out->length - 1] == '<') {
			out->length--;
		}
	}
	out->bytes[out->length] = '\0';
}

/* A quoted name may hold any byte. */
static void put_cleaned(sql_draft *draft, slice token)
{
	char previous = '\0';

	for (size_t i = 0; i < token.length && draft->length < draft->out->capacity; i++) {
		char byte = token.bytes[i];

		if ((unsigned char) byte < ' ' || byte == 0x7f) {
			byte = ' ';
		}
		if (previous == '<' && byte != ' ' && byte != '=' && byte != '>') {
			put(draft, ' ');
		}
		put(draft, byte);
		previous = byte;
	}
}

/* No "<" may start what a viewer would take for an HTML tag. */
void sql_draft_add(sql_draft *draft, slice token, bool after_space)
{
	char *bytes = draft->out->bytes, first = token.bytes[0];
	size_t capacity = draft->out->capacity, length = draft->length;

	if (length > draft->start && length < capacity && (after_space || bytes[length - 1] == '<')) {
		bytes[length++] = ' ';
	}
	if (first == '`' || first == '"' || first == '[' || length + token.length > capacity) {
		draft->length = length;
		put_cleaned(draft, token);
	} else {
		draft->length = length + token.length;
		memcpy(bytes + length, token.bytes, token.length);
	}

	if (draft->depth > 0 || draft->lists[0].is_rows) {
		sql_list *list = &draft->lists[draft->depth < SQL_MAX_DEPTH ? draft->depth : SQL_MAX_DEPTH - 1];
		uint64_t hash = 0;

		for (size_t i = 0; i < token.length; i++) {
			hash = hash * 257 + (unsigned char) token.bytes[i];
		}
		list->current = mix(list->current, hash);
	}
}

/* The item before it becomes the current one again. */
static void drop_if_repeated(sql_draft *draft, sql_list *list)
{
	if (list->has_previous && list->current == list->previous) {
		draft->length = list->comma;
		list->has_previous = false;
	}
}

static void finish_item(sql_draft *draft, sql_list *list)
{
	drop_if_repeated(draft, list);
	if (list->current != list->previous) {
		list->kept = mix(list->kept, list->current);
	}
	list->previous = list->current;
}

void sql_draft_add_comma(sql_draft *draft)
{
	sql_list *list = merging_list(draft);

	if (list) {
		finish_item(draft, list);
		list->has_previous = true;
		list->comma = draft->length;
	}
	sql_draft_add(draft, (slice){",", 1}, false);
	if (list) {
		list->current = 0;
	}
}

void sql_draft_open(sql_draft *draft, slice bracket, bool after_space)
{
	sql_draft_add(draft, bracket, after_space);
	if (++draft->depth < SQL_MAX_DEPTH) {
		draft->lists[draft->depth] = (sql_list){0};
	}
}

void sql_draft_close(sql_draft *draft, slice bracket)
{
	if (draft->depth > 0) {
		sql_list *inner = innermost(draft);

		if (inner) {
			finish_item(draft, inner);
			inner[-1].current = mix(inner[-1].current, inner->kept);
		}
		draft->depth--;
	}
	sql_draft_add(draft, bracket, false);

	sql_list *outer = innermost(draft);
	if (outer && outer->is_rows) {
		drop_if_repeated(draft, outer);
	}
}

void sql_draft_set_rows(sql_draft *draft, bool is_rows)
{
	sql_list *list = innermost(draft);

	if (list && (is_rows || list->is_rows)) {
		*list = (sql_list){.kept = mix(list->kept, list->current), .is_rows = is_rows};
	}
}
