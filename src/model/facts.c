#include "model/facts.h"

/* Each is stored as it is, followed by its name and its text. */

void facts_free(fact_list *facts)
{
	vector_free(&facts->bytes);
}

bool facts_next(const fact_list *facts, size_t *cursor, fact *next)
{
	if (!facts || *cursor >= facts->bytes.count) {
		return false;
	}
	memcpy(next, facts->bytes.items + *cursor, sizeof(*next));
	next->name.bytes = facts->bytes.items + *cursor + sizeof(*next);
	next->text.bytes = next->name.bytes + next->name.length;
	*cursor += sizeof(*next) + next->name.length + next->text.length;
	return true;
}

bool facts_find(const fact_list *facts, fact_kind kind, fact *found)
{
	fact next;

	found = found ? found : &next;
	for (size_t cursor = 0; facts_next(facts, &cursor, found);) {
		if (found->kind == kind) {
			return true;
		}
	}
	return false;
}

void facts_remove(fact_list *facts, fact unwanted)
{
	fact known;

	for (size_t start = 0, end = 0; facts_next(facts, &end, &known); start = end) {
		if (known.kind == unwanted.kind &&
			(known.kind < FACT_MOST_REPEATS || slice_equals(known.name, unwanted.name))) {
			memmove(facts->bytes.items + start, facts->bytes.items + end, facts->bytes.count - end);
			vector_truncate(&facts->bytes, facts->bytes.count - (uint32_t) (end - start));
			return;
		}
	}
}

bool facts_set(fact_list *facts, fact added)
{
	facts_remove(facts, added);

	char *stored = vector_extend(&facts->bytes, sizeof(added) + added.name.length + added.text.length);
	if (stored) {
		memcpy(stored, &added, sizeof(added));
		memcpy(stored + sizeof(added), added.name.length ? added.name.bytes : "", added.name.length);
		memcpy(stored + sizeof(added) + added.name.length, added.text.length ? added.text.bytes : "",
			added.text.length);
	}
	return stored;
}
