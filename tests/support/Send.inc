<?php

namespace Support;

/** Arguments for Script::run() that signal a program once it has printed "ready". */
final class Send
{
    public static function whenReady(int $signal): \Closure
    {
        return function (Process $process) use ($signal): void {
            $process->waitForOutput('ready');
            $process->signal($signal);
        };
    }

    /** The signal alone must end the process. */
    public static function fatalWhenBlocked(int $signal): \Closure
    {
        return function (Process $process) use ($signal): void {
            $process->waitForOutput('ready');
            $process->waitUntilBlocked();
            $process->signal($signal);
            $process->waitForEnd();
        };
    }
}
