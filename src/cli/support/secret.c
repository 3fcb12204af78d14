#include "cli/support/secret.h"

#include "cli/support/messages.h"
#include "cli/support/system/libc.h"

#include <errno.h>

secret secret_make(void)
{
	unsigned char bytes[SECRET_BYTES];
	secret made;

	if (getentropy(bytes, sizeof(bytes)) != 0) {
		fail("cannot get random bytes: %s", strerror(errno));
	}
	for (size_t i = 0; i < sizeof(bytes); i++) {
		(void) snprintf(made.digits + 2 * i, 3, "%02x", bytes[i]);
	}
	return made;
}
