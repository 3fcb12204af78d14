/* A small profile written out by hand, with time as its one metric. */
#ifndef PROFILER_TESTS_SKETCH_H
#define PROFILER_TESTS_SKETCH_H

#include "model/profile.h"
#include "unit.h"

/* `*state` is a profile that holds only {main}, which is function 0. */
#define SKETCH_TEST(test) cmocka_unit_test_setup_teardown(test, sketch_start, sketch_free)

int sketch_start(void **state);
int sketch_free(void **state);

/* The id of the function of this name, at line 1 of a.php. */
uint32_t sketch_function(profile *drawn, const char *name);

/* Adds one call from `line` of the node `parent`, with `cost` of its own. Returns the callee's node. */
uint32_t sketch_call(profile *drawn, uint32_t parent, uint32_t line, const char *name, int64_t cost);

#endif
