/* Copies of one tiny piece of machine code, so that each PHP function can have an address of its own.
 *
 * Memory is never writable and executable at once: a block is filled with copies, and then sealed. */
#pragma once

#if defined(__linux__) && defined(__x86_64__)
#define STUB_BYTES 8
#elif defined(__linux__) && defined(__aarch64__)
#define STUB_BYTES 32
#else
#define STUB_BYTES 0
#endif

#define STUBS_SUPPORTED (STUB_BYTES != 0)
#define STUBS_PER_BLOCK 4096

/* Sets up a frame and calls `target(first, second)`. */
typedef void (*stub_function)(void *first, void *second, void (*target)(void));

/* Returns STUBS_PER_BLOCK stubs, STUB_BYTES apart, that last as long as the process; or NULL, with errno set.
 */
const char *stubs_make_block(void);
