<?php

namespace Support;

/** Runs main.php of a scratch folder under Valgrind, with the extension and no other settings. */
final class Valgrind
{
    public const REGIONS_ONLY = ['--collect-atstart=no', '--instr-atstart=no'];

    public readonly Scratch $scratch;
    public readonly Outcome $outcome;

    /**
     * @param list<string> $options Valgrind's; the tool is Callgrind unless they name another
     * @param list<string> $php the program and its further options
     */
    public function __construct(string $code, array $options, array $php = [PHP_BINARY])
    {
        $this->scratch = new Scratch();
        $this->scratch->write('main.php', $code);
        if (!preg_grep('/^--tool=/', $options)) {
            array_push($options, '--tool=callgrind', '--callgrind-out-file=counts');
        }
        $php = [...$php, '-n', '-d', 'extension=' . Built::extension(), 'main.php'];
        // With these, which run-tests.php sets, php-cgi would run the test itself in place of main.php.
        $env = array_fill_keys(['REQUEST_METHOD', 'SCRIPT_FILENAME', 'PATH_TRANSLATED', 'QUERY_STRING'], null);
        $command = ['valgrind', '-q', '--vgdb=no', ...$options, ...$php];
        $this->outcome = (new Process($command, $this->scratch->path, $env))->wait();
        if ($this->outcome->status !== 0) {
            throw new Failure("Valgrind ended with {$this->outcome->ending()}:\n{$this->outcome->stderr}");
        }
    }

    /** For --SKIPIF-- sections. A run takes seconds, so all but the main test count as slow. */
    public static function skipUnlessUsable(bool $slow = true): void
    {
        Skip::unless(!getenv('SKIP_ASAN'), 'a PHP without sanitizers');
        Skip::unless(!$slow || !getenv('SKIP_SLOW_TESTS'), 'time for slow tests');
        Skip::unlessProgram('valgrind');
        Skip::unlessProgram('callgrind_annotate');
        Skip::unless(is_file(Built::extension()) && is_file(Built::tool()), 'the paths of the extension and the tool');
        Skip::unless(Built::has('Valgrind support'), 'a build with valgrind/callgrind.h');
    }

    /** The dump of that number, or the file that is written at the end. */
    public function counts(?int $dump = null): CallgrindFile
    {
        return new CallgrindFile("{$this->scratch->path}/counts" . ($dump ? ".$dump" : ''), $this->scratch);
    }
}
