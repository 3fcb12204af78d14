/* A libFuzzer target for byte_source.h. The input is read as it is, and then gzipped and read back, since few
 * changes to gzip data get past its checksum. */
#include "format/read/byte_source.h"

#include "require.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>

#define MOST_BYTES 4096
#define SMALLEST_GZIP_WINDOW_BITS (16 + 9)

typedef struct outcome {
	char bytes[2 * MOST_BYTES];
	size_t length;
	bool has_failed;
	bool was_cut;
} outcome;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void check_progress(uint64_t done_bytes, uint64_t total_bytes)
{
	REQUIRE(done_bytes > 0 && done_bytes <= total_bytes);
}

static void read_in_pieces(outcome *got, const uint8_t *file, size_t length, size_t piece_bytes)
{
	int fd = memfd_create("fuzzed", 0);

	REQUIRE(fd >= 0 && pwrite(fd, file, length, 0) == (ssize_t) length);

	byte_source *source = byte_source_open(fd, 256, check_progress);
	size_t added = 1;
	REQUIRE(source != NULL);
	for (got->length = 0; added && got->length <= MOST_BYTES; got->length += added) {
		added = byte_source_read(source, got->bytes + got->length, piece_bytes);
		REQUIRE(added <= piece_bytes);
	}
	got->has_failed = byte_source_error(source) != NULL;
	got->was_cut = byte_source_was_cut(source);
	byte_source_close(source);
	close(fd);
}

/* Returns the member's length. */
static size_t write_member(uint8_t *member, const uint8_t *bytes, size_t length)
{
	z_stream stream = {.next_in = (Bytef *) bytes,
		.avail_in = (uInt) length,
		.next_out = member,
		.avail_out = 2 * MOST_BYTES};

	REQUIRE(deflateInit2(&stream, 1, Z_DEFLATED, SMALLEST_GZIP_WINDOW_BITS, 1, Z_DEFAULT_STRATEGY) == Z_OK);
	REQUIRE(deflate(&stream, Z_FINISH) == Z_STREAM_END);
	deflateEnd(&stream);
	return stream.total_out;
}

/* `choice` says where the first member ends, how many zeros follow it, and where the second one is cut. */
static void check_round_trip(const uint8_t *bytes, size_t length, size_t choice, size_t piece_bytes)
{
	static uint8_t file[5 * MOST_BYTES];
	static outcome got;
	size_t split = choice % (length + 1), zeros = choice % 3, start = write_member(file, bytes, split);

	memset(file + start, 0, zeros);
	start += zeros;

	size_t second_bytes = write_member(file + start, bytes + split, length - split);
	read_in_pieces(&got, file, start + second_bytes, piece_bytes);
	REQUIRE(!got.has_failed && !got.was_cut);
	REQUIRE(got.length == length && memcmp(got.bytes, bytes, length) == 0);

	read_in_pieces(&got, file, start + 1 + choice % (second_bytes - 1), piece_bytes);
	REQUIRE(!got.has_failed && got.was_cut);
	REQUIRE(got.length >= split && got.length <= length && memcmp(got.bytes, bytes, got.length) == 0);

	/* The last byte of the checksum. */
	file[start + second_bytes - 5] ^= 1;
	read_in_pieces(&got, file, start + second_bytes, piece_bytes);
	REQUIRE(got.has_failed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	static outcome got;

	if (length == 0 || length > MOST_BYTES) {
		return 0;
	}

	size_t choice = crc32(0, bytes, (uInt) length), piece_bytes = 1 + choice / 3 % 200;
	read_in_pieces(&got, bytes, length, piece_bytes);
	if (length < 2 || memcmp(bytes, "\x1f\x8b", 2) != 0) {
		REQUIRE(!got.has_failed && got.length == length && memcmp(got.bytes, bytes, length) == 0);
	}
	check_round_trip(bytes, length, choice, piece_bytes);
	return 0;
}
