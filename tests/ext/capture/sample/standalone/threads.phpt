--TEST--
Requests on several threads at once are each sampled alone
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(PHP_ZTS && is_file(PHP_PREFIX . '/lib/libphp.so'), 'a thread-safe PHP with the embed SAPI');
Skip::unless((bool) getenv('PROFILER_TEST_EXTENSION'), 'the path of the extension');
Skip::unlessProgram('cc');
?>
--FILE--
<?php

use Support\{Cachegrind, Check, Failure, Process, Scratch};

use function Sampled\{callMs, mostMs};

require __DIR__ . '/../../../../support/autoload.inc';
require __DIR__ . '/../sampled.inc';

const THREADS = 4;
const REQUESTS = 12;

$scratch = new Scratch();
$config = fn (string $option) => trim((new Process([PHP_BINDIR . '/php-config', $option]))->wait()->stdout);
$sanitize = str_contains($config('--configure-options'), '-sanitizer') ? ['-fsanitize=address,undefined'] : [];
$compiler = (new Process([
    'cc', '-D_GNU_SOURCE', '-pthread', ...$sanitize, ...explode(' ', $config('--includes')),
    __DIR__ . '/../../../../support/embed/threaded_host.c', '-o', "$scratch->path/host",
    '-L' . PHP_PREFIX . '/lib', '-Wl,-rpath,' . PHP_PREFIX . '/lib', '-lphp',
]))->wait();
$compiler->status === 0 || throw new Failure("The host does not compile:\n$compiler->stderr");

$scripts = $expected = $actual = [];
foreach (range(1, REQUESTS) as $n) {
    $scripts[] = $scratch->write("$n.php", "<?php function work$n() { meet_other_threads(); usleep(50000); } work$n();");
    $expected["$n.php"] = ["work$n" => true];
}
$ini = $scratch->write('php.ini', sprintf(
    "extension=\"%s\"\nprofiler.mode=sample\nprofiler.sample_interval_us=200\nprofiler.output_dir=\"%s\"\n",
    getenv('PROFILER_TEST_EXTENSION'),
    $scratch->folder('out'),
));
$env = ['PROFILER_MODE' => null, 'PHP_INI_SCAN_DIR' => $scratch->folder('empty')];
$outcome = (new Process(["$scratch->path/host", $ini, (string) THREADS, ...$scripts], $scratch->path, $env))->wait();
Check::same('the ending', ['status 0', '', ''], [$outcome->ending(), $outcome->stdout, $outcome->stderr]);

foreach ($scratch->list('out') as $name) {
    $profile = Cachegrind::read("$scratch->path/out/$name", $scratch->strip(...));
    foreach (preg_grep('/^work/', array_keys($profile->functions)) as $work) {
        $totalMs = $profile->totalNs() / 1e6;
        $actual[$profile->function('{main}')->file][$work]
            = callMs($profile, $work, 'php::usleep') > 10 && $totalMs >= 45 && $totalMs <= mostMs($profile);
    }
}
ksort($actual, SORT_NATURAL);
Check::same('each profile has its own sleep', $expected, $actual);
?>
--EXPECT--
ok: the ending
ok: each profile has its own sleep
