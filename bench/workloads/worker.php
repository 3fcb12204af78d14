<?php

require __DIR__ . '/shared/worker.php';

echo runJobs(10_000), "\n";
