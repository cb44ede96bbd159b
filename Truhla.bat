@echo off
rem A double click on this file starts Truhla on Windows.
setlocal
rem Unlike cd, this also enters a network folder.
pushd "%~dp0"
if not exist play goto unpack

rem Windows has a "python" that only points to its store, so each is asked for its version.
set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && goto start
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && goto start

chcp 65001 >nul
echo Truhla needs Python 3.11 or later. Get it at https://www.python.org/downloads/ and open this file again.
echo Truhla potřebuje Python 3.11 nebo novější. Stáhni ho z https://www.python.org/downloads/ a otevři tento soubor znovu.
goto stay

:unpack
chcp 65001 >nul
echo Extract the whole ZIP file first, and open this file in the new folder.
echo Nejdřív rozbal celý soubor ZIP a otevři tento soubor v nové složce.
goto stay

:start
%PYTHON% play %* && exit /b 0

:stay
pause
exit /b 1
