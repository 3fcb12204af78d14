/* Gets PHP along with a sanitizer's library that it was not built with. */
#include <dlfcn.h>
#include <signal.h>
#include <stddef.h>

void *__interceptor_dlopen(const char *file, int mode);
int __interceptor_sigaction(int number, const struct sigaction *action, struct sigaction *earlier);

/* PHP opens extensions with RTLD_DEEPBIND, which ThreadSanitizer refuses. It would also call the atexit()
 * handlers of one that has been unloaded. */
void *dlopen(const char *file, int mode)
{
	return __interceptor_dlopen(file, (mode & ~RTLD_DEEPBIND) | RTLD_NODELETE);
}

/* To die of a signal, PHP restores SIG_DFL and leaves SA_SIGINFO set. ThreadSanitizer then keeps its own
 * handler, which drops the signal. */
int sigaction(int number, const struct sigaction *action, struct sigaction *earlier)
{
	struct sigaction plain;

	if (action && action->sa_handler == SIG_DFL) {
		plain = *action;
		plain.sa_flags &= ~SA_SIGINFO;
		action = &plain;
	}
	return __interceptor_sigaction(number, action, earlier);
}
