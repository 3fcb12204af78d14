<?php

require __DIR__ . '/shared/worker.php';

echo runJobs(100_000), "\n";
