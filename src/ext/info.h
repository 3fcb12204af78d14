/* The section in phpinfo() and `php --ri profiler`. */
#ifndef PROFILER_EXTENSION_INFO_H
#define PROFILER_EXTENSION_INFO_H

#include "extension/compat.h"

PHP_MINFO_FUNCTION(profiler);

#endif
