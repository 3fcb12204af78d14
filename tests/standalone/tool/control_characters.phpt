--TEST--
No command prints a control character or invalid UTF-8 from a profile
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
?>
--FILE--
<?php

require __DIR__ . '/Tool.inc';

$tool = new Tool();
$odd = "x\e[2J\x07\x7f\u{9b}\xff\"\\";
$tool->scratch->write("odd\e", "cmd: $odd\ndesc: Request: $odd\ndesc: Label $odd: $odd\nevents: Ir E\e\n"
    . "fl=/$odd.php\nfn={main}\n1 5\ncfn=$odd\ncalls=1 2\n1 7\nfn=$odd\n2 7\n");
$tool->scratch->write("bad\e", "events: Ir\nfn=a\n$odd\n");
$reports = ['top', 'tree', 'callers "x*"', 'source "x*"', 'check --rule "calls(x*) < 1"', 'diff --ignore "{x}" odd?'];
$commands = [...$reports, 'callers x', 'top -m none', 'top bad? #'];
foreach ($reports as $report) {
    $commands[] = "$report --json";
}
foreach (['cachegrind', 'webgrind', 'folded', 'speedscope', 'dot'] as $format) {
    $commands[] = "convert -f $format";
}
foreach ($commands as $command) {
    $outcome = $tool->run("$command odd?");
    $output = $outcome->stdout . $outcome->stderr;
    $isSafe = preg_match('/^[\n\P{Cc}]*$/Du', $output) && str_contains($output, '%1B');
    echo "$command: {$outcome->ending()}, ", $isSafe ? 'escaped' : $output, "\n";
}
echo $tool->json('top odd?')['functions'][0]['name'], "\n";
?>
--EXPECT--
