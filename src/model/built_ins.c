#include "model/built_ins.h"

const char *const layer_names[] = {
	[LAYER_SQL] = "sql",
	[LAYER_HTTP] = "http",
	[LAYER_CACHE] = "cache",
	[LAYER_FILES] = "files",
	[LAYER_PROCESS] = "process",
	[LAYER_SLEEP] = "sleep",
	[LAYER_COMPILE] = "compile",
	[LAYER_GC] = "gc",
	[LAYER_PHP] = "php",
};

typedef struct purpose {
	layer layer;
	built_in_role role;
	/* A method's class, or else how the functions' names start. */
	slice scope;
	/* The methods, or the rest of the functions' names, each between spaces. NULL for all. */
	const char *names;
} purpose;

#define SCOPE(literal) \
	{ \
		literal, sizeof(literal) - 1 \
	}

/* In each table the first row that fits counts. */
static const purpose methods[] = {
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("PDO"), " exec query "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("PDOStatement"), " execute "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("mysqli"), " execute_query multi_query query real_query "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("mysqli_stmt"), " execute "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("SQLite3"), " exec query querySingle "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("SQLite3Stmt"), " execute "},
	{LAYER_SQL, ROLE_PREPARES_QUERY, SCOPE("PDO"), " prepare "},
	{LAYER_SQL, ROLE_PREPARES_QUERY, SCOPE("mysqli"), " prepare "},
	{LAYER_SQL, ROLE_PREPARES_QUERY, SCOPE("mysqli_stmt"), " __construct prepare "},
	{LAYER_SQL, ROLE_PREPARES_QUERY, SCOPE("SQLite3"), " prepare "},
	{LAYER_SQL, ROLE_NONE, SCOPE("PDO"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("PDOStatement"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("mysqli"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("mysqli_stmt"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("mysqli_result"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("SQLite3"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("SQLite3Stmt"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("SQLite3Result"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("Redis"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("Memcached"), NULL},
};

static const purpose functions[] = {
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("mysqli_"),
		" execute execute_query multi_query query real_query stmt_execute "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("pg_"),
		" exec execute query query_params send_execute send_query send_query_params "},
	{LAYER_SQL, ROLE_PREPARES_QUERY, SCOPE("mysqli_"), " prepare stmt_prepare "},
	{LAYER_SQL, ROLE_PREPARES_QUERY, SCOPE("pg_"), " prepare send_prepare "},
	{LAYER_SQL, ROLE_NONE, SCOPE("mysqli_"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("pg_"), NULL},
	{LAYER_HTTP, ROLE_FETCHES, SCOPE("curl_"), " exec multi_add_handle multi_exec multi_select "},
	{LAYER_HTTP, ROLE_FETCHES, SCOPE(""), " get_headers "},
	{LAYER_FILES, ROLE_FETCHES, SCOPE(""), " copy file file_get_contents fopen readfile "},
	{LAYER_PROCESS, ROLE_RUNS_PROGRAM, SCOPE(""), " exec passthru popen proc_open shell_exec system "},
	{LAYER_SLEEP, ROLE_NONE, SCOPE(""), " sleep time_nanosleep time_sleep_until usleep "},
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

static bool fits(const purpose *row, const symbol_parts *parts)
{
	size_t skipped = parts->class_name.length ? 0 : row->scope.length;

	return parts->name.length > skipped &&
		slice_equals(
			row->scope, parts->class_name.length ? parts->class_name : (slice){parts->name.bytes, skipped}) &&
		(!row->names ||
			is_among((slice){parts->name.bytes + skipped, parts->name.length - skipped}, row->names));
}

static const purpose *purpose_of(const symbol_parts *parts)
{
	static const purpose none = {.layer = LAYER_PHP};
	const purpose *rows = parts->class_name.length ? methods : functions;
	size_t count = (parts->class_name.length ? sizeof(methods) : sizeof(functions)) / sizeof(purpose);

	for (size_t i = 0; parts->kind == SYMBOL_BUILT_IN && i < count; i++) {
		if (fits(&rows[i], parts)) {
			return &rows[i];
		}
	}
	return &none;
}

built_in_role built_in_role_of(const symbol_parts *parts)
{
	return purpose_of(parts)->role;
}

layer layer_of(const symbol_parts *parts)
{
	return parts->kind == SYMBOL_COMPILE    ? LAYER_COMPILE
		: parts->kind == SYMBOL_GC          ? LAYER_GC
		: parts->detail_kind == DETAIL_HTTP ? LAYER_HTTP
											: purpose_of(parts)->layer;
}

timeline_group timeline_group_of(const symbol_parts *parts)
{
	built_in_role role = built_in_role_of(parts);

	if (role == ROLE_RUNS_QUERY) {
		return TIMELINE_QUERIES;
	}
	return parts->kind == SYMBOL_GC || (role != ROLE_NONE && layer_of(parts) != LAYER_FILES)
		? TIMELINE_NOTABLE_CALLS
		: TIMELINE_PLAIN_CALLS;
}
