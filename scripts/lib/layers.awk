# The rules of scripts/check-layers. Reads the names of the files, one on each line.

BEGIN {
	# From the bottom. A file may include from its own layer and from those before it.
	count = split("base os model redact format " \
		"ext/zend ext/config ext/hooks ext/naming ext/capture ext/output ext/session ext " \
		"cli/support cli/analysis cli/render cli/files cli/launch cli/commands cli", layers, " ")
	for (i = 1; i <= count; i++)
		rank[layers[i]] = i
	MOST_MODULES = 14
	PHP_HEADER = "^(php|zend|Zend/|TSRM|SAPI\\.h|(main|ext|sapi|streams|win32)/|(spprintf|snprintf|rfc1867|fopen_wrappers)\\.h)"
}

function complain(place, problem) {
	print place ": " problem
	failed = 1
}

function folder_of(path) {
	sub(/\/[^\/]*$/, "", path)
	return path
}

# A subfolder belongs to its layer, except directly under ext and cli, where each is a layer.
function layer_of(path,    parts, depth) {
	depth = split(path, parts, "/")
	if (parts[1] != "src" || depth < 3)
		return ""
	return depth > 3 && parts[2] ~ /^(ext|cli)$/ ? parts[2] "/" parts[3] : parts[2]
}

function without_dots(path) {
	while (sub(/\/\.\//, "/", path) || sub(/[^\/.][^\/]*\/\.\.\//, "", path))
		continue
	return path
}

# The file that the compiler would find, or nothing if it is not one of src.
function resolve(file, header,    path) {
	path = without_dots(folder_of(file) "/" header)
	if (!(path in exists))
		path = without_dots("src/" header)
	if (!(path in exists))
		path = without_dots(header)
	return path in exists ? path : ""
}

function check_include(file, line, header,    place, target, from, to) {
	place = file ":" line
	target = resolve(file, header)
	from = layer_of(file)
	to = layer_of(target)
	if (target == "") {
		if (header ~ PHP_HEADER && from !~ /^ext/)
			complain(place, "only ext may include PHP's " header)
	} else if (from ~ /^cli/ && to ~ /^ext/)
		complain(place, "cli may not include " header ", which is in ext")
	else if (from ~ /^ext/ && target ~ /^src\/format\/read\//)
		complain(place, "ext may not include " header ", which is a reader")
	else if (to in rank && rank[to] > rank[from])
		complain(place, from " may not include " header ", which is in the higher layer " to)
}

function check_includes(file,    text, line, parts) {
	while ((getline text <file) > 0) {
		line++
		if (text ~ /^[ \t]*#[ \t]*include[ \t]*["<]/ && split(text, parts, /["<>]/))
			check_include(file, line, parts[2])
	}
	close(file)
}

function count_module(stem) {
	sub(/(_posix|_win32)?\.[^.\/]*$/, "", stem)
	if (!stems[stem]++ && ++modules[folder_of(stem)] == MOST_MODULES + 1)
		complain(folder_of(stem), "holds more than " MOST_MODULES " modules")
}

{
	files[NR] = $0
	exists[$0] = 1
}

END {
	for (i = 1; i <= NR; i++) {
		count_module(files[i])
		if (layer_of(files[i]) in rank)
			check_includes(files[i])
		else if (files[i] ~ /^src\//)
			complain(files[i], "its folder is in no layer")
	}
	exit failed
}
