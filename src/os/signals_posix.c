#include "os/signals.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#ifdef __linux__
#include <sys/syscall.h>
#include <unistd.h>
#endif

static int parse_number(const char *digits)
{
	char *end;
	long number = strtol(digits, &end, 10);

	return digits[0] >= '0' && digits[0] <= '9' && !*end && number < NSIG ? (int) number : -1;
}

int signal_parse(const char *name)
{
	static const struct {
		const char *name;
		int number;
	} free_signals[] = {
		{"USR1", SIGUSR1}, {"USR2", SIGUSR2}, {"QUIT", SIGQUIT}, {"WINCH", SIGWINCH}, {"URG", SIGURG}};
	int number = parse_number(name);

	name += strncasecmp(name, "SIG", 3) == 0 ? 3 : 0;
	for (size_t i = 0; i < sizeof(free_signals) / sizeof(*free_signals); i++) {
		if (number == free_signals[i].number || strcasecmp(name, free_signals[i].name) == 0) {
			return free_signals[i].number;
		}
	}
#ifdef SIGRTMIN
	if (strncasecmp(name, "RTMIN+", 6) == 0) {
		number = SIGRTMIN + parse_number(name + 6);
	}
	/* PHP takes SIGRTMIN itself for max_execution_time. */
	if (number > SIGRTMIN && number <= SIGRTMAX) {
		return number;
	}
#endif
	return 0;
}

bool signal_is_blocked(int number)
{
	sigset_t mask;

	pthread_sigmask(SIG_BLOCK, NULL, &mask);
	return sigismember(&mask, number);
}

void signal_set_blocked(int number, bool blocked)
{
	sigset_t set;

	sigemptyset(&set);
	sigaddset(&set, number);
	pthread_sigmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}

void signal_die_of(int number)
{
	struct sigaction by_default = {.sa_handler = SIG_DFL};

	sigaction(number, &by_default, NULL);
	signal_set_blocked(number, false);
	(void) raise(number);
}

void signal_repeat_on_return(int number, siginfo_t *info)
{
#ifdef __linux__
	/* An instruction that has faulted does so again by itself. */
	if ((info->si_code > 0 && info->si_code != SI_KERNEL) ||
		syscall(SYS_rt_tgsigqueueinfo, getpid(), syscall(SYS_gettid), number, info) == 0) {
		return;
	}
#endif
	(void) raise(number);
}
