<?php

namespace Support;

/** A working copy of the application in tests/applications/laravel, on Debian's framework. */
final class Laravel
{
    public const ORDERS = 120;

    public readonly string $root;
    public readonly Scratch $scratch;

    /** @param ?string $root an empty folder for the files, which is kept. By default they go to a scratch folder. */
    public function __construct(?string $root = null)
    {
        $this->scratch = new Scratch();
        $this->root = $root ?? $this->scratch->folder('laravel');
        $this->run('cp', '-R', __DIR__ . '/../applications/laravel/.', $this->root);
        $this->run('mkdir', '-p', 'bootstrap/cache', 'storage/framework/views');
        $this->run(PHP_BINARY, 'database/seed.php');
        // The first visit compiles the views.
        $this->run(PHP_BINARY, 'public/index.php');
    }

    /** For --SKIPIF-- sections. */
    public static function skipUnlessProvided(): void
    {
        Skip::unless((bool) getenv('PROFILER_TEST_CLIENTS'), "the system's PHP");
    }

    /**
     * What NginxFpm takes. A page's address is /index.php/PATH.
     *
     * @param array<string, string|int|null> $ini
     * @param list<string> $extensions further modules
     */
    public function site(array $ini = [], array $extensions = []): Site
    {
        $this->run('chmod', '-R', 'a+rwX', 'bootstrap/cache', 'storage');
        $modules = ['ctype', 'mbstring', 'tokenizer', 'pdo', 'pdo_sqlite', ...$extensions];
        return new Site([], $ini, $modules, "$this->root/public");
    }

    /** Requests the page through `php-profiler run` with these options. */
    public function profile(string ...$options): Outcome
    {
        $request = ['--', PHP_BINARY, 'public/index.php'];
        return $this->tool('run', '--extension', Built::extension(), ...$options, ...$request);
    }

    public function tool(string ...$arguments): Outcome
    {
        return $this->run(Built::tool(), ...$arguments);
    }

    /** The number of the first line of the file that holds the text. */
    public function lineOf(string $file, string $text): int
    {
        return 1 + array_key_first(array_filter(file("$this->root/$file"), fn ($line) => str_contains($line, $text)));
    }

    private function run(string ...$command): Outcome
    {
        $outcome = (new Process($command, $this->root))->wait();
        if ($outcome->status !== 0) {
            throw new Failure("$command[0] ended with {$outcome->ending()}:\n$outcome->stdout$outcome->stderr");
        }
        return $outcome;
    }
}
