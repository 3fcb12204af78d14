#include "ext/capture/memory/allocation_site.h"

#include "ext/capture/path.h"
#include "ext/naming/details/details.h"
#include "ext/naming/functions.h"
#include "ext/zend/frames.h"
#include "ext/zend/guard.h"
#include "base/pages.h"
#include "model/shorten.h"

#define STEP_BITS 11
#define STEP_COUNT (1 << STEP_BITS)

/* Its frame and function are only compared, because they may be gone. */
typedef struct known_frame {
	const zend_execute_data *frame;
	const zend_function *function;
	uint32_t node;
} known_frame;

/* A step down the tree that was taken before: from a line of `parent` into a function that keeps its address,
 * or with NULL to the line's own node. */
typedef struct known_step {
	const zend_function *function;
	uint32_t parent;
	uint32_t line;
	uint32_t child;
} known_step;

typedef struct site_finder {
	/* The innermost known frame. With none, it is zeroed, which makes its node the root. */
	known_frame top;
	/* The newest step for each hash, which spares naming the function and searching the node's children. */
	known_step *steps;
	profile *profile;
	bool is_observed;
	uint32_t node_budget;
	/* What `top` was before each known frame. */
	vector outer;
	vector walked;
} site_finder;

ZEND_TLS site_finder finder;

static void keep_frames(uint32_t count)
{
	if (count < finder.outer.count) {
		finder.top = VECTOR_ITEMS(&finder.outer, known_frame)[count];
		vector_truncate(&finder.outer, count);
	}
}

void allocation_site_end_call(zend_execute_data *frame, zval *result)
{
	if (frame == finder.top.frame) {
		finder.top = VECTOR_POP(&finder.outer, known_frame);
	}
}

void allocation_site_switch_fiber(zend_fiber_context *from, zend_fiber_context *to)
{
	keep_frames(0);
}

bool allocation_site_open(profile *target, size_t budget_bytes, bool is_observed)
{
	finder = (site_finder){
		.profile = target,
		.is_observed = is_observed,
		.node_budget = shorten_nodes_within(target, budget_bytes),
		.steps = pages_alloc(STEP_COUNT * sizeof(known_step)),
		.outer = VECTOR_OF(known_frame),
		.walked = VECTOR_OF(const zend_execute_data *),
	};
	return finder.steps;
}

void allocation_site_close(void)
{
	keep_frames(0);
	pages_free(finder.steps, STEP_COUNT * sizeof(known_step));
	finder.steps = NULL;
	vector_free(&finder.outer);
	vector_free(&finder.walked);
}

static uint32_t function_of(uint32_t node)
{
	return call_tree_function(&finder.profile->tree, node);
}

static zend_never_inline uint32_t add_child(call_tree *tree, uint32_t parent, call_site site)
{
	guard_enter();
	if (tree->nodes.count >= finder.node_budget && call_site_function(site) != SYMBOL_NONE &&
		parent != CALL_TREE_ROOT) {
		uint32_t caller = function_of(parent), marker = functions_pseudo(SYMBOL_SHORTENED);

		parent = marker == SYMBOL_NONE ? CALL_TREE_NONE
									   : call_tree_child(tree, CALL_TREE_ROOT, call_site_of(marker, 0));
		parent = parent == CALL_TREE_NONE ? parent : call_tree_child(tree, parent, call_site_of(caller, 0));
		if (finder.node_budget) {
			finder.node_budget = 0;
			facts_set_text(&finder.profile->facts, FACT_PATHS_INEXACT,
				"shortened to fit profiler.path_memory; inclusive costs are estimates, which leave out what "
				"lies beneath {shortened}");
		}
	}

	uint32_t child = parent == CALL_TREE_NONE ? parent : call_tree_child(tree, parent, site);
	guard_leave();
	return child;
}

static zend_always_inline known_step *step_for(const zend_function *function, uint32_t line)
{
	uint64_t key = (uintptr_t) function + ((uint64_t) line << 24) + finder.top.node;

	return &finder.steps[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - STEP_BITS)];
}

