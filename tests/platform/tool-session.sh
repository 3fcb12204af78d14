# shellcheck shell=bash
# One session with php-profiler, whose transcript must be the same on every platform.

# show ARGUMENT...: prints the command, all its output and its exit status.
show() {
	local status=0

	echo "\$ php-profiler $*"
	"${TOOL[@]}" "$@" >stdout 2>stderr || status=$?
	cat stdout stderr
	echo "exit status $status"
}

reading_commands() {
	local format

	show top shop
	show top 'Grüße 日本' --sort inclusive --json
	show top --fold-vendor - <shop
	show top --focus 'App\*' -m memory shop
	show tree shop
	show tree stacks
	show callers 'Acme\Table->find' shop
	show source --source-map /srv/shop=app 'App\Cart->total' shop
	show diff shop 'Grüße 日本'
	show check shop --rules rules
	show check shop --rule 'calls(render) <= 1'
	for format in cachegrind kcachegrind webgrind folded speedscope dot; do
		show convert -f "$format" shop
	done
	show merge many -o 'mérged'
	cat 'mérged'
	show diff shop 'mérged'
	cp shop cachegrind.out.1
	show top -n 1
	show callers RENDE shop
	show top missing
	show top --nonsense shop
	show top -n
}

html_command() {
	show html --source-map /srv/shop=app shop -o report.html
	# Graphviz is out of reach. Under QEMU, posix_spawn() cannot tell a missing program from one that fails.
	sed -E -e 's/nonce(-|=")[0-9a-f]{32}/nonce/g' -e '/"graphs":/s/"failed"/"missing"/g' report.html
}

gzip_commands() {
	show convert shop -o shop.pprof
	gzip -dc shop.pprof | cksum
	show tree shop.pprof
}

run_command() {
	# Suggestions are quoted for the platform's own shell.
	show run --mode sample -o 'rün' shop '' 'two words' 'a"b' "C:\\end\\" "two ends\\\\" 'a\"b' '*' 'Grüße 日本' |
		sed "/^  php-profiler /s/\"/'/g"
	cat 'rün'
	show run -- no-such-program
	echo "Left in the temporary folder: $(ls -A tmp)"
}

# tool_session FOLDER STEPS COMMAND...: COMMAND starts the tool, and STEPS names functions above.
tool_session() (
	local step profiles=$ROOT/tests/cli/profiles steps=$2 TOOL=("${@:3}")

	cd "$1" || exit
	mkdir app many tmp
	cp "$profiles/shop.cachegrind" shop
	cp "$profiles/stacks.folded" stacks
	sed 's/^calls=3 7/calls=30 7/' shop >'Grüße 日本'
	cp shop 'Grüße 日本' many
	printf '<?php\r\n\r\nfunction total() {\r\n\t// Größe\r\n\treturn find();\r\n}\r\n' >app/Cart.php
	printf '# Rules\r\ncalls(render) <= 2\r\ntime({main}) < 1s' >rules
	for step in $steps; do
		"$step"
	done
)
