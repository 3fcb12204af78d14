<?php

/**
 * Answers as Pyroscope's /ingest does with its default limits, going by its source of August 2026. It keeps each
 * body in the working folder, and a line for each request.
 */

/** @return array<int, list<int|string>> a protocol buffer's values by field */
function fields(string $message): array
{
    $offset = 0;
    $varint = function () use ($message, &$offset): int {
        for ($number = $shift = 0; ($byte = ord($message[$offset++])) > 127; $shift += 7) {
            $number |= ($byte & 127) << $shift;
        }
        return $number | $byte << $shift;
    };
    for ($fields = []; $offset < strlen($message);) {
        [$tag, $number] = [$varint(), $varint()];
        $fields[$tag >> 3][] = $tag & 7 ? substr($message, $offset, $number) : $number;
        $offset += $tag & 7 ? $number : 0;
    }
    return $fields;
}

/** @return array{int, string} */
function judge(string $body, string $poison, array &$request): array
{
    $pair = '[\w.]+=[^,}]*';
    if (!preg_match("~^[\\w./-]+\\{($pair(?:,$pair)*)?\\}$~Du", $_GET['name'], $match) || $_GET['format'] !== 'pprof') {
        return [400, 'name: character is not allowed'];
    }

    $pairs = array_map(fn (string $pair) => explode('=', $pair, 2), array_filter(explode(',', $match[1] ?? '')));
    $bytes = gzdecode($body);
    $profile = fields($bytes);
    $strings = $profile[6];
    $spell = fn (string $type) => implode(':', array_map(fn (array $field) => $strings[$field[0]], fields($type)));
    $types = implode(' ', array_map($spell, $profile[1]));
    $name = match (true) {
        (bool) preg_match('/(^| )wall:/', $types) => 'wall',
        str_contains($types, 'cpu') => 'process_cpu',
        (bool) preg_match('/alloc_|inuse_/', $types) => 'memory',
    };
    $age = time() - $profile[9][0] / 1e9;
    $request += ['type' => "$name:{$spell($profile[1][0])}:{$spell($profile[11][0])}", 'period' => $profile[12][0]];
    $request += ['samples' => count($profile[2]), 'bytes' => strlen($bytes)];

    $fault = match (true) {
        strlen($bytes) > 4 << 20 => 'exceeds the size limit',
        count($profile[2]) > 16000 => 'exceeds the samples count limit',
        $age >= 3600 || $age <= -600 => 'is outside of ingestion window',
        count($pairs) + 4 > 30 => 'has too many label names',
        max([0, ...array_map(strlen(...), array_column($pairs, 1))]) > 2048 => 'has label value too long',
        in_array('pyroscope_spy', array_column($pairs, 0), true) => 'has duplicate label name',
        $strings[0] !== '', str_contains($types, '-'), !preg_match('//u', implode("\n", $strings)),
        in_array($poison, $strings, true) => 'is malformed',
        default => null,
    };
    return match (true) {
        strlen($bytes) > 2 << 20 => [429, 'resource_exhausted: push rate limit exceeded'],
        $fault !== null => [422, "invalid_argument: profile $fault"],
        default => [200, ''],
    };
}

$settings = file_get_contents('behaviour');
$behaviour = unserialize($settings);
$number = count(file('requests'));
$headers = array_change_key_case(getallheaders());
$request = ['name' => $_GET['name'] ?? '', 'path' => getcwd() . "/$number.pb.gz"];
$request['tenant'] = $headers['x-scope-orgid'] ?? null;
$authorization = $headers['authorization'] ?? null;
file_put_contents($request['path'], $body = file_get_contents('php://input'));

$answer = $behaviour['answers'][$number - $behaviour['first']] ?? match (true) {
    parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH) !== '/ingest' => [404, '404 page not found'],
    $authorization !== $behaviour['authorization'] => [401, "wrong: $authorization"],
    default => judge($body, $behaviour['poison'], $request),
};
[$status, $message] = $answer === 'hold' ? [499, 'held'] : $answer;
file_put_contents('requests', json_encode(compact('status') + $request) . "\n", FILE_APPEND);
while ($answer === 'hold' && file_get_contents('behaviour') === $settings) {
    usleep(2000);
}
$status === 307 && header('Location: /ingest');
str_starts_with($message, 'Retry-After') && header($message);
http_response_code($status);
echo $status === 200 ? '' : json_encode(compact('message'));