static zend_always_inline bool step_is(const known_step *step, const zend_function *function, uint32_t line)
{
	return step->function == function && step->parent == finder.top.node && step->line == line;
}

static uint32_t remember_step(const zend_function *function, uint32_t line, uint32_t child)
{
	if (child != CALL_TREE_NONE) {
		*step_for(function, line) = (known_step){function, finder.top.node, line, child};
	}
	return child;
}

static zend_never_inline uint32_t search_call(const zend_execute_data *frame, uint32_t line)
{
	uint32_t function = functions_recall(frame->func);
	bool keeps_address = function != SYMBOL_NONE;

	if (!keeps_address) {
		guard_enter();
		/* Another listed mode may have details. */
		details_mute(true);
		function = functions_identify_often(frame->func, frame, function_of(finder.top.node), line);
		details_mute(false);
		guard_leave();
	}

	uint32_t child = path_to_call(&finder.profile->tree, finder.top.node, function, line, add_child);
	return keeps_address ? remember_step(frame->func, line, child) : child;
}

static zend_never_inline uint32_t search_line(uint32_t line)
{
	return remember_step(NULL, line, path_to_line(&finder.profile->tree, finder.top.node, line, add_child));
}

static zend_always_inline uint32_t top_line(void)
{
	return finder.top.frame ? function_line_at(finder.top.function, finder.top.frame->opline) : 0;
}

static zend_always_inline bool is_top(const zend_execute_data *frame)
{
	return frame == finder.top.frame && (!frame || frame->func == finder.top.function);
}

/* The observer hears nothing of a call that only makes a generator, and hears of an unwinding frame's end
 * before its temporaries' destructors run. Such a frame would lend its path to the next at its address. */
static bool may_end_unobserved(const zend_execute_data *frame)
{
	return ZEND_USER_CODE(frame->func->type) &&
		(frame->opline == EG(exception_op) ||
			((frame->func->common.fn_flags & ZEND_ACC_GENERATOR) &&
				!(ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR)));
}

/* Makes the known frames lead to the running one. Lowers `lasting` to the number that may be kept. */
static bool catch_up(const zend_execute_data *frame, uint32_t *lasting)
{
	vector_truncate(&finder.walked, 0);
	for (; frame && !is_top(frame); frame = frame->prev_execute_data) {
		if (frame_is_on_path(frame) && !function_is_ours(frame->func)) {
			const zend_execute_data **place = vector_extend(&finder.walked, 1);

			if (!place) {
				return false;
			}
			*place = frame;
		}
	}
	if (!frame) {
		keep_frames(0);
	}
	while (finder.walked.count) {
		frame = VECTOR_POP(&finder.walked, const zend_execute_data *);

		uint32_t line = top_line();
		const known_step *step = step_for(frame->func, line);
		uint32_t node = EXPECTED(step_is(step, frame->func, line)) ? step->child : search_call(frame, line);
		if (UNEXPECTED(may_end_unobserved(frame))) {
			*lasting = MIN(*lasting, finder.outer.count);
		}

		known_frame *outer = node == CALL_TREE_NONE ? NULL : vector_extend(&finder.outer, 1);
		if (!outer) {
			return false;
		}
		*outer = finder.top;
		finder.top = (known_frame){frame, frame->func, node};
	}
	return true;
}

static zend_always_inline uint32_t running_line_node(void)
{
	uint32_t line = top_line();

	if (!line) {
		return finder.top.node;
	}

	const known_step *step = step_for(NULL, line);
	return EXPECTED(step_is(step, NULL, line)) ? step->child : search_line(line);
}

static zend_never_inline uint32_t find_in_new_frames(const zend_execute_data *frame)
{
	uint32_t lasting = finder.is_observed ? UINT32_MAX : 0;
	uint32_t node = catch_up(frame, &lasting) ? running_line_node() : CALL_TREE_NONE;

	keep_frames(lasting);
	return node;
}

uint32_t allocation_site_find(void)
{
	const zend_execute_data *frame = EG(current_execute_data);

	return is_top(frame) ? running_line_node() : find_in_new_frames(frame);
}
