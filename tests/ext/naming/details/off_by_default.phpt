--TEST--
No call is labelled unless its kind is asked for, and none in memory mode
--SKIPIF--
<?php

echo extension_loaded('sqlite3') ? '' : 'skip needs sqlite3';
?>
--FILE--
<?php

use Support\Script;

require __DIR__ . '/../../../support/autoload.inc';

$script = new Script(<<<'PHP'
<?php
function do_action($name) { $GLOBALS['kept'] = str_repeat($name, 100); }
do_action('init');
$database = new SQLite3(':memory:');
$result = $database->query('SELECT 1');
PHP);
foreach ([['profile', null], ['profile', 'sql'], ['profile', 'http, HOOKS'], ['profile', 'all'], ['memory', 'all']] as $c) {
    $profile = $script->ini(['profiler.mode' => $c[0], 'profiler.details' => $c[1]])->profile();
    $labelled = preg_grep('/ /', array_keys($profile->functions));
    sort($labelled);
    echo "$c[0] ($c[1]): ", implode(', ', $labelled) ?: 'none', "\n";
}
?>
--EXPECT--
profile (): none
profile (sql): php::SQLite3->query SELECT ?
profile (http, HOOKS): do_action init
profile (all): do_action init, php::SQLite3->query SELECT ?
memory (all): none
