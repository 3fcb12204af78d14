#include "cli/files/php_folder.h"

#include "cli/files/php_scripts.h"
#include "cli/support/scratch.h"
#include "cli/support/system/child.h"
#include "cli/support/system/places.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>

char *php_folder_find(void)
{
	bool had_scratch = scratch_exists();
	char *script = php_scripts_unpack("find_folder.php"), *answer = formatted("%s/folder", scratch_folder());
	char folder[FILE_PATH_BYTES] = "";
	vector arguments = ARGUMENT_LIST;
	child_result result;

	require_memory(vector_append(&arguments, (const char *[]){"php", "-n", script, answer}, 4));

	FILE *file = child_run(&arguments, true, &result) == 0 && result.status == 0 ? fopen(answer, "r") : NULL;
	if (file) {
		folder[fread(folder, 1, sizeof(folder) - 1, file)] = '\0';
		(void) fclose(file);
	}
	if (!had_scratch) {
		scratch_remove();
	}
	vector_free(&arguments);
	free(answer);
	free(script);
	return formatted("%s", folder[0] ? folder : places_temporary_folder());
}

char *php_folder_choose(const options *given)
{
	if (given->operand_count > 1) {
		fail("give one folder, not %d names", given->operand_count);
	}
	return given->operand_count ? formatted("%s", given->operands[0]) : php_folder_find();
}
