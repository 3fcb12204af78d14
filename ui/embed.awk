# Turns the page's files into C strings, so that building needs no Node: see html/page_assets.h.
#
# The modules become one script, each after those that it imports, so their top-level names must differ.
# Comments on lines of their own and indentation are dropped.

function emit(file,    names, count, i) {
	if (file in emitted)
		return
	emitted[file] = 1
	count = split(imports[file], names, " ")
	for (i = 1; i <= count; i++)
		emit(names[i])
	printf "%s", literals[file]
}

function define(name, file) {
	print "const char " name "[] ="
	emit(file)
	print ";"
}

FNR == 1 { file = FILENAME; sub(/.*\//, "", file) }

{ sub(/^[ \t]+/, ""); sub(/\r$/, "") }

/^\/\*/ { until = "\\*/$" }
/^@?import / { until = ";$" }
until == ";$" && match($0, /[a-z_]+\.(js|css)/) { imports[file] = imports[file] " " substr($0, RSTART, RLENGTH) }
until { if ($0 ~ until) until = ""; next }
/^$|^\/\// { next }

{
	sub(/^export /, "")
	# A question mark could start a trigraph.
	gsub(/[\\"?]/, "\\\\&")
	literals[file] = literals[file] "\"" $0 "\\n\"\n"
}

END {
	print "#include \"cli/render/page/assets.h\""
	define("page_body", "body.html")
	define("page_style", "layout.css")
	define("page_script", "start.js")
}
