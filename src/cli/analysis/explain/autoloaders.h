/* No frame says that the engine is autoloading. */
#pragma once

#include "cli/analysis/view.h"

/* It goes by the name. A nameless loader is known by the many files that it includes. */
bool function_is_autoloader(const view *shown, uint32_t function);
