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

/* These send no command. */
#define REDIS_LOCAL \
	" __construct __destruct _prefix _serialize _unserialize getLastError getOption setOption "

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
	{LAYER_SQL, ROLE_NONE, SCOPE("MongoDB\\Driver\\Manager"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("MongoDB\\Driver\\Server"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("MongoDB\\Driver\\Cursor"), NULL},
	{LAYER_CACHE, ROLE_NONE, SCOPE("Redis"), REDIS_LOCAL},
	{LAYER_CACHE, ROLE_NONE, SCOPE("RedisCluster"), REDIS_LOCAL},
	{LAYER_CACHE, ROLE_NONE, SCOPE("Relay\\Relay"), REDIS_LOCAL},
	{LAYER_CACHE, ROLE_NONE, SCOPE("Memcached"),
		" __construct addServer addServers getOption getResultCode getResultMessage getServerList setOption "
		"setOptions "},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("Redis"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("RedisArray"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("RedisCluster"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("RedisSentinel"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("Relay\\Relay"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("Relay\\Cluster"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("Memcached"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("Memcache"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("MemcachePool"), NULL},
	{LAYER_CACHE, ROLE_NONE, SCOPE("APCUIterator"), NULL},
	{LAYER_HTTP, ROLE_FETCHES, SCOPE("SoapClient"), " __doRequest "},
	{LAYER_HTTP, ROLE_NONE, SCOPE("SoapClient"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("SplFileInfo"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("SplFileObject"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("Directory"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("DirectoryIterator"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("FilesystemIterator"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("RecursiveDirectoryIterator"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("GlobIterator"), NULL},
};

static const purpose functions[] = {
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("mysqli_"),
		" execute execute_query multi_query query real_query stmt_execute "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("pg_"),
		" exec execute query query_params send_execute send_query send_query_params "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("oci_"), " execute "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("odbc_"), " do exec execute "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("sqlsrv_"), " execute query "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("db2_"), " exec execute "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("ibase_"), " execute query "},
	{LAYER_SQL, ROLE_RUNS_QUERY, SCOPE("mysql_"), " query unbuffered_query "},
	{LAYER_SQL, ROLE_PREPARES_QUERY, SCOPE("mysqli_"), " prepare stmt_prepare "},
	{LAYER_SQL, ROLE_PREPARES_QUERY, SCOPE("pg_"), " prepare send_prepare "},
	{LAYER_SQL, ROLE_NONE, SCOPE("mysqli_"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("pg_"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("oci_"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("odbc_"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("sqlsrv_"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("db2_"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("ibase_"), NULL},
	{LAYER_SQL, ROLE_NONE, SCOPE("mysql_"), NULL},
	{LAYER_HTTP, ROLE_FETCHES, SCOPE("curl_"), " exec multi_add_handle multi_exec multi_select "},
	{LAYER_HTTP, ROLE_NONE, SCOPE("curl_"), NULL},
	{LAYER_HTTP, ROLE_FETCHES, SCOPE("get_"), " headers "},
	{LAYER_HTTP, ROLE_NONE, SCOPE("get"), " hostbyaddr hostbyname hostbynamel mxrr "},
	{LAYER_HTTP, ROLE_NONE, SCOPE("dns_"), NULL},
	{LAYER_CACHE, ROLE_ASKS_CACHE, SCOPE("memcache_"), NULL},
	{LAYER_CACHE, ROLE_NONE, SCOPE("apcu_"), NULL},
	{LAYER_PROCESS, ROLE_RUNS_PROGRAM, SCOPE(""), " exec passthru popen proc_open shell_exec system "},
	{LAYER_PROCESS, ROLE_NONE, SCOPE("proc_"), " close get_status terminate "},
	{LAYER_PROCESS, ROLE_NONE, SCOPE("pcntl_"), " exec fork wait waitid waitpid "},
	{LAYER_PROCESS, ROLE_NONE, SCOPE(""), " mail mb_send_mail pclose "},
	{LAYER_SLEEP, ROLE_NONE, SCOPE(""), " sleep usleep "},
	{LAYER_SLEEP, ROLE_NONE, SCOPE("time_"), " nanosleep sleep_until "},
	{LAYER_SLEEP, ROLE_NONE, SCOPE("pcntl_"), " sigtimedwait sigwaitinfo "},
	/* Xdebug has no other frame for the collector. */
	{LAYER_GC, ROLE_NONE, SCOPE("gc_"), " collect_cycles "},
	{LAYER_COMPILE, ROLE_NONE, SCOPE("opcache_"), " compile_file "},
	{LAYER_FILES, ROLE_FETCHES, SCOPE(""), " copy file file_get_contents fopen readfile "},
	{LAYER_FILES, ROLE_NONE, SCOPE("file"),
		" _exists _put_contents atime ctime group inode mtime owner perms size type "},
	{LAYER_FILES, ROLE_NONE, SCOPE("f"),
		" close datasync eof flush getc getcsv gets lock passthru printf putcsv puts read scanf seek "
		"sockopen "
		"stat sync truncate write "},
	{LAYER_FILES, ROLE_NONE, SCOPE("is_"), " dir executable file link readable writable writeable "},
	{LAYER_FILES, ROLE_NONE, SCOPE("stream_"),
		" copy_to_stream get_contents get_line resolve_include_path select "},
	{LAYER_FILES, ROLE_NONE, SCOPE("stream_socket_"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("socket_"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("ftp_"), NULL},
	{LAYER_FILES, ROLE_NONE, SCOPE("read"), " dir line link "},
	{LAYER_FILES, ROLE_NONE, SCOPE("session_"), " commit start write_close "},
	{LAYER_FILES, ROLE_NONE, SCOPE(""),
		" chgrp chmod chown closedir dir glob link lstat mkdir move_uploaded_file opendir pfsockopen "
		"realpath "
		"rename rewind rmdir scandir stat symlink tempnam tmpfile touch unlink "},
};

static bool is_among(slice name, const char *names)
{
	for (const char *next = names; (next = strchr(next + 1, name.bytes[0])) && *next;) {
		if (next[-1] == ' ' && strnlen(next, name.length + 1) > name.length && next[name.length] == ' ' &&
			memcmp(next, name.bytes, name.length) == 0) {
			return true;
		}
	}
	return false;
}

static bool fits(const purpose *row, const symbol_parts *parts)
{
	size_t skipped = parts->class_name.length ? 0 : row->scope.length;

	/* Most rows fail at the first letter. */
	return parts->name.length > skipped && (!skipped || parts->name.bytes[0] == row->scope.bytes[0]) &&
		slice_equals(
			row->scope, parts->class_name.length ? parts->class_name : (slice){parts->name.bytes, skipped}) &&
		(!row->names ||
			is_among((slice){parts->name.bytes + skipped, parts->name.length - skipped}, row->names));
}

static const purpose *purpose_of(const symbol_parts *given)
{
	static const purpose none = {.layer = LAYER_PHP};
	/* From PHP 8.4 each driver has a subclass of PDO. */
	const symbol_parts *parts = slice_starts_with(given->class_name, "Pdo\\")
		? &(symbol_parts){.kind = given->kind, .class_name = SCOPE("PDO"), .name = given->name}
		: given;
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
