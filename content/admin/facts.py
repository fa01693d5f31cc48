"""The multiplication deck: one fact at a time, or the whole deck in one step."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path

from content.admin.base import ContentAdmin
from content.meaning.deck import DECK_SIZE, BadFact, read_fact, write_pairs
from content.models import Fact, Status
from content.uses import check_change


class DeckForm(forms.Form):
    deck = forms.CharField(
        label=f"The {DECK_SIZE} published facts",
        max_length=10_000,
        widget=forms.Textarea(attrs={"rows": 24, "cols": 40, "spellcheck": "false"}),
    )

    def clean_deck(self) -> list[Fact]:
        """The rows that must change for the published deck to be just these lines."""
        wanted = self._read(self.cleaned_data["deck"])
        rows = Fact.objects.in_bulk(field_name="product")
        changed = []
        for product in sorted(wanted.keys() | rows.keys()):
            row = rows.get(product, Fact(product=product))
            before = row.status, row.pairs
            if product in wanted:
                row.status, row.pairs = Status.PUBLISHED, wanted[product]
            elif row.status == Status.PUBLISHED:
                row.status = Status.RETIRED
            if (row.status, row.pairs) != before:
                changed.append(row)
        check_change(Fact, saved=changed)
        return changed

    def _read(self, text: str) -> dict[int, str]:
        wanted: dict[int, str] = {}
        errors = []
        for number, line in enumerate(text.splitlines(), start=1):
            if not line.strip():
                continue
            try:
                product, pairs = read_fact(line)
                if product in wanted:
                    raise BadFact(f"{product} has a line already. Put all its pairs on that one.")
                wanted[product] = write_pairs(pairs)
            except BadFact as error:
                errors.append(f"Line {number}, “{line.strip()}”: {error}")
        if errors:
            raise forms.ValidationError(errors)
        return wanted


@admin.register(Fact)
class FactAdmin(ContentAdmin):
    fields = ["product", "pairs", "tip", "status"]
    list_display = ["product", "pairs", "tip", "status"]
    list_filter = ["status"]
    search_fields = ["product", "pairs", "tip"]
    change_list_template = "facts/admin_list.html"

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        # The published deck is always full, so a new fact waits to be swapped in.
        return {"status": Status.DRAFT}

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(partial(self.guarded, self.deck_view))
        return [path("deck/", view, name="content_fact_deck"), *super().get_urls()]

    def deck_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_change_permission(request) and self.has_add_permission(request)):
            raise PermissionDenied
        deck = "\n".join(map(str, Fact.objects.published()))
        form = DeckForm(request.POST if request.method == "POST" else None, initial={"deck": deck})
        if form.is_valid():
            for row in form.cleaned_data["deck"]:
                row._change_reason = "Edited the whole deck"
                row._history_user = request.user
                row.save()
            self.message_user(request, _summary(form.cleaned_data["deck"]))
            return redirect("admin:content_fact_changelist")
        context = {"title": "Edit the whole deck", "form": form, "opts": self.opts}
        return render(
            request, "facts/admin_deck.html", self.admin_site.each_context(request) | context
        )


def _summary(changed: list[Fact]) -> str:
    parts = [
        f"{status.label}: {', '.join(products)}."
        for status in Status
        if (products := [str(row.product) for row in changed if row.status == status])
    ]
    return " ".join(parts) or "The deck is as it was."
