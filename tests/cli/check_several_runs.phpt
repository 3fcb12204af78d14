--TEST--
check takes the median time of several runs, and the worst count
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('job.php', '<?php function job($ms) { profiler_advance_clock($ms * 1000000); if ($ms > 50) { sleep(0); } } job($argv[1]);');
foreach (['now' => [10, 90, 12], 'then' => [9, 1, 10, 40]] as $folder => $times) {
    $tool->scratch->folder($folder);
    foreach ($times as $ms) {
        $tool->record("job.php $ms", "$folder/$ms.pprof");
    }
}
$tool->show(
    "check now --rule 'time(job) < 15ms' --rule 'calls(job) == 1' --rule 'calls(sleep) == 0' --rule 'calls(sleep) >= 1'",
    "check now/* --baseline then --rule 'time(job) <= baseline + 30%' --rule 'time(job) <= baseline + 20%'",
);
?>
--EXPECT--
$ check now --rule 'time(job) < 15ms' --rule 'calls(job) == 1' --rule 'calls(sleep) == 0' --rule 'calls(sleep) >= 1'
holds: time(job) < 15ms: it is 12.0 ms, and the bound 15.0 ms (the median of 3 runs)
holds: calls(job) == 1: it is 1, and the bound 1 (the worst of 3 runs)
broken: calls(sleep) == 0: it is 1, and the bound 0 (the worst of 3 runs)
  Mostly on this path:
    php::sleep
    from job at job.php:1
    from {main} at job.php:1
broken: calls(sleep) >= 1: it is 0, and the bound 1 (the worst of 3 runs)
[status 1]
$ check now/* --baseline then --rule 'time(job) <= baseline + 30%' --rule 'time(job) <= baseline + 20%'
holds: time(job) <= baseline + 30%: it is 12.0 ms, and the bound 12.3 ms (the median of 3 runs)
broken: time(job) <= baseline + 20%: it is 12.0 ms, and the bound 11.4 ms (the median of 3 runs)
  Mostly on this path:
    job
    from {main} at job.php:1
[status 1]
