/* PHP opens extensions with RTLD_DEEPBIND, which ThreadSanitizer refuses. */
#include <dlfcn.h>

void *__interceptor_dlopen(const char *file, int mode);

void *dlopen(const char *file, int mode)
{
	return __interceptor_dlopen(file, mode & ~RTLD_DEEPBIND);
}
