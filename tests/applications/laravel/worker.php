<?php

// Queues a few jobs, of which the third fails, and works them off as `artisan queue:work` does.

use App\Jobs\{CountOrders, SendInvoice};
use Illuminate\{Bus, Foundation, Queue};

$app = require __DIR__ . '/bootstrap/app.php';
$app->make(Foundation\Console\Kernel::class)->bootstrap();
$app->register(Bus\BusServiceProvider::class);
$app->register(Queue\QueueServiceProvider::class);
$app['db']->statement('DROP TABLE IF EXISTS jobs');
$app['db']->statement(
    'CREATE TABLE jobs (id INTEGER PRIMARY KEY, queue, payload, attempts INT,
        reserved_at INT, available_at INT, created_at)',
);
foreach ([new SendInvoice(7), new CountOrders(), new SendInvoice(0)] as $job) {
    $app['queue']->push($job);
}
exit($app['queue.worker']->daemon('database', 'default', new Queue\WorkerOptions(sleep: 0, stopWhenEmpty: true)));
