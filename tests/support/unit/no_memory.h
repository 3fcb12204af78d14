/* Makes the kernel refuse new mappings, to reach the code for memory that has run out. */
#ifndef PROFILER_TESTS_NO_MEMORY_H
#define PROFILER_TESTS_NO_MEMORY_H

/* Assert only after no_memory_end(): cmocka and the sanitizers need memory too. */
void no_memory_begin(void);
void no_memory_end(void);

#endif
