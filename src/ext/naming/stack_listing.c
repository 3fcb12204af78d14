#include "ext/naming/stack_listing.h"

#include "base/pages.h"
#include "base/text.h"
#include "ext/naming/functions.h"
#include "ext/zend/frame_copy.h"
#include "ext/zend/frames.h"

static bool add_string(vector *texts, const char *string)
{
	return vector_append(texts, string, strlen(string) + 1);
}

/* A name cannot end early: what a NUL would cut off is dropped. */
static bool add_name(vector *texts, const zend_execute_data *frame)
{
	uint32_t start = texts->count;

	if (!functions_spell_copy(texts, frame) || !add_string(texts, "")) {
		return false;
	}
	vector_truncate(texts, start + (uint32_t) strlen(texts->items + start) + 1);
	return true;
}

static bool add_frame(stack_listing *self, const zend_execute_data *frame)
{
	bool has_source = ZEND_USER_CODE(frame->func->type);
	char buffer[TEXT_MAX_DIGITS + 1];
	text line = TEXT_IN(buffer);
	uint32_t start = self->texts.count;

	if (has_source) {
		text_add_number(&line, frame_line(frame));
	}
	if (!add_name(&self->texts, frame) ||
		!add_string(&self->texts, has_source ? ZSTR_VAL(frame->func->op_array.filename) : "") ||
		!add_string(&self->texts, line.bytes)) {
		vector_truncate(&self->texts, start);
		return false;
	}
	self->count++;
	return true;
}

static bool copy_at(frame_copy *copy, const vector *frames, uint32_t index)
{
	copy->frame = VECTOR_ITEMS(frames, zend_execute_data)[index];
	copy->frame.prev_execute_data = NULL;
	return frame_copy_function(copy);
}

/* `copies` has room for a frame and its caller, by which an included file is named. */
static bool add_frames(stack_listing *self, const vector *frames, frame_copy copies[2], uint32_t most_frames)
{
	bool is_readable = !frames->count || copy_at(&copies[0], frames, 0);
	uint32_t index = 0;

	for (; is_readable && index < frames->count && self->count < most_frames; index++) {
		zend_execute_data *frame = &copies[index % 2].frame;

		if (index + 1 < frames->count &&
			(is_readable = copy_at(&copies[(index + 1) % 2], frames, index + 1))) {
			frame->prev_execute_data = &copies[(index + 1) % 2].frame;
		}
		if (frame_is_on_path(frame) && !add_frame(self, frame)) {
			is_readable = false;
			break;
		}
	}
	self->left_out = frames->count - index;
	return is_readable;
}

bool stack_listing_make(
	stack_listing *self, const zend_execute_data *top, uint32_t most_frames, uint32_t most_counted)
{
	vector frames = VECTOR_OF(zend_execute_data);
	frame_copy *copies = pages_alloc(2 * sizeof(frame_copy));
	bool is_whole = frame_copy_stack(&frames, top, most_counted);

	*self = (stack_listing){.texts = VECTOR_OF(char), .may_have_more = frames.count == most_counted};
	is_whole &= copies && add_frames(self, &frames, copies, most_frames);
	pages_free(copies, 2 * sizeof(frame_copy));
	vector_free(&frames);
	return is_whole;
}

void stack_listing_free(stack_listing *self)
{
	vector_free(&self->texts);
}

static const char *take_string(const stack_listing *self, size_t *cursor)
{
	const char *string = self->texts.items + *cursor;

	*cursor += strlen(string) + 1;
	return string;
}

bool stack_listing_next(const stack_listing *self, size_t *cursor, listed_frame *next)
{
	if (*cursor >= self->texts.count) {
		return false;
	}
	next->name = take_string(self, cursor);
	next->file = take_string(self, cursor);
	next->line = take_string(self, cursor);
	return true;
}
