<?php

/** Waits until the folder through which `run` gets its files has gone, and so the last of them is delivered. */
function await_delivery(Tool $tool): void
{
    $tool->start('while ls -d tmp/php-profiler.*; do sleep 0.02; done')->wait();
}

/** Lets a process go on that is reading the named pipe. */
function release(Tool $tool, string $pipe): void
{
    $tool->start("echo > $pipe")->wait();
}
