#include "ext/session/labels.h"

#include "ext/zend/compat.h"
#include "ext/zend/guard.h"
#include "base/escape.h"

/* A worker that is never profiled must not grow by labelling its jobs. */
#define MOST_LABELS 64
#define LONGEST_KEY_BYTES 128
#define LONGEST_VALUE_BYTES 1024

ZEND_TLS fact_list labels = FACT_LIST;

const fact_list *labels_all(void)
{
	return &labels;
}

bool labels_set(slice key, slice value)
{
	size_t cursor = 0, others = 0;
	fact label;

	key = escape_cut(key, LONGEST_KEY_BYTES);
	while (facts_next(&labels, &cursor, &label)) {
		others += !slice_equals(label.name, key);
	}
	guard_enter();
	bool stored =
		others < MOST_LABELS && facts_set(&labels, fact_named(key, escape_cut(value, LONGEST_VALUE_BYTES)));
	guard_leave();
	return stored;
}

void labels_remove(slice key)
{
	guard_enter();
	facts_remove(&labels, fact_named(escape_cut(key, LONGEST_KEY_BYTES), slice_of("")));
	guard_leave();
}

void labels_clear(void)
{
	guard_enter();
	facts_free(&labels);
	guard_leave();
}
