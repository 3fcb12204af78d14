<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://pear.php.net/dtd/package-2.0 http://pear.php.net/dtd/package-2.0.xsd">
 <name>profiler</name>
 <uri>profiler</uri>
 <summary>A fast profiler that writes cachegrind files</summary>
 <description>Records call counts, wall time and memory for each function and call site, with opcache and the JIT left on, and writes a file that KCachegrind opens.</description>
 <lead>
  <name>The profiler authors</name>
  <user>profiler</user>
  <email>maintainers@users.noreply.profiler.example</email>
  <active>yes</active>
 </lead>
 <date>2026-12-25</date>
 <version>
  <release>0.1.0</release>
  <api>0.1.0</api>
 </version>
 <stability>
  <release>alpha</release>
  <api>alpha</api>
 </stability>
 <license filesource="LICENSE">MIT</license>
 <notes>The tracing profiler, with cachegrind output.</notes>
 <contents>
  <dir name="/">
   <file name="LICENSE" role="doc"/>
   <file name="README.md" role="doc"/>
   <file name="config.m4" role="src"/>
   <file name="config.w32" role="src"/>
   <file name="docs/benchmarks.md" role="doc"/>
   <file name="docs/format.md" role="doc"/>
   <file name="docs/functions.md" role="doc"/>
   <file name="docs/internals.md" role="doc"/>
   <file name="docs/moving-from-xdebug.md" role="doc"/>
   <file name="docs/reading-a-profile.md" role="doc"/>
   <file name="docs/reliability.md" role="doc"/>
   <file name="docs/settings.md" role="doc"/>
   <file name="docs/web-requests.md" role="doc"/>
   <file name="examples/word-ladder.php" role="doc"/>
   <file name="php_profiler.h" role="src"/>
   <file name="src/extension/activation.c" role="src"/>
   <file name="src/extension/activation.h" role="src"/>
   <file name="src/extension/capture/calibration.c" role="src"/>
   <file name="src/extension/capture/calibration.h" role="src"/>
   <file name="src/extension/capture/drill.c" role="src"/>
   <file name="src/extension/capture/drill.h" role="src"/>
   <file name="src/extension/capture/engine.h" role="src"/>
   <file name="src/extension/capture/engine_bugs.c" role="src"/>
   <file name="src/extension/capture/engine_bugs.h" role="src"/>
   <file name="src/extension/capture/frames.h" role="src"/>
   <file name="src/extension/capture/function_names.c" role="src"/>
   <file name="src/extension/capture/function_names.h" role="src"/>
   <file name="src/extension/capture/functions.c" role="src"/>
   <file name="src/extension/capture/functions.h" role="src"/>
   <file name="src/extension/capture/observer.c" role="src"/>
   <file name="src/extension/capture/observer.h" role="src"/>
   <file name="src/extension/capture/stopwatch.c" role="src"/>
   <file name="src/extension/capture/stopwatch.h" role="src"/>
   <file name="src/extension/capture/tracer.c" role="src"/>
   <file name="src/extension/capture/tracer.h" role="src"/>
   <file name="src/extension/capture/tracer_events.c" role="src"/>
   <file name="src/extension/capture/tracer_stack.c" role="src"/>
   <file name="src/extension/capture/tracer_state.h" role="src"/>
   <file name="src/extension/compat.h" role="src"/>
   <file name="src/extension/ending.c" role="src"/>
   <file name="src/extension/ending.h" role="src"/>
   <file name="src/extension/file_cap.c" role="src"/>
   <file name="src/extension/file_cap.h" role="src"/>
   <file name="src/extension/globals.h" role="src"/>
   <file name="src/extension/guard.c" role="src"/>
   <file name="src/extension/guard.h" role="src"/>
   <file name="src/extension/info.c" role="src"/>
   <file name="src/extension/info.h" role="src"/>
   <file name="src/extension/interpose.c" role="src"/>
   <file name="src/extension/interpose.h" role="src"/>
   <file name="src/extension/labels.c" role="src"/>
   <file name="src/extension/labels.h" role="src"/>
   <file name="src/extension/log.c" role="src"/>
   <file name="src/extension/log.h" role="src"/>
   <file name="src/extension/module.c" role="src"/>
   <file name="src/extension/output.c" role="src"/>
   <file name="src/extension/output.h" role="src"/>
   <file name="src/extension/output_name.c" role="src"/>
   <file name="src/extension/output_name.h" role="src"/>
   <file name="src/extension/profiler_arginfo.h" role="src"/>
   <file name="src/extension/recording.c" role="src"/>
   <file name="src/extension/recording.h" role="src"/>
   <file name="src/extension/request.c" role="src"/>
   <file name="src/extension/request.h" role="src"/>
   <file name="src/extension/request_input.c" role="src"/>
   <file name="src/extension/request_input.h" role="src"/>
   <file name="src/extension/rescue.h" role="src"/>
   <file name="src/extension/rescue_posix.c" role="src"/>
   <file name="src/extension/rescue_win32.c" role="src"/>
   <file name="src/extension/settings.c" role="src"/>
   <file name="src/extension/settings.h" role="src"/>
   <file name="src/extension/snapshot.h" role="src"/>
   <file name="src/extension/snapshot_posix.c" role="src"/>
   <file name="src/extension/status.c" role="src"/>
   <file name="src/extension/status.h" role="src"/>
   <file name="src/extension/trigger.c" role="src"/>
   <file name="src/extension/trigger.h" role="src"/>
   <file name="src/extension/userland.c" role="src"/>
   <file name="src/extension/userland.h" role="src"/>
   <file name="src/extension/xdebug_compat.c" role="src"/>
   <file name="src/extension/xdebug_compat.h" role="src"/>
   <file name="src/format/cachegrind_writer.c" role="src"/>
   <file name="src/format/cachegrind_writer.h" role="src"/>
   <file name="src/format/destination.c" role="src"/>
   <file name="src/format/destination.h" role="src"/>
   <file name="src/format/escape.c" role="src"/>
   <file name="src/format/escape.h" role="src"/>
   <file name="src/format/sink.c" role="src"/>
   <file name="src/format/sink.h" role="src"/>
   <file name="src/os/clock.h" role="src"/>
   <file name="src/os/clock_posix.c" role="src"/>
   <file name="src/os/clock_win32.c" role="src"/>
   <file name="src/os/cycles.c" role="src"/>
   <file name="src/os/cycles.h" role="src"/>
   <file name="src/os/file.h" role="src"/>
   <file name="src/os/file_posix.c" role="src"/>
   <file name="src/os/file_win32.c" role="src"/>
   <file name="src/os/pages.h" role="src"/>
   <file name="src/os/pages_posix.c" role="src"/>
   <file name="src/os/pages_win32.c" role="src"/>
   <file name="src/os/private_tmp.c" role="src"/>
   <file name="src/os/private_tmp.h" role="src"/>
   <file name="src/os/process.h" role="src"/>
   <file name="src/os/random.c" role="src"/>
   <file name="src/os/random.h" role="src"/>
   <file name="src/os/signals.h" role="src"/>
   <file name="src/os/signals_posix.c" role="src"/>
   <file name="src/os/text.c" role="src"/>
   <file name="src/os/text.h" role="src"/>
   <file name="src/profile/call_graph.c" role="src"/>
   <file name="src/profile/call_graph.h" role="src"/>
   <file name="src/profile/call_tree.c" role="src"/>
   <file name="src/profile/call_tree.h" role="src"/>
   <file name="src/profile/hash_index.c" role="src"/>
   <file name="src/profile/hash_index.h" role="src"/>
   <file name="src/profile/notes.c" role="src"/>
   <file name="src/profile/notes.h" role="src"/>
   <file name="src/profile/profile.c" role="src"/>
   <file name="src/profile/profile.h" role="src"/>
   <file name="src/profile/shorten.c" role="src"/>
   <file name="src/profile/shorten.h" role="src"/>
   <file name="src/profile/symbols.c" role="src"/>
   <file name="src/profile/symbols.h" role="src"/>
   <file name="src/profile/totals.c" role="src"/>
   <file name="src/profile/totals.h" role="src"/>
   <file name="src/profile/tree_walk.c" role="src"/>
   <file name="src/profile/tree_walk.h" role="src"/>
   <file name="src/profile/vector.c" role="src"/>
   <file name="src/profile/vector.h" role="src"/>
   <file name="tests/endings/bailout_caught_by_soap.phpt" role="test"/>
   <file name="tests/endings/client_disconnects.phpt" role="test"/>
   <file name="tests/endings/closed_output.phpt" role="test"/>
   <file name="tests/endings/code_after_request_shutdown.phpt" role="test"/>
   <file name="tests/endings/each_request_has_its_own.phpt" role="test"/>
   <file name="tests/endings/exit.phpt" role="test"/>
   <file name="tests/endings/exit_from_anywhere.phpt" role="test"/>
   <file name="tests/endings/exit_in_c.phpt" role="test"/>
   <file name="tests/endings/fatal_error_at_shutdown.phpt" role="test"/>
   <file name="tests/endings/fatal_error_in_a_fiber.phpt" role="test"/>
   <file name="tests/endings/fatal_errors.phpt" role="test"/>
   <file name="tests/endings/hard_time_limit.phpt" role="test"/>
   <file name="tests/endings/memory_limit.phpt" role="test"/>
   <file name="tests/endings/profiler_out_of_memory.phpt" role="test"/>
   <file name="tests/endings/time_limit.phpt" role="test"/>
   <file name="tests/endings/uncaught_exceptions.phpt" role="test"/>
   <file name="tests/endings/unfinished_generators_and_fibers.phpt" role="test"/>
   <file name="tests/files/folder_closed_during_the_run.phpt" role="test"/>
   <file name="tests/files/full_disk.phpt" role="test"/>
   <file name="tests/files/long_folder.phpt" role="test"/>
   <file name="tests/files/no_descriptors_left.phpt" role="test"/>
   <file name="tests/files/planted_links.phpt" role="test"/>
   <file name="tests/files/read_only_file_system.phpt" role="test"/>
   <file name="tests/files/relative_folder_in_a_child.phpt" role="test"/>
   <file name="tests/files/umask.phpt" role="test"/>
   <file name="tests/files/vanished_folders.phpt" role="test"/>
   <file name="tests/names/anonymous_class_static_methods.phpt" role="test"/>
   <file name="tests/names/anonymous_classes.phpt" role="test"/>
   <file name="tests/names/built_ins.phpt" role="test"/>
   <file name="tests/names/call_user_func.phpt" role="test"/>
   <file name="tests/names/closures.phpt" role="test"/>
   <file name="tests/names/closures_in_classes.phpt" role="test"/>
   <file name="tests/names/closures_on_one_line.phpt" role="test"/>
   <file name="tests/names/code_without_a_file.phpt" role="test"/>
   <file name="tests/names/collisions_after_escaping.phpt" role="test"/>
   <file name="tests/names/enums.phpt" role="test"/>
   <file name="tests/names/eval.phpt" role="test"/>
   <file name="tests/names/first_class_callables.phpt" role="test"/>
   <file name="tests/names/functions_and_methods.phpt" role="test"/>
   <file name="tests/names/identical_closures_on_one_line.phpt" role="test"/>
   <file name="tests/names/includes.phpt" role="test"/>
   <file name="tests/names/long_names.phpt" role="test"/>
   <file name="tests/names/magic_methods.phpt" role="test"/>
   <file name="tests/names/property_hooks.phpt" role="test"/>
   <file name="tests/names/rebound_closures.phpt" role="test"/>
   <file name="tests/names/repeated_includes.phpt" role="test"/>
   <file name="tests/names/script_including_itself.phpt" role="test"/>
   <file name="tests/names/stray_bytes.phpt" role="test"/>
   <file name="tests/names/traits.phpt" role="test"/>
   <file name="tests/output/aggregated_blocks.phpt" role="test"/>
   <file name="tests/output/compression.phpt" role="test"/>
   <file name="tests/output/default_name_in_a_server.phpt" role="test"/>
   <file name="tests/output/default_name_never_overwrites.phpt" role="test"/>
   <file name="tests/output/default_place.phpt" role="test"/>
   <file name="tests/output/explicit_name_replaces.phpt" role="test"/>
   <file name="tests/output/explicit_name_spares_links.phpt" role="test"/>
   <file name="tests/output/failed_write.phpt" role="test"/>
   <file name="tests/output/folder_removed_during_the_run.phpt" role="test"/>
   <file name="tests/output/header.phpt" role="test"/>
   <file name="tests/output/killed_process.phpt" role="test"/>
   <file name="tests/output/long_name.phpt" role="test"/>
   <file name="tests/output/missing_folder.phpt" role="test"/>
   <file name="tests/output/name_from_a_request.phpt" role="test"/>
   <file name="tests/output/name_specifiers.phpt" role="test"/>
   <file name="tests/output/relative_folder.phpt" role="test"/>
   <file name="tests/output/rounding.phpt" role="test"/>
   <file name="tests/output/stray_bytes_in_the_command.phpt" role="test"/>
   <file name="tests/output/strict_reader.phpt" role="test"/>
   <file name="tests/output/unwritable_folder.phpt" role="test"/>
   <file name="tests/processes/child_endings.phpt" role="test"/>
   <file name="tests/processes/child_outlives_parent.phpt" role="test"/>
   <file name="tests/processes/fork_by_system_call.phpt" role="test"/>
   <file name="tests/processes/fork_in_a_fiber.phpt" role="test"/>
   <file name="tests/processes/fork_in_c.phpt" role="test"/>
   <file name="tests/processes/names.phpt" role="test"/>
   <file name="tests/processes/other_programs.phpt" role="test"/>
   <file name="tests/processes/pcntl_exec.phpt" role="test"/>
   <file name="tests/processes/pcntl_fork.phpt" role="test"/>
   <file name="tests/settings/bad_mode.phpt" role="test"/>
   <file name="tests/settings/bad_values.phpt" role="test"/>
   <file name="tests/settings/clock.phpt" role="test"/>
   <file name="tests/settings/defaults.phpt" role="test"/>
   <file name="tests/settings/fake_clock.phpt" role="test"/>
   <file name="tests/settings/log_destination.phpt" role="test"/>
   <file name="tests/settings/mode_from_the_environment.phpt" role="test"/>
   <file name="tests/settings/mode_is_fixed_at_start_up.phpt" role="test"/>
   <file name="tests/settings/mode_off.phpt" role="test"/>
   <file name="tests/settings/module_information.phpt" role="test"/>
   <file name="tests/settings/path_memory_syntax.phpt" role="test"/>
   <file name="tests/signals/blocked.phpt" role="test"/>
   <file name="tests/signals/blocking_calls.phpt" role="test"/>
   <file name="tests/signals/busy_loop.phpt" role="test"/>
   <file name="tests/signals/compression.phpt" role="test"/>
   <file name="tests/signals/during_shutdown.phpt" role="test"/>
   <file name="tests/signals/handler_for_another_signal.phpt" role="test"/>
   <file name="tests/signals/ignored.phpt" role="test"/>
   <file name="tests/signals/inside_a_fiber.phpt" role="test"/>
   <file name="tests/signals/own_handlers.phpt" role="test"/>
   <file name="tests/signals/second_signal.phpt" role="test"/>
   <file name="tests/signals/snapshot.phpt" role="test"/>
   <file name="tests/signals/snapshot_during_sleep.phpt" role="test"/>
   <file name="tests/signals/snapshot_in_a_child.phpt" role="test"/>
   <file name="tests/signals/snapshot_of_a_busy_program.phpt" role="test"/>
   <file name="tests/signals/snapshot_setting.phpt" role="test"/>
   <file name="tests/signals/snapshot_signal_in_other_programs.phpt" role="test"/>
   <file name="tests/signals/snapshot_yields_to_a_handler.phpt" role="test"/>
   <file name="tests/signals/timeout_command.phpt" role="test"/>
   <file name="tests/signals/while_paths_are_made.phpt" role="test"/>
   <file name="tests/standalone/callgrind_annotate.phpt" role="test"/>
   <file name="tests/standalone/configure_refuses_old_php.phpt" role="test"/>
   <file name="tests/standalone/xdebug_call_counts.phpt" role="test"/>
   <file name="tests/support/Cachegrind.inc" role="test"/>
   <file name="tests/support/CallRecord.inc" role="test"/>
   <file name="tests/support/CallgrindAnnotate.inc" role="test"/>
   <file name="tests/support/Check.inc" role="test"/>
   <file name="tests/support/Failure.inc" role="test"/>
   <file name="tests/support/Log.inc" role="test"/>
   <file name="tests/support/Outcome.inc" role="test"/>
   <file name="tests/support/ParserProgram.inc" role="test"/>
   <file name="tests/support/Php.inc" role="test"/>
   <file name="tests/support/Process.inc" role="test"/>
   <file name="tests/support/Profile.inc" role="test"/>
   <file name="tests/support/ProfiledFunction.inc" role="test"/>
   <file name="tests/support/Run.inc" role="test"/>
   <file name="tests/support/Scratch.inc" role="test"/>
   <file name="tests/support/Script.inc" role="test"/>
   <file name="tests/support/Send.inc" role="test"/>
   <file name="tests/support/Server.inc" role="test"/>
   <file name="tests/support/Skip.inc" role="test"/>
   <file name="tests/support/Table.inc" role="test"/>
   <file name="tests/support/Totals.inc" role="test"/>
   <file name="tests/support/autoload.inc" role="test"/>
   <file name="tests/tracer/built_in_callbacks.phpt" role="test"/>
   <file name="tests/tracer/changing_callees.phpt" role="test"/>
   <file name="tests/tracer/compensation.phpt" role="test"/>
   <file name="tests/tracer/compensation_never_below_zero.phpt" role="test"/>
   <file name="tests/tracer/compensation_past_the_path_budget.phpt" role="test"/>
   <file name="tests/tracer/deep_stack.phpt" role="test"/>
   <file name="tests/tracer/destructors.phpt" role="test"/>
   <file name="tests/tracer/direct_recursion.phpt" role="test"/>
   <file name="tests/tracer/empty_script.phpt" role="test"/>
   <file name="tests/tracer/exceptions.phpt" role="test"/>
   <file name="tests/tracer/fiber_destroyed_while_suspended.phpt" role="test"/>
   <file name="tests/tracer/fiber_exceptions.phpt" role="test"/>
   <file name="tests/tracer/fiber_running_its_resumers_function.phpt" role="test"/>
   <file name="tests/tracer/fiber_suspension.phpt" role="test"/>
   <file name="tests/tracer/fibers_interleaved.phpt" role="test"/>
   <file name="tests/tracer/fibers_nested.phpt" role="test"/>
   <file name="tests/tracer/frameless_built_ins.phpt" role="test"/>
   <file name="tests/tracer/generator_delegation.phpt" role="test"/>
   <file name="tests/tracer/generator_destroyed_while_suspended.phpt" role="test"/>
   <file name="tests/tracer/generator_resumptions.phpt" role="test"/>
   <file name="tests/tracer/generator_with_several_consumers.phpt" role="test"/>
   <file name="tests/tracer/handlers.phpt" role="test"/>
   <file name="tests/tracer/hot_loop.phpt" role="test"/>
   <file name="tests/tracer/long_durations.phpt" role="test"/>
   <file name="tests/tracer/memory_exact.phpt" role="test"/>
   <file name="tests/tracer/memory_growth.phpt" role="test"/>
   <file name="tests/tracer/memory_never_negative.phpt" role="test"/>
   <file name="tests/tracer/memory_while_suspended.phpt" role="test"/>
   <file name="tests/tracer/mutual_recursion.phpt" role="test"/>
   <file name="tests/tracer/opcache_stays_on.phpt" role="test"/>
   <file name="tests/tracer/own_memory_outside_the_heap.phpt" role="test"/>
   <file name="tests/tracer/path_budget.phpt" role="test"/>
   <file name="tests/tracer/path_budget_bounds_memory.phpt" role="test"/>
   <file name="tests/tracer/prepended_and_appended_files.phpt" role="test"/>
   <file name="tests/tracer/recursion_through_a_built_in.phpt" role="test"/>
   <file name="tests/tracer/requests_start_afresh.phpt" role="test"/>
   <file name="tests/tracer/self_and_inclusive_time.phpt" role="test"/>
   <file name="tests/tracer/shutdown.phpt" role="test"/>
   <file name="tests/unit/cachegrind_writer_test.c" role="test"/>
   <file name="tests/unit/call_tree_test.c" role="test"/>
   <file name="tests/unit/captured.c" role="test"/>
   <file name="tests/unit/captured.h" role="test"/>
   <file name="tests/unit/clock_test.c" role="test"/>
   <file name="tests/unit/destination_test.c" role="test"/>
   <file name="tests/unit/escape_test.c" role="test"/>
   <file name="tests/unit/file_test.c" role="test"/>
   <file name="tests/unit/hash_index_test.c" role="test"/>
   <file name="tests/unit/no_memory.c" role="test"/>
   <file name="tests/unit/no_memory.h" role="test"/>
   <file name="tests/unit/notes_test.c" role="test"/>
   <file name="tests/unit/scratch_folder.c" role="test"/>
   <file name="tests/unit/scratch_folder.h" role="test"/>
   <file name="tests/unit/seeded.c" role="test"/>
   <file name="tests/unit/seeded.h" role="test"/>
   <file name="tests/unit/shorten_test.c" role="test"/>
   <file name="tests/unit/simulation.c" role="test"/>
   <file name="tests/unit/simulation.h" role="test"/>
   <file name="tests/unit/sink_test.c" role="test"/>
   <file name="tests/unit/sketch.c" role="test"/>
   <file name="tests/unit/sketch.h" role="test"/>
   <file name="tests/unit/symbols_test.c" role="test"/>
   <file name="tests/unit/text_test.c" role="test"/>
   <file name="tests/unit/totals_test.c" role="test"/>
   <file name="tests/unit/unit.h" role="test"/>
   <file name="tests/unit/vector_test.c" role="test"/>
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.2.0</min>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
  </required>
 </dependencies>
 <providesextension>profiler</providesextension>
 <extsrcrelease/>
</package>
