--TEST--
A call that re-enters a function shows its true cost, or says that it is unknown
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
$tool->scratch->write('pass.php', <<<'PHP'
<?php
function pass($next) { return $next(); }
function inner() {
    pass(fn () => profiler_advance_clock(40000000));
}
function outer() {
    profiler_advance_clock(10000000);
    pass('inner');
}
pass('outer');
PHP);
$tool->record('pass.php', 'with.pprof');
$tool->record('pass.php', 'without');
$tool->showBodies('callers pass with.pprof', 'source pass.php with.pprof', 'callers pass without', 'source inner without');
$tool->record('pass.php', 'unrolled', '-f kcachegrind');
echo 'kcachegrind: ', json_encode(array_column($tool->json('callers pass unrolled')['callers'], 'inclusive_time_ns', 'name')), "\n";
foreach (['with.pprof', 'without'] as $file) {
    preg_match_all('/ -> .*label=" (.*)"/', $tool->run("convert -f dot $file")->stdout, $arrows);
    sort($arrows[1]);
    echo "arrows $file: ", implode(' ', $arrows[1]), "\n";
}
echo json_encode(array_slice($tool->json('source inner without')['lines'][0], 1)), "\n";
?>
--EXPECT--
$ callers pass with.pprof
            self         inclusive        calls  function
     0 ns   0.0%    50.0 ms 100.0%            3  pass
       inclusive        calls  called by
  50.0 ms 100.0%            1  {main} at pass.php:10
  40.0 ms  80.0%            1  outer at pass.php:8
  40.0 ms  80.0%            1  inner at pass.php:4
       inclusive        calls  calls into
  50.0 ms 100.0%            1  outer at pass.php:2
  40.0 ms  80.0%            1  inner at pass.php:2
  40.0 ms  80.0%            1  {closure:pass.php:4-4} at pass.php:2
$ source pass.php with.pprof
pass.php
            self          in calls   line
                                        1  (opening tag)
                    50.0 ms 100.0%      2  function pass($next) { return $next(); }
                                        3  function inner() {
  40.0 ms  80.0%    40.0 ms  80.0%      4      pass(fn () => profiler_advance_clock(40000000));
                                        5  }
  10.0 ms  20.0%                        6  function outer() {
                                        7      profiler_advance_clock(10000000);
                    40.0 ms  80.0%      8      pass('inner');
                                        9  }
                    50.0 ms 100.0%     10  pass('outer');
$ callers pass without
            self         inclusive        calls  function
     0 ns   0.0%    50.0 ms 100.0%            3  pass
       inclusive        calls  called by
  50.0 ms 100.0%            1  {main} at pass.php:10
         unknown            1  inner at pass.php:4
         unknown            1  outer at pass.php:8
       inclusive        calls  calls into
  50.0 ms 100.0%            1  outer at pass.php:2
  40.0 ms  80.0%            1  {closure:pass.php:4-4} at pass.php:2
  40.0 ms  80.0%            1  inner at pass.php:2
">" is a lower bound. The cost of a call that re-enters a function is unknown without its path;
the format phpprof keeps the paths.
$ source inner without
pass.php
            self          in calls   line
                                        1  (opening tag)
                                        2  function pass($next) { return $next(); }
                                        3  function inner() {
                           unknown      4      pass(fn () => profiler_advance_clock(40000000));
                                        5  }
                                        6  function outer() {
                                        7      profiler_advance_clock(10000000);
">" is a lower bound. The cost of a call that re-enters a function is unknown without its path;
the format phpprof keeps the paths.
kcachegrind: {"{main}":50000000,"inner":40000000,"outer":40000000}
arrows with.pprof: 100.0% 100.0% 80.0% 80.0% 80.0% 80.0%
arrows without: 100.0% 100.0% 80.0% 80.0% unknown unknown
{"line":4,"self_time_ns":0,"called_time_ns":null,"at_least":true}
