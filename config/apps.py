from django.apps import AppConfig
from django.contrib.staticfiles import apps as static_apps


class ParlorConfig(AppConfig):
    name = "config"
    default = True


class StaticFilesConfig(static_apps.StaticFilesConfig):
    """Skips files that no page uses, since the first start compresses every collected file."""

    default = False
    ignore_patterns = [
        *static_apps.StaticFilesConfig.ignore_patterns,
        "*/styles/*.css",  # parts, which the sheets beside their folder import
        "django_htmx/ext/*",
        "django_htmx/*-4*",
        "django_htmx/htmx-2.js",
        "admin/js/vendor/select2/i18n/[!e]*",
        "jquery.js",
        "select2.full.js",
        "xregexp.js",
    ]
