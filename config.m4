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

  profiler_portable_sources="
    src/detail/sql_draft.c
    src/detail/sql_keywords.c
    src/detail/sql_lexer.c
    src/detail/sql_readings.c
    src/detail/sql_shape.c
    src/detail/url_host.c
    src/format/cachegrind_writer.c
    src/format/destination.c
    src/format/escape.c
    src/format/folded_writer.c
    src/format/formats.c
    src/format/pprof_schema.c
    src/format/pprof_writer.c
    src/format/protobuf_message.c
    src/format/sink.c
    src/format/speedscope_writer.c
    src/format/stack_walk.c
    src/os/clock_posix.c
    src/os/cycles.c
    src/os/descriptor_posix.c
    src/os/file_posix.c
    src/os/folder_posix.c
    src/os/pages_posix.c
    src/os/private_tmp.c
    src/os/random.c
    src/os/signals_posix.c
    src/os/stubs.c
    src/os/text.c
    src/os/thread_posix.c
    src/os/thread_watch_posix.c
    src/os/ticker_posix.c
    src/profile/block_table.c
    src/profile/call_graph.c
    src/profile/call_tree.c
    src/profile/hash_index.c
    src/profile/notes.c
    src/profile/profile.c
    src/profile/shorten.c
    src/profile/symbols.c
    src/profile/totals.c
    src/profile/tree_walk.c
    src/profile/vector.c"

  profiler_extension_sources="
    src/extension/activation.c
    src/extension/callgrind.c
    src/extension/capture/allocation_site.c
    src/extension/capture/calibration.c
    src/extension/capture/drill.c
    src/extension/capture/engine_bugs.c
    src/extension/capture/engine_work.c
    src/extension/capture/frameless.c
    src/extension/capture/function_names.c
    src/extension/capture/functions.c
    src/extension/capture/glimpse.c
    src/extension/capture/heap_hook.c
    src/extension/capture/interrupts.c
    src/extension/capture/memory_tracker.c
    src/extension/capture/observer.c
    src/extension/capture/sampled_stack.c
    src/extension/capture/sampler.c
    src/extension/capture/stopwatch.c
    src/extension/capture/stuck_stack.c
    src/extension/capture/tick_queue.c
    src/extension/capture/tracer.c
    src/extension/capture/tracer_events.c
    src/extension/capture/tracer_stack.c
    src/extension/details/arguments.c
    src/extension/details/curl_rules.c
    src/extension/details/detail_settings.c
    src/extension/details/details.c
    src/extension/details/function_list.c
    src/extension/details/hook_rules.c
    src/extension/details/label_table.c
    src/extension/details/prepared_statements.c
    src/extension/details/query_labels.c
    src/extension/details/rule_book.c
    src/extension/details/sql_rules.c
    src/extension/details/stream_rules.c
    src/extension/ending.c
    src/extension/file_cap.c
    src/extension/guard.c
    src/extension/info.c
    src/extension/interpose.c
    src/extension/labels.c
    src/extension/log.c
    src/extension/module.c
    src/extension/native/native_posix.c
    src/extension/native/stub_table_posix.c
    src/extension/output.c
    src/extension/output_failure.c
    src/extension/output_name.c
    src/extension/recording.c
    src/extension/request.c
    src/extension/request_input.c
    src/extension/rescue_posix.c
    src/extension/setting_checks.c
    src/extension/settings.c
    src/extension/snapshot_posix.c
    src/extension/status.c
    src/extension/trigger.c
    src/extension/userland.c
    src/extension/xdebug_compat.c"

  profiler_tool_sources="
    src/format/read/byte_source.c
    src/format/read/cachegrind_balance.c
    src/format/read/cachegrind_graph.c
    src/format/read/cachegrind_header.c
    src/format/read/cachegrind_names.c
    src/format/read/cachegrind_plain.c
    src/format/read/cachegrind_reader.c
    src/format/read/folded_reader.c
    src/format/read/id_map.c
    src/format/read/input.c
    src/format/read/name_intake.c
    src/format/read/nested_calls.c
    src/format/read/pprof_columns.c
    src/format/read/pprof_file.c
    src/format/read/pprof_frames.c
    src/format/read/pprof_reader.c
    src/format/read/protobuf_cursor.c
    src/format/read/reader.c
    src/format/read/unescape.c
    src/tool/analysis/blame.c
    src/tool/analysis/comparison.c
    src/tool/analysis/costly_graph.c
    src/tool/analysis/filter.c
    src/tool/analysis/judgement.c
    src/tool/analysis/line_costs.c
    src/tool/analysis/loops.c
    src/tool/analysis/paths.c
    src/tool/analysis/pattern.c
    src/tool/analysis/ranking.c
    src/tool/analysis/repeats.c
    src/tool/analysis/rule.c
    src/tool/analysis/units.c
    src/tool/child_posix.c
    src/tool/commands/callers.c
    src/tool/commands/check.c
    src/tool/commands/convert.c
    src/tool/commands/diff.c
    src/tool/commands/html.c
    src/tool/commands/merge.c
    src/tool/commands/run.c
    src/tool/commands/source.c
    src/tool/commands/top.c
    src/tool/commands/tree.c
    src/tool/dot_writer.c
    src/tool/folder_names.c
    src/tool/html/page.c
    src/tool/html/page_data.c
    src/tool/html/page_functions.c
    src/tool/html/page_graphs.c
    src/tool/html/page_run.c
    src/tool/html/page_sources.c
    src/tool/html/page_tree.c
    src/tool/html/source_text.c
    src/tool/json.c
    src/tool/listing.c
    src/tool/main.c
    src/tool/options.c
    src/tool/php_launch.c
    src/tool/php_names.c
    src/tool/profile_files.c
    src/tool/repeated_queries.c
    src/tool/report.c
    src/tool/run_delivery.c
    src/tool/run_folder.c
    src/tool/run_late.c
    src/tool/run_output.c
    src/tool/run_processes.c
    src/tool/run_summary.c
    src/tool/run_valgrind.c
    src/tool/scratch.c
    src/tool/source_files.c
    src/tool/system/console_posix.c
    src/tool/system/permissions_posix.c
    src/tool/system/places_posix.c
    src/tool/system/stragglers_posix.c
    src/tool/terminal.c
    src/tool/view.c"

  PHP_NEW_EXTENSION([profiler], [$profiler_portable_sources $profiler_extension_sources], [$ext_shared],,
    [$PROFILER_CFLAGS])
  PHP_SUBST([PROFILER_SHARED_LIBADD])
  for profiler_folder in detail extension extension/capture extension/details extension/native format format/read os profile tool tool/analysis tool/commands tool/html tool/system; do
    PHP_ADD_BUILD_DIR([$ext_builddir/src/$profiler_folder])
  done

  AC_DEFINE_UNQUOTED([PROFILER_EXTENSION_DIR], ["$EXTENSION_DIR"], [Where php-profiler looks for the extension.])
  PHP_ADD_SOURCES_X([$ext_dir], [$profiler_tool_sources], [-I$ext_srcdir/src -D_GNU_SOURCE $profiler_warnings], [PROFILER_TOOL_OBJECTS], [yes])
  for profiler_source in $profiler_portable_sources; do
    PROFILER_PORTABLE_OBJECTS="$PROFILER_PORTABLE_OBJECTS ${ext_dir:+$ext_dir/}${profiler_source%.c}.lo"
  done
  dnl pecl sets this variable. There the name php-profiler goes to src/tool/pecl_launcher.sh, which says why.
  PROFILER_TOOL_NAME=php-profiler${PHP_PEAR_VERSION:+.bin}
  PHP_SUBST([PROFILER_TOOL_NAME])
  PHP_SUBST([PROFILER_TOOL_OBJECTS])
  PHP_SUBST([PROFILER_PORTABLE_OBJECTS])
  PHP_ADD_MAKEFILE_FRAGMENT
fi
