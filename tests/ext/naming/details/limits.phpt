--TEST--
Long labels lose their middle, and those past the limit of their kind share one name
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$script = Script::withFakeClock(<<<'PHP'
<?php
function tag($name) { profiler_advance_clock(10); }
function do_action($name) { profiler_advance_clock(10); }
tag('start ' . str_repeat('é', 100000) . ' end');
for ($i = 0; $i < 50000; $i++) { tag("tag $i"); }
tag('tag 0');
do_action('init');
PHP)->ini(['profiler.details' => 'hooks', 'profiler.detail_functions' => 'tag', 'profiler.detail_limit' => 3]);
$profile = $script->profile();
echo preg_replace('/(é){100,}/', 'é*', Table::of($profile)->without('php::str_repeat')->functions());
echo max(array_map('strlen', array_keys($profile->functions))) - strlen('tag '), " bytes\n";
echo count(preg_grep('/^tag /', array_keys($script->ini(['profiler.detail_limit' => null])->profile()->functions)));
?>
--EXPECT--
calls      self inclusive  function
    1        10        10  do_action init
    1        10        10  tag start é* ... é* end
    2        20        20  tag tag 0
    1        10        10  tag tag 1
49998    499980    499980  tag {too many labels}
    1         0    500030  {main}
511 bytes
2001
