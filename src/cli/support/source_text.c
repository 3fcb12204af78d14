#include "cli/support/source_text.h"

#include "cli/support/messages.h"

#define MOST_BYTES (16 << 20)

source_text source_text_read(FILE *file)
{
	source_text self = {VECTOR_OF(char), VECTOR_OF(uint32_t)};
	char block[BUFSIZ];

	if (!file) {
		return self;
	}
	for (size_t length; self.bytes.count < MOST_BYTES && (length = fread(block, 1, sizeof(block), file));) {
		require_memory(vector_append(&self.bytes, block, length));
	}
	(void) fclose(file);
	for (uint32_t at = 0; at <= self.bytes.count; at++) {
		if (!at || at == self.bytes.count || self.bytes.items[at - 1] == '\n') {
			require_memory(vector_append(&self.starts, &at, 1));
		}
	}
	return self;
}

void source_text_free(source_text *self)
{
	vector_free(&self->bytes);
	vector_free(&self->starts);
}

slice source_text_line(const source_text *self, uint32_t number)
{
	const uint32_t *start = &VECTOR_ITEMS(&self->starts, uint32_t)[number - 1];
	slice line = {self->bytes.items + start[0], start[1] - start[0]};

	while (line.length && (line.bytes[line.length - 1] == '\n' || line.bytes[line.length - 1] == '\r')) {
		line.length--;
	}
	return line;
}
