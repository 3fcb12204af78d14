#include "sketch.h"

#include "format/read/names.h"

static symbol_table symbols;
static profile sketch;

int sketch_start(void **state)
{
	symbols_init(&symbols);
	sketch.symbols = &symbols;
	*state = &sketch;
	return !profile_init(
		&sketch, &symbols, (metric[]){metric_of(METRIC_WALL)}, 1, sketch_function(&sketch, "{main}"));
}

int sketch_free(void **state)
{
	profile_free(&sketch);
	symbols_free(&symbols);
	return 0;
}

uint32_t sketch_function(profile *drawn, const char *name)
{
	uint32_t file = symbols_add_file(drawn->symbols, slice_of("a.php"));
	symbol_parts parts = name_parse(slice_of(name));

	return symbols_add(drawn->symbols, &parts, file, 1, 0);
}

uint32_t sketch_call(profile *drawn, uint32_t parent, uint32_t line, const char *name, int64_t cost)
{
	uint32_t node = call_tree_child(&drawn->tree, parent, call_site_of(sketch_function(drawn, name), line));

	assert_int_not_equal(node, CALL_TREE_NONE);
	call_tree_node(&drawn->tree, node)->calls++;
	call_tree_node(&drawn->tree, node)->costs[0] += cost;
	return node;
}
