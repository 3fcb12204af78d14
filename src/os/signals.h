/* The parts of signal handling that do not depend on PHP. POSIX only. */
#pragma once

#include <signal.h>
#include <stdbool.h>

/* The number of a signal that is free for programs to use, given as "USR2", "SIGUSR2", "RTMIN+3" or "12";
 * otherwise 0. */
int signal_parse(const char *name);

/* On the calling thread. */
bool signal_is_blocked(int number);
void signal_set_blocked(int number, bool blocked);

/* Ends the process as the signal does by default. Async-signal-safe. Returns only in process 1, which the
 * kernel shields from default actions. */
void signal_die_of(int number);

/* In a handler that has the signal blocked: sees to it that the signal comes again, just as it came, when the
 * handler has returned. */
void signal_repeat_on_return(int number, siginfo_t *info);
