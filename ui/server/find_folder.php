<?php

/** Writes the path of the folder that PHP's profiles go to into the file that is its argument. */

declare(strict_types=1);

require __DIR__ . '/Installation.php';

file_put_contents($argv[1], Profiler\Server\Installation::folder());
