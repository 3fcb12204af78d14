# shellcheck shell=bash
# Debian and Ubuntu packages: installed, or only unpacked into the cache.

as_root() {
	if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

refresh_package_lists() {
	if [ -z "${PACKAGE_LISTS_FRESH:-}" ]; then
		as_root apt-get update -qq >&2
		PACKAGE_LISTS_FRESH=1
	fi
}

# install_packages NAME...: installs those that are missing, and says so.
install_packages() {
	local name missing=()

	if ! command -v apt-get >/dev/null; then
		echo "This system has no apt-get. Assuming that it has the equivalents of: $*" >&2
		return
	fi
	for name; do
		dpkg-query -W -f '${Status}' "$name" 2>/dev/null | grep -q 'ok installed' || missing+=("$name")
	done
	[ ${#missing[@]} -gt 0 ] || return 0
	echo "Installing with apt-get: ${missing[*]}" >&2
	refresh_package_lists
	as_root env DEBIAN_FRONTEND=noninteractive \
		apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# unpack_packages NAME...: puts their files under $CACHE/unpacked. Installing a PHP extension
# would switch it on for the whole machine, and installing a server would start it.
unpack_packages() {
	local name folder=$CACHE/unpacked

	mkdir -p "$folder"
	for name; do
		[ ! -e "$folder/.$name" ] || continue
		echo "Unpacking the package $name into $folder" >&2
		refresh_package_lists
		(cd "$folder" && apt-get download -qq "$name" 2>/dev/null && dpkg-deb -x "$name"_*.deb . && rm "$name"_*.deb) || {
			echo "Cannot download the package $name." >&2
			return 1
		}
		touch "$folder/.$name"
	done
}

# unpack_source NAME FOLDER: the upstream source of a package, from the main suite. The security
# suite often lists a version whose source files are gone.
unpack_source() {
	local name=$1 folder=$2 state uri release options

	install_packages xz-utils
	refresh_package_lists
	release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
	# shellcheck disable=SC2016
	uri=$(apt-get indextargets --format '$(REPO_URI)' "Release: $release" 'Component: main' | sed -n 1p)
	state=$(mktemp -d)
	mkdir -p "$state/lists/partial" "$state/cache" "$folder"
	echo "deb-src $uri $release main" >"$state/sources.list"
	options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
		-o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
	echo "Unpacking the source package $name into $folder" >&2
	(cd "$state" && apt-get "${options[@]}" update && apt-get "${options[@]}" source --download-only "$name") >&2
	tar -xf "$state/$name"_*.orig.tar.xz -C "$folder" --strip-components=1
	rm -rf "$state"
}
