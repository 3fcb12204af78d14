#include "contracts.h"
#include "witness.h"

#include "format/write/destination.h"
#include "format/read/reader.h"

#include <unistd.h>

#define NAME "cachegrind.out.\u00e9"
#define MAIN_COST 700
/* More than 32 bits, which is all that a long has on Windows. */
#define CALLEE_COST INT64_C(50000000000)

static bool draw(profile *drawn, symbol_table *symbols)
{
	uint32_t file = symbols_add_file(symbols, slice_of("C:\\app\\index.php"));
	uint32_t root = symbols_add(symbols, &(symbol_parts){.kind = SYMBOL_MAIN}, file, 1, 0);
	uint32_t callee = symbols_add(symbols, &(symbol_parts){.name = slice_of("work")}, file, 5, 0);

	if (!profile_init(drawn, symbols, (metric[]){metric_of(METRIC_WALL)}, 1, root)) {
		return false;
	}

	uint32_t node = call_tree_child(&drawn->tree, CALL_TREE_ROOT, call_site_of(callee, 2));
	if (node == CALL_TREE_NONE) {
		return false;
	}
	call_tree_node(&drawn->tree, CALL_TREE_ROOT)->costs[0] = MAIN_COST;
	call_tree_node(&drawn->tree, node)->costs[0] = CALLEE_COST;
	call_tree_node(&drawn->tree, node)->calls = 3;
	return true;
}

static void check_reads_back(const char *path)
{
	static loaded_profile loaded;
	int fd = witness_open(path);

	if (CHECK(fd >= 0)) {
		if (CHECK(profile_read(&loaded, fd, NULL))) {
			CHECK(!loaded.cut_off);
			CHECK(profile_sum(&loaded.profile, 0) == MAIN_COST + CALLEE_COST);
		}
		loaded_profile_free(&loaded);
		close(fd);
	}
}

/* Returns whether the file got the name that was asked for. */
static bool write_and_read(const char *folder, const profile *drawn, bool gzip, name_policy policy)
{
	static destination target;

	if (!CHECK(destination_choose(&target, folder, NAME, gzip, policy) == 0)) {
		return false;
	}
	CHECK(destination_write(&target, profile_format_named(slice_of("cachegrind"))->write, drawn) == 0);
	destination_release(&target);
	check_reads_back(target.path);
	return strstr(target.path, NAME);
}

void check_destination(const char *folder)
{
	int files = witness_count_files(folder);
	symbol_table symbols;
	profile drawn;

	symbols_init(&symbols);
	if (CHECK(draw(&drawn, &symbols))) {
		CHECK(write_and_read(folder, &drawn, false, NAME_IF_FREE));
		CHECK(write_and_read(folder, &drawn, false, NAME_REPLACES));
		CHECK(!write_and_read(folder, &drawn, sink_can_gzip(), NAME_IF_FREE));
		CHECK(witness_count_files(folder) == files + 2);
	}
	profile_free(&drawn);
	symbols_free(&symbols);
}
