<?php

namespace Shop;

final class Catalog
{
    public function __construct(private readonly \PDO $database)
    {
    }

    /**
     * @param list<int> $ids
     * @return array<int, int> cents, by product
     */
    public function prices(array $ids): array
    {
        $places = implode(', ', array_fill(0, count($ids), '?'));
        $statement = $this->database->prepare("SELECT id, price FROM products WHERE id IN ($places)");
        $statement->execute($ids);
        return $statement->fetchAll(\PDO::FETCH_KEY_PAIR);
    }

    /** In percent. */
    public function discount(int $id): int
    {
        $statement = $this->database->prepare('SELECT percent FROM discounts WHERE product = ?');
        $statement->execute([$id]);
        return (int) $statement->fetchColumn();
    }
}
