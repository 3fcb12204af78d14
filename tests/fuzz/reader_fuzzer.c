/* A libFuzzer target for the reader that -DFUZZED_READER names, or else for profile_read(), which adds the
 * sniffing. profile_read_head() gets each input too. Beyond surviving, a reader must keep the promises of
 * reader.h. */
#include "format/formats.h"
#include "format/read/input.h"
#include "model/totals.h"

#include "require.h"

#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static bool read_file(loaded_profile *loaded, int fd)
{
#ifdef FUZZED_READER
	memset(loaded, 0, sizeof(*loaded));
	symbols_init(&loaded->symbols);
	loaded->labels = (fact_list) FACT_LIST;

	input *in = input_open(loaded, fd, INPUT_BLOCK_BYTES, NULL);
	REQUIRE(in != NULL);

	bool is_read = FUZZED_READER(loaded, in) && !input_has_failed(in);
	input_close(in);
	return is_read;
#else
	return profile_read(loaded, fd, NULL);
#endif
}

static void check_totals(const profile *source)
{
	uint32_t root = call_site_function(call_tree_node(&source->tree, CALL_TREE_ROOT)->site);
	totals all;

	REQUIRE(source->metric_count > 0);
	REQUIRE(totals_compute(&all, source));
	for (uint32_t m = 0; m < source->metric_count; m++) {
		REQUIRE(totals_inclusive(&all, root)[m] == all.sums[m]);
		for (uint32_t function = 0; function < all.functions.count; function++) {
			REQUIRE(totals_self(&all, function)[m] <= all.sums[m]);
			REQUIRE(totals_inclusive(&all, function)[m] <= all.sums[m]);
		}
	}
	totals_free(&all);
}

static int discard(void *context, const void *bytes, size_t length)
{
	return 0;
}

static void check_writable(const profile *source)
{
	sink out;

	sink_open(&out, discard, NULL, false);
	cachegrind_write(&out, source);
	kcachegrind_write(&out, source);
	phpprof_write(&out, source);
	trace_write(&out, source);
	xhprof_write(&out, source);
	REQUIRE(sink_close(&out) == 0);
}

/* `whole` is NULL unless the file was read as phpprof, which must be listed as what it is when opened. */
static void check_head(int fd, const loaded_profile *whole)
{
	static loaded_profile head;

	REQUIRE(lseek(fd, 0, SEEK_SET) == 0);

	bool is_read = profile_read_head(&head, fd);
	REQUIRE(is_read ? head.format != NULL : head.error[0] != '\0');
	if (whole) {
		REQUIRE(is_read && head.profile.pid == whole->profile.pid);
		REQUIRE(strcmp(head.command, whole->command) == 0);
	}
	loaded_profile_free(&head);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	static loaded_profile loaded;
	int fd = memfd_create("fuzzed", 0);

	REQUIRE(fd >= 0 && pwrite(fd, bytes, length, 0) == (ssize_t) length);

	bool is_read = read_file(&loaded, fd);
	check_head(fd, is_read && loaded.format == &profile_formats[FORMAT_phpprof] ? &loaded : NULL);
	if (is_read) {
		check_totals(&loaded.profile);
		check_writable(&loaded.profile);
	} else {
		REQUIRE(loaded.error[0] != '\0');
	}
	loaded_profile_free(&loaded);
	close(fd);
	return 0;
}
