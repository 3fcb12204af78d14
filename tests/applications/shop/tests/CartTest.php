<?php

namespace Shop;

use PHPUnit\Framework\TestCase;

require_once __DIR__ . '/../src/Cart.php';
require_once __DIR__ . '/../src/Catalog.php';

final class CartTest extends TestCase
{
    private Catalog $catalog;

    protected function setUp(): void
    {
        $database = new \PDO('sqlite::memory:');
        $database->exec('CREATE TABLE products (id INTEGER PRIMARY KEY, price INTEGER)');
        $database->exec('CREATE TABLE discounts (product INTEGER PRIMARY KEY, percent INTEGER)');
        $rows = array_map(fn (int $id) => "($id, $id * 100)", range(1, 50));
        $database->exec('INSERT INTO products VALUES ' . implode(', ', $rows));
        $this->catalog = new Catalog($database);
    }

    public function testQuantitiesMultiply(): void
    {
        $this->assertSame(900, (new Cart($this->catalog, [3 => 3]))->total());
    }

    public function testLargeCart(): void
    {
        $cart = new Cart($this->catalog, array_fill(1, 50, 1));
        callgrind_running() && callgrind_toggle();
        $total = $cart->total();
        callgrind_running() && callgrind_toggle();
        $this->assertSame(127_500, $total);
    }
}
