@rem The entry point on Windows outside WSL: runs grade.sh in a container, through Docker or Podman.
@powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0grader\container\launch.ps1" %*
@exit /b %errorlevel%
