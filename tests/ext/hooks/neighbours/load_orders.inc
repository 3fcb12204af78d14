<?php

/**
 * Has child processes load another extension before the profiler, and then after it.
 *
 * @param string $setting extension or zend_extension
 * @return Generator<string> "before" and "after"
 */
function loadOrders(string $setting, string $name): Generator
{
    $flags = getenv('TEST_PHP_EXTRA_ARGS');
    $flag = '-d ' . escapeshellarg("$setting=" . getenv('PROFILER_TEST_PEERS') . "/$name.so");
    foreach (['before' => "$flag $flags", 'after' => "$flags $flag"] as $order => $arguments) {
        putenv("TEST_PHP_EXTRA_ARGS=$arguments");
        yield $order;
    }
    putenv("TEST_PHP_EXTRA_ARGS=$flags");
}
