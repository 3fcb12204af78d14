/* The setting refuses this mode on Windows. */
#include "ext/capture/mode.h"

const capture_mode native_mode = {0};
