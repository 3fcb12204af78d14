--TEST--
Under request_share, only a valid trigger earns the header
--FILE--
<?php

use Support\{Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'every request' => [],
    'a share' => ['profiler.request_share' => 1],
    'a share beside triggers' => ['profiler.request_share' => 1, 'profiler.start_with_request' => 'trigger', 'profiler.trigger_value' => 'sesame'],
];
foreach ($cases as $case => $ini) {
    $server = new Server((new Script('<?php'))->ini($ini));
    $told = array_filter(['/', '/?XDEBUG_TRIGGER=wrong', '/?XDEBUG_TRIGGER=sesame'], fn ($uri) => $server->send(new WebRequest($uri))->profilePath);
    echo "$case: ", implode(' ', $told), '; ', count($server->stop()->files()), " files\n";
}
?>
--EXPECT--
every request: / /?XDEBUG_TRIGGER=wrong /?XDEBUG_TRIGGER=sesame; 3 files
a share: /?XDEBUG_TRIGGER=wrong /?XDEBUG_TRIGGER=sesame; 3 files
a share beside triggers: /?XDEBUG_TRIGGER=sesame; 3 files
