@echo off
rem Has Windows open oxops:// links with the oxops.exe beside this file, for this user.
rem To undo it: reg delete HKCU\Software\Classes\oxops
set key=HKCU\Software\Classes\oxops
reg add %key% /f /ve /d "URL:oxops invite"
reg add %key% /f /v "URL Protocol" /d ""
reg add %key%\shell\open\command /f /ve /d "\"%~dp0oxops.exe\" join -- \"%%1\""
