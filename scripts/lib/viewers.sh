# shellcheck shell=bash
# Other projects' readers of the formats that we write.

VIEWER_PACKAGES=(speedscope@1.20.0 ajv@8.17.1 @paulirish/trace_engine@0.0.71 heap-snapshot-toolkit@1.1.3)

# Prints a folder that holds `pprof`, the program behind `go tool pprof`, and node_modules.
provide_viewers() {
	local folder=$CACHE/viewers go installed

	installed=$folder/.$(cksum <<<"${VIEWER_PACKAGES[*]}" | cut -d' ' -f1)
	mkdir -p "$folder"
	if [ ! -x "$folder/pprof" ]; then
		refresh_package_lists
		go=$(apt-cache depends golang-go | sed -n 's/.*Depends: \(golang-[0-9.]*-go\)$/\1/p')
		unpack_packages "$go" || return
		cp "$(find "$CACHE/unpacked/usr/lib" -path '*/pkg/tool/*' -name pprof | sed -n 1p)" "$folder" || return
	fi
	command -v npm >/dev/null || install_packages npm || return
	if [ ! -e "$installed" ]; then
		echo "Installing with npm into $folder: ${VIEWER_PACKAGES[*]}" >&2
		npm install --loglevel=error --ignore-scripts --no-audit --no-fund --prefix "$folder" "${VIEWER_PACKAGES[@]}" >&2 ||
			return
		touch "$installed"
	fi
	echo "$folder"
}
