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

# is_packaged NAME: whether this release has a real package of that name.
is_packaged() {
	command -v apt-cache >/dev/null || return
	# A bare image has no lists, and would seem to have no packages.
	[ -n "$(apt-cache madison dpkg 2>/dev/null)" ] || refresh_package_lists
	apt-cache madison "$1" 2>/dev/null | awk -v name="$1" '$1 == name && /Packages$/ { found = 1 } END { exit !found }'
}

# library_package NAME: Debian 13 and Ubuntu 24.04 renamed the libraries whose interface holds a time_t.
library_package() {
	if is_packaged "$1t64"; then echo "$1t64"; else echo "$1"; fi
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

is_unpacked() {
	[ -e "$CACHE/unpacked/.$1" ]
}

# unpack_packages NAME...: puts their files under $CACHE/unpacked. Installing a PHP extension
# would switch it on for the whole machine, and installing a server would start it.
unpack_packages() {
	local name folder=$CACHE/unpacked

	mkdir -p "$folder"
	for name; do
		! is_unpacked "$name" || continue
		echo "Unpacking the package $name into $folder" >&2
		refresh_package_lists
		(cd "$folder" && apt-get download -qq "$name" 2>/dev/null && dpkg-deb -x "$name"_*.deb . && rm "$name"_*.deb) || {
			echo "Cannot download the package $name." >&2
			return 1
		}
		touch "$folder/.$name"
	done
}

# download_from_suites FOLDER TYPE SUITES ARGUMENT...: runs apt-get in FOLDER with only those
# suites, which have spaces between them. TYPE is deb or deb-src, with any options.
download_from_suites() {
	local state=$1 uri suite options

	uri=$(mirror_uri)
	mkdir -p "$state/lists/partial" "$state/cache"
	for suite in $3; do
		echo "$2 $uri $suite main"
	done >"$state/sources.list"
	options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
		-o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")
	(cd "$state" && apt-get "${options[@]}" update && apt-get "${options[@]}" "${@:4}") >&2
}

mirror_uri() {
	refresh_package_lists
	# shellcheck disable=SC2016
	apt-get indextargets --format '$(REPO_URI)' "Release: $(release_name)" 'Component: main' | sed -n 1p
}

release_name() {
	sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

# unpack_source NAME FOLDER [SUITE]: the upstream source of a package, by default from this release's main suite.
# The security suite often lists a version whose source files are gone.
unpack_source() {
	local name=$1 folder=$2 state

	install_packages xz-utils bzip2
	state=$(mktemp -d)
	echo "Unpacking the source package $name into $folder" >&2
	download_from_suites "$state" deb-src "${3:-$(release_name)}" source --download-only "$name"
	mkdir -p "$folder"
	tar -xf "$state/$name"_*.orig.tar.*[z2] -C "$folder" --strip-components=1
	rm -rf "$state"
}

# unpack_foreign FOLDER SUITES ARCHITECTURE NAME...: packages that this machine cannot install, without what they
# depend on.
unpack_foreign() {
	local folder=$1 state package

	state=$(mktemp -d)
	echo "Unpacking packages of $2 for $3 into $folder: ${*:4}" >&2
	download_from_suites "$state" "deb [arch=$3]" "$2" -o "APT::Architecture=$3" -o Dir::State::status=/dev/null \
		download "${@:4}"
	mkdir -p "$folder"
	for package in "$state"/*.deb; do
		dpkg-deb -x "$package" "$folder"
	done
	rm -rf "$state"
}
