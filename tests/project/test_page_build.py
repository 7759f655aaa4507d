"""When the page is built, and what is left when it cannot be. Node, npm and pip are stand-ins."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from scripts import page

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

NODE = 'if [ "$1" = --version ]; then echo v{}.1.0; else mkdir -p "$2" && cp src/index.html "$2"; fi'
NPM = 'rm -rf node_modules; mkdir node_modules; case "$*" in *include=dev*) mkdir node_modules/typescript;; esac'


def program(name, script):
    path = Path("bin", name).absolute()
    path.write_text(f'#!/bin/sh\nPATH={os.defpath}\necho "{name} $*" >>"{path.parent}/log"\n{script}\n')
    path.chmod(0o755)
    return str(path)


def calls(start):
    return [line for line in Path("bin/log").read_text().splitlines() if line.startswith(start)]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture(autouse=True)
def web(own_folder, tmp_path, monkeypatch):
    for name in ("bin/log", "web/package.json", "web/package-lock.json", "web/src/index.html"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("first\n")
    program("node", NODE.format(20))
    program("npm", NPM)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(sys, "executable", program("python", "echo No matching distribution; exit 1"))
    return tmp_path / "web"


def test_only_what_has_changed_is_done_again(web, out):
    def counts():
        page.refresh(web, out)
        return len(calls("npm ci")), len(calls("node build.mjs"))

    assert counts() == counts() == (1, 1)
    (web / "src/index.html").write_text("second")
    assert counts() == (1, 2) and (out / "index.html").read_text() == "second"
    (out / "index.html").write_text("built by hand from another branch")
    assert counts() == (1, 3) and (out / "index.html").read_text() == "second"
    shutil.rmtree(out)
    assert counts() == (1, 4)
    (web / "package-lock.json").write_text("second")
    assert counts() == (2, 5) and not calls("python")


def test_development_packages_come_when_asked_for_and_then_stay(web, out):
    page.refresh(web, out)
    page.install_packages(page.get_node(web), web, dev=True)
    (web / "package-lock.json").write_text("second")
    page.refresh(web, out)
    assert [call.split()[-1] for call in calls("npm ci")] == ["--omit=dev", "--include=dev", "--include=dev"]


def test_a_failed_build_leaves_no_old_page_and_is_tried_again(web, out):
    page.refresh(web, out)
    (web / "package-lock.json").write_text("second")
    program("npm", "echo no network >&2; exit 1")
    with pytest.raises(page.CannotBuild, match="npm ci failed:\n    no network"):
        page.refresh(web, out)
    assert not out.exists()
    program("npm", NPM)
    page.refresh(web, out)
    assert (out / "index.html").read_text() == "first\n"


def test_a_wheels_page_is_built_outside_the_checkout(web, tmp_path):
    before = sorted(web.rglob("*"))
    assert (page.build_apart(tmp_path / "scratch", web) / "index.html").read_text() == "first\n"
    assert sorted(web.rglob("*")) == before


@pytest.mark.parametrize("lack", ["node", "npm", "a new node"])
def test_node_is_fetched_if_the_machine_lacks(web, out, lack):
    program("node", NODE.format(18)) if lack == "a new node" else Path("bin", lack).unlink()
    with pytest.raises(page.CannotBuild, match="Fetching Node failed:\n    No matching distribution"):
        page.refresh(web, out)
    (call,) = calls("python")
    assert "--only-binary=:all:" in call and call.endswith(page.NODE_WHEEL)
