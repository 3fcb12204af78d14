<?xml version="1.0" encoding="UTF-8"?>
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://pear.php.net/dtd/package-2.0 http://pear.php.net/dtd/package-2.0.xsd">
 <name>profiler</name>
 <uri>profiler</uri>
 <summary>A fast profiler that writes cachegrind files</summary>
 <description>Records call counts, wall time and memory for each function and call site, with opcache and the JIT left on, and writes a file that KCachegrind opens.</description>
 <lead>
  <name>The profiler authors</name>
  <user>profiler</user>
  <email>maintainers@users.noreply.profiler.example</email>
  <active>yes</active>
 </lead>
 <date>2026-12-25</date>
 <version>
  <release>0.1.0</release>
  <api>0.1.0</api>
 </version>
 <stability>
  <release>alpha</release>
  <api>alpha</api>
 </stability>
 <license filesource="LICENSE">MIT</license>
 <notes>The tracing profiler, with cachegrind output.</notes>
 <contents>
  <dir name="/">
   <file name="LICENSE" role="doc"/>
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.2.0</min>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
  </required>
 </dependencies>
 <providesextension>profiler</providesextension>
 <extsrcrelease/>
</package>
