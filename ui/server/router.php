<?php

/** What PHP's built-in server runs for each request of `php-profiler serve`. It never serves a file by itself. */

declare(strict_types=1);

namespace Profiler\Server;

spl_autoload_register(function (string $class): void {
    require __DIR__ . '/' . substr($class, strlen(__NAMESPACE__) + 1) . '.php';
});

// Temporary files are removed even if the browser has gone.
ignore_user_abort(true);
(new Site(new Settings()))->answer($_SERVER, new Query($_GET));
