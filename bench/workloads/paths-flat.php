<?php

// 100,000 different functions, each called once from the top: as many rows in a table as there are call paths.

declare(strict_types=1);

const FUNCTIONS = 100_000;

ini_set('memory_limit', '1G');
$code = '';
for ($number = 0; $number < FUNCTIONS; $number++) {
    $code .= "function leaf$number() { for (\$i = 0; \$i < 500; \$i++); }\n";
}
eval($code);
for ($number = 0; $number < FUNCTIONS; $number++) {
    "leaf$number"();
}
