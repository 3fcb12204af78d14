#include "format/read/read_limits.h"
#include "reading.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>
#include <zlib.h>

#define UNKNOWN \
	"the file is in none of the formats that can be read: phpprof, cachegrind, pprof, xhprof and folded " \
	"stacks"
#define UTF16 "the file is UTF-16 text; convert it with iconv -f UTF-16 -t UTF-8"

static captured gzipped(const char *text)
{
	z_stream stream = {.next_in = (Bytef *) text, .avail_in = (uInt) strlen(text)};

	assert_int_equal(deflateInit2(&stream, 6, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY), Z_OK);
	stream.avail_out = (uInt) deflateBound(&stream, stream.avail_in);

	captured output = {.bytes = malloc(stream.avail_out)};
	stream.next_out = (Bytef *) output.bytes;
	assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
	output.length = stream.total_out;
	deflateEnd(&stream);
	return output;
}

static void append(captured *to, const char *bytes, size_t length)
{
	char *grown = realloc(to->bytes, to->length + length);

	assert_non_null(grown);
	memcpy(grown + to->length, bytes, length);
	*to = (captured){grown, to->length + length};
}

static void names_what_it_cannot_read(void **state)
{
	reading_refused("", "the file is empty");
	reading_refused("\xef\xbb\xbf\r\n \n", "the file is empty");
	reading_refused("a 1\rb 2\r", "the lines end in CR alone; convert them with tr '\\r' '\\n'");
	reading_refused("<?php\necho 1;\n", UNKNOWN);
	reading_refused("{\n  \"$schema\": \"speedscope\"}",
		"the file is JSON, such as speedscope's format, which cannot be read; use phpprof, cachegrind, pprof "
		"or "
		"folded stacks");
	reading_try("\xff\xfev\0e\0r\0", 8);
	assert_string_equal(reading.error, UTF16);
	reading_try("\0v\0e\0r\0s", 8);
	assert_string_equal(reading.error, UTF16);

	int folder = open(".", O_RDONLY);
	assert_false(reading_try_fd(folder, NULL));
	assert_string_equal(reading.error, "this is a directory, not a profile");
	close(folder);
}

static void a_bom_and_crlf_change_nothing(void **state)
{
	reading_whole("\xef\xbb\xbf# callgrind format\r\nevents: Ir\r\n\r\nfn=f\r\n3 7\r\n");
	assert_string_equal(reading_function("f", 0), "1 7 7");
	reading_whole("\xef\xbb\xbf"
				  "f;g 2\r\n");
	assert_string_equal(reading_function("f", 0), "0 0 2");
}

static void reads_gzip_members_as_one_file(void **state)
{
	captured first = gzipped("a;b 1\na;"), second = gzipped("c 20\n");

	append(&first, second.bytes, second.length);
	append(&first, "\0\0\0", 3);
	assert_true(reading_try(first.bytes, first.length));
	assert_false(reading.cut_off);
	assert_string_equal(reading_function("a", 0), "0 0 21");
	free(first.bytes);
	free(second.bytes);
}

static void notes_other_padding_after_gzip(void **state)
{
	captured file = gzipped("a 21\n");

	append(&file, "\0\xff\n\x1f", 4);
	assert_true(reading_try(file.bytes, file.length));
	assert_false(reading.cut_off);
	assert_string_equal(reading_function("a", 0), "0 21 21");
	assert_string_equal(
		reading_note(&reading.profile.facts, "Gzip"), "the bytes after the last member were ignored");
	free(file.bytes);
}

static void every_prefix_of_gzip_is_cut_off(void **state)
{
	char *text = reading_repeated("", "a;f%u 1\n", 40, "");
	captured file = gzipped(text);

	for (size_t length = 2; length < file.length; length++) {
		assert_true(!reading_try(file.bytes, length) || reading.cut_off);
	}
	assert_string_equal(reading_function("a", 0), "0 0 40");
	free(file.bytes);
	free(text);
}

