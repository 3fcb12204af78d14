--TEST--
The share, the threshold and the cap apply to each call, and the script's own recordings come first
--FILE--
<?php

use Support\Check;

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/jobs.inc';

$code = 'function work($ms) { spend($ms * 1_000_000); } for ($i = 1; $i <= 200; $i++) { work($i); }';
Check::between('a share', 10, 100, count(run_jobs('work', $code, ['profiler.request_share' => 0.25])->files()));
Check::same('no trigger', [], run_jobs('work', $code, ['profiler.start_with_request' => 'trigger'])->files());
show_jobs(run_jobs('work', $code, ['profiler.slower_than_ms' => 198, 'profiler.start_with_request' => 'no']));
show_jobs(run_jobs('work', $code, ['profiler.max_files' => 2]));

$run = run_jobs('work', <<<'PHP'
function work($then) { spend(100); $then(); spend(10); }
work(function () { profiler_stop(); profiler_start(); });
work(fn () => spend(1000));
profiler_stop();
work(fn () => profiler_label('tenant', 'a'));
work(fn () => spend(100));
PHP);
foreach ($run->profiles() as $profile) {
    echo $profile->wallNs(), ' ', $profile->descriptions['Job'] ?? 'no job', ' ', $profile->descriptions['Label tenant'] ?? '-', "\n";
}

$code = 'function work($i) { if (!profiler_filename()) { profiler_label("undrawn", $i); } } for ($i = 0; $i < 100; $i++) { work($i); }';
$profiles = run_jobs('work', $code, ['profiler.request_share' => 0.5])->profiles();
Check::same('the label of a job that is not drawn stays with it', [false], array_values(array_unique(array_map(fn ($profile) => isset($profile->descriptions['Label undrawn']), $profiles))));
?>
--EXPECT--
ok: a share
ok: no trigger
199000000 ns, work: normally
200000000 ns, work: normally
1000000 ns, work: normally
2000000 ns, work: normally
profiler: out holds 2 files or more, so no profile is written until you remove some, raise profiler.max_files or change profiler.output_dir
100 work(Closure) -
110 work(Closure) a
210 work(Closure) -
1120 no job -
ok: the label of a job that is not drawn stays with it
