--TEST--
A directory's .user.ini can choose what is profiled, and gets a log line for what PHP needs at start-up
--SKIPIF--
<?php

use Support\Skip;

require __DIR__ . '/../../../support/autoload.inc';

Skip::unlessCgi();
?>
--FILE--
<?php

use Support\{Cgi, Script, WebRequest};

require __DIR__ . '/../../../support/autoload.inc';

$cases = [
    ["profiler.start_with_request=trigger\nprofiler.trigger_value=sesame", ['profiler.start_with_request' => 'no']],
    ["xdebug.start_with_request=trigger\nxdebug.trigger_value=other", ['profiler.xdebug_settings' => 1]],
    ['profiler.request_share=0', []],
    ['profiler.max_files=1', []],
    ['profiler.mode=off', []],
    ['profiler.mode=profile', ['profiler.mode' => 'off']],
    ['profiler.xdebug_settings=1', []],
    ['profiler.log=@/log', ['open_basedir' => '@/main.php']],
];
foreach ($cases as [$userIni, $ini]) {
    $script = (new Script('<?php echo profiler_status()["reason"];'))->file('out/earlier', '')->mayLog();
    $script->file('.user.ini', str_replace('@', $script->scratch->path, $userIni));
    $cgi = new Cgi($script->ini(str_replace('@', $script->scratch->path, $ini)));
    echo strtok($userIni, "\n"), ': ', $script->scratch->strip($cgi->send(new WebRequest('/?XDEBUG_TRIGGER=sesame'))->body), "\n";
    echo implode(preg_filter('/.*(profiler: [^,]*).*/', "  $1\n", $cgi->run->log()));
}
?>
--EXPECT--
profiler.start_with_request=trigger: started by XDEBUG_TRIGGER in the query
xdebug.start_with_request=trigger: not profiled: XDEBUG_TRIGGER in the query does not match profiler.trigger_value
profiler.request_share=0: started by XDEBUG_TRIGGER in the query
profiler.max_files=1: not profiled: out has reached profiler.max_files
  profiler: out holds 1 files or more
profiler.mode=off: not profiled: profiler.mode is off
profiler.mode=profile: not profiled: profiler.mode is off
  profiler: profiler.mode=profile is ignored: PHP takes hooks only at start-up
profiler.xdebug_settings=1: started by profiler.start_with_request
  profiler: profiler.xdebug_settings=1 is ignored: PHP needs it at start-up
profiler.log=@/log: started by profiler.start_with_request
  profiler: profiler.log=log is ignored: use a file within open_basedir
