<?php

namespace Support;

/**
 * A PHP program to profile in a child process.
 *
 * It is main.php in a scratch folder, which is also its working directory. Profiles go to out/ and
 * TMPDIR is tmp/. The setters change this object and return it, and a script can run many times.
 */
final class Script
{
    public readonly Scratch $scratch;

    private array $ini;
    private array $env;
    private array $arguments;
    private array $wrapper = [];
    private string $binary = PHP_BINARY;
    private bool $compare = true;
    private bool $mayLog = false;
    private float $timeoutSeconds = Process::TIMEOUT_SECONDS;

    public function __construct(string $code)
    {
        $this->scratch = new Scratch();
        $this->arguments = [$this->scratch->write('main.php', $code)];
        $this->ini = ['profiler.mode' => 'profile', 'profiler.output_dir' => $this->scratch->folder('out')];
        $this->env = ['TMPDIR' => $this->scratch->folder('tmp')];
    }

    /** A script whose clock moves only through profiler_advance_clock(), and by $stepNs at each reading. */
    public static function withFakeClock(string $code, int $stepNs = 0): self
    {
        return (new self($code))->env(['PROFILER_FAKE_CLOCK' => (string) $stepNs]);
    }

    public function file(string $name, string $contents): self
    {
        $this->scratch->write($name, $contents);
        return $this;
    }

    /** Puts unseen.inc beside main.php. */
    public function withUnseen(): self
    {
        return $this->file('unseen.inc', file_get_contents(__DIR__ . '/unseen.inc'));
    }

    /** @param array<string, string|int|null> $settings null leaves a setting at its default */
    public function ini(array $settings): self
    {
        $this->ini = array_filter($settings + $this->ini, fn ($value) => $value !== null);
        return $this;
    }

    /** @param array<string, ?string> $variables null removes a variable */
    public function env(array $variables): self
    {
        $this->env = $variables + $this->env;
        return $this;
    }

    /** Replaces PHP's arguments, which are otherwise the path of main.php alone. */
    public function arguments(string ...$arguments): self
    {
        $this->arguments = $arguments;
        return $this;
    }

    /** Runs another program of the same build, such as php-cgi. */
    public function binary(string $path): self
    {
        $this->binary = $path;
        return $this;
    }

    /** Runs PHP through another command, which is given PHP's command line as further arguments. */
    public function under(string ...$command): self
    {
        $this->wrapper = $command;
        return $this;
    }

    /** Runs shell commands first, in the process that then becomes PHP: $$ is PHP's id, and limits carry over. */
    public function afterShell(string $commands): self
    {
        return $this->under('/bin/sh', '-c', "$commands; exec \"\$@\"", 'sh');
    }

    public function timeout(float $seconds): self
    {
        $this->timeoutSeconds = $seconds;
        return $this;
    }

    /** For a program whose output differs from run to run, or that must not run twice. */
    public function withoutComparison(): self
    {
        $this->compare = false;
        return $this;
    }

    /** Without this, anything on stderr fails the test. */
    public function mayLog(): self
    {
        $this->mayLog = true;
        return $this;
    }

    /**
     * Runs the program unprofiled and then profiled. Fails if its output or its ending differ.
     *
     * @param ?callable(Process): void $meanwhile what happens to each of the two processes while it runs
     */
    public function run(?callable $meanwhile = null): Run
    {
        $attend = function (Process $process) use ($meanwhile): Process {
            $meanwhile && $meanwhile($process);
            return $process;
        };
        $plain = $this->compare
            ? $attend($this->launch(['profiler.mode' => 'off'], ['PROFILER_MODE' => null]))->wait()
            : null;
        $run = $this->finish($attend($this->start()));
        $profiled = $run->outcome;
        if ($plain && [$plain->stdout, $plain->ending()] !== [$profiled->stdout, $profiled->ending()]) {
            throw new Failure(
                "Profiling changed the program.\nUnprofiled, {$plain->ending()}:\n$plain->stdout\n"
                . "Profiled, {$profiled->ending()}:\n$profiled->stdout\n$profiled->stderr"
            );
        }
        return $run;
    }

    /** Runs a program that must succeed, reads its one profile, and removes that for the next run. */
    public function profile(): Profile
    {
        $run = $this->run();
        if ($run->outcome->status !== 0) {
            throw new Failure("The program ended with {$run->outcome->ending()}:\n{$run->outcome->stdout}");
        }
        $profile = $run->profile();
        unlink($run->path());
        return $profile;
    }

    /** Starts the program in the background, with no unprofiled run. Pass the process to finish(). */
    public function start(): Process
    {
        return $this->launch([], []);
    }

    public function finish(Process $process): Run
    {
        $outcome = $process->wait();
        if (!$this->mayLog && $outcome->stderr !== '') {
            throw new Failure("The program wrote to stderr:\n$outcome->stderr");
        }
        return new Run($outcome, $this->scratch);
    }

    private function launch(array $ini, array $env): Process
    {
        return Php::start(
            $this->arguments,
            $ini + $this->ini,
            $env + $this->env,
            $this->scratch->path,
            $this->timeoutSeconds,
            $this->wrapper,
            $this->binary,
        );
    }
}
