# shellcheck shell=bash
# Runs the cmocka programs for scripts/test, which provides $RUN and the tally.

# run_unit_tests SOURCE...: each is a *_test.c, relative to the checkout.
run_unit_tests() {
	local folder=$BUILDS/unit program programs=("${@%.c}")

	echo "== Unit tests, with ASan and UBSan"
	install_packages build-essential libcmocka-dev zlib1g-dev valgrind
	mkdir -p "$folder"
	if ! (lock_folder "$folder" &&
		make -s -C "$ROOT" -f scripts/lib/unit-tests.mk -j"$JOBS" OUT="$folder" "${programs[@]/#/$folder/}"); then
		record_failure "the unit tests do not compile"
		return
	fi
	for program in "${programs[@]}"; do
		run_unit_program "$folder/$program"
	done
}

run_unit_program() {
	local name=${1##*/} log=$RUN/${1##*/}.log status=0 passed skipped

	(cd "$RUN" && CMOCKA_MESSAGE_OUTPUT=stdout TMPDIR=$RUN/tmp "$1") >"$log" 2>&1 || status=$?
	passed=$(grep -c '^\[       OK \]' "$log" || true)
	PASSED=$((PASSED + passed))
	skipped=$(awk '/^\[  SKIPPED \] [0-9]+ test\(s\)/ { total += $4 } END { print total + 0 }' "$log")
	SKIPPED=$((SKIPPED + skipped))
	if [ "$status" = 0 ] && [ "$passed" -gt 0 ]; then
		echo "$name: $passed passed"
	else
		cat "$log"
		record_failure "$name (exit status $status, $passed passed)"
	fi
}
