--TEST--
Laravel's listeners appear beneath the names or the classes of their events
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(is_dir('/usr/share/php/Illuminate/Events'), "Debian's php-illuminate-events");
Skip::unlessExtensions('mbstring');
?>
--FILE--
<?php

use Support\{Check, Frames, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
namespace Shop { class OrderPlaced { function __toString() { echo "converted\n"; return 'order'; } } }
namespace {
    require __DIR__ . '/unseen.inc';
    require 'Illuminate/Events/autoload.php';
    function on_login($dispatcher) { $dispatcher->dispatch(new Shop\OrderPlaced()); }
    function on_event() { while (unseen()) usleep(10_000); return 'heard'; }

    $dispatcher = new Illuminate\Events\Dispatcher();
    $dispatcher->listen('auth.login', on_login(...));
    $dispatcher->listen('auth.*', on_event(...));
    $dispatcher->listen(Shop\OrderPlaced::class, on_event(...));
    $dispatcher->listen('eloquent.saved: Shop\Order', on_event(...));
    echo json_encode($dispatcher->dispatch('auth.login', [$dispatcher]));
    echo $dispatcher->until('eloquent.saved: Shop\Order');
}
PHP))->withUnseen()
    ->ini(['profiler.details' => 'hooks', 'include_path' => '/usr/share/php', 'error_reporting' => E_ALL & ~E_DEPRECATED]);
echo implode("\n", $traced = Frames::aboveListeners($script, 'profile')), "\n";
Check::same('sampled', $traced, Frames::aboveListeners($script, 'sample'));
?>
--EXPECT--
Illuminate\Events\Dispatcher->dispatch auth.login > on_event
Illuminate\Events\Dispatcher->dispatch auth.login > on_login > Illuminate\Events\Dispatcher->dispatch Shop\OrderPlaced > on_event
Illuminate\Events\Dispatcher->dispatch eloquent.saved: Shop\Order > on_event
ok: sampled
