# Turns the files of the pages and their server, as they are, into the table of src/cli/render/page/assets.h, so that building needs no Node.

BEGIN { print "#include \"cli/render/page/assets.h\"\nconst page_asset page_assets[] = {" }

FNR == 1 {
	name = FILENAME
	sub(/^.*\/ui\//, "ui/", name)
	print (NR > 1 ? "}, " : "") "{\"" name "\","
}

{
	sub(/\r$/, "")
	# A question mark could start a trigraph.
	gsub(/[\\"?]/, "\\\\&")
	print "\"" $0 "\\n\""
}

END { print "}, {0}};" }
