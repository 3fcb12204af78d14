# shellcheck shell=bash
# Runs the HTML report's tests in Chromium and Firefox for scripts/test, which provides $RUN and the tally.

# run_page_tests FILE...: each is a tests/ui/*.test.js. Uses the extension and the tool that are in $RUN.
run_page_tests() {
	local log=$RUN/page.log packages php status=0 passed failed skipped name

	echo "== The report, in Chromium and Firefox"
	if ! packages=$(provide_browser); then
		record_failure "a browser or playwright-core cannot be installed"
		return
	fi
	php=$("$(php_config_of system)" --php-binary)
	# It tells Node that the files are modules.
	cp "$ROOT/package.json" "$RUN"
	(cd "$RUN" && PROFILER_TEST_EXTENSION=$RUN/profiler.so PROFILER_TEST_TOOL=$RUN/php-profiler TMPDIR=$RUN/tmp \
		PROFILER_TEST_PEERS=$PEERS PROFILER_TEST_SERVERS=$SERVERS \
		PROFILER_TEST_NODE_PACKAGES=$packages TEST_PHP_EXECUTABLE=$php \
		timeout 300 node --test-reporter=tap tests/ui/support/run.js "$@") </dev/null >"$log" 2>&1 || status=$?

	skipped=$(grep -c '^    ok .* # SKIP' "$log" || true)
	passed=$(($(grep -c '^    ok ' "$log" || true) - skipped))
	sed -n 's/^    ok [0-9]* - \(.*\) # SKIP/SKIP \1, reason:/p' "$log"
	failed=0
	while read -r name; do
		failed=$((failed + 1))
		record_failure "the report: $name"
	done < <(sed -n 's/^    not ok [0-9]* - //p' "$log")
	if [ "$failed" != 0 ]; then
		sed -n '/^    not ok /,/^      \.\.\.$/p' "$log"
	elif [ "$status" != 0 ] || [ "$passed" = 0 ] || grep -q '^not ok' "$log"; then
		cat "$log"
		record_failure "the report's tests (exit status $status, $passed passed)"
	fi
	echo "The report: $passed passed, $failed failed, $skipped skipped"
	PASSED=$((PASSED + passed))
	SKIPPED=$((SKIPPED + skipped))
}
