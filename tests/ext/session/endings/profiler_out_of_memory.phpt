--TEST--
When its own allocation fails the profiler stops, writes what it has and says so
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessLinux();
Skip::unlessExtensions('posix');
Skip::unless(!getenv('SKIP_ASAN'), 'a PHP without ASan, which cannot run short of address space');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$functions = implode(array_map(fn (int $i) => "function f$i() {} ", range(0, 2999)));
$cases = [
    'new paths' => 'function work($depth = 18) { if ($depth) { work($depth - 1);' . "\n" . 'work($depth - 1); } }',
    'new names' => $functions . 'function work() { for ($i = 0; $i < 3000; $i++) { "f$i"(); } }',
];
foreach ($cases as $label => $work) {
    $run = Script::withFakeClock(<<<PHP
    <?php
    function before() { profiler_advance_clock(100); }
    function after() { profiler_advance_clock(1000); echo 'unharmed'; }
    $work
    before();
    preg_match('/VmSize:\s*(\d+)/', file_get_contents('/proc/self/status'), \$kilobytes);
    posix_setrlimit(POSIX_RLIMIT_AS, \$kilobytes[1] * 1024, \$kilobytes[1] * 1024);
    work();
    after();
    PHP)->mayLog()->run();
    echo "$label: ", $run->report(), $run->profile()->descriptions['Incomplete'], "\n";
    Check::logged('the cause and the fix', $run, 'out of memory', 'profiler.path_memory');
}
?>
--EXPECT--
new paths: status 0, printed: unharmed
  Ended: normally
    total 100, {main} > before 100
the profiler ran out of memory and stopped recording early
ok: the cause and the fix
new names: status 0, printed: unharmed
  Ended: normally
    total 100, {main} > before 100
the profiler ran out of memory and stopped recording early
ok: the cause and the fix
