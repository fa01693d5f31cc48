"""The Chromium on PATH or, with none there, the one that Playwright installed."""

import shutil

LAUNCH_OPTIONS = {
    "executable_path": shutil.which("chromium") or shutil.which("chromium-browser"),
    "args": ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
}
