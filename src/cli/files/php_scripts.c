#include "cli/files/php_scripts.h"

#include "cli/render/page/assets.h"
#include "cli/support/messages.h"
#include "cli/support/scratch.h"
#include "cli/support/written_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "ui/server/"

char *php_scripts_unpack(const char *name)
{
	for (const page_asset *asset = page_assets; asset->name; asset++) {
		if (strncmp(asset->name, FOLDER, strlen(FOLDER)) == 0) {
			char *path = formatted("%s/%s", scratch_folder(), asset->name + strlen(FOLDER));
			FILE *file = fopen(path, "w");

			if (!file || fputs(asset->bytes, file) < 0 || !written_file_close(file)) {
				fail("cannot write %s: %s", path, strerror(errno));
			}
			free(path);
		}
	}
	return formatted("%s/%s", scratch_folder(), name);
}
