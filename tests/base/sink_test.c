#include "base/sink.h"

#include "captured.h"
#include "no_memory.h"
#include "seeded.h"

#include <errno.h>
#include <stdlib.h>
#include <zlib.h>

#define DATA_BYTES 400000
#define GZIP_WINDOW_BITS (MAX_WBITS + 16)

static char data[DATA_BYTES];

/* Random bytes do not compress, so they fill the deflater's buffer as well as the sink's. */
static size_t write_random_pieces(sink *out)
{
	size_t length = random_below(DATA_BYTES);

	for (size_t i = 0; i < length; i++) {
		data[i] = (char) random_below(256);
	}
	for (size_t done = 0, piece; done < length; done += piece) {
		piece = random_below(2U << random_below(18));
		piece = piece < length - done ? piece : length - done;
		sink_bytes(out, data + done, piece);
	}
	return length;
}

static void check_plain(void)
{
	captured output;
	sink out;

	captured_open(&output, &out, false);
	size_t length = write_random_pieces(&out);
	SEEDED_EQUAL(sink_close(&out), 0);
	SEEDED_TRUE(slice_equals((slice){output.bytes, output.length}, (slice){data, length}));
	free(output.bytes);
}

static void pieces_of_any_size_arrive_in_order(void **state)
{
	for_each_seed(20, check_plain);
}

/* Frees the output. */
static void require_inflates_to_data(captured *output, size_t length)
{
	static char inflated[DATA_BYTES];
	z_stream stream = {
		.next_in = (Bytef *) output->bytes,
		.avail_in = (uInt) output->length,
		.next_out = (Bytef *) inflated,
		.avail_out = sizeof(inflated),
	};

	SEEDED_EQUAL(inflateInit2(&stream, GZIP_WINDOW_BITS), Z_OK);
	SEEDED_EQUAL(inflate(&stream, Z_FINISH), Z_STREAM_END);
	SEEDED_EQUAL(stream.avail_in, 0);
	SEEDED_TRUE(slice_equals((slice){inflated, stream.total_out}, (slice){data, length}));
	inflateEnd(&stream);
	free(output->bytes);
}

static void check_gzip(void)
{
	captured output;
	sink out;

	captured_open(&output, &out, true);
	size_t length = write_random_pieces(&out);
	SEEDED_EQUAL(sink_close(&out), 0);
	require_inflates_to_data(&output, length);
}

static void gzipped_output_inflates_to_the_same_bytes(void **state)
{
	assert_true(sink_can_gzip());
	for_each_seed(20, check_gzip);
}

static int refuse(void *attempts, const void *bytes, size_t length)
{
	++*(int *) attempts;
	return ENOSPC;
}

static void the_first_error_sticks_and_stops_the_output(void **state)
{
	for (int gzip = 0; gzip <= 1; gzip++) {
		int attempts = 0;
		sink out;

		sink_open(&out, refuse, &attempts, gzip);
		for (int i = 0; i < 100000; i++) {
			sink_number(&out, random_below(UINT32_MAX));
		}
		sink_fail(&out, EINVAL);
		assert_int_equal(sink_close(&out), ENOSPC);
		assert_int_equal(attempts, 1);
	}
}

static void running_out_of_memory_is_an_error_like_any_other(void **state)
{
	for (int gzip = 0; gzip <= 1; gzip++) {
		int attempts = 0;
		sink out;

		no_memory_begin();
		sink_open(&out, refuse, &attempts, gzip);
		no_memory_end();
		sink_text(&out, "dropped");
		sink_number(&out, 1);
		assert_int_equal(sink_close(&out), ENOMEM);
	}
}

static void repeat_data(sink *out, size_t done, size_t length, size_t distance)
{
	for (size_t i = done; i < done + length; i++) {
		data[i] = data[i - distance];
	}
	sink_repeat(out, (slice){data + done, length}, done - distance);
}

/* Lengths and distances run from below what deflate can express to beyond it. */
static void check_repeats(void)
{
	size_t done = 0, total = random_below(DATA_BYTES - 1024);
	captured output;
	sink out;

	captured_open(&output, &out, true);
	sink_expect_repeats(&out);
	for (size_t length; done < total; done += length) {
		size_t distance = random_below(2U << random_below(16));

		length = random_below(2U << random_below(10));
		if (distance && distance <= done) {
			repeat_data(&out, done, length, distance);
			continue;
		}
		for (size_t i = done; i < done + length; i++) {
			data[i] = (char) random_below(256);
		}
		sink_repeat(&out, (slice){data + done, length}, done);
	}
	SEEDED_EQUAL(sink_close(&out), 0);
	require_inflates_to_data(&output, done);
}

static void told_repeats_inflate_to_the_same_bytes(void **state)
{
	for_each_seed(40, check_repeats);
}

static void repeats_of_every_length_are_short_up_to_the_furthest_distance(void **state)
{
	size_t done = 32768;
	captured output;
	sink out;

	captured_open(&output, &out, true);
	sink_expect_repeats(&out);
	for (size_t i = 0; i < done; i++) {
		data[i] = (char) (144 + random_below(112));
	}
	sink_bytes(&out, data, done);
	for (size_t length = 3; length < 600; done += length++) {
		repeat_data(&out, done, length, 32768 - length % 2);
	}
	assert_int_equal(sink_close(&out), 0);
	assert_in_range(output.length, 32768, 45000);
	require_inflates_to_data(&output, done);
}

/* These take nine bits each, and so the most room. */
static void bytes_that_never_repeat_fit_the_deflaters_buffer(void **state)
{
	captured output;
	sink out;

	memset(data, 0xff, sizeof(data));
	captured_open(&output, &out, true);
	sink_expect_repeats(&out);
	sink_bytes(&out, data, sizeof(data));
	assert_int_equal(sink_close(&out), 0);
	require_inflates_to_data(&output, sizeof(data));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(pieces_of_any_size_arrive_in_order),
		cmocka_unit_test(gzipped_output_inflates_to_the_same_bytes),
		cmocka_unit_test(the_first_error_sticks_and_stops_the_output),
		cmocka_unit_test(running_out_of_memory_is_an_error_like_any_other),
		cmocka_unit_test(told_repeats_inflate_to_the_same_bytes),
		cmocka_unit_test(repeats_of_every_length_are_short_up_to_the_furthest_distance),
		cmocka_unit_test(bytes_that_never_repeat_fit_the_deflaters_buffer),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
