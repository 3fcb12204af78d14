--TEST--
A triggered WordPress page names a plugin's repeated query, and diff confirms the fix
--SKIPIF--
<?php

use Support\{WebServer, WordPress};

require __DIR__ . '/../support/autoload.inc';

WebServer::skipUnlessProvided();
WordPress::skipUnlessProvided();
?>
--FILE--
<?php

use Support\{Check, NginxFpm, Report, WordPress};

require __DIR__ . '/../support/autoload.inc';

$wordpress = new WordPress();
$site = $wordpress->site([
    'profiler.start_with_request' => 'trigger',
    'profiler.trigger_value' => 'a-long-secret',
    'profiler.details' => 'all',
    'profiler.format' => 'pprof',
]);
$server = new NginxFpm($site);
$visit = function (string $plugin) use ($wordpress, $server) {
    $wordpress->usePlugins($plugin);
    $plain = $server->get('/');
    $profiled = $server->get('/', ['X-Profiler-Trigger' => 'a-long-secret']);
    Check::same("$plugin: profiling leaves the page as it is", $plain->body, $profiled->body);
    return $profiled;
};
$slow = $visit('related-posts');
$fixed = $visit('related-posts-fixed');
Check::same('the fix leaves the page as it is', $slow->body, $fixed->body);
Check::same('only triggered requests leave files', 2, count($site->files()));

// The tool ranks by time, which a busy machine can upset.
$queries = array_column(Report::json('top', $slow->profilePath)['repeated_queries'], null, 'calls');
['calls' => $calls, 'query' => $query, 'through' => $loop] = $queries[max(array_keys($queries))];
echo "$calls times: $query\n";
echo "$loop[function]: ", trim(file($loop['file'])[$loop['line'] - 1]), "\n";

$changes = array_column(Report::json('diff', '-n', '0', $slow->profilePath, $fixed->profilePath)['functions'], null, 'name');
echo 'after the fix: ', $changes["php::mysqli_query $query"]['status'], "\n";
echo $site->errors();
?>
--EXPECTF--
ok: related-posts: profiling leaves the page as it is
ok: related-posts-fixed: profiling leaves the page as it is
ok: the fix leaves the page as it is
ok: only triggered requests leave files
190 times: SELECT COUNT(*) FROM wp_term_relationships a %s AND a.object_id = ? AND b.object_id = ?
related_posts_scores: $scores[$other] = related_posts_shared_tags($id, $other);
after the fix: removed
