/* Runs PHP requests on several threads of one process, as a threaded web server does.
 *
 *   threaded_host INI_FILE THREADS SCRIPT...
 *
 * The scripts are dealt out to the threads in turn. They can call meet_other_threads(), which returns once
 * every thread has called it, so that requests overlap however the threads are scheduled. */
#include <pthread.h>
#include <sapi/embed/php_embed.h>

#define MOST_THREADS 16

static char **scripts;
static long script_count, thread_count;
static pthread_barrier_t meeting;

ZEND_BEGIN_ARG_INFO(arginfo_meet_other_threads, 0)
ZEND_END_ARG_INFO()

static PHP_FUNCTION(meet_other_threads)
{
	pthread_barrier_wait(&meeting);
}

/* clang-format off */
static const zend_function_entry host_functions[] = {
	PHP_FE(meet_other_threads, arginfo_meet_other_threads)
	PHP_FE_END
};
/* clang-format on */

/* Other threads may be waiting for this one, so nothing is shut down. */
static ZEND_NORETURN void fail(const char *problem)
{
	fprintf(stderr, "%s\n", problem);
	_Exit(1);
}

static void run_request(char *script)
{
	zend_file_handle file;

	SG(request_info).path_translated = script;
	if (php_request_startup() != SUCCESS) {
		fail("A request did not start");
	}
	zend_stream_init_filename(&file, script);
	if (!php_execute_script(&file)) {
		fail("A script failed");
	}
	zend_destroy_file_handle(&file);
	php_request_shutdown(NULL);
}

static void *run_thread(void *first_script)
{
	ts_resource(0);
	for (long i = (long) (intptr_t) first_script; i < script_count; i += thread_count) {
		run_request(scripts[i]);
	}
	ts_free_thread();
	return NULL;
}

static void run_threads(void)
{
	pthread_t threads[MOST_THREADS];
	long started = 0;

	pthread_barrier_init(&meeting, NULL, thread_count);
	for (; started < thread_count; started++) {
		if (pthread_create(&threads[started], NULL, run_thread, (void *) (intptr_t) started) != 0) {
			fail("A thread did not start");
		}
	}
	while (started > 0) {
		pthread_join(threads[--started], NULL);
	}
	pthread_barrier_destroy(&meeting);
}

int main(int argc, char **argv)
{
	thread_count = argc > 3 ? strtol(argv[2], NULL, 10) : 0;
	if (thread_count < 1 || thread_count > MOST_THREADS) {
		fail("usage: threaded_host INI_FILE THREADS SCRIPT...");
	}
	scripts = argv + 3;
	script_count = argc - 3;

	/* php_embed_init() would also start a request on this thread. */
	php_tsrm_startup();
	zend_signal_startup();
	sapi_startup(&php_embed_module);
	php_embed_module.php_ini_path_override = argv[1];
	php_embed_module.additional_functions = host_functions;
	if (php_embed_module.startup(&php_embed_module) != SUCCESS) {
		fail("PHP did not start");
	}
	run_threads();
	php_module_shutdown();
	sapi_shutdown();
	tsrm_shutdown();
	return 0;
}
