#include "model/shorten.h"

#include "no_memory.h"
#include "seeded.h"
#include "simulation.h"
#include "sketch.h"

static void check_current_path(const simulation *run)
{
	uint32_t node = run->current;

	for (uint32_t frame = run->depth - 1; frame > 0; frame--) {
		SEEDED_EQUAL(call_tree_node(&run->recorded.tree, node)->site, run->stack[frame]);
		node = call_tree_node(&run->recorded.tree, node)->parent;
	}
	SEEDED_EQUAL(node, CALL_TREE_ROOT);
}

static void check_every_node_is_found(const call_tree *tree)
{
	for (uint32_t i = 1; i < tree->nodes.count; i++) {
		const call_node *node = call_tree_node(tree, i);

		SEEDED_TRUE(node->parent < i);
		SEEDED_EQUAL(call_tree_find(tree, node->parent, node->site), i);
	}
}

static void check_a_random_program(void)
{
	simulation run;

	simulation_start(&run);
	for (int round = 0; round < 8; round++) {
		uint32_t keep_count = random_below(60);

		simulation_advance(&run, random_below(600));
		SEEDED_TRUE(shorten_paths(&run.recorded, keep_count, &run.current));
		SEEDED_TRUE(run.recorded.tree.nodes.count <= keep_count + run.depth);
		check_current_path(&run);
		check_every_node_is_found(&run.recorded.tree);
		simulation_check_totals(&run);
	}
	simulation_advance(&run, 300);
	simulation_check_totals(&run);
	simulation_free(&run);
}

static void shortening_at_any_moment_keeps_the_totals(void **state)
{
	for_each_seed(200, check_a_random_program);
}

static void the_costliest_paths_stay(void **state)
{
	profile *drawn = *state;
	uint32_t current = CALL_TREE_ROOT;

	for (uint32_t line = 1; line <= 100; line++) {
		sketch_call(
			drawn, sketch_call(drawn, CALL_TREE_ROOT, line, "thin", 0), 1, "leaf", line == 50 ? 9000 : 1);
	}
	assert_true(shorten_paths(drawn, 10, &current));

	uint32_t thin =
		call_tree_find(&drawn->tree, CALL_TREE_ROOT, call_site_of(sketch_function(drawn, "thin"), 50));
	assert_int_not_equal(thin, CALL_TREE_NONE);
	uint32_t leaf = call_tree_find(&drawn->tree, thin, call_site_of(sketch_function(drawn, "leaf"), 1));
	assert_int_not_equal(leaf, CALL_TREE_NONE);
	assert_int_equal(call_tree_node(&drawn->tree, leaf)->costs[0], 9000);
}

static void the_budget_covers_the_nodes_and_their_index(void **state)
{
	profile *drawn = *state;

	for (size_t budget = 65536; budget <= 8000000; budget += budget / 3) {
		while (drawn->tree.nodes.count < shorten_nodes_within(drawn, budget)) {
			sketch_call(drawn, CALL_TREE_ROOT, drawn->tree.nodes.count, "f", 1);
		}

		size_t used = (size_t) drawn->tree.nodes.count * drawn->tree.nodes.item_bytes +
			(drawn->tree.index.mask + (size_t) 1) * sizeof(hash_slot);
		assert_in_range(used, budget / 2, budget + budget / 10);
	}
}

static void check_without_memory(void)
{
	simulation run;

	simulation_start(&run);
	simulation_advance(&run, 1000);
	no_memory_begin();
	bool shortened = shorten_paths(&run.recorded, 5, &run.current);
	no_memory_end();
	SEEDED_TRUE(!shortened);
	check_current_path(&run);
	simulation_check_totals(&run);
	simulation_free(&run);
}

static void running_out_of_memory_changes_no_total(void **state)
{
	for_each_seed(10, check_without_memory);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(shortening_at_any_moment_keeps_the_totals),
		SKETCH_TEST(the_costliest_paths_stay),
		SKETCH_TEST(the_budget_covers_the_nodes_and_their_index),
		cmocka_unit_test(running_out_of_memory_changes_no_total),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
