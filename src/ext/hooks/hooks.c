#include "ext/hooks/hooks.h"

#include "ext/hooks/built_ins.h"
#include "ext/hooks/forks.h"
#include "ext/hooks/heap.h"
#include "ext/hooks/interrupts.h"
#include "ext/hooks/observer.h"

static const subscription nobody;

ZEND_EXT_TLS const subscription *subscriber = &nobody;

static struct wanted_hooks {
	bool calls, fiber_switches, errors, engine_work, interrupts, dispatch, frameless_calls, heap;
} wanted;

/* Apache starts PHP twice, and not every system unloads us in between. */
void hooks_startup(void)
{
	wanted = (struct wanted_hooks){0};
	interpose_startup();
	observer_startup();
	forks_startup();
}

void hooks_subscribe(const subscription *added)
{
	wanted.calls |= observer_subscribe(added);
	wanted.fiber_switches |= added->on_fiber_switch != NULL;
	wanted.errors |= added->on_fatal_error != NULL;
	wanted.engine_work |= added->enter_engine_work != NULL;
	wanted.interrupts |= added->on_interrupt || added->defers_work;
	wanted.dispatch |= added->follows_dispatch;
	wanted.frameless_calls |= added->on_frameless_call != NULL;
	wanted.heap |= added->hooks_heap;
}

void hooks_late_startup(void)
{
	observer_install(wanted.fiber_switches, wanted.errors);
	if (wanted.calls) {
		observer_bugs_startup();
	}
	if (wanted.engine_work) {
		engine_work_install();
	}
	if (wanted.interrupts || wanted.dispatch) {
		interrupts_install(wanted.interrupts);
	}
	if (wanted.frameless_calls) {
		frameless_install();
	}
	if (wanted.heap) {
		heap_hook_startup();
	}
}

void hooks_request_start(void)
{
	if (wanted.calls) {
		observer_bugs_request_start();
		observer_request_start();
	}
	interrupts_request_start();
}

void hooks_select(const subscription *selected)
{
	subscriber = selected ? selected : &nobody;
}
