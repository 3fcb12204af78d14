/* The section in phpinfo() and `php --ri profiler`. */
#pragma once

#include "ext/zend/compat.h"

PHP_MINFO_FUNCTION(profiler);
