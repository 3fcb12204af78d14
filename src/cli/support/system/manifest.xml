<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<!-- From Windows 10 1903, this makes the arguments, variables and paths of php-profiler.exe UTF-8. -->
<assembly manifestVersion="1.0" xmlns="urn:schemas-microsoft-com:asm.v1">
	<assemblyIdentity type="win32" name="php-profiler" version="1.0.0.0"/>
	<application xmlns="urn:schemas-microsoft-com:asm.v3">
		<windowsSettings>
			<activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>
			<longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
		</windowsSettings>
	</application>
</assembly>
