<?php

// Sends a few messages, and consumes them as `bin/console messenger:consume` does.

use Symfony\Component\EventDispatcher\EventDispatcher;
use Symfony\Component\Messenger;

require 'Symfony/Component/Messenger/autoload.php';
require 'Symfony/Component/EventDispatcher/autoload.php';

$transport = new Messenger\Transport\InMemoryTransport();
foreach ([new DateTime(), new ArrayObject(), new DateTime()] as $message) {
    $transport->send(new Messenger\Envelope($message));
}
$handlers = new Messenger\Handler\HandlersLocator([
    DateTime::class => [fn (DateTime $day) => print "A day\n"],
    ArrayObject::class => [fn (ArrayObject $list) => print "A list\n"],
]);
$events = new EventDispatcher();
$events->addSubscriber(new Messenger\EventListener\StopWorkerOnMessageLimitListener(3));
$bus = new Messenger\MessageBus([new Messenger\Middleware\HandleMessageMiddleware($handlers)]);
(new Messenger\Worker(['memory' => $transport], $bus, $events))->run();
