<?php

namespace Shop;

final class Cart
{
    /** @param array<int, int> $quantities by product */
    public function __construct(private readonly Catalog $catalog, private readonly array $quantities)
    {
    }

    public function total(): int
    {
        $total = 0;
        foreach ($this->catalog->prices(array_keys($this->quantities)) as $id => $price) {
            $total += $price * $this->quantities[$id];
        }
        return $total;
    }
}
