/* Sends one profile to Pyroscope. ui/server/upload.php speaks HTTP, and alone sees the credentials. */
#pragma once

#include "base/vector.h"

typedef enum {
	UPLOAD_ACCEPTED,
	/* It may work later. */
	UPLOAD_FAILED,
	/* The server will not have this profile. */
	UPLOAD_REFUSED,
	/* It will have none: the URL or the credentials are wrong. */
	UPLOAD_DENIED
} upload_verdict;

typedef struct upload_result {
	upload_verdict verdict;
	/* How long the server asks to be left alone, or 0. */
	uint64_t pause_ns;
	char cause[512];
} upload_result;

typedef struct upload {
	const char *server_url;
	/* As in "shop{host=web1}". */
	const char *series;
	uint64_t from_us, until_us;
	vector body;
} upload;

/* Fails if PHP cannot be started. An upload that has begun is seen through though we are asked to end, so
 * that it need not be repeated. */
upload_result upload_send(const upload *sent, uint64_t timeout_ns);
