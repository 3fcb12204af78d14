<?php

use Illuminate\Contracts\Http\Kernel;
use Illuminate\Http\Request;

$app = require __DIR__ . '/../bootstrap/app.php';
$kernel = $app->make(Kernel::class);
// The command line has no request, and takes the path as its argument.
$request = PHP_SAPI === 'cli' ? Request::create($argv[1] ?? '/orders') : Request::capture();
$response = $kernel->handle($request)->send();
$kernel->terminate($request, $response);
