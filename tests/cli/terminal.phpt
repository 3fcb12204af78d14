--TEST--
On a terminal, names fit its width, NO_COLOR is obeyed, and a long read shows its progress
--SKIPIF--
<?php

use Support\{Built, Skip};

require __DIR__ . '/../support/autoload.inc';

Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
Skip::unlessLinux();
Skip::unlessProgram('script');
?>
--FILE--
<?php

use Support\Check;

require __DIR__ . '/Tool.inc';

$tool = new Tool();
function onTerminal(string $commandLine): string
{
    return 'script -qec ' . escapeshellarg($commandLine) . ' /dev/null < /dev/null';
}

$tool->scratch->write('long.folded', '{main};Start' . str_repeat('x', 100) . "End 2\n");
$tool->scratch->write('wide.folded', '{main};Start' . str_repeat('é', 100) . "End 2\n");
$top = 'php-profiler top -n 1 long.folded';
$cases = [
    "stty cols 100; $top",
    "stty cols 100; NO_COLOR=1 COLUMNS=90 $top",
    "stty cols 100; TERM=dumb $top",
    "stty cols 100; $top | cat",
    'stty cols 100; php-profiler top -n 1 wide.folded',
];
foreach ($cases as $case) {
    $output = $tool->start(onTerminal($case))->wait()->stdout;
    preg_match('/^.*Start.*End/mu', $output, $row);
    echo "$case: ", preg_match_all('/./u', $row[0]), ' columns, ', str_contains($output, "\e[") ? 'colour' : 'plain', "\n";
}
echo rtrim($tool->start(onTerminal('php-profiler convert stacks.folded -f pprof'))->wait()->stdout), "\n";

// Input keeps coming until the bar is seen.
$tool->scratch->write('more', str_repeat("{main};f 1\n", 100000));
$feed = 'while [ ! -e seen ]; do cat more; sleep 0.05; done';
$process = $tool->start(onTerminal("$feed | NO_COLOR=1 php-profiler top -"));
$process->waitForOutput('Reading [');
$tool->scratch->write('seen', '');
Check::matches('the bar is wiped before the report', '/ MB\r +\r-: [\d,]+ samples/', $process->wait()->stdout);
?>
--EXPECT--
stty cols 100; php-profiler top -n 1 long.folded: 100 columns, colour
stty cols 100; NO_COLOR=1 COLUMNS=90 php-profiler top -n 1 long.folded: 90 columns, plain
stty cols 100; TERM=dumb php-profiler top -n 1 long.folded: 100 columns, plain
stty cols 100; php-profiler top -n 1 long.folded | cat: 166 columns, plain
stty cols 100; php-profiler top -n 1 wide.folded: 84 columns, colour
php-profiler: pprof is not text; give a file with -o
ok: the bar is wiped before the report
