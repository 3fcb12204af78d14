--TEST--
Ten times the closures, evals, includes, generators and fibers take no more memory and no larger a profile
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(is_file('/proc/self/smaps_rollup'), '/proc');
Skip::unless(is_dir(__DIR__ . '/../../../../bench'), "the benchmarks' workloads");
Skip::unless(!PHP_DEBUG && !getenv('SKIP_ASAN'), 'a release build, because sanitizers keep freed memory');
Skip::unless(extension_loaded('Zend OPcache'), 'opcache');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

const JOBS = 4000;

$script = (new Script(<<<'PHP'
<?php
require __DIR__ . '/worker.php';
runJobs((int) getenv('JOBS'));
// Unlike the peak, this is counted exactly.
preg_match('/^Anonymous:\s*(\d+)/m', file_get_contents('/proc/self/smaps_rollup'), $match);
echo $match[1];
PHP))->withoutComparison();
foreach (['worker.php', 'worker-template.php'] as $name) {
    $script->file($name, file_get_contents(__DIR__ . "/../../../../bench/workloads/shared/$name"));
}

foreach (['no opcache' => 0, 'opcache' => 1] as $label => $opcache) {
    $script->ini(['opcache.enable' => $opcache, 'opcache.enable_cli' => $opcache, 'opcache.jit' => 'disable']);
    $extraKib = $lines = [];
    foreach ([JOBS, 10 * JOBS] as $jobs) {
        $script->env(['JOBS' => (string) $jobs]);
        $plain = $script->ini(['profiler.mode' => 'off'])->run();
        $profiled = $script->ini(['profiler.mode' => 'profile'])->run();
        $extraKib[] = $profiled->outcome->stdout - $plain->outcome->stdout;
        // Bytes would differ by the digits of the larger numbers.
        $lines[] = count(file($profiled->path()));
        Check::same("$label, $jobs jobs counted", $jobs, $profiled->profile()->function('runJob')->calls);
        unlink($profiled->path());
    }
    // Eight bytes kept for each job would break this.
    Check::between("$label, growth in KiB beyond the unprofiled growth", -256, 256, $extraKib[1] - $extraKib[0]);
    Check::same("$label, lines in the profile", $lines[0], $lines[1]);
}
?>
--EXPECT--
ok: no opcache, 4000 jobs counted
ok: no opcache, 40000 jobs counted
ok: no opcache, growth in KiB beyond the unprofiled growth
ok: no opcache, lines in the profile
ok: opcache, 4000 jobs counted
ok: opcache, 40000 jobs counted
ok: opcache, growth in KiB beyond the unprofiled growth
ok: opcache, lines in the profile
