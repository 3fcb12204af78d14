#include "os/stubs.h"

#include <errno.h>
#include <stddef.h>

#if STUBS_SUPPORTED

#include "base/pages.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

#define BLOCK_BYTES ((size_t) STUBS_PER_BLOCK * STUB_BYTES)

#ifdef __x86_64__
static const uint8_t code[STUB_BYTES] = {
	0x55,             /* push %rbp */
	0x48, 0x89, 0xe5, /* mov %rsp, %rbp */
	0xff, 0xd2,       /* call *%rdx */
	0x5d,             /* pop %rbp */
	0xc3,             /* ret */
};
#else
static const uint32_t code[STUB_BYTES / sizeof(uint32_t)] = {
	0xa9bf7bfd, /* stp x29, x30, [sp, #-16]! */
	0x910003fd, /* mov x29, sp */
	0xd63f0040, /* blr x2 */
	0xa8c17bfd, /* ldp x29, x30, [sp], #16 */
	0xd65f03c0, /* ret */
};
#endif

const char *stubs_make_block(void)
{
	char *block = pages_alloc(BLOCK_BYTES);

	if (!block) {
		return NULL;
	}
	for (size_t i = 0; i < STUBS_PER_BLOCK; i++) {
		memcpy(block + i * STUB_BYTES, code, STUB_BYTES);
	}
	__builtin___clear_cache(block, block + BLOCK_BYTES);
	if (mprotect(block, BLOCK_BYTES, PROT_READ | PROT_EXEC) != 0) {
		int error = errno;

		pages_free(block, BLOCK_BYTES);
		errno = error;
		return NULL;
	}
	return block;
}

#else

const char *stubs_make_block(void)
{
	errno = ENOTSUP;
	return NULL;
}

#endif
