--TEST--
A library that calls C's exit() leaves a whole profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('ffi');
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

// PHP frees nothing on this way out.
echo Script::withFakeClock(<<<'PHP'
<?php
function quit() { profiler_advance_clock(100); echo 'leaving'; FFI::cdef('void exit(int);')->exit(7); }
quit();
PHP)->env(['LSAN_OPTIONS' => 'detect_leaks=0'])->run()->report();
?>
--EXPECT--
status 7, printed: leaving
  Ended: a call to the C library's exit()
    total 100, {main} > quit 100
