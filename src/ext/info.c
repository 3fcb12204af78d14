#include "ext/info.h"

#include "ext/zend/callgrind.h"
#include "ext/capture/stopwatch.h"
#include "ext/config/globals.h"
#include "ext/output/output.h"
#include "ext/session/recording.h"
#include "ext/config/status.h"
#include "os/private_tmp.h"
#include "os/stubs.h"

#include "ext/standard/info.h"

PHP_MINFO_FUNCTION(profiler)
{
	char folder[FILE_PATH_BYTES], buffer[FILE_PATH_BYTES];
	text real_folder = TEXT_IN(buffer);

	output_resolve_folder(folder, SETTING(output_dir));
	private_tmp_locate(&real_folder, folder);
	php_info_print_table_start();
	php_info_print_table_row(2, "Version", PHP_PROFILER_VERSION);
	php_info_print_table_row(2, "Mode", settings_mode_name(settings_mode()));
	php_info_print_table_row(2, "Clock", stopwatch_clock_name());
	php_info_print_table_row(2, "Output folder", folder);
	if (strcmp(real_folder.bytes, folder) != 0) {
		php_info_print_table_row(2, "Output folder outside systemd's PrivateTmp", real_folder.bytes);
	}
	php_info_print_table_row(2, "This request", status_reason());
	if (recording_path()) {
		php_info_print_table_row(2, "Profile file", recording_path());
	}
	php_info_print_table_row(2, "Compression", sink_can_gzip() ? "gzip" : "unavailable (built without zlib)");
	php_info_print_table_row(2, "Valgrind support", callgrind_describe_support());
	php_info_print_table_row(
		2, "Native mode", STUBS_SUPPORTED ? "available" : "unavailable: it needs Linux on x86-64 or arm64");
	php_info_print_table_end();
	DISPLAY_INI_ENTRIES();
}
