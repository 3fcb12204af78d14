--TEST--
Where a share or a secret picks out requests, only a valid trigger earns the header
--FILE--
<?php

use Support\{Script, Server, WebRequest};

require __DIR__ . '/../support/autoload.inc';

$cases = [
    'everything, with no secret' => [],
    'a share' => ['profiler.request_share' => 1],
    'a share beside triggers' => ['profiler.request_share' => 1, 'profiler.start_with_request' => 'trigger', 'profiler.trigger_value' => 'sesame'],
    'everything, with a secret' => ['profiler.trigger_value' => 'sesame'],
    'started by the script, with a secret' => ['profiler.trigger_value' => 'sesame', 'profiler.start_with_request' => 'no'],
];
foreach ($cases as $case => $ini) {
    $server = new Server((new Script('<?php profiler_start();'))->ini($ini));
    $told = array_filter(['/', '/?XDEBUG_TRIGGER=wrong', '/?XDEBUG_TRIGGER=sesame'], fn ($uri) => $server->send(new WebRequest($uri))->profilePath);
    echo "$case: ", implode(' ', $told), '; ', count($server->stop()->files()), " files\n";
}
?>
--EXPECT--
everything, with no secret: / /?XDEBUG_TRIGGER=wrong /?XDEBUG_TRIGGER=sesame; 3 files
a share: /?XDEBUG_TRIGGER=wrong /?XDEBUG_TRIGGER=sesame; 3 files
a share beside triggers: /?XDEBUG_TRIGGER=sesame; 3 files
everything, with a secret: /?XDEBUG_TRIGGER=sesame; 3 files
started by the script, with a secret: /?XDEBUG_TRIGGER=sesame; 3 files
