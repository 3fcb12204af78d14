/* The socket through which php-profiler talks to a running PHP. Linux only: elsewhere all of it fails.
 *
 * It has an abstract name, so nothing is left behind however the process ends, and a private /tmp does not
 * hide it. Anyone can connect to such a name, or take one, so each side asks the kernel who the other is.
 *
 * Functions that return int give a descriptor as descriptor.h does, or -1 with errno set. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __linux__
#define CHANNEL_SUPPORTED 1
#else
#define CHANNEL_SUPPORTED 0
#endif

/* The process's id follows, then a dot and digits that nobody can guess. */
#define CHANNEL_NAME_PREFIX "php-profiler."
#define CHANNEL_MESSAGE_BYTES 16384
#define CHANNEL_MOST_FIELDS 6

/* A few texts, of which the first says what the message is. */
typedef struct channel_message {
	/* Those that were not sent are empty. */
	const char *fields[CHANNEL_MOST_FIELDS];
	/* An open file that came with it, for the receiver to close; or -1. */
	int file;
	char bytes[CHANNEL_MESSAGE_BYTES];
} channel_message;

#define CHANNEL_UNKNOWN_USER UINT32_MAX

typedef struct channel_peer {
	uint32_t pid;
	/* CHANNEL_UNKNOWN_USER if it could be anyone outside our user namespace. */
	uint32_t user;
} channel_peer;

/* None of these three waits. */
int channel_listen(void);
int channel_accept(int listener, channel_peer *peer);
int channel_connect(const char *name, channel_peer *peer);

/* Makes channel_wait() return for it, in every process that shares it. */
void channel_shut(int channel);

/* Waits until one of two has a message or a client, or has been closed, and returns a bit for each that has.
 * Either may be -1, and so may the time, for no limit. */
unsigned channel_wait(int first, int second, int timeout_ms);

/* `fields` ends with NULL, and is cut to fit. `file` may be -1. Waits a moment at most for room. */
bool channel_send(int channel, const char *const *fields, int file);
#define CHANNEL_SEND(channel, ...) channel_send(channel, (const char *const[]){__VA_ARGS__, NULL}, -1)

/* Does not wait. False if there is no message, as when the other side has gone. */
bool channel_receive(int channel, channel_message *message);
