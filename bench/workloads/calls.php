<?php

// Worst case for a tracer: millions of calls that do almost nothing.
function fib(int $n): int
{
    return $n < 2 ? $n : fib($n - 1) + fib($n - 2);
}
final class Point
{
    public function __construct(private int $x)
    {
    }
    public function x(): int
    {
        return $this->x;
    }
}
$sum = fib(29);
$p = new Point(3);
for ($i = 0; $i < 1000000; $i++) {
    $sum += $p->x() + abs(-$i);
}
echo $sum, "\n";
