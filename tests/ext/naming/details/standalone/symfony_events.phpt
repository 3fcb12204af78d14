--TEST--
Symfony's listeners appear beneath the names of their events, or else the classes
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(is_dir('/usr/share/php/Symfony/Component/EventDispatcher'), "Debian's php-symfony-event-dispatcher");
?>
--FILE--
<?php

use Support\{Check, Frames, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$script = (new Script(<<<'PHP'
<?php
namespace Shop { class OrderPlaced {} class MailSent {} }
namespace {
    require __DIR__ . '/unseen.inc';
    require 'Symfony/Component/EventDispatcher/autoload.php';
    class Heir extends Symfony\Component\EventDispatcher\EventDispatcher {}
    function on_request($event, $name, $dispatcher) { $dispatcher->dispatch(new Shop\OrderPlaced()); }
    function on_event($event, $name) { while (unseen()) usleep(10_000); echo "$name\n"; }

    $dispatcher = new Symfony\Component\EventDispatcher\EventDispatcher();
    $dispatcher->addListener('kernel.request', 'on_request');
    $dispatcher->addListener('kernel.request', 'on_event');
    $dispatcher->addListener(Shop\OrderPlaced::class, 'on_event');
    $dispatcher->addListener(Shop\MailSent::class, 'on_event');
    $dispatcher->dispatch(new stdClass(), 'kernel.request');
    $dispatcher->dispatch(new Shop\MailSent(), null);

    $heir = new Heir();
    $heir->addListener('inherited', 'on_event');
    $heir->dispatch(eventName: 'inherited', event: new stdClass());
}
PHP))->withUnseen()
    ->ini(['profiler.details' => 'hooks', 'include_path' => '/usr/share/php']);
echo implode("\n", $traced = Frames::aboveListeners($script, 'profile')), "\n";
Check::same('sampled', $traced, Frames::aboveListeners($script, 'sample'));
?>
--EXPECT--
Symfony\Component\EventDispatcher\EventDispatcher->dispatch Shop\MailSent > Symfony\Component\EventDispatcher\EventDispatcher->callListeners Shop\MailSent > on_event
Symfony\Component\EventDispatcher\EventDispatcher->dispatch inherited > Symfony\Component\EventDispatcher\EventDispatcher->callListeners inherited > on_event
Symfony\Component\EventDispatcher\EventDispatcher->dispatch kernel.request > Symfony\Component\EventDispatcher\EventDispatcher->callListeners kernel.request > on_event
Symfony\Component\EventDispatcher\EventDispatcher->dispatch kernel.request > Symfony\Component\EventDispatcher\EventDispatcher->callListeners kernel.request > on_request > Symfony\Component\EventDispatcher\EventDispatcher->dispatch Shop\OrderPlaced > Symfony\Component\EventDispatcher\EventDispatcher->callListeners Shop\OrderPlaced > on_event
ok: sampled
