--TEST--
Xdebug's start_with_request and trigger_value hold for request after request, and the secret stays hidden
--FILE--
<?php

use Support\{Check, Script, Server, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$theirs = ['xdebug.mode' => 'profile', 'xdebug.start_with_request' => 'trigger', 'xdebug.trigger_value' => 'sesame,other'];
$cases = [
    'trigger' => [],
    'default' => ['xdebug.start_with_request' => 'default'],
    'yes' => ['xdebug.start_with_request' => 'yes'],
    'no' => ['xdebug.start_with_request' => 'no'],
    'our own start' => ['profiler.start_with_request' => 'yes'],
    'our own secret' => ['profiler.trigger_value' => 'guess'],
];
$pages = '';
foreach ($cases as $case => $ini) {
    $script = new Script('<?php phpinfo(INFO_MODULES);');
    $server = new Server($script->ini($ini + $theirs + ['profiler.mode' => null, 'profiler.xdebug_settings' => 1]));
    echo "$case:";
    foreach (['a', 'XDEBUG_TRIGGER=sesame', 'XDEBUG_TRIGGER=guess', 'XDEBUG_PROFILE=other'] as $query) {
        $response = $server->send(new WebRequest("/?$query"));
        echo $response->profilePath ? ' yes' : ' no';
        $pages .= $response->body;
    }
    echo "\n";
    $server->stop();
}
Check::same('phpinfo()', [true, false], [str_contains($pages, 'xdebug.trigger_value'), str_contains($pages, 'sesame')]);
?>
--EXPECT--
trigger: no yes no yes
default: yes yes yes yes
yes: yes yes yes yes
no: no no no no
our own start: yes yes yes yes
our own secret: no no yes no
ok: phpinfo()
