@echo off
rem Runs the bot if a token is set, and the demo if not. Arguments go to `okey demo`.
setlocal
cd /d "%~dp0.."
set "python=.venv\Scripts\python.exe"
set "launcher=py -3"
where py >nul 2>nul || set "launcher=python"

if not exist "%python%" (
    %launcher% -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>nul || goto no_python
    %launcher% -m venv .venv || goto failed
)
copy /b pyproject.toml+constraints.txt .venv\wanted >nul
fc /b .venv\wanted .venv\installed >nul 2>nul || (
    echo Installing into .venv ...
    "%python%" -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".[demo]" || goto failed
    copy /b .venv\wanted .venv\installed >nul
)
rem If the page cannot be built this warns, and chat works without it.
"%python%" -m scripts.page

"%python%" -c "from bot.config import load_config; raise SystemExit(load_config().discord_token is not None)" 2>nul
if errorlevel 1 ("%python%" -m bot run || goto failed) else ("%python%" -m bot demo %* || goto failed)
exit /b 0

:no_python
echo Okey needs Python 3.11 or later. Install it from python.org, and run this again.
:failed
rem A window that was opened by a double click would close before its message is read.
pause
exit /b 2
