--TEST--
A trigger works from the environment, where the secret guards it too
--FILE--
<?php

use Support\{Script, Server};

require __DIR__ . '/../../../support/autoload.inc';

$script = (new Script('<?php echo profiler_status()["reason"], "\n";'))
    ->ini(['profiler.start_with_request' => 'trigger', 'profiler.trigger_value' => 'sesame'])
    ->withoutComparison();
$cases = [
    ['XDEBUG_TRIGGER', 'sesame', 'EGPCS'],
    ['XDEBUG_PROFILE', 'sesame', 'S'],
    ['PROFILER_TRIGGER', ' sesame ', 'S'],
    ['XDEBUG_TRIGGER', 'guess', 'EGPCS'],
    ['XDEBUG_PROFILE', 'sesam', 'S'],
    ['PROFILER_TRIGGER', '1', 'S'],
    ['HTTP_X_PROFILER_TRIGGER', 'sesame', 'EGPCS'],
];
foreach ($cases as [$name, $value, $order]) {
    $run = (clone $script)->env([$name => $value])->ini(['variables_order' => $order])->run();
    echo count($run->files()), ' so far; ', $run->outcome->stdout;
}
$server = new Server($script->env(['XDEBUG_TRIGGER' => 'sesame']));
echo 'server: ', $server->get('/');
$server->stop();
?>
--EXPECT--
1 so far; started by XDEBUG_TRIGGER in the environment
2 so far; started by XDEBUG_PROFILE in the environment
3 so far; started by PROFILER_TRIGGER in the environment
3 so far; not profiled: XDEBUG_TRIGGER in the environment does not match profiler.trigger_value
3 so far; not profiled: XDEBUG_PROFILE in the environment does not match profiler.trigger_value
3 so far; not profiled: PROFILER_TRIGGER in the environment does not match profiler.trigger_value
3 so far; not profiled: profiler.start_with_request is trigger, and there is no XDEBUG_TRIGGER
server: started by XDEBUG_TRIGGER in the environment
