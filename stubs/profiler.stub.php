<?php

/**
 * The functions of the profiler extension, for IDEs and static analysers. Never include this file.
 *
 * @generate-class-entries
 */

/**
 * Starts a recording here, at any depth.
 *
 * @param string|null $mode One of those that profiler.mode lists; by default the first.
 * @return bool False if one is under way or none can start; profiler_status() says why.
 */
function profiler_start(?string $mode = null): bool
{
}

/**
 * Ends the recording, however it began, and writes its file.
 *
 * @return string|false The file's path, or false if none was written.
 */
function profiler_stop(): string|false
{
}

/**
 * @return string|false The path that the recording under way will be written to, or false if there is none.
 */
function profiler_filename(): string|false
{
}

/**
 * Says whether this request is being profiled, why, and where files go.
 *
 * The keys are mode, recording, reason, file, output_dir, real_output_dir and labels.
 */
function profiler_status(): array
{
}

/**
 * Tags the recording under way, or else the next one. A null value removes the label.
 *
 * @return bool False if the mode is off, the key is empty, or there are too many labels.
 */
function profiler_label(string $key, string|int|null $value): bool
{
}

/**
 * Calls $work, and shows its cost in a frame named "{span} $name". Without a recording it only calls $work.
 *
 * @return mixed What $work returns.
 */
function profiler_span(string $name, callable $work): mixed
{
}

/**
 * Writes the graph of all that the program holds, for `php-profiler heap`. It works in any mode.
 *
 * @return string|false The file's path, or false if none was written.
 */
function profiler_heap_snapshot(): string|false
{
}

/**
 * Switches collection on or off: Callgrind's under Valgrind, and the profiler's own in a recording mode.
 *
 * @return bool Whether it is on now.
 */
function callgrind_toggle(): bool
{
}

/**
 * Writes what has been collected to a file of its own, and starts again from zero.
 *
 * @return bool False if there was nothing to write to.
 */
function callgrind_dump(?string $label = null): bool
{
}

/**
 * Forgets what has been collected.
 *
 * @return bool False if nothing was collecting.
 */
function callgrind_zero(): bool
{
}

/**
 * @return bool Whether PHP runs under Valgrind's Callgrind.
 */
function callgrind_running(): bool
{
}
