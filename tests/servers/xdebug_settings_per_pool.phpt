--TEST--
With profiler.xdebug_settings=1, and only then, a pool's xdebug.* settings are obeyed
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

foreach ([1, 0] as $obey) {
    $site = new Site(['index.php' => ''], [
        'profiler.xdebug_settings' => $obey,
        'profiler.mode' => null,
        'profiler.output_dir' => null,
        'xdebug.mode' => 'profile',
        'xdebug.start_with_request' => 'no',
    ]);
    $server = new NginxFpm($site, [
        'plain' => '',
        'guarded' => <<<INI
        php_admin_value[xdebug.start_with_request] = trigger
        php_admin_value[xdebug.trigger_value] = sesame
        php_admin_value[xdebug.output_dir] = {$site->writable('theirs')}
        php_admin_value[xdebug.profiler_output_name] = guarded
        INI,
        'both' => <<<'INI'
        php_value[xdebug.start_with_request] = yes
        php_value[xdebug.profiler_output_name] = theirs
        php_value[profiler.output_name] = ours
        INI,
    ]);

    echo "profiler.xdebug_settings=$obey\n";
    showOutcome($server, 'plain', '/?XDEBUG_TRIGGER=sesame');
    showOutcome($server, 'guarded', '/?XDEBUG_TRIGGER=1');
    showOutcome($server, 'guarded', '/?XDEBUG_TRIGGER=sesame');
    showOutcome($server, 'both', '/');
    echo $site->errors();
}
?>
--EXPECT--
profiler.xdebug_settings=1
plain/?XDEBUG_TRIGGER=sesame: 200, not profiled
guarded/?XDEBUG_TRIGGER=1: 200, not profiled
guarded/?XDEBUG_TRIGGER=sesame: 200, theirs/guarded
both/: 200, tmp/ours
profiler.xdebug_settings=0
plain/?XDEBUG_TRIGGER=sesame: 200, not profiled
guarded/?XDEBUG_TRIGGER=1: 200, not profiled
guarded/?XDEBUG_TRIGGER=sesame: 200, not profiled
both/: 200, not profiled
