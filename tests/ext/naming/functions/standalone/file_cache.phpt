--TEST--
Code that another run left in opcache's file cache is profiled as when it was compiled
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(extension_loaded('Zend OPcache'), 'opcache');
?>
--FILE--
<?php

use Support\{Check, Script, Table};

require __DIR__ . '/../../../../support/autoload.inc';

function script(int $fileCacheOnly): Script
{
    $script = Script::withFakeClock('<?php require __DIR__ . "/library.php"; work();');
    return $script->withoutComparison()->file('library.php', <<<'PHP'
    <?php
    function make() { return [fn () => profiler_advance_clock(10), fn () => profiler_advance_clock(100)]; }
    function work() { foreach ([0, 1, 1] as $index) { make()[$index](); } }
    profiler_advance_clock(1000);
    PHP)->ini([
        'opcache.enable' => 1,
        'opcache.enable_cli' => 1,
        'opcache.jit' => 'disable',
        'opcache.file_cache' => $script->scratch->folder('cache'),
        'opcache.file_cache_only' => $fileCacheOnly,
        'opcache.validate_timestamps' => 0,
    ]);
}

foreach (['with shared memory' => 0, 'file_cache_only' => 1] as $label => $fileCacheOnly) {
    $script = script($fileCacheOnly);
    $written = Table::of($script->profile())->all();
    // From here on, only the cache has the code.
    $script->file('library.php', '<?php exit(1);');
    Check::same("$label, read back", $written, Table::of($script->profile())->all());

    $script = script($fileCacheOnly);
    $script->ini(['profiler.mode' => 'off'])->run();
    Check::same("$label, written with mode=off", 1, count($script->scratch->list('cache')));
    $profile = $script->ini(['profiler.mode' => 'profile'])->profile();
    Check::same("$label, profiled after mode=off", $written, Table::of($profile)->all());
}
echo Table::of($profile)->functions();
?>
--EXPECT--
ok: with shared memory, read back
ok: with shared memory, written with mode=off
ok: with shared memory, profiled after mode=off
ok: file_cache_only, read back
ok: file_cache_only, written with mode=off
ok: file_cache_only, profiled after mode=off
calls      self inclusive  function
    3         0         0  make
    1      1000      1000  require::library.php
    1         0       210  work
    1        10        10  {closure:library.php:2-2}
    2       200       200  {closure:library.php:2-2}#2
    1         0      1210  {main}
