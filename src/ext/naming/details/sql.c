/* Queries, by shape. */
#include "ext/naming/details/arguments.h"
#include "ext/naming/details/extractor.h"
#include "ext/naming/details/queries.h"

/* Only inline functions and layouts are used, so PDO need not be loaded. */
#if __has_include("ext/pdo/php_pdo_driver.h")
#include "ext/pdo/php_pdo_driver.h"
#define HAVE_PDO_LAYOUT 1
#endif

/* The one that pg_query() and its kin use when they are given none. */
ZEND_TLS uint32_t default_connection;

static uint32_t extract_shape(const zval *query, sql_dialect dialect)
{
	return query_detail(argument_string(query), dialect);
}

static void remember(const zend_object *statement, const zval *query, sql_dialect dialect)
{
	if (statement) {
		prepared_statement_set(statement->handle, slice_of(""), query_shape(argument_string(query), dialect));
	}
}

static uint32_t extract_statement(const extractor *how, const zend_execute_data *call)
{
	const zend_object *statement = call_subject(call);

	return statement ? detail_texts_add(DETAIL_SQL, prepared_statement_shape(statement->handle, slice_of("")))
					 : NO_DETAIL;
}

static void after_mysql_prepare(const extractor *how, const zend_execute_data *call, const zval *result)
{
	remember(argument_object(result), call_argument(call, how->argument), SQL_MYSQL);
}

static void after_sqlite_prepare(const extractor *how, const zend_execute_data *call, const zval *result)
{
	remember(argument_object(result), call_argument(call, how->argument), SQL_SQLITE);
}

static void after_new_statement(const extractor *how, const zend_execute_data *call, const zval *result)
{
	remember(argument_object(result), &EG(uninitialized_zval), SQL_MYSQL);
}

static sql_dialect pdo_dialect(zend_object *object, bool is_statement)
{
#ifdef HAVE_PDO_LAYOUT
	const pdo_dbh_t *connection =
		is_statement ? php_pdo_stmt_fetch_object(object)->dbh : php_pdo_dbh_fetch_inner(object);
	const char *driver = connection && connection->driver ? connection->driver->driver_name : "";

	return strcmp(driver, "mysql") == 0 ? SQL_MYSQL
		: strcmp(driver, "pgsql") == 0  ? SQL_POSTGRESQL
		: strcmp(driver, "sqlite") == 0 ? SQL_SQLITE
										: SQL_UNKNOWN;
#else
	return SQL_UNKNOWN;
#endif
}

static uint32_t extract_pdo_query(const extractor *how, const zend_execute_data *call)
{
	zend_object *pdo = call_subject(call);

	return pdo ? extract_shape(call_argument(call, how->argument), pdo_dialect(pdo, false)) : NO_DETAIL;
}

/* Its first property is $queryString. */
static uint32_t extract_pdo_statement(const extractor *how, const zend_execute_data *call)
{
	zend_object *statement = call_subject(call);

	return statement ? extract_shape(OBJ_PROP_NUM(statement, 0), pdo_dialect(statement, true)) : NO_DETAIL;
}

static uint32_t extract_mysql_query(const extractor *how, const zend_execute_data *call)
{
	return extract_shape(call_argument(call, how->argument), SQL_MYSQL);
}

static void after_mysql_reprepare(const extractor *how, const zend_execute_data *call, const zval *result)
{
	if (Z_TYPE_P(result) != IS_FALSE) {
		remember(call_subject(call), call_argument(call, how->argument), SQL_MYSQL);
	}
}

static uint32_t extract_sqlite_query(const extractor *how, const zend_execute_data *call)
{
	return extract_shape(call_argument(call, how->argument), SQL_SQLITE);
}

/* `number` counts from after the connection. */
static const zval *pg_argument(const zend_execute_data *call, uint32_t number)
{
	return call_argument(call, number + (call_subject(call) != NULL));
}

static uint32_t pg_connection(const zend_execute_data *call)
{
	return call_subject(call) ? call_subject(call)->handle : default_connection;
}

static uint32_t extract_pg_query(const extractor *how, const zend_execute_data *call)
{
	return extract_shape(pg_argument(call, how->argument), SQL_POSTGRESQL);
}

static uint32_t extract_pg_statement(const extractor *how, const zend_execute_data *call)
{
	return detail_texts_add(
		DETAIL_SQL, prepared_statement_shape(pg_connection(call), argument_string(pg_argument(call, 1))));
}

