<?php

// A worker in which something has switched on the query log. It runs in a copy of ../laravel.

use App\Models\Order;
use Illuminate\Contracts\Http\Kernel;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\DB;

require __DIR__ . '/measure.php';

$app = require 'bootstrap/app.php';
$app->instance('request', Request::create('/'));
$app->make(Kernel::class)->bootstrap();
DB::enableQueryLog();

measure(fn (int $job) => Order::find($job % 100 + 1)->toArray(), fn () => DB::flushQueryLog());
