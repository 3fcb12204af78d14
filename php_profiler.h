#ifndef PHP_PROFILER_H
#define PHP_PROFILER_H

#define PHP_PROFILER_VERSION "0.1.0"

/* php-profiler has no engine. */
#ifndef PHP_PROFILER_VERSION_ONLY

extern zend_module_entry profiler_module_entry;
#define phpext_profiler_ptr &profiler_module_entry

#if defined(ZTS) && defined(COMPILE_DL_PROFILER)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif

#endif