static void after_pg_connect(const extractor *how, const zend_execute_data *call, const zval *result)
{
	if (argument_object(result)) {
		default_connection = Z_OBJ_HANDLE_P(result);
	}
}

static void after_pg_close(const extractor *how, const zend_execute_data *call, const zval *result)
{
	prepared_statements_forget(pg_connection(call));
}

static void after_pg_prepare(const extractor *how, const zend_execute_data *call, const zval *result)
{
	if (Z_TYPE_P(result) != IS_FALSE) {
		prepared_statement_set(pg_connection(call), argument_string(pg_argument(call, 1)),
			query_shape(argument_string(pg_argument(call, how->argument)), SQL_POSTGRESQL));
	}
}

static void request_end(void)
{
	default_connection = 0;
	prepared_statements_request_end();
}

static const extractor extractors[] = {
	{"pdo", "exec", 1, extract_pdo_query, NULL},
	{"pdo", "prepare", 1, extract_pdo_query, NULL},
	{"pdo", "query", 1, extract_pdo_query, NULL},
	{"pdostatement", "execute", 0, extract_pdo_statement, NULL},

	{"mysqli", "execute_query", 1, extract_mysql_query, NULL},
	{"mysqli", "multi_query", 1, extract_mysql_query, NULL},
	{"mysqli", "prepare", 1, extract_mysql_query, after_mysql_prepare},
	{"mysqli", "query", 1, extract_mysql_query, NULL},
	{"mysqli", "real_query", 1, extract_mysql_query, NULL},
	{"mysqli", "stmt_init", 0, NULL, after_new_statement},
	{"mysqli_stmt", "__construct", 2, extract_mysql_query, after_mysql_reprepare},
	{"mysqli_stmt", "execute", 0, extract_statement, NULL},
	{"mysqli_stmt", "prepare", 1, extract_mysql_query, after_mysql_reprepare},
	{NULL, "mysqli_execute", 0, extract_statement, NULL},
	{NULL, "mysqli_execute_query", 2, extract_mysql_query, NULL},
	{NULL, "mysqli_multi_query", 2, extract_mysql_query, NULL},
	{NULL, "mysqli_prepare", 2, extract_mysql_query, after_mysql_prepare},
	{NULL, "mysqli_query", 2, extract_mysql_query, NULL},
	{NULL, "mysqli_real_query", 2, extract_mysql_query, NULL},
	{NULL, "mysqli_stmt_execute", 0, extract_statement, NULL},
	{NULL, "mysqli_stmt_init", 0, NULL, after_new_statement},
	{NULL, "mysqli_stmt_prepare", 2, extract_mysql_query, after_mysql_reprepare},

	{NULL, "pg_close", 0, NULL, after_pg_close},
	{NULL, "pg_connect", 0, NULL, after_pg_connect},
	{NULL, "pg_pconnect", 0, NULL, after_pg_connect},
	{NULL, "pg_exec", 1, extract_pg_query, NULL},
	{NULL, "pg_execute", 0, extract_pg_statement, NULL},
	{NULL, "pg_prepare", 2, extract_pg_query, after_pg_prepare},
	{NULL, "pg_query", 1, extract_pg_query, NULL},
	{NULL, "pg_query_params", 1, extract_pg_query, NULL},
	{NULL, "pg_send_execute", 0, extract_pg_statement, NULL},
	{NULL, "pg_send_prepare", 2, extract_pg_query, after_pg_prepare},
	{NULL, "pg_send_query", 1, extract_pg_query, NULL},
	{NULL, "pg_send_query_params", 1, extract_pg_query, NULL},

	{"sqlite3", "exec", 1, extract_sqlite_query, NULL},
	{"sqlite3", "prepare", 1, extract_sqlite_query, after_sqlite_prepare},
	{"sqlite3", "query", 1, extract_sqlite_query, NULL},
	{"sqlite3", "querysingle", 1, extract_sqlite_query, NULL},
	{"sqlite3stmt", "execute", 0, extract_statement, NULL},
	{0},
};

const extractor_set sql_extractors = {
	.extractors = extractors,
	.kind = DETAIL_SQL,
	.is_built_in = true,
	.recording_end = queries_forget,
	.request_end = request_end,
};
