@echo off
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
exit /b %errorlevel%
:plain
python %*
exit /b %errorlevel%
:fetched
uv run --no-project --python 3.13 python %*
exit /b %errorlevel%
