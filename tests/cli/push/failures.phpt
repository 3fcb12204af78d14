--TEST--
push retries what may pass, keeps what is refused, lets it block nothing, and prints no secret
--FILE--
<?php

require __DIR__ . '/Pushing.inc';

$push = new Pushing();
$push->add();
$push->server->behave([[429, 'slow down'], [422, 'pushing failed: unavailable: empty ring']]);
$push->show('passing trouble', '--delete');

$push->add();
$push->server->behave([[503, 'Retry-After: 60']]);
$push->show('a pause that is too long for one pass', '--delete');
$push->server->behave([[307, 'moved']]);
$push->show('a redirect', '--delete');
$push->server->behave(authorization: 'Basic ' . base64_encode('me:s3cret'));
$push->show('a wrong token', '--delete', 'PYROSCOPE_AUTH_TOKEN=hush');
$push->show('a missing file', '--delete', 'PYROSCOPE_AUTH_TOKEN_FILE=absent');
$push->tool->scratch->write('password', "s3cret\nX-Other: 1");
$variables = 'PYROSCOPE_BASIC_AUTH_USER=me PYROSCOPE_BASIC_AUTH_PASSWORD_FILE=password PYROSCOPE_TENANT_ID=team';
$push->show('two lines', '--delete', $variables);
$push->tool->scratch->write('password', "\u{FEFF}s3cret\r\n");
$push->start('--delete', $variables)->wait();
echo json_encode(array_column($push->server->take(), 'status', 'tenant')), "\n";

$push->server->behave();
array_map(fn (string $function) => $push->add('/', $function), ['a', 'poison', 'b', 'c']);
$push->add(seconds: -3600);
$push->add(seconds: -7200);
$push->add(seconds: 3600);
$push->add(notes: ['Ended' => 'not yet; this is a snapshot']);
$push->add();
$cut = "{$push->tool->scratch->path}/runs/cachegrind.out.11";
file_put_contents($cut, substr(file_get_contents($cut), 0, -30));
$push->tool->scratch->write('runs/pprof.out.1.gz', 'no profile');
$push->tool->scratch->write('runs/notes.txt', 'not ours');
$push->show('bad files among good', '--delete');

$push->clear();
$push->add(seconds: -7200, notes: ['Wall time' => '7200000.000000 ms']);
$push->show('a long recording that has just ended', '--delete');
?>
--EXPECT--
== passing trouble: status 0
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
429 shop{host=web1,mode=profile,route=GET /}
422 shop{host=web1,mode=profile,route=GET /}
200 shop{host=web1,mode=profile,route=GET /} 1 ms
left: nothing
== a pause that is too long for one pass: status 1
php-profiler: cannot send to URL: status 503: Retry-After: 60; the files are kept
php-profiler: recordings sent: 0; requests: 0; files deleted: 0
503 shop{host=web1,mode=profile,route=GET /}
left: 2
== a redirect: status 1
php-profiler: cannot send to URL: status 307: moved; the files are kept
php-profiler: recordings sent: 0; requests: 0; files deleted: 0
307 shop{host=web1,mode=profile,route=GET /}
left: 2
== a wrong token: status 1
php-profiler: cannot send to URL: status 401: wrong: Bearer ***; the files are kept
php-profiler: recordings sent: 0; requests: 0; files deleted: 0
401 shop{host=web1,mode=profile,route=GET /}
left: 2
== a missing file: status 1
php-profiler: cannot send to URL: the file that PYROSCOPE_AUTH_TOKEN_FILE names cannot be read; the files are kept
php-profiler: recordings sent: 0; requests: 0; files deleted: 0
left: 2
== two lines: status 1
php-profiler: cannot send to URL: PYROSCOPE_BASIC_AUTH_PASSWORD must be one line of text; the files are kept
php-profiler: recordings sent: 0; requests: 0; files deleted: 0
left: 2
{"team":200}
== bad files among good: status 1
php-profiler: left out runs/pprof.out.1.gz: the file is in none of the formats that can be read: phpprof, cachegrind, pprof, xhprof and folded stacks
php-profiler: left out runs/cachegrind.out.11: the file is cut off
php-profiler: left out runs/cachegrind.out.4: the server refused it with status 422: invalid_argument: profile is malformed
php-profiler: left out runs/cachegrind.out.8 and 1 more: older than the server takes; see --max-age
php-profiler: left out runs/cachegrind.out.9: recorded in the future; check the clocks
php-profiler: recordings sent: 3; requests: 2; files deleted: 3
php-profiler: recordings that have only snapshots, and wait for their end: 1
422 shop{host=web1,mode=profile,route=GET /}
422 shop{host=web1,mode=profile,route=GET /}
200 shop{host=web1,mode=profile,route=GET /} 1 ms
422 shop{host=web1,mode=profile,route=GET /}
200 shop{host=web1,mode=profile,route=GET /} 2 ms
left: 10 11 4 7 8 9 notes.txt pprof.out.1.gz
== a long recording that has just ended: status 0
php-profiler: recordings sent: 1; requests: 1; files deleted: 1
200 shop{host=web1,mode=profile,route=GET /} 1 ms
left: nothing
