<?php

// nikic/PHP-Parser (Debian: php-parser) parses, resolves and reprints its own sources.
require '/usr/share/php/PhpParser/autoload.php';
$files = [];
foreach (new RecursiveIteratorIterator(new RecursiveDirectoryIterator('/usr/share/php/PhpParser')) as $f) {
    if ($f->getExtension() === 'php') {
        $files[] = $f->getPathname();
    }
}
sort($files);
$parser = (new PhpParser\ParserFactory())->create(PhpParser\ParserFactory::ONLY_PHP7);
$printer = new PhpParser\PrettyPrinter\Standard();
$hash = hash_init('md5');
foreach ($files as $file) {
    $traverser = new PhpParser\NodeTraverser();
    $traverser->addVisitor(new PhpParser\NodeVisitor\NameResolver());
    hash_update($hash, $printer->prettyPrintFile($traverser->traverse($parser->parse(file_get_contents($file)))));
}
echo hash_final($hash), "\n";
