<?php

declare(strict_types=1);

namespace Bench;

/** The command line, as bench/usage.txt describes it. */
final class Options
{
    private const DEFAULT_RUNS = 7;
    /** Callgrind takes minutes, and its counts need no quiet machine. */
    private const SUITES_ON_REQUEST = ['instructions'];

    /**
     * @param list<string> $suites
     * @param list<string> $workloads
     * @param list<Engine> $engines Empty if none was chosen, until withDefaultEngines().
     * @param list<Contender> $contenders
     */
    private function __construct(
        public readonly array $suites,
        public readonly int $runs,
        private readonly array $workloads,
        public readonly array $engines,
        public readonly array $contenders,
        public readonly ?string $keepFolder,
        public readonly bool $countInstructions,
    ) {
    }

    /**
     * @param list<string> $arguments
     * @param list<string> $knownSuites
     */
    public static function parse(array $arguments, array $knownSuites): self
    {
        $values = ['--runs' => null, '--only' => null, '--engine' => null, '--contenders' => null, '--keep' => null];
        $suites = [];
        $countInstructions = false;
        while (($argument = array_shift($arguments)) !== null) {
            if (array_key_exists($argument, $values)) {
                $values[$argument] = array_shift($arguments) ?? throw new \RuntimeException("$argument needs a value.");
            } elseif ($argument === '--instructions') {
                $countInstructions = true;
            } elseif (str_starts_with($argument, '-')) {
                throw new \RuntimeException("Unknown option '$argument'. See bench/run --help.");
            } else {
                $suites[] = $argument;
            }
        }
        $engines = self::choose('engine', $values['--engine'], array_column(Engine::cases(), 'value'));
        $contenders = self::choose('contender', $values['--contenders'], array_column(Contender::cases(), 'value'));
        $defaultSuites = array_diff($knownSuites, self::SUITES_ON_REQUEST);

        return new self(
            self::choose('suite', implode(',', $suites ?: $defaultSuites), $knownSuites),
            filter_var($values['--runs'] ?? self::DEFAULT_RUNS, FILTER_VALIDATE_INT, ['options' => ['min_range' => 1]])
                ?: throw new \RuntimeException('--runs takes a whole number above 0.'),
            self::choose('workload', $values['--only'], [...Workload::names(), ...array_keys(Application::LABELS)]),
            $values['--engine'] === null ? [] : array_map(Engine::from(...), $engines),
            array_map(Contender::from(...), $contenders),
            $values['--keep'],
            $countInstructions,
        );
    }

    /** @param list<Engine> $engines */
    public function withDefaultEngines(array $engines): self
    {
        return new self(...['engines' => $this->engines ?: $engines] + get_object_vars($this));
    }

    /**
     * @param list<string> $names
     * @return list<Workload>
     */
    public function selectWorkloads(array $names): array
    {
        $selected = array_values(array_intersect($names, $this->workloads));
        return array_map(static fn (string $name): Workload => new Workload($name), $selected);
    }

    /**
     * @param list<string> $known
     * @return list<string> Everything known if there is no list.
     */
    private static function choose(string $kind, ?string $list, array $known): array
    {
        $chosen = $list === null ? $known : explode(',', $list);
        foreach (array_diff($chosen, $known) as $name) {
            throw new \RuntimeException("Unknown $kind '$name'. Choose from: " . implode(', ', $known) . '.');
        }
        return $chosen;
    }
}
