#ifndef PHP_PROFILER_H
#define PHP_PROFILER_H

#include "src/base/version.h"

extern zend_module_entry profiler_module_entry;
#define phpext_profiler_ptr &profiler_module_entry

#if defined(ZTS) && defined(COMPILE_DL_PROFILER)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif
