@call "%~dp0with_python.cmd" "%~dp0play" %*
