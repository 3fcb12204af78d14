#include "base/json.h"

#include "captured.h"
#include "unit.h"

#include <stdlib.h>

static void commas_stand_only_between_values(void **state)
{
	captured output;
	sink out;
	json writer = {.out = &out};

	captured_open(&output, &out, false);
	json_open_object(&writer, NULL);
	json_open_array(&writer, "empty");
	json_close_array(&writer);
	json_numbers(&writer, "numbers", (uint64_t[]){0, UINT64_MAX}, 2);
	json_key(&writer, slice_of("a\"b"));
	json_null(&writer, NULL);
	json_code(&writer, "code", slice_of("\t100% \\\xff"), 80);
	json_close_object(&writer);
	assert_int_equal(sink_close(&out), 0);
	assert_string_equal(output.bytes,
		"{\"empty\":[],\"numbers\":[0,18446744073709551615],\"a\\\"b\":null,\"code\":\"\\t100% "
		"\\\\\\ufffd\"}");
	free(output.bytes);
}

int main(void)
{
	const struct CMUnitTest tests[] = {cmocka_unit_test(commas_stand_only_between_values)};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
