"""Staff accounts, and what they do in the admin without JavaScript."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from tests.factories import UserFactory
from tests.visitor import soup

PASSWORD = "chalk and talk"
IMPORT = "/admin/content/question/import/"


def make_editor(name="teacher"):
    return UserFactory(username=name, password=PASSWORD, editor=True)


def make_staff(*permissions):
    return UserFactory(username="assistant", is_staff=True, permissions=permissions)


def url(row_or_model, view, *more):
    opts = row_or_model._meta
    key = [] if isinstance(row_or_model, type) else [row_or_model.pk]
    return reverse(f"admin:{opts.app_label}_{opts.model_name}_{view}", args=[*key, *more])


def filled(form):
    """What a browser would send for this form as it stands."""
    data = {}
    for field in form.select("input[name]:not([type=submit])"):
        if field.get("type") != "checkbox" or field.has_attr("checked"):
            blank = "on" if field.get("type") == "checkbox" else ""
            data.setdefault(field["name"], []).append(field.get("value", blank))
    for field in form.select("textarea[name]"):
        data[field["name"]] = field.text.removeprefix("\n")
    for field in form.select("select[name]"):
        data[field["name"]] = [option["value"] for option in field.select("option[selected]")]
    return data


class Editor(Client):
    """Chooses `bank` wherever there is a choice. Each method returns the page that it ends on."""

    def __init__(self, user, bank="site"):
        super().__init__()
        self.user, self.bank = user, bank
        self.force_login(user)

    def open(self, path):
        response = self.get(path, follow=True)
        assert response.status_code == 200
        return soup(response)

    def send(self, path, data):
        response = self.post(path, data, follow=True)
        assert response.status_code == 200
        return soup(response)

    def submit(self, path, page=None, **fields):
        data = filled((page or self.open(path)).select("main form")[-1])
        return self.send(path, data | ({"bank": self.bank} if "bank" in data else {}) | fields)

    def act(self, action, rows):
        data = {"action": action, "_selected_action": [row.pk for row in rows], "post": "yes"}
        return self.send(url(type(rows[0]), "changelist"), data)

    def upload(self, data, name="questions.csv", **fields):
        data = data.encode() if isinstance(data, str) else data
        return self.send(
            IMPORT, {"file": SimpleUploadedFile(name, data), "bank": self.bank, **fields}
        )

    def confirm(self, preview):
        return self.submit(IMPORT, preview)


def said(page):
    """The messages and errors on a page."""
    notes = page.select(".messagelist, .errorlist, .notice")
    return " ".join(" ".join(note.get_text(" ") for note in notes).split())
