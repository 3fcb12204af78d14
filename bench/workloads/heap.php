<?php

// Builds COUNT objects in a SHAPE, takes a heap snapshot, and prints what that cost.

declare(strict_types=1);

final class Row
{
    public function __construct(public ?Row $next, public ?string $name = null, public ?array $tags = null)
    {
    }
}

function status_bytes(string $field): int
{
    return 1024 * sscanf(strstr(file_get_contents('/proc/self/status'), "$field:"), "$field: %d")[0];
}

[, $shape, $count] = $argv;
gc_disable();
for ($i = 0, $rows = null; $i < $count; $i++) {
    match ($shape) {
        'array' => $rows[] = new Row(null),
        'with a string and an array each' => $rows[] = new Row(null, "row $i", [$i]),
        'linked list' => $rows = new Row($rows),
    };
}

// Resets the peak.
file_put_contents('/proc/self/clear_refs', '5');
$residentBytes = status_bytes('VmRSS');
$start = hrtime(true);
$path = profiler_heap_snapshot();
echo json_encode([$path, (hrtime(true) - $start) / 1e9, status_bytes('VmHWM') - $residentBytes]);

// PHP would overflow its stack in freeing the list at once.
while ($rows instanceof Row) {
    $rows = $rows->next;
}
