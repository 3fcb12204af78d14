#include "model/facts.h"

/* Each note is stored as this header, its name and its value. */
typedef struct note_header {
	size_t name_length;
	size_t value_length;
} note_header;

void notes_init(note_list *notes)
{
	notes->bytes = VECTOR_OF(char);
}

void notes_free(note_list *notes)
{
	vector_free(&notes->bytes);
}

bool notes_next(const note_list *notes, size_t *cursor, note *next)
{
	note_header header;

	if (*cursor >= notes->bytes.count) {
		return false;
	}
	memcpy(&header, notes->bytes.items + *cursor, sizeof(header));
	next->name = (slice){notes->bytes.items + *cursor + sizeof(header), header.name_length};
	next->value = (slice){next->name.bytes + header.name_length, header.value_length};
	*cursor += sizeof(header) + header.name_length + header.value_length;
	return true;
}

void notes_remove(note_list *notes, slice name)
{
	note known;

	for (size_t start = 0, end = 0; notes_next(notes, &end, &known); start = end) {
		if (slice_equals(known.name, name)) {
			memmove(notes->bytes.items + start, notes->bytes.items + end, notes->bytes.count - end);
			vector_truncate(&notes->bytes, notes->bytes.count - (uint32_t) (end - start));
			return;
		}
	}
}

bool notes_set(note_list *notes, slice name, slice value)
{
	note_header header = {name.length, value.length};

	notes_remove(notes, name);

	char *stored = vector_extend(&notes->bytes, sizeof(header) + name.length + value.length);
	if (!stored) {
		return false;
	}
	memcpy(stored, &header, sizeof(header));
	memcpy(stored + sizeof(header), name.bytes, name.length);
	memcpy(stored + sizeof(header) + name.length, value.bytes, value.length);
	return true;
}
