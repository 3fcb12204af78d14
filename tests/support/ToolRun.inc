<?php

namespace Support;

/** A finished `php-profiler run --valgrind` in a scratch folder, whose tmp/ is its TMPDIR. */
final class ToolRun
{
    public readonly Outcome $outcome;

    /**
     * @param list<string> $arguments the tool's options, "--" and the command
     * @param array<string, ?string> $env
     */
    public function __construct(private readonly Scratch $scratch, array $arguments, array $env = [])
    {
        $command = [Built::tool(), 'run', '--valgrind', '--extension', Built::extension(), ...$arguments];
        $env += ['TMPDIR' => $scratch->folder('tmp')];
        $this->outcome = (new Process($command, $scratch->path, $env))->wait();
    }

    public function counts(string $name): CallgrindFile
    {
        if (!is_file("{$this->scratch->path}/$name")) {
            throw new Failure("No $name after {$this->outcome->ending()}:\n{$this->outcome->stderr}");
        }
        return new CallgrindFile("{$this->scratch->path}/$name", $this->scratch);
    }
}
