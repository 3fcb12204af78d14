--TEST--
FFI::free() returns a block to the heap that it came from, and memory outside the heap is not seen
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('ffi');
Skip::unlessSoundObservers();
?>
--FILE--
<?php

use function Held\{brief, script};

use const Held\PHP_HEAP;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/held.inc';

echo brief(script(<<<'PHP'
$ffi = FFI::cdef();
$kept = $ffi->new('char[204800]');
FFI::free($ffi->new('char[409600]', false));
$byAddress = $ffi->new('char[102400]', false); FFI::free(FFI::addr($byAddress));
$outside = $ffi->new('char[819200]', false, true);
profiler_stop();
FFI::free($outside);
PHP, ['ffi.enable' => 1])->env(PHP_HEAP)->profile());
?>
--EXPECT--
total 2, {main}:2 > php::FFI->new 2
