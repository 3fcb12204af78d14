#include "model/built_ins.h"

static const struct {
	built_in_role role;
	const char *class_name;
	/* Each between spaces. */
	const char *names;
} known[] = {
	{ROLE_RUNS_QUERY, "PDO", " exec query "},
	{ROLE_RUNS_QUERY, "PDOStatement", " execute "},
	{ROLE_RUNS_QUERY, "mysqli", " execute_query multi_query query real_query "},
	{ROLE_RUNS_QUERY, "mysqli_stmt", " execute "},
	{ROLE_RUNS_QUERY, "SQLite3", " exec query querySingle "},
	{ROLE_RUNS_QUERY, "SQLite3Stmt", " execute "},
	{ROLE_RUNS_QUERY, "",
		" mysqli_execute mysqli_execute_query mysqli_multi_query mysqli_query mysqli_real_query "
		"mysqli_stmt_execute pg_exec pg_execute pg_query pg_query_params pg_send_execute pg_send_query "
		"pg_send_query_params "},
	{ROLE_PREPARES_QUERY, "PDO", " prepare "},
	{ROLE_PREPARES_QUERY, "mysqli", " prepare "},
	{ROLE_PREPARES_QUERY, "mysqli_stmt", " __construct prepare "},
	{ROLE_PREPARES_QUERY, "SQLite3", " prepare "},
	{ROLE_PREPARES_QUERY, "", " mysqli_prepare mysqli_stmt_prepare pg_prepare pg_send_prepare "},
	{ROLE_FETCHES, "",
		" curl_exec curl_multi_add_handle curl_multi_exec curl_multi_select copy file file_get_contents "
		"fopen get_headers readfile "},
};

static bool is_among(slice name, const char *names)
{
	for (size_t length; (length = strcspn(++names, " ")); names += length) {
		if (slice_equals(name, (slice){names, length})) {
			return true;
		}
	}
	return false;
}

built_in_role built_in_role_of(const symbol_parts *parts)
{
	for (size_t i = 0; parts->kind == SYMBOL_BUILT_IN && i < sizeof(known) / sizeof(*known); i++) {
		if (slice_is(parts->class_name, known[i].class_name) && is_among(parts->name, known[i].names)) {
			return known[i].role;
		}
	}
	return ROLE_NONE;
}
