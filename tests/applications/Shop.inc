<?php

use Support\{Built, Outcome, Process, Scratch, Skip};

require __DIR__ . '/../support/autoload.inc';

/** A working copy of the small project in shop/, for Debian's PHPUnit. */
final class Shop
{
    public readonly Scratch $scratch;

    public function __construct()
    {
        $this->scratch = new Scratch();
        foreach (['src/Cart.php', 'src/Catalog.php', 'tests/CartTest.php'] as $name) {
            $this->scratch->write($name, file_get_contents(__DIR__ . "/shop/$name"));
        }
    }

    /** For --SKIPIF-- sections. The phpunit command starts the system's PHP, whichever is under test. */
    public static function skipUnlessProvided(): void
    {
        Skip::unless((bool) getenv('PROFILER_TEST_CLIENTS'), "the system's PHP");
        Skip::unlessProgram('phpunit');
    }

    /** The regression: a query for each product in the cart. The project's tests still pass. */
    public function addDiscounts(): void
    {
        $this->scratch->write('src/Cart.php', str_replace(
            '+= $price',
            '+= intdiv($price * (100 - $this->catalog->discount($id)), 100)',
            file_get_contents(__DIR__ . '/shop/src/Cart.php'),
        ));
    }

    /** Runs the project's tests through `php-profiler run` with these options. */
    public function profileTests(string ...$options): Outcome
    {
        return $this->tool('run', '--extension', Built::extension(), ...[...$options, '--', 'phpunit', 'tests']);
    }

    public function tool(string ...$arguments): Outcome
    {
        return (new Process([Built::tool(), ...$arguments], $this->scratch->path))->wait();
    }
}
