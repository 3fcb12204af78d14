/* Opcache's JIT, which can be reached only through its settings. */
#pragma once

#include <stdbool.h>

bool opcache_is_on(void);

bool jit_is_on(void);

/* These are for after all extensions have started. */

void jit_switch_off(void);

/* The function JIT loses the variables that it keeps in registers across a loop when that loop is
 * interrupted, and the program goes on with wrong values. So it gets to keep them only within a block. */
void jit_expect_interrupts(void);
