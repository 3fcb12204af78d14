--TEST--
Requests on several threads at once each get a whole profile of their own
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unless(PHP_ZTS && is_file(PHP_PREFIX . '/lib/libphp.so'), 'a thread-safe PHP with the embed SAPI');
Skip::unless((bool) getenv('PROFILER_TEST_EXTENSION'), 'the path of the extension');
Skip::unlessProgram('cc');
?>
--FILE--
<?php

use Support\{Cachegrind, Check, Failure, Process, Scratch, Table};

require __DIR__ . '/../../../support/autoload.inc';

const THREADS = 4;

function buildHost(): string
{
    $host = (new Scratch())->path . '/host';
    $config = fn (string $option) => trim((new Process([PHP_BINDIR . '/php-config', $option]))->wait()->stdout);
    $sanitize = str_contains($config('--configure-options'), '-sanitizer')
        ? ['-fsanitize=address,undefined', '-fno-sanitize-recover=all']
        : [];
    $outcome = (new Process([
        'cc', '-g', '-D_GNU_SOURCE', '-pthread', ...$sanitize, ...explode(' ', $config('--includes')),
        __DIR__ . '/../../../support/embed/threaded_host.c', '-o', $host,
        '-L' . PHP_PREFIX . '/lib', '-Wl,-rpath,' . PHP_PREFIX . '/lib', '-lphp',
    ]))->wait();
    return $outcome->status === 0 ? $host : throw new Failure("The host does not compile:\n$outcome->stderr");
}

/** All threads meet while each has calls open in a fiber, and then race through the rest. */
function code(int $n): string
{
    return <<<PHP
    <?php
    function work$n() { profiler_advance_clock({$n}0); return strrev('$n'); }
    function shared() { profiler_advance_clock({$n}00); meet_other_threads(); Fiber::suspend(); }
    \$fiber = new Fiber('shared');
    \$fiber->start();
    for (\$i = 0; \$i < {$n}00; \$i++) { work$n(); }
    \$fiber->resume();
    PHP;
}

function expectedTable(int $n): string
{
    $rows = [
        ['calls', 'self', 'inclusive', 'function'],
        [1, 0, 0, 'php::Fiber->__construct'],
        [1, 0, 0, 'php::Fiber->resume'],
        [1, 0, 100 * $n, 'php::Fiber->start'],
        [1, 0, 0, 'php::Fiber::suspend'],
        [1, 0, 0, 'php::meet_other_threads'],
        [100 * $n, 0, 0, 'php::strrev'],
        [1, 100 * $n, 100 * $n, 'shared'],
        [100 * $n, 1000 * $n * $n, 1000 * $n * $n, "work$n"],
        [2, 0, 100 * $n, '{fiber}'],
        [1, 0, 100 * $n + 1000 * $n * $n, '{main}'],
    ];
    return implode(array_map(fn (array $row) => vsprintf("%5s %9s %9s  %s\n", $row), $rows));
}

function check(string $label, string $host, int $requestsPerThread, string $settings): void
{
    $scratch = new Scratch();
    $scripts = $expected = $actual = [];
    foreach (range(1, THREADS * $requestsPerThread) as $n) {
        $scripts[] = $scratch->write("$n.php", code($n));
        $expected["$n.php"] = [expectedTable($n)];
    }
    $ini = $scratch->write('php.ini', sprintf(
        "extension=\"%s\"\nprofiler.mode=profile\nprofiler.output_dir=\"%s\"\n%s\n",
        getenv('PROFILER_TEST_EXTENSION'),
        $scratch->folder('out'),
        $settings,
    ));
    $env = ['PROFILER_FAKE_CLOCK' => '0', 'PROFILER_MODE' => null, 'PHP_INI_SCAN_DIR' => $scratch->folder('empty')];
    $outcome = (new Process([$host, $ini, (string) THREADS, ...$scripts], $scratch->path, $env))->wait();
    Check::same("$label, ending", ['status 0', '', ''], [$outcome->ending(), $outcome->stdout, $outcome->stderr]);

    foreach ($scratch->list('out') as $name) {
        $profile = Cachegrind::read("$scratch->path/out/$name", $scratch->strip(...));
        $actual[$profile->function('{main}')->file][] = Table::of($profile)->functions();
    }
    ksort($actual, SORT_NATURAL);
    Check::same("$label, profiles", $expected, $actual);
}

$host = buildHost();
check('the default name', $host, 5, '');
check('a name for each script', $host, 5, 'profiler.output_name=%s');
// An explicit name replaces the file of a request that has ended, so here all requests overlap.
check('one explicit name', $host, 1, 'profiler.output_name=profile');
?>
--EXPECT--
ok: the default name, ending
ok: the default name, profiles
ok: a name for each script, ending
ok: a name for each script, profiles
ok: one explicit name, ending
ok: one explicit name, profiles
