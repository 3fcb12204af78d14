--TEST--
A fork between or within recordings gives each process files of its own
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('pcntl');
?>
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/scenarios.inc';

showScenarios([
    'before any recording' => <<<'PHP'
        function job($ns) { profiler_start(); work($ns); profiler_stop(); }
        work(10000);
        if (pcntl_fork()) { pcntl_wait($status); job(100); exit($status); }
        job(10);
        PHP,
    'between recordings' => <<<'PHP'
        profiler_start(); work(10); profiler_stop();
        if (pcntl_fork()) { pcntl_wait($status); profiler_start(); work(100); exit($status); }
        work(10000); profiler_start(); work(20); profiler_stop();
        PHP,
    'within a recording' => <<<'PHP'
        function spawn() { profiler_start(); work(1000); return pcntl_fork(); }
        if (spawn()) { pcntl_wait($status); work(100); profiler_stop(); exit($status); }
        work(10); profiler_stop(); work(10000); profiler_start(); work(20);
        PHP,
    'the child stops at once' => <<<'PHP'
        profiler_start(); work(100);
        if (pcntl_fork()) { pcntl_wait($status); exit($status); }
        echo str_ends_with(profiler_stop(), '.' . getmypid()) ? 'its own file' : 'another file';
        PHP,
]);
?>
--EXPECT--
before any recording
  total 10, job > work 10, {main} > job 10
  total 100, job > work 100, {main} > job 100
between recordings
  total 10, {main} > work 10
  total 20, {main} > work 20
  total 100, {main} > work 100
within a recording
  total 10, {main} > work 10
  total 20, {main} > work 20
  total 1100, spawn > work 1000, {main} > spawn 1000, {main} > work 100
the child stops at once
  printed: its own file
  total 0
  total 100, {main} > work 100
