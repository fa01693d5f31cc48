import struct

from django.conf import settings


def size_of(url):
    png = (settings.BASE_DIR / url.lstrip("/")).read_bytes()
    assert png.startswith(b"\x89PNG")
    return "{}x{}".format(*struct.unpack(">II", png[16:24]))


def test_every_page_leads_to_a_manifest_with_the_name_and_real_icons(visitor):
    for path in ("/", "/prime-suspects/", "/progress/"):
        page = visitor.page(path)
        assert page.select_one("[rel=manifest]")["href"] == "/manifest.webmanifest"
        assert size_of(page.select_one("[rel=apple-touch-icon]")["href"]) == "180x180"
    response = visitor.get("/manifest.webmanifest")
    assert response["Content-Type"] == "application/manifest+json"
    manifest = response.json()
    assert (manifest["name"], manifest["start_url"]) == ("Number Parlor", "/")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert all(size_of(icon["src"]) == icon["sizes"] for icon in manifest["icons"])
