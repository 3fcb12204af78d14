<?php

namespace Support;

/** A real program to profile: nikic/PHP-Parser, as Debian packages it, reprinting some of its own files. */
final class ParserProgram
{
    private const LIBRARY = '/usr/share/php/PhpParser';

    public static function isAvailable(): bool
    {
        return is_file(self::LIBRARY . '/autoload.php') && extension_loaded('tokenizer') && extension_loaded('ctype');
    }

    public static function script(): Script
    {
        $library = self::LIBRARY;
        return new Script(<<<PHP
        <?php
        error_reporting(E_ALL & ~E_DEPRECATED);
        require '$library/autoload.php';
        \$factory = new PhpParser\ParserFactory;
        \$parser = method_exists(\$factory, 'createForHostVersion')
            ? \$factory->createForHostVersion()
            : \$factory->create(PhpParser\ParserFactory::PREFER_PHP7);
        \$traverser = new PhpParser\NodeTraverser;
        \$traverser->addVisitor(new PhpParser\NodeVisitor\NameResolver);
        foreach (['NodeTraverser', 'NameContext', 'Comment'] as \$name) {
            \$tree = \$traverser->traverse(\$parser->parse(file_get_contents("$library/\$name.php")));
            echo md5((new PhpParser\PrettyPrinter\Standard)->prettyPrintFile(\$tree)), PHP_EOL;
        }
        PHP);
    }
}
