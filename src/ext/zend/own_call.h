/* Gives work a frame of its own, as if the script had called one of our functions: see `own_frame` in
 * capture/mode.h. For an interrupt, where the engine's list of observed frames cannot be found otherwise. */
#pragma once

#include "ext/zend/compat.h"

/* Does nothing while an exception is under way. May bail out, as any call may. */
void own_call_make(void (*work)(zend_execute_data *own_frame));
