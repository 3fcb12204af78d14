# Turns the --help of each command, one after another, into the man page's COMMANDS and OPTIONS.

# Text for roff, in which quotes and hyphens can be copied to a shell.
function escaped(text,    i, letter, result) {
	for (i = 1; i <= length(text); i++) {
		letter = substr(text, i, 1)
		result = result (letter in ESCAPES ? ESCAPES[letter] : letter)
	}
	return (text ~ /^[.]/ ? "\\&" : "") result
}

# The help's FILE is the page's file, in italics.
function placeholders(text,    result) {
	while (match(text, /[A-Z]+/)) {
		result = result escaped(substr(text, 1, RSTART - 1)) "\\fI" tolower(substr(text, RSTART, RLENGTH)) "\\fR"
		text = substr(text, RSTART + RLENGTH)
	}
	return result escaped(text)
}

function end_examples() {
	if (in_examples)
		print ".EE"
	in_examples = 0
}

# Most options belong to several commands, and are described once.
function note_option(line,    letter, name, value, entry) {
	letter = line ~ /^  -/ ? "\\fB\\-" substr(line, 4, 1) "\\fR, " : ""
	line = substr(line, 7)
	name = substr(line, 1, index(line, " ") - 1)
	line = substr(line, length(name) + 2)
	value = substr(line, 1, index(line, " ") - 1)
	line = substr(line, length(value) + 1)
	sub(/^ +/, "", line)
	entry = letter "\\fB" escaped(name) "\\fR" (value == "" ? "" : " " placeholders(value)) "\n" escaped(line)
	if (entry in takers)
		takers[entry] = takers[entry] ", " command
	else
		takers[entries[++entry_count] = entry] = command
}

BEGIN {
	ESCAPES["\\"] = "\\e"
	ESCAPES["-"] = "\\-"
	ESCAPES["'"] = "\\(aq"
	ESCAPES["`"] = "\\(ga"
	ESCAPES["~"] = "\\(ti"
	print ".SH COMMANDS"
}

/^usage: php-profiler / {
	end_examples()
	command = $3
	sub(/^[^]]*] */, "")
	print ".TP\n\\fB" command "\\fR " placeholders($0)
	next
}

/^(  -[A-Za-z], |      )--/ {
	note_option($0)
	next
}

/^  / {
	if (!in_examples)
		print ".IP\n.EX"
	in_examples = 1
	print escaped(substr($0, 3))
	next
}

NF {
	end_examples()
	print escaped($0)
}

END {
	end_examples()
	print ".SH OPTIONS"
	for (i = 1; i <= entry_count; i++)
		print ".TP\n" entries[i] "\n[" takers[entries[i]] "]"
}
