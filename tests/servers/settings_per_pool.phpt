--TEST--
Each FPM pool has its own settings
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

$site = new Site(['index.php' => ''], ['profiler.start_with_request' => 'no']);
$server = new NginxFpm($site, [
    'plain' => '',
    'always' => <<<INI
    php_admin_value[profiler.start_with_request] = yes
    php_admin_value[profiler.output_dir] = {$site->writable('other')}
    php_admin_value[profiler.output_name] = always
    INI,
    'guarded' => <<<'INI'
    php_admin_value[profiler.start_with_request] = trigger
    php_admin_value[profiler.trigger_value] = sesame
    php_value[profiler.output_name] = guarded
    INI,
    'environment' => <<<'INI'
    php_admin_value[profiler.start_with_request] = trigger
    php_admin_value[profiler.output_name] = environment
    env[XDEBUG_TRIGGER] = 1
    INI,
    'off' => <<<'INI'
    php_admin_value[profiler.start_with_request] = yes
    php_admin_value[profiler.mode] = off
    INI,
]);

showOutcome($server, 'plain', '/?XDEBUG_TRIGGER=sesame');
showOutcome($server, 'always', '/');
showOutcome($server, 'guarded', '/?XDEBUG_TRIGGER=1');
showOutcome($server, 'guarded', '/?XDEBUG_TRIGGER=sesame');
showOutcome($server, 'environment', '/');
showOutcome($server, 'off', '/');
echo implode(' ', $site->scratch->list('out')), "\n", $site->errors();
?>
--EXPECT--
plain/?XDEBUG_TRIGGER=sesame: 200, not profiled
always/: 200, other/always
guarded/?XDEBUG_TRIGGER=1: 200, not profiled
guarded/?XDEBUG_TRIGGER=sesame: 200, out/guarded
environment/: 200, out/environment
off/: 200, not profiled
environment guarded
