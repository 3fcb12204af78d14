--TEST--
PHP code that runs while or after the extensions shut down is recorded
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessExtensions('session');
?>
--FILE--
<?php

use Support\{Check, Script};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    'stream wrapper' => <<<'PHP'
    class Wrapper {
        public $context;
        function stream_open() { return true; }
        function stream_close() { late(); }
    }
    stream_wrapper_register('late', Wrapper::class);
    $stream = fopen('late://', 'r');
    PHP,
    'header callback' => 'header_register_callback("late");',
    'session handler' => <<<'PHP'
    class Store extends SessionHandler {
        function write($id, $data): bool { late(); return true; }
    }
    session_save_path('tmp');
    session_set_save_handler(new Store, false);
    session_start();
    $_SESSION['key'] = 1;
    PHP,
];
foreach ($cases as $label => $code) {
    $script = Script::withFakeClock(<<<PHP
    <?php
    function late() { profiler_advance_clock(100); file_put_contents(__DIR__ . '/runs', '+', FILE_APPEND); }
    profiler_advance_clock(10);
    $code
    PHP);
    echo "$label: ", $script->run()->report();
    Check::same('it ran in both runs', '++', file_get_contents("{$script->scratch->path}/runs"));
}
?>
--EXPECT--
stream wrapper: status 0
  Ended: normally
    total 110, Wrapper->stream_close > late 100, {main} > Wrapper->stream_close 100
ok: it ran in both runs
header callback: status 0
  Ended: normally
    total 110, {main} > late 100
ok: it ran in both runs
session handler: status 0
  Ended: normally
    total 110, Store->write > late 100, {main} > Store->write 100
ok: it ran in both runs
