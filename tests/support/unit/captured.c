#include "captured.h"

#include "unit.h"

#include <errno.h>
#include <stdlib.h>

static int append(void *context, const void *bytes, size_t length)
{
	captured *output = context;
	char *grown = realloc(output->bytes, output->length + length + 1);

	if (!grown) {
		return ENOMEM;
	}
	memcpy(grown + output->length, bytes, length);
	output->bytes = grown;
	output->length += length;
	grown[output->length] = '\0';
	return 0;
}

void captured_open(captured *output, sink *out, bool gzip)
{
	*output = (captured){.bytes = calloc(1, 1)};
	sink_open(out, append, output, gzip);
}

captured captured_profile(profile_writer write, const profile *source)
{
	captured output;
	sink out;

	captured_open(&output, &out, false);
	write(&out, source);
	assert_int_equal(sink_close(&out), 0);
	return output;
}
