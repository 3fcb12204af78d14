#include "ext/capture/memory/allocation_site.h"

#include "ext/capture/path.h"
#include "ext/naming/functions.h"
#include "ext/zend/frames.h"
#include "ext/zend/guard.h"
#include "model/shorten.h"

/* Its frame and function are only compared, because they may be gone. */
typedef struct known_frame {
	const zend_execute_data *frame;
	const zend_function *function;
	uint32_t node;
} known_frame;

typedef struct site_finder {
	/* The innermost known frame, or NULL. */
	const zend_execute_data *top;
	profile *profile;
	bool is_observed;
	uint32_t node_budget;
	vector known;
	vector walked;
} site_finder;

ZEND_TLS site_finder finder;

static known_frame *innermost(void)
{
	return &VECTOR_ITEMS(&finder.known, known_frame)[finder.known.count - 1];
}

static void forget_frames(void)
{
	vector_truncate(&finder.known, 0);
	finder.top = NULL;
}

void allocation_site_end_call(zend_execute_data *frame, zval *result)
{
	if (frame == finder.top) {
		vector_truncate(&finder.known, finder.known.count - 1);
		finder.top = finder.known.count ? innermost()->frame : NULL;
	}
}

void allocation_site_switch_fiber(zend_fiber_context *from, zend_fiber_context *to)
{
	forget_frames();
}

void allocation_site_open(profile *target, size_t budget_bytes, bool is_observed)
{
	finder = (site_finder){
		.profile = target,
		.is_observed = is_observed,
		.node_budget = shorten_nodes_within(target, budget_bytes),
		.known = VECTOR_OF(known_frame),
		.walked = VECTOR_OF(const zend_execute_data *),
	};
}

void allocation_site_close(void)
{
	forget_frames();
	vector_free(&finder.known);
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

static uint32_t identify(const zend_execute_data *frame, uint32_t caller, uint32_t line)
{
	uint32_t function = functions_recall(frame->func);

	if (function == SYMBOL_NONE) {
		guard_enter();
		function = functions_identify_often(frame->func, frame, caller, line);
		guard_leave();
	}
	return function;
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
	for (; frame && (frame != finder.top || frame->func != innermost()->function);
		 frame = frame->prev_execute_data) {
		if (frame_is_on_path(frame) && !function_is_ours(frame->func)) {
			const zend_execute_data **place = vector_extend(&finder.walked, 1);

			if (!place) {
				return false;
			}
			*place = frame;
		}
	}
	if (!frame) {
		forget_frames();
	}
	while (finder.walked.count) {
		uint32_t parent = finder.top ? innermost()->node : CALL_TREE_ROOT;
		uint32_t line = finder.top ? function_line_at(finder.top->func, finder.top->opline) : 0;

		frame = VECTOR_POP(&finder.walked, const zend_execute_data *);

		uint32_t function = identify(frame, function_of(parent), line);
		uint32_t node = path_to_call(&finder.profile->tree, parent, function, line, add_child);
		if (UNEXPECTED(may_end_unobserved(frame))) {
			*lasting = MIN(*lasting, finder.known.count);
		}

		known_frame *known = node == CALL_TREE_NONE ? NULL : vector_extend(&finder.known, 1);
		if (!known) {
			return false;
		}
		*known = (known_frame){frame, frame->func, node};
		finder.top = frame;
	}
	return true;
}

static zend_always_inline uint32_t running_line_node(void)
{
	if (!finder.top) {
		return CALL_TREE_ROOT;
	}

	uint32_t line = function_line_at(finder.top->func, finder.top->opline);
	/* Asked here as well, so that the compiler keeps the search's registers off the quick ways out. */
	return line ? path_to_line(&finder.profile->tree, innermost()->node, line, add_child) : innermost()->node;
}

static zend_never_inline uint32_t find_in_new_frames(const zend_execute_data *frame)
{
	uint32_t lasting = UINT32_MAX, node = catch_up(frame, &lasting) ? running_line_node() : CALL_TREE_NONE;

	if (lasting < finder.known.count) {
		vector_truncate(&finder.known, lasting);
		finder.top = lasting ? innermost()->frame : NULL;
	}
	return node;
}

uint32_t allocation_site_find(void)
{
	const zend_execute_data *frame = EG(current_execute_data);

	if (!finder.is_observed) {
		forget_frames();
	}
	if (frame != finder.top || (frame && frame->func != innermost()->function)) {
		return find_in_new_frames(frame);
	}
	return running_line_node();
}
