<?xml version="1.0"?>
<ruleset name="profiler">
    <description>PSR-12, less the rules that assume an autoloaded library.</description>

    <file>bench</file>
    <file>examples</file>
    <file>stubs</file>
    <file>tests</file>
    <file>ui/server</file>
    <exclude-pattern>*.blade.php</exclude-pattern>
    <arg name="extensions" value="php,inc/php,phpt/php"/>
    <arg name="basepath" value="."/>
    <arg value="s"/>

    <rule ref="PSR12"/>

    <!-- A script that is profiled declares its functions and runs them in one file, with short names. -->
    <rule ref="PSR1.Files.SideEffects">
        <exclude-pattern>*/(bench/workloads|examples|tests)/*</exclude-pattern>
    </rule>
    <rule ref="PSR1.Classes.ClassDeclaration">
        <exclude-pattern>*/(bench/workloads|examples|tests)/*</exclude-pattern>
    </rule>

    <!-- A .phpt file has sections of plain text around its code, and expected output has long lines. -->
    <rule ref="PSR12.Files.FileHeader">
        <exclude-pattern>*.phpt</exclude-pattern>
    </rule>
    <rule ref="PSR12.Files.OpenTag">
        <exclude-pattern>*.phpt</exclude-pattern>
    </rule>
    <rule ref="Generic.Files.LineLength">
        <exclude-pattern>*.phpt</exclude-pattern>
    </rule>
</ruleset>
