<?php

$database = new PDO('sqlite:' . __DIR__ . '/../storage/orders.sqlite');
$database->exec(<<<'SQL'
    CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER, cents INTEGER);
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 120)
    INSERT INTO customers SELECT n, 'Customer ' || n FROM numbers;
    INSERT INTO orders SELECT id, id, 100 * id FROM customers;
    SQL);
