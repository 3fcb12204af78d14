<?php

// Twig (Debian: php-twig) compiles and renders a product listing.
require '/usr/share/php/Twig/autoload.php';
final class Product
{
    public function __construct(private int $id)
    {
    }
    public function getName(): string
    {
        return "Item <{$this->id}>";
    }
    public function getPrice(): float
    {
        return $this->id * 1.25;
    }
    public function getTags(): array
    {
        return ['a' . $this->id % 7, 'b' . $this->id % 3];
    }
}
$twig = new Twig\Environment(new Twig\Loader\ArrayLoader([
    'base' => '<title>{% block title %}{% endblock %}</title>{% block body %}{% endblock %}',
    'row' => '<tr><td>{{ p.name|upper }}</td><td>{{ p.price|number_format(2) }}</td>'
        . '<td>{{ p.tags|join(", ") }}</td></tr>',
    'page' => '{% extends "base" %}{% block title %}{{ title }}{% endblock %}'
        . '{% block body %}{% for p in products %}{% include "row" %}{% endfor %}{% endblock %}',
]));
$products = array_map(fn(int $id) => new Product($id), range(1, 200));
$hash = hash_init('md5');
for ($i = 0; $i < 200; $i++) {
    hash_update($hash, $twig->render('page', ['title' => "Page $i", 'products' => $products]));
}
echo hash_final($hash), "\n";