static void refuses_damaged_gzip(void **state)
{
	captured file = gzipped("a 1\n");

	file.bytes[file.length - 6] ^= 1;
	assert_false(reading_try(file.bytes, file.length));
	assert_non_null(strstr(reading.error, "the gzip data is damaged near byte"));
	free(file.bytes);
}

static void refuses_gzip_that_expands_too_far(void **state)
{
	char *comment = reading_repeated("#", "################", 1 << 18, "\n");
	captured file = gzipped("events: Ir\n"), member = gzipped(comment);

	for (uint64_t size = 0; size <= READ_FREE_GUNZIPPED_BYTES; size += strlen(comment)) {
		append(&file, member.bytes, member.length);
	}
	assert_false(reading_try(file.bytes, file.length));
	assert_string_equal(reading.error,
		"the gzip data expands past the limit of 800 times its size; if you trust it, gunzip it first");
	free(file.bytes);
	free(member.bytes);
	free(comment);
}

static uint64_t last_done, last_total;

static void note_progress(uint64_t done_bytes, uint64_t total_bytes)
{
	assert_true(done_bytes > last_done);
	last_done = done_bytes;
	last_total = total_bytes;
}

/* Each read from this kind of socket gives one packet, as a slow pipe might. */
static void reads_a_stream_that_comes_byte_by_byte(void **state)
{
	captured file = gzipped("\xef\xbb\xbf"
							"a;b 12\r\n");
	int ends[2];

	assert_int_equal(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
	for (size_t i = 0; i < file.length; i++) {
		assert_int_equal(write(ends[1], file.bytes + i, 1), 1);
	}
	close(ends[1]);
	last_done = 0;
	assert_true(reading_try_fd(ends[0], note_progress));
	assert_false(reading.cut_off);
	assert_string_equal(reading_function("b", 0), "0 12 12");
	assert_int_equal(last_done, file.length);
	assert_int_equal(last_total, 0);
	close(ends[0]);
	free(file.bytes);
}

static void reports_progress_against_the_size_of_a_file(void **state)
{
	FILE *file = tmpfile();

	for (int i = 0; i < 50000; i++) {
		fputs("a;b 1\n", file);
	}
	assert_int_equal(fseek(file, 0, SEEK_SET), 0);
	last_done = 0;
	assert_true(reading_try_fd(fileno(file), note_progress));
	assert_string_equal(reading_function("b", 0), "0 50000 50000");
	assert_int_equal(last_done, 300000);
	assert_int_equal(last_total, 300000);
	fclose(file);
}

static void refuses_lines_and_names_past_their_limits(void **state)
{
	char *kibibyte = reading_repeated("", "x", 1024, "");
	char *line = reading_repeated("a 1\n", kibibyte, READ_MAX_LINE_BYTES / 1024, " 1\n");
	char *longest = reading_repeated("a 1\n", kibibyte, READ_MAX_NAME_BYTES / 1024, " 1\n");
	char *name = reading_repeated("a 1\n", kibibyte, READ_MAX_NAME_BYTES / 1024, "x 1\n");

	reading_refused(line, "line 2: the line reaches the limit of 64 MiB");
	reading_whole(longest);
	reading_refused(name, "line 2: a name is longer than the limit of 1 MiB");
	free(kibibyte);
	free(line);
	free(longest);
	free(name);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(notes_other_padding_after_gzip),
		cmocka_unit_test(names_what_it_cannot_read),
		cmocka_unit_test(a_bom_and_crlf_change_nothing),
		cmocka_unit_test(reads_gzip_members_as_one_file),
		cmocka_unit_test(every_prefix_of_gzip_is_cut_off),
		cmocka_unit_test(refuses_damaged_gzip),
		cmocka_unit_test(refuses_gzip_that_expands_too_far),
		cmocka_unit_test(reads_a_stream_that_comes_byte_by_byte),
		cmocka_unit_test(reports_progress_against_the_size_of_a_file),
		cmocka_unit_test(refuses_lines_and_names_past_their_limits),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
