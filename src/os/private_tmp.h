/* systemd's PrivateTmp gives a service its own /tmp and /var/tmp, so its files are not where it says they
 * are. */
#pragma once

#include "base/text.h"

/* Adds the path under which the rest of the system sees the absolute `path`: mostly `path` itself. */
void private_tmp_locate(text *real_path, const char *path);
