# shellcheck shell=bash
# Runs .phpt files for scripts/test, which provides $RUN and the tally.

# In load order: pdo must come before its driver.
TEST_MODULES=(posix pcntl ffi tokenizer ctype iconv mbstring session pdo pdo_sqlite sqlite3 xml dom soap zlib)

# opcache_settings VARIANT
opcache_settings() {
	case $1 in
	off) echo opcache.enable=0 opcache.enable_cli=0 ;;
	on) echo opcache.enable=1 opcache.enable_cli=1 opcache.jit=disable ;;
	jit)
		# Tests are short, so at the default thresholds the JIT would never compile them.
		echo opcache.enable=1 opcache.enable_cli=1 opcache.jit=tracing opcache.jit_buffer_size=32M \
			opcache.jit_hot_{loop,func,return,side_exit}=1
		;;
	esac
}

# module_settings PHP_CONFIG: loads whichever of the modules are shared in that build.
module_settings() {
	local folder module

	folder=$("$1" --extension-dir)
	[ ! -e "$folder/opcache.so" ] || echo "zend_extension=$folder/opcache.so"
	for module in "${TEST_MODULES[@]}"; do
		[ ! -e "$folder/$module.so" ] || echo "extension=$folder/$module.so"
	done
}

# engine_state PHP ARGUMENT...: prints the variant that is really in force.
engine_state() {
	# shellcheck disable=SC2016
	"$@" -r '
		$status = function_exists("opcache_get_status") ? opcache_get_status(false) : false;
		$variant = !$status ? "off" : (empty($status["jit"]["on"]) ? "on" : "jit");
		echo extension_loaded("profiler") ? $variant : "no profiler";'
}

# without_retries RUNNER: prints that run-tests.php, made to report each test's first try. It has no option for that,
# and gives a second one to any test that mentions sleep() or hrtime(), or whose output says "timed out".
without_retries() {
	sed -e '/^ *[$]retried = true;$/d' -e '/^ *goto retry;$/d' "$1"
}

# run_phpt_tests BUILD VARIANT FILE...: uses the extension, tool and runner that are in $RUN.
run_phpt_tests() {
	local build=$1 variant=$2 php_config php setting state status=0
	local label="PHP $build, opcache $variant" results=$RUN/results arguments=(-n) environment
	shift 2

	echo "== $label"
	php_config=$(php_config_of "$build")
	php=$("$php_config" --php-binary)
	while read -r setting; do
		arguments+=(-d "$setting")
	done < <(module_settings "$php_config" && opcache_settings "$variant" | tr ' ' '\n')
	arguments+=(-d "extension=$RUN/profiler.so")

	# A pass in which opcache or the JIT silently stayed off would prove nothing about them.
	state=$(engine_state "$php" "${arguments[@]}" 2>&1) || true
	if [ "$state" != "$variant" ]; then
		record_failure "$label: PHP started as '$state'"
		return
	fi

	environment=("PROFILER_TEST_EXTENSION=$RUN/profiler.so" "PROFILER_TEST_TOOL=$RUN/php-profiler"
		"TMPDIR=$RUN/tmp" "TEST_PHP_EXECUTABLE=$php" "PROFILER_TEST_WORDPRESS=$WORDPRESS")
	[ "$build" = sanitizer ] || environment+=("PROFILER_TEST_DATABASES=$DATABASES")
	if [ -x "$(sibling_program "$php_config" php-cgi)" ]; then
		environment+=("TEST_PHP_CGI_EXECUTABLE=$(sibling_program "$php_config" php-cgi)")
	fi
	case $build in
	system)
		environment+=("PROFILER_TEST_PEERS=$PEERS" "PROFILER_TEST_SERVERS=$SERVERS" "PROFILER_TEST_VIEWERS=$VIEWERS"
			"PROFILER_TEST_CLIENTS=$CLIENTS")
		;;
	8.[456]) environment+=(SKIP_SLOW_TESTS=1) ;;
	thread)
		environment+=(SKIP_ASAN=1 SKIP_TSAN=1 SKIP_SLOW_TESTS=1
			"TSAN_OPTIONS=exitcode=139:log_path=$RUN/tmp/sanitizer-report")
		;;
	sanitizer)
		# Log files catch reports from child processes whose output a test discards.
		environment+=(SKIP_ASAN=1 SKIP_SLOW_TESTS=1 ZEND_DONT_UNLOAD_MODULES=1
			"ASAN_OPTIONS=detect_leaks=1:halt_on_error=1:exitcode=139:log_path=$RUN/tmp/sanitizer-report"
			"LSAN_OPTIONS=suppressions=$RUN/scripts/lib/known-leaks.txt:print_suppressions=0"
			"UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1:exitcode=139:log_path=$RUN/tmp/sanitizer-report")
		;;
	esac

	: >"$results"
	without_retries "$RUN/run-tests.php" >"$RUN/run-tests-once.php"
	# One job more than there are cores, because many tests wait for a timer or a server.
	(cd "$RUN" && env "${environment[@]}" "$php" -n run-tests-once.php "${arguments[@]}" -j$((JOBS + 1)) -q \
		--no-color --no-progress --show-diff --set-timeout 300 -g FAIL,BORK,WARN,LEAK,SKIP -W "$results" "$@") \
		</dev/null 2>&1 | without_banners || status=$?
	tally_phpt_results "$label" "$results" "$status" $#
	tally_sanitizer_reports "$label"
}

# Keeps what lies between the runner's description of PHP and its summary, which the tally replaces.
without_banners() {
	awk '/^=+$/ { held = $0; next }
		held && /^PHP +:/ { banner = 1 }
		held && /^(Number of tests|TEST RESULT SUMMARY)/ { summary = 1 }
		/^(Running selected tests|Spawning .*workers)/ { banner = 0; next }
		{ held = "" }
		!banner && !summary && NF { print; fflush() }'
}

# tally_phpt_results LABEL RESULTS_FILE RUNNER_STATUS EXPECTED_COUNT
tally_phpt_results() {
	local label=$1 result file passed=0 skipped=0 failed=0

	while read -r result file; do
		case $result in
		# WARNED is no pass: the runner says it of a second try, and of a failure that comes with a warning.
		PASSED) passed=$((passed + 1)) ;;
		SKIPPED | XFAILED) skipped=$((skipped + 1)) ;;
		*)
			failed=$((failed + 1))
			record_failure "$label: ${file#"$RUN"/}"
			;;
		esac
	done <"$2"
	if [ $((passed + skipped + failed)) != "$4" ] || { [ "$3" != 0 ] && [ "$failed" = 0 ]; }; then
		record_failure "$label: run-tests.php reported on $((passed + skipped + failed)) of $4 tests, exit status $3"
	fi
	echo "$label: $passed passed, $failed failed, $skipped skipped"
	PASSED=$((PASSED + passed))
	SKIPPED=$((SKIPPED + skipped))
}

tally_sanitizer_reports() {
	local report

	for report in "$RUN"/tmp/sanitizer-report.*; do
		[ -e "$report" ] || continue
		cat "$report"
		mv "$report" "$RUN"
		record_failure "$1: ${report##*/}"
	done
}
