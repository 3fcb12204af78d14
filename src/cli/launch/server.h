/* Serves a folder's recordings on loopback: PHP's built-in server, with the router of ui/server. */
#pragma once

#include "cli/support/options.h"

typedef struct server {
	char url[96];
	/* For people to read. */
	char source_roots[1024];
} server;

/* Returns once the server answers, and fails if it cannot start. With `is_of_run`, the folder's name is a
 * secret. */
server server_start(const char *folder, bool is_of_run, const options *given);

/* Until we are asked to end. False, after a message, if the server has ended by itself. */
bool server_wait(void);

/* Also happens in fail(). The scratch folder remains to be removed. */
void server_stop(void);
