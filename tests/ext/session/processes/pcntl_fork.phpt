--TEST--
After pcntl_fork() the child writes its own file, with only its own costs
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$run = Script::withFakeClock(<<<'PHP'
<?php
function before() { profiler_advance_clock(10000); }
function inChild() { profiler_advance_clock(10); }
function inParent() { profiler_advance_clock(1000); pcntl_wait($status); echo "child status $status"; }
function spawn() {
    profiler_advance_clock(20000);
    pcntl_fork() ? inParent() : inChild();
}
before();
spawn();
profiler_advance_clock(100);
PHP)->run();
echo $run->report();
[$child, $parent] = array_values($run->profiles());
Check::same("the parent's id", (string) $run->outcome->pid, $parent->header['pid']);
Check::same(
    'each is named for its process',
    ["cachegrind.out.{$child->header['pid']}", "cachegrind.out.{$parent->header['pid']}"],
    array_keys($run->profiles()),
);
Check::same('earlier calls are not in the child', false, isset($child->functions['before']));
?>
--EXPECT--
status 0, printed: child status 0
  Ended: normally
    total 110, spawn > inChild 10, {main} > spawn 10
  Ended: normally
    total 31100, spawn > inParent 1000, {main} > before 10000, {main} > spawn 21000
ok: the parent's id
ok: each is named for its process
ok: earlier calls are not in the child
