PHP_ARG_ENABLE([profiler],
  [whether to enable the profiler],
  [AS_HELP_STRING([--enable-profiler], [Enable the profiler])],
  [no])

PHP_ARG_ENABLE([profiler-werror],
  [whether to treat the profiler's compiler warnings as errors],
  [AS_HELP_STRING([--enable-profiler-werror], [profiler: Treat compiler warnings as errors])],
  [no],
  [no])

PHP_ARG_ENABLE([profiler-untested-php],
  [whether to build the profiler for a PHP that is newer than any tested],
  [AS_HELP_STRING([--enable-profiler-untested-php], [profiler: Build for a PHP that is newer than any tested])],
  [no],
  [no])

if test "$PHP_PROFILER" != "no"; then
  AC_MSG_CHECKING([whether the profiler supports this PHP])
  if test -n "$PHP_CONFIG"; then
    profiler_php_version=`$PHP_CONFIG --version`
    profiler_php_version_id=`$PHP_CONFIG --vernum`
  else
    profiler_php_version=$PHP_VERSION
    profiler_php_version_id=$PHP_VERSION_ID
  fi
  if test "$profiler_php_version_id" -lt 80200; then
    AC_MSG_RESULT([no])
    AC_MSG_ERROR([profiler needs PHP 8.2 or later, but this is PHP $profiler_php_version. Use the phpize and --with-php-config of a newer PHP.])
  fi
  dnl The extension relies on the engine's layouts, so a newer PHP may compile and still crash.
  if test "$profiler_php_version_id" -ge 80700 && test "$PHP_PROFILER_UNTESTED_PHP" = "no"; then
    AC_MSG_RESULT([no])
    AC_MSG_ERROR([profiler has been tested up to PHP 8.6, but this is PHP $profiler_php_version. Get a newer profiler, or pass --enable-profiler-untested-php and keep it out of production.])
  fi
  AC_MSG_RESULT([yes])

  AC_CHECK_HEADER([zlib.h], [AC_CHECK_LIB([z], [deflate], [profiler_zlib=yes])])
  if test "$profiler_zlib" = "yes"; then
    AC_DEFINE([HAVE_PROFILER_ZLIB], [1], [Whether the profiler can write gzip.])
    PHP_ADD_LIBRARY([z], [1], [PROFILER_SHARED_LIBADD])
  else
    AC_MSG_WARN([zlib was not found, so profiles cannot be compressed. On Debian, install zlib1g-dev.])
  fi

  AC_CHECK_HEADERS([valgrind/callgrind.h], [], [
    AC_MSG_WARN([valgrind/callgrind.h was not found, so callgrind_toggle() and its kin cannot talk to Valgrind. On Debian, install valgrind.])
  ])

  AC_SEARCH_LIBS([pthread_create], [pthread], [
    if test "$ac_cv_search_pthread_create" != "none required"; then
      PHP_ADD_LIBRARY([pthread], [1], [PROFILER_SHARED_LIBADD])
    fi
  ])

  PROFILER_CFLAGS="-I@ext_srcdir@/src -D_GNU_SOURCE -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 -fvisibility=hidden"
  if test "$PHP_PROFILER_WERROR" != "no"; then
    profiler_warnings="-Wall -Wextra -Wno-unused-parameter -Wno-sign-compare -Wno-clobbered -Wno-unknown-warning-option -Werror"
    PROFILER_CFLAGS="$PROFILER_CFLAGS $profiler_warnings"
  fi

  dnl Every file of a folder is built, so a new one needs no entry here.
  profiler_root=PHP_EXT_SRCDIR(profiler)
  profiler_find() {
    (cd "$profiler_root" && find "$[]@" | grep -v '_win32\.c$' | LC_ALL=C sort)
  }
  profiler_portable_sources=`profiler_find src/base src/os src/model src/redact src/format -name '*.c' ! -path 'src/format/read/*'`
  profiler_extension_sources=`profiler_find src/ext -name '*.c'`
  profiler_tool_sources=`profiler_find src/format/read src/cli -name '*.c'`

  PHP_NEW_EXTENSION([profiler], [$profiler_portable_sources $profiler_extension_sources], [$ext_shared],,
    [$PROFILER_CFLAGS])
  PHP_SUBST([PROFILER_SHARED_LIBADD])
  for profiler_folder in `profiler_find src/ -type d`; do
    PHP_ADD_BUILD_DIR([$ext_builddir/$profiler_folder])
  done

  AC_DEFINE_UNQUOTED([PROFILER_EXTENSION_DIR], ["$EXTENSION_DIR"], [Where php-profiler looks for the extension.])
  PHP_ADD_SOURCES_X([$ext_dir], [$profiler_tool_sources], [-I$ext_srcdir/src -D_GNU_SOURCE $profiler_warnings], [PROFILER_TOOL_OBJECTS], [yes])
  for profiler_source in $profiler_portable_sources; do
    PROFILER_PORTABLE_OBJECTS="$PROFILER_PORTABLE_OBJECTS ${ext_dir:+$ext_dir/}${profiler_source%.c}.lo"
  done
  dnl pecl sets this variable. There the name php-profiler goes to src/cli/pecl_launcher.sh, which says why.
  PROFILER_TOOL_NAME=php-profiler${PHP_PEAR_VERSION:+.bin}
  PHP_SUBST([PROFILER_TOOL_NAME])
  PHP_SUBST([PROFILER_TOOL_OBJECTS])
  PHP_SUBST([PROFILER_PORTABLE_OBJECTS])
  PHP_ADD_MAKEFILE_FRAGMENT
fi
