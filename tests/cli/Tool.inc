<?php

use Support\{Built, Failure, Outcome, Process, Scratch};

require __DIR__ . '/../support/autoload.inc';

/** php-profiler in a scratch folder, whose tmp/ is its TMPDIR. `php` is the PHP under test, with no extension. */
final class Tool
{
    public readonly Scratch $scratch;

    /** @var array<string, ?string> */
    private array $env;

    public function __construct()
    {
        $this->scratch = new Scratch();
        $programs = (new Scratch())->path;
        symlink(PHP_BINARY, "$programs/php");
        symlink(Built::tool(), "$programs/php-profiler");
        $this->env = [
            'PATH' => "$programs:" . getenv('PATH'),
            'TMPDIR' => $this->scratch->folder('tmp'),
            'PHP_INI_SCAN_DIR' => $this->scratch->folder('ini'),
            'XDG_STATE_HOME' => "$programs/state",
            'EXTENSION' => Built::extension(),
            'PROFILER_MODE' => null,
            'PROFILER_FAKE_CLOCK' => '0',
            'NO_COLOR' => null,
            'COLUMNS' => null,
            'LC_ALL' => 'C',
            'TZ' => 'UTC',
            'TERM' => 'xterm',
            'SHELL' => '/bin/sh',
        ];
        foreach (glob(__DIR__ . '/profiles/*') as $path) {
            copy($path, "{$this->scratch->path}/" . basename($path));
        }
    }

    public function start(string $commandLine): Process
    {
        return new Process(['/bin/sh', '-c', $commandLine], $this->scratch->path, $this->env);
    }

    /** @param string $arguments as in a shell */
    public function run(string $arguments): Outcome
    {
        return $this->start("exec php-profiler $arguments")->wait();
    }

    /** Profiles a script under the fake clock, and fails unless that works. */
    public function record(string $script, string $output, string $options = ''): void
    {
        $outcome = $this->run("run --extension \"\$EXTENSION\" $options -o $output $script");
        if ($outcome->status !== 0) {
            throw new Failure("$script ended with {$outcome->ending()}:\n$outcome->stdout$outcome->stderr");
        }
    }

    /** Gives the scripts that it runs the SQLite driver of the PHP under test. */
    public function loadPdo(): void
    {
        $this->load('pdo', 'pdo_sqlite');
    }

    /** The same for any of its modules. */
    public function load(string ...$names): void
    {
        $pattern = '~extension=/[^\'" ]*/(' . implode('|', $names) . ')\.so~';
        preg_match_all($pattern, getenv('TEST_PHP_EXTRA_ARGS'), $modules);
        $this->scratch->write("ini/$names[0].ini", implode("\n", $modules[0]));
    }

    /** Prints what each command says after its heading. */
    public function showBodies(string ...$commands): void
    {
        ob_start();
        $this->show(...$commands);
        // In a test's expected output, the linter would take it for code.
        $output = str_replace('<?php', '(opening tag)', ob_get_clean());
        $heading = '.*: .* time\b.* memory|  (File|Ended|Wall time|Overhead removed): .*';
        echo preg_replace("/^($heading|Self is .*|)\n/m", '', $output);
    }

    /** Prints each command with its output, and its ending unless that is status 0. */
    public function show(string ...$commands): void
    {
        foreach ($commands as $arguments) {
            $outcome = $this->run($arguments);
            $text = "$ $arguments\n$outcome->stdout$outcome->stderr";
            echo preg_replace('/ +$/m', '', $this->scratch->strip($text));
            echo $outcome->status === 0 ? '' : "[{$outcome->ending()}]\n";
        }
    }

    public function json(string $arguments): array
    {
        return json_decode($this->run("$arguments --json")->stdout, true, flags: JSON_THROW_ON_ERROR);
    }

    /** @return array<string, array{?int, int}> the calls and self time in ns of each function */
    public function selfCosts(string $arguments): array
    {
        $costs = [];
        foreach ($this->json("top $arguments")['functions'] as $function) {
            $costs[$function['name']] = [$function['calls'], $function['self_time_ns']];
        }
        ksort($costs);
        return $costs;
    }
}
