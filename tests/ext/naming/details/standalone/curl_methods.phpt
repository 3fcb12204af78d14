--TEST--
After any three of curl's options that choose a method, the label has the one that the server received
--SKIPIF--
<?php

use Support\Clients;

require __DIR__ . '/../../../../support/autoload.inc';

Clients::skipUnlessAvailable(Clients::CURL);
?>
--FILE--
<?php

use Support\{Check, Clients, Frames, RecordingServer};

require __DIR__ . '/../../../../support/autoload.inc';

$options = [
    'CURLOPT_POST, true', 'CURLOPT_POST, false', 'CURLOPT_POSTFIELDS, "a=1"', 'CURLOPT_POSTFIELDS, ["a" => 1]',
    'CURLOPT_CUSTOMREQUEST, "DELETE"', 'CURLOPT_CUSTOMREQUEST, null', 'CURLOPT_NOBODY, true', 'CURLOPT_NOBODY, false',
    'CURLOPT_HTTPGET, true', 'CURLOPT_UPLOAD, true', 'CURLOPT_UPLOAD, false',
];
$cases = [['CURLOPT_PUT, true'], ['CURLOPT_POST, "1"'], ['CURLOPT_NOBODY, 1'], ['CURLOPT_POST, 1', 'CURLOPT_HTTPGET, 0']];
foreach ($options as $first) {
    $cases[] = [$first];
    foreach ($options as $second) {
        $cases[] = [$first, $second];
        foreach ($options as $third) {
            $cases[] = [$first, $second, $third];
        }
    }
}
// Without "Expect:", curl waits a second before it sends a body of unknown length.
$code = '<?php function handle() { $curl = curl_init("http://ADDRESS/");'
    . ' curl_setopt_array($curl, [CURLOPT_HTTPHEADER => ["Expect:"], CURLOPT_RETURNTRANSFER => true]); return $curl; }';
foreach ($cases as $case) {
    $settings = implode(array_map(fn (string $option) => "curl_setopt(\$curl, $option); ", $case));
    $code .= "\n\$curl = handle(); {$settings}curl_exec(\$curl);";
}

$server = new RecordingServer();
$called = Frames::byLine(Clients::loadInto($server->client($code), Clients::CURL)->withoutComparison()->profile());
$received = $server->takeMethods();
Check::same('every request arrived', count($cases), count($received));
$wrong = [];
foreach ($cases as $index => $case) {
    $frame = implode(preg_grep('/^php::curl_exec/', $called[$index + 2]));
    if ($frame !== "php::curl_exec $received[$index] $server->address") {
        $wrong[] = implode('; ', $case) . ": sent $received[$index], named $frame";
    }
}
Check::same('labels', [], $wrong);
?>
--EXPECT--
ok: every request arrived
ok: labels
