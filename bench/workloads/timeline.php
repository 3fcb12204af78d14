<?php

// Fills a timeline: just under the room that it has for queries, for other calls that leave PHP, and for plain calls.

declare(strict_types=1);

function descend(PDO $database, int $depth): void
{
    for ($i = 0; $i < 2000; $i++);
    if ($depth) {
        descend($database, $depth - 1);
        return;
    }
    for ($i = 0; $i < 8; $i++) {
        $database->prepare('select 1');
    }
    for ($i = 0; $i < 25; $i++) {
        $database->exec('select 1');
    }
}

$database = new PDO('sqlite::memory:');
for ($round = 0; $round < 1995; $round++) {
    descend($database, 14);
}
