--TEST--
A call through FFI has no frame, and its time goes to the caller
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('ffi');
Skip::unlessSoundObservers();
Skip::unless(!getenv('SKIP_ASAN'), 'a build without sanitizers, whose qsort() makes comparisons of its own');
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$profile = Script::withFakeClock(<<<'PHP'
<?php
function compare() { profiler_advance_clock(10); return 0; }
function caller($c) { $c->qsort($c->new('int[2]'), 2, 4, 'compare'); }
caller(FFI::cdef('void qsort(void *, size_t, size_t, int (*)(void *, void *));'));
PHP)->profile();
echo Table::of($profile)->functions();
?>
--EXPECT--
calls      self inclusive  function
    1         0        10  caller
    1        10        10  compare
    1         0         0  php::FFI->new
    1         0         0  php::FFI::cdef
    1         0        10  {main}
