--TEST--
A .user.ini sets the profiler for its directory alone, unless the pool has fixed the setting
--SKIPIF--
<?php

require __DIR__ . '/../support/autoload.inc';

Support\WebServer::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{NginxFpm, Site};

require __DIR__ . '/../support/autoload.inc';
require __DIR__ . '/show_outcome.inc';

$site = new Site([
    'index.php' => '',
    'always/index.php' => '',
    'always/.user.ini' => "profiler.start_with_request = yes\nprofiler.output_name = always",
    'always/off/index.php' => '',
    'always/off/.user.ini' => 'profiler.mode = off',
    'guarded/index.php' => '',
    'guarded/.user.ini' => 'profiler.trigger_value = sesame',
], ['profiler.start_with_request' => 'trigger', 'profiler.output_name' => 'usual']);
$server = new NginxFpm($site, ['www' => '', 'fixed' => 'php_admin_value[profiler.start_with_request] = no']);

showOutcome($server, 'www', '/always/');
showOutcome($server, 'www', '/');
showOutcome($server, 'www', '/always/off/');
showOutcome($server, 'www', '/guarded/?XDEBUG_TRIGGER=1');
showOutcome($server, 'www', '/guarded/?XDEBUG_TRIGGER=sesame');
showOutcome($server, 'www', '/?XDEBUG_TRIGGER=1');
showOutcome($server, 'fixed', '/always/');
echo $site->errors();
?>
--EXPECT--
www/always/: 200, out/always
www/: 200, not profiled
www/always/off/: 200, not profiled
www/guarded/?XDEBUG_TRIGGER=1: 200, not profiled
www/guarded/?XDEBUG_TRIGGER=sesame: 200, out/usual
www/?XDEBUG_TRIGGER=1: 200, out/usual
fixed/always/: 200, not profiled
