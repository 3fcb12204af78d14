# shellcheck shell=bash
# ccache, with its objects beside the PHP builds.

# use_compiler_cache: from now on, a file is not compiled again with the same text, headers and flags, in any checkout.
use_compiler_cache() {
	install_packages ccache
	export PATH=/usr/lib/ccache:$PATH CCACHE_DIR=$CACHE/ccache CCACHE_MAXSIZE=1G
	# The checkout's path reaches the compiler only through these two.
	export CCACHE_BASEDIR=$BUILDS CCACHE_NOHASHDIR=1
	# A miss then costs no extra run of the preprocessor.
	export CCACHE_DEPEND=1
}
