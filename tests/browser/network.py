"""Slow, held and broken lines, for a page in Chromium."""

from contextlib import contextmanager


def slow_down(page, latency):
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    line = {"offline": False, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", line)


@contextmanager
def requests_held(page, url=None, method=None):
    """Holds the requests to an address, by default the page's own, and then lets them go."""
    held, is_holding = [], True

    def hold(route):
        if is_holding and method in (None, route.request.method):
            held.append(route)
        else:
            route.continue_()

    page.route(url or page.url, hold)
    yield held
    is_holding = False
    for route in held:
        route.continue_()
