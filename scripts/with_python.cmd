@echo off
setlocal
rem Runs a script with any Python that this computer has. The script then finds a suitable one.
py -3 -c "" >nul 2>nul
if not errorlevel 1 goto launcher
python -c "" >nul 2>nul
if not errorlevel 1 goto plain
uv --version >nul 2>nul
if not errorlevel 1 goto fetched
echo This needs Python. Install Python 3.13 from python.org, and try again. 1>&2
pause
exit /b 1
:launcher
py -3 %*
goto ended
:plain
python %*
goto ended
:fetched
uv run --no-project --python 3.13 python %*
:ended
set code=%errorlevel%
rem A double click gives no arguments, and its window would close before the error is read.
if not "%code%"=="0" if "%~2"=="" pause
exit /b %code%
