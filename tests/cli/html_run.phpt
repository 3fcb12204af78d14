--TEST--
run --html names the page with -o, and keeps the profile, the output and the exit status
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$tool->scratch->write('main.php', <<<'PHP'
    <?php
    function work() { profiler_advance_clock(3000000); $GLOBALS['kept'] = str_repeat('x', 4 << 20); /* secret */ }
    work();
    echo "output\n";
    exit(7);
    PHP);
foreach (['-o report.html', '--no-source -f pprof -o report.html', '--mode memory'] as $options) {
    $outcome = $tool->run("run --extension \"\$EXTENSION\" --html $options main.php");
    preg_match('/^php-profiler: wrote ([^;\n]*)/m', $tool->scratch->strip($outcome->stderr), $wrote);
    $page = file_get_contents("{$tool->scratch->path}/$wrote[1]");
    $text = "$options: {$outcome->ending()}, $outcome->stdout"
        . "  page: $wrote[1], " . (str_contains($page, '/* secret */') ? 'with' : 'without') . " source\n"
        . '  tmp: ' . implode(' ', $tool->scratch->list('tmp')) . "\n"
        . "  top: {$tool->run('top')->ending()}\n";
    echo preg_replace(['/report\.\w{6}\./', '/\.\d+/'], ['report.RANDOM.', '.PID'], $text);
    array_map(unlink(...), glob("{$tool->scratch->path}/tmp/*"));
}

$outcome = $tool->run('run --extension "$EXTENSION" --html -o none.html -- sh -c "exit 3"');
echo "no PHP: {$outcome->ending()}, ", file_exists("{$tool->scratch->path}/none.html") ? 'a page' : 'no page', "\n";
?>
--EXPECT--
-o report.html: status 7, output
  page: report.html, with source
  tmp: cachegrind.out.PID
  top: status 0
--no-source -f pprof -o report.html: status 7, output
  page: report.html, without source
  tmp: pprof.out.PID.gz
  top: status 0
--mode memory: status 7, output
  page: tmp/report.RANDOM.html, with source
  tmp: cachegrind.out.PID report.RANDOM.html
  top: status 0
no PHP: status 3, no page
