--TEST--
After SOAP turns a fatal error into an exception, calls lie beneath their real callers
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('soap');
?>
--FILE--
<?php

use Support\{Script, Table};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'a call follows' => 'function request() { try { ask(); } catch (SoapFault) { echo "caught"; } after(); }',
    'a return follows' => 'function request() { try { ask(); } catch (SoapFault) { echo "caught"; } }',
    'twice' => 'function request() { for ($i = 0; $i < 2; $i++) { try { ask(); } catch (SoapFault) { after(); } } }',
    'an exit follows' => 'function request() { try { ask(); } catch (SoapFault) { exit(3); } }',
];
foreach ($cases as $label => $request) {
    $run = Script::withFakeClock(<<<PHP
    <?php
    class Client extends SoapClient { function __doRequest(...\$arguments): ?string { fail(); } }
    function fail() { profiler_advance_clock(10); @trigger_error('stop', E_USER_ERROR); }
    function ask() { (new Client(null, ['location' => 'unused', 'uri' => 'unused']))->__soapCall('f', []); }
    function after() { profiler_advance_clock(100); }
    function last() { profiler_advance_clock(1000); }
    $request
    register_shutdown_function('last');
    request();
    profiler_advance_clock(10000);
    after();
    PHP)->timeout(20)->run();
    $profile = $run->profile();
    echo "$label: {$run->outcome->ending()}, ended {$profile->descriptions['Ended']}\n";
    $incidental = preg_grep('/^php::|^Client/', array_keys($profile->functions));
    echo Table::of($profile)->without(...$incidental)->edges();
    echo "{main} itself: {$profile->selfNs('{main}')}\n";
}
?>
--EXPECT--
a call follows: status 0, ended normally
calls inclusive  caller:line => callee
    1       100  request:7 => after
    1        10  request:7 => ask
    1      1000  {main}:0 => last
    1       110  {main}:9 => request
    1       100  {main}:11 => after
{main} itself: 10000
a return follows: status 0, ended normally
calls inclusive  caller:line => callee
    1        10  request:7 => ask
    1      1000  {main}:0 => last
    1        10  {main}:9 => request
    1       100  {main}:11 => after
{main} itself: 10000
twice: status 0, ended normally
calls inclusive  caller:line => callee
    2       200  request:7 => after
    2        20  request:7 => ask
    1      1000  {main}:0 => last
    1       220  {main}:9 => request
    1       100  {main}:11 => after
{main} itself: 10000
an exit follows: status 3, ended exit with status 3
calls inclusive  caller:line => callee
    1        10  request:7 => ask
    1      1000  {main}:0 => last
    1        10  {main}:9 => request
{main} itself: 0
