--TEST--
No command prints a control character or invalid UTF-8 from a profile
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
$odd = "x\e[2J\x07\x7f\u{9b}\xff\"\\";
$tool->scratch->write("odd\e", "cmd: $odd\ndesc: Request: $odd\ndesc: Label $odd: $odd\nevents: Ir E\e\n"
    . "fl=/$odd.php\nfn={main}\n1 5\ncfn=$odd\ncalls=1 2\n1 7\nfn=$odd\n2 7\n");
$tool->scratch->write('plain', "events: Ir E\e\nfn={main}\n1 5\n");
$tool->scratch->write("bad\e", "events: Ir\nfn=a\n$odd\n");
$reports = ['top', 'tree', 'callers "x*"', 'source "x*"', 'check --rule "calls(x*) < 1"', 'diff plain'];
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
top: status 0, escaped
tree: status 0, escaped
callers "x*": status 0, escaped
source "x*": status 0, escaped
check --rule "calls(x*) < 1": status 1, escaped
diff plain: status 0, escaped
callers x: status 2, escaped
top -m none: status 2, escaped
top bad? #: status 2, escaped
top --json: status 0, escaped
tree --json: status 0, escaped
callers "x*" --json: status 0, escaped
source "x*" --json: status 0, escaped
check --rule "calls(x*) < 1" --json: status 1, escaped
diff plain --json: status 0, escaped
convert -f cachegrind: status 0, escaped
convert -f webgrind: status 0, escaped
convert -f folded: status 0, escaped
convert -f speedscope: status 0, escaped
convert -f dot: status 0, escaped
x%1B[2J%07%7F%C2%9B%FF"\
