<?php

// A batch job that never calls clear().

use Doctrine\DBAL\DriverManager;
use Doctrine\ORM\{EntityManager, ORMSetup, Tools\SchemaTool};
use Leaks\Subscriber;

require 'Doctrine/ORM/autoload.php';
require 'Symfony/Component/Cache/autoload.php';
require __DIR__ . '/Subscriber.php';
require __DIR__ . '/measure.php';

$entityManager = new EntityManager(
    DriverManager::getConnection(['driver' => 'pdo_sqlite', 'memory' => true]),
    ORMSetup::createAttributeMetadataConfiguration([], true),
);
(new SchemaTool($entityManager))->createSchema([$entityManager->getClassMetadata(Subscriber::class)]);
$entityManager->getConnection()->executeStatement(
    "WITH RECURSIVE ids(id) AS (SELECT 1 UNION SELECT id + 1 FROM ids WHERE id < 4000)
    INSERT INTO Subscriber SELECT id, 'user' || id || '@example.com', 'User ' || id, '2020-01-01 00:00:00' FROM ids"
);

measure(fn (int $job) => $entityManager->find(Subscriber::class, $job)->email, fn () => $entityManager->clear());
