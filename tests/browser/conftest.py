"""A real server and the system's Chromium, shared by every browser test."""

import os
import shutil

import pytest

from tests.browser.devices import HOME_NETWORK, Devices
from tests.servers import Server

CHROMIUMS = ["chromium", "chromium-browser", "google-chrome"]
UNWANTED_FEATURES = [
    # Each window would draw its address bar's popups, at a third of the cost of a test.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
    "InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess",
    # The flag replaces Playwright's own list, so this repeats what matters of it.
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose",
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled",
    "LensOverlay",
]


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if path is None:
        pytest.skip("CHROMIUM IS MISSING: install it, or set CHROMIUM to its path")
    return path


# Not for the session: while it lives, Playwright runs an event loop that other tests would meet.
@pytest.fixture(scope="module")
def browser(chromium):
    from playwright.sync_api import sync_playwright

    arguments = [
        f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=arguments)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as server:
        yield server


@pytest.fixture
def devices(browser, server):
    """Opens phones and TVs. A script error or a refusal by the security policy fails the test."""
    with Devices(browser, server) as devices:
        yield devices
