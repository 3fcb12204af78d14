--TEST--
Twig's classes are named by their templates, whether they are cached or evaluated
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../../support/autoload.inc';

Skip::unless(is_file('/usr/share/php/Twig/autoload.php'), 'Twig');
Skip::unlessExtensions('ctype', 'mbstring');
?>
--FILE--
<?php

use Support\{Scratch, Script};

require __DIR__ . '/../../../../support/autoload.inc';

$program = <<<'PHP'
<?php
error_reporting(E_ALL & ~E_DEPRECATED);
set_include_path('/usr/share/php');
require 'Twig/autoload.php';
$twig = new Twig\Environment(new Twig\Loader\ArrayLoader([
    'base.twig' => '<h1>{% block title %}{% endblock %}</h1>',
    'shop/cart.twig' => '{% extends "base.twig" %}{% block title %}Cart{% endblock %}',
]), ['cache' => getenv('TWIG_CACHE') ?: false]);
echo $twig->render('shop/cart.twig');
PHP;
$cache = new Scratch();
foreach (['0', $cache->path] as $folder) {
    $functions = (new Script($program))->env(['TWIG_CACHE' => $folder])->profile()->functions;
    $names = preg_grep('/^__Twig.*(doDisplay|block_)/', array_keys($functions));
    sort($names);
    echo implode(' ', $names), "\n";
}
?>
--EXPECT--
__TwigTemplate_base.twig->doDisplay __TwigTemplate_shop/cart.twig->block_title __TwigTemplate_shop/cart.twig->doDisplay
__TwigTemplate_base.twig->doDisplay __TwigTemplate_shop/cart.twig->block_title __TwigTemplate_shop/cart.twig->doDisplay
