--TEST--
A stream wrapper closed after the extensions have shut down does no harm
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
class Wrapper {
    public $context;
    function stream_open() { profiler_advance_clock(100); return true; }
    function stream_close() { file_put_contents(__DIR__ . '/closed', strrev(__FILE__)); }
}
stream_wrapper_register('late', Wrapper::class);
$stream = fopen('late://', 'r');
PHP)->withoutComparison();
Check::same('the profile is whole', 100, $script->profile()->selfNs('Wrapper->stream_open'));
Check::same('the late code ran', true, is_file("{$script->scratch->path}/closed"));
?>
--EXPECT--
ok: the profile is whole
ok: the late code ran
