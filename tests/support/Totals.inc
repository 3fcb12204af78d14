<?php

namespace Support;

/** The arithmetic that holds in every profile, whatever the program did. */
final class Totals
{
    public static function check(Profile $profile): void
    {
        self::checkRoot($profile);
        foreach (array_keys($profile->summary) as $event) {
            self::checkCosts($profile, $event);
        }
        if (($profile->descriptions['Mode'] ?? null) === 'profile') {
            self::require(
                abs($profile->wallNs() - $profile->totalNs() - $profile->removedNs()) <= 10,
                "the wall time ({$profile->wallNs()} ns) is not the summary ({$profile->totalNs()} ns) "
                . "plus the overhead removed ({$profile->removedNs()} ns)",
            );
        }
    }

    private static function checkRoot(Profile $profile): void
    {
        self::require(isset($profile->functions[Profile::ROOT]), 'there is no {main}');
        $callees = [];
        foreach ($profile->records as $record) {
            self::require($record->callee !== Profile::ROOT, '{main} has a caller');
            $callees[$record->caller][] = $record->callee;
        }
        $unreached = $profile->functions;
        for ($pending = [Profile::ROOT]; ($name = array_pop($pending)) !== null;) {
            if (isset($unreached[$name])) {
                unset($unreached[$name]);
                array_push($pending, ...$callees[$name] ?? []);
            }
        }
        self::require(!$unreached, array_key_first($unreached) . ' is not beneath {main}');
    }

    private static function checkCosts(Profile $profile, string $event): void
    {
        $summary = $profile->summary[$event];
        $selfCosts = array_sum(array_map(fn (ProfiledFunction $f) => $f->self[$event], $profile->functions));
        self::require($selfCosts === $summary, "the summary of $event is $summary, but self costs sum to $selfCosts");

        $outgoing = [];
        foreach ($profile->records as $record) {
            $outgoing[$record->caller] = ($outgoing[$record->caller] ?? 0) + $record->inclusive[$event];
            if ($record->caller === $record->callee) {
                self::require($record->inclusive[$event] === 0, "a recursive call of $record->callee has a cost");
            }
        }
        $root = $profile->functions[Profile::ROOT]->self[$event] + ($outgoing[Profile::ROOT] ?? 0);
        self::require($root === $summary, "the summary of $event is $summary, but {main} and its calls cost $root");

        foreach ($profile->functions as $name => $function) {
            self::require(
                $function->self[$event] <= $function->inclusive[$event] && $function->inclusive[$event] <= $summary,
                "the inclusive $event of $name is not between its self cost and the summary",
            );
        }
    }

    private static function require(bool $holds, string $problem): void
    {
        if (!$holds) {
            throw new Failure("Bad cachegrind file: $problem");
        }
    }
}
