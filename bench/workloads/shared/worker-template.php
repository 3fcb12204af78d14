<?php

// Included by every job of worker.php.
return $job->reader()() % 7;
