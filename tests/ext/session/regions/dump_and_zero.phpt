--TEST--
callgrind_dump() writes the profile and starts the next, and callgrind_zero() forgets it
--FILE--
<?php

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/../workers/scenarios.inc';

showScenarios([
    'a dump within a region' => <<<'PHP'
        function job() { work(10); echo json_encode(callgrind_dump()); work(100); }
        callgrind_toggle(); job(); callgrind_toggle(); work(10000);
        PHP,
    'dumps between regions' => <<<'PHP'
        callgrind_toggle(); work(10); callgrind_toggle(); echo json_encode(callgrind_dump()); work(10000);
        callgrind_toggle(); work(100); callgrind_toggle(); callgrind_dump(); work(10000);
        PHP,
    'zero within a region' => <<<'PHP'
        function job() { work(10000); echo json_encode(callgrind_zero()); work(10); }
        callgrind_toggle(); job(); callgrind_toggle();
        PHP,
    'zero between regions' => <<<'PHP'
        callgrind_toggle(); work(10000); callgrind_toggle(); echo json_encode(callgrind_zero()); work(10000);
        callgrind_toggle(); work(10);
        PHP,
    'before any region' => 'echo json_encode([callgrind_dump(), callgrind_zero()]); work(10000);',
]);
?>
--EXPECT--
a dump within a region
  printed: true
  total 10, job > work 10, {main} > job 10
  total 100, job > work 100, {main} > job 100
dumps between regions
  printed: true
  total 10, {main} > work 10
  total 100, {main} > work 100
zero within a region
  printed: true
  total 10, job > work 10, {main} > job 10
zero between regions
  printed: true
  total 10, {main} > work 10
before any region
  printed: [false,false]
