--TEST--
Under CGI too each route works, as do the web server's variables
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessCgi();
?>
--FILE--
<?php

use Support\{Cachegrind, Cgi, Check, Script, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';
require __DIR__ . '/routes.inc';

foreach (['EGPCS', 'S'] as $order) {
    $script = new Script('<?php echo md5(file_get_contents("php://input"));');
    $cgi = new Cgi($script->ini(['profiler.start_with_request' => 'trigger', 'profiler.trigger_value' => 'sesame', 'variables_order' => $order]));
    $responses = array_map($cgi->send(...), [
        ...requestsWith('XDEBUG_TRIGGER', 'sesame'),
        'header' => new WebRequest('/page', ['X-Profiler-Trigger' => 'sesame']),
        'no trigger' => new WebRequest('/page'),
    ]);
    $responses['variable'] = $cgi->send(new WebRequest('/page?a=1'), ['XDEBUG_PROFILE' => 'sesame']);
    $responses['wrong variable'] = $cgi->send(new WebRequest('/page'), ['XDEBUG_PROFILE' => 'guess']);
    echo "$order:";
    foreach (array_filter($responses, fn ($response) => $response->profilePath) as $route => $response) {
        echo " $route (", Cachegrind::read($response->profilePath)->descriptions['Request'], ')';
    }
    echo ', ', count($cgi->run->files()), " files\n";
    Check::same('the body', md5(requestsWith('XDEBUG_TRIGGER', 'sesame')['form']->body), $responses['form']->body);
}
?>
--EXPECT--
EGPCS: query (GET /page) form (POST /page) multipart (POST /page) cookie (GET /page) header (GET /page) variable (GET /page), 6 files
ok: the body
S: query (GET /page) form (POST /page) multipart (POST /page) cookie (GET /page) header (GET /page) variable (GET /page), 6 files
ok: the body
