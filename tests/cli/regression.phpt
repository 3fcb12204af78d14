--TEST--
Against a baseline, check blames the path that grew, and says when a toggle left a region out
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
$program = fn (string $extra) => <<<PHP
<?php
function query() { profiler_advance_clock(100); }
function old() { for (\$i = 0; \$i < 50; \$i++) { query(); } }
function added() { query(); }
$extra
old();
PHP;
foreach (['before' => '', 'after' => 'added();', 'toggled' => 'callgrind_toggle(); old(); callgrind_toggle();'] as $name => $extra) {
    $tool->scratch->write('suite.php', $program($extra));
    $tool->run("run --extension \"\$EXTENSION\" -o $name.pprof suite.php");
}
$tool->show(
    "check after.pprof --baseline before.pprof --rule 'calls(query) <= baseline' --rule 'time(query) <= baseline'",
    "check after.pprof --baseline before.pprof --rule 'calls(query) <= 50'",
    "check toggled.pprof --rule 'calls(query) <= 50'",
    'diff --sort calls stacks.folded stacks.folded',
);
$tool->scratch->write('kept/pprof.out.1.gz', file_get_contents("{$tool->scratch->path}/after.pprof"));
echo $tool->json('top kept')['profile'], "\n";
echo strstr($tool->run('diff --sort calls before.pprof after.pprof')->stdout, "memory\n");
echo json_encode(array_column($tool->json('source --min 50 {main} after.pprof')['lines'], 'line')), "\n";
?>
--EXPECT--
$ check after.pprof --baseline before.pprof --rule 'calls(query) <= baseline' --rule 'time(query) <= baseline'
broken: calls(query) <= baseline: it is 51, and the bound 50
  Mostly on this path:
    query
    from added at suite.php:4
    from {main} at suite.php:5
broken: time(query) <= baseline: it is 5.10 us, and the bound 5.00 us
  Mostly on this path:
    query
    from added at suite.php:4
    from {main} at suite.php:5
[status 1]
$ check after.pprof --baseline before.pprof --rule 'calls(query) <= 50'
broken: calls(query) <= 50: it is 51, and the bound 50
  Mostly on this path:
    query
    from old at suite.php:3
    from {main} at suite.php:6
[status 1]
$ check toggled.pprof --rule 'calls(query) <= 50'
holds: calls(query) <= 50: it is 50, and the bound 50
php-profiler: warning: regions: left out, because callgrind_toggle() paused a recording that was running
$ diff --sort calls stacks.folded stacks.folded
php-profiler: these profiles have no counts of calls to sort by
[status 2]
kept/pprof.out.1.gz
memory

       before         after         change             calls
           50            51             +1     +2.0%   query
            0             1             +1       new   added

Times vary from run to run. Give several runs a side to see which changes are noise.
[6]
