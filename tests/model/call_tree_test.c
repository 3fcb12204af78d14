#include "model/call_tree.h"

#include "no_memory.h"
#include "sketch.h"

static void a_path_is_its_parent_function_and_line(void **state)
{
	call_tree *tree = &((profile *) *state)->tree;

	assert_int_equal(call_tree_find(tree, CALL_TREE_ROOT, call_site_of(1, 5)), CALL_TREE_NONE);
	assert_int_equal(call_tree_child(tree, CALL_TREE_ROOT, call_site_of(1, 5)), 1);
	assert_int_equal(call_tree_child(tree, CALL_TREE_ROOT, call_site_of(1, 6)), 2);
	assert_int_equal(call_tree_child(tree, CALL_TREE_ROOT, call_site_of(2, 5)), 3);
	assert_int_equal(call_tree_child(tree, 1, call_site_of(1, 5)), 4);
	assert_int_equal(call_tree_child(tree, CALL_TREE_ROOT, call_site_of(1, 5)), 1);
}

static void pruning_renumbers_the_rest_and_leaves_no_stale_number(void **state)
{
	profile *drawn = *state;
	call_tree *tree = &drawn->tree;
	uint32_t dropped = sketch_call(drawn, CALL_TREE_ROOT, 1, "dropped", 10);
	uint32_t kept = sketch_call(drawn, CALL_TREE_ROOT, 2, "kept", 20);
	uint32_t dropped_child = sketch_call(drawn, kept, 3, "dropped", 30);

	for (uint32_t i = 0; i < tree->nodes.count; i++) {
		call_tree_node(tree, i)->scratch = i == CALL_TREE_ROOT || i == kept;
	}
	call_tree_node(tree, CALL_TREE_ROOT)->guessed_child = kept;
	call_tree_node(tree, kept)->guessed_sibling = dropped;
	call_tree_node(tree, kept)->guessed_child = dropped_child;

	assert_int_equal(call_tree_prune(tree, kept), 1);
	assert_int_equal(tree->nodes.count, 2);
	assert_in_range(call_tree_node(tree, CALL_TREE_ROOT)->guessed_child, 0, 1);
	assert_int_equal(call_tree_node(tree, 1)->guessed_sibling, 0);
	assert_int_equal(call_tree_node(tree, 1)->guessed_child, 0);
	assert_int_equal(call_tree_node(tree, 1)->costs[0], 20);

	const call_node *reused = call_tree_node(tree, sketch_call(drawn, CALL_TREE_ROOT, 1, "dropped", 1));
	assert_int_equal(reused->calls, 1);
	assert_int_equal(reused->costs[0], 1);
}

static void running_out_of_memory_keeps_the_tree_whole(void **state)
{
	call_tree *tree = &((profile *) *state)->tree;
	uint32_t added = 0;

	assert_int_equal(call_tree_child(tree, CALL_TREE_ROOT, call_site_of(0, added++)), 1);
	no_memory_begin();
	while (call_tree_child(tree, CALL_TREE_ROOT, call_site_of(0, added)) != CALL_TREE_NONE) {
		added++;
	}
	no_memory_end();
	assert_int_equal(tree->nodes.count, added + 1);
	for (uint32_t line = 0; line <= added; line++) {
		assert_int_equal(call_tree_child(tree, CALL_TREE_ROOT, call_site_of(0, line)), line + 1);
	}
}

static void append_lines(profile *drawn, uint32_t count)
{
	call_tree *tree = &drawn->tree;

	assert_true(call_tree_room(tree) > count);
	for (uint32_t line = 1; line <= count; line++) {
		call_tree_append(tree, call_tree_node(tree, CALL_TREE_ROOT), CALL_TREE_ROOT, call_site_of(7, line), 1,
			drawn->metric_count);
	}
}

static void require_lines(const call_tree *tree, uint32_t count)
{
	for (uint32_t line = 1; line <= count + 1; line++) {
		assert_int_equal(call_tree_find(tree, CALL_TREE_ROOT, call_site_of(7, line)),
			line <= count ? line : CALL_TREE_NONE);
	}
}

static void appended_children_are_found_before_and_after_they_are_indexed(void **state)
{
	call_tree *tree = &((profile *) *state)->tree;

	append_lines(*state, 20);
	require_lines(tree, 20);
	assert_int_equal(call_tree_add(tree, CALL_TREE_ROOT, call_site_of(7, 21)), 21);
	assert_true(call_tree_node(tree, CALL_TREE_ROOT)->is_wide);
	require_lines(tree, 21);
}

static void a_copy_has_no_link_to_a_node_that_came_too_late(void **state)
{
	call_tree *tree = &((profile *) *state)->tree, copy;

	append_lines(*state, 20);
	vector_truncate(&tree->nodes, 20);
	copy = (call_tree){.nodes = {.item_bytes = tree->nodes.item_bytes}};
	assert_true(vector_append(&copy.nodes, tree->nodes.items, tree->nodes.count));
	call_tree_relink(&copy);
	require_lines(&copy, 19);
	call_tree_free(&copy);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SKETCH_TEST(a_path_is_its_parent_function_and_line),
		SKETCH_TEST(pruning_renumbers_the_rest_and_leaves_no_stale_number),
		SKETCH_TEST(running_out_of_memory_keeps_the_tree_whole),
		SKETCH_TEST(appended_children_are_found_before_and_after_they_are_indexed),
		SKETCH_TEST(a_copy_has_no_link_to_a_node_that_came_too_late),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
