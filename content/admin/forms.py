"""The forms of the admin pages for content."""

from functools import cached_property

from django import forms

from content.meaning.deck import DECK_SIZE, BadFact, read_fact, write_pairs
from content.meaning.wording import Message
from content.models import Fact, Question, Status
from content.uses import check_change


class ContentForm(forms.ModelForm):
    """The base form for adding, changing and reverting any content."""

    def is_valid(self) -> bool:
        """False after the Preview button, so that the form is checked and shown but not saved."""
        return super().is_valid() and "_preview" not in self.data

    @cached_property
    def version(self) -> str:
        """The id of the row's newest history entry.

        The page posts it back as `_version`, which reveals a change made by someone else meanwhile.
        """
        if not self.instance.pk:
            return ""
        return str(self.instance.history.values_list("history_id", flat=True).first() or "")

    def check_games_can_deal(self) -> None:
        """Raises ValidationError if saving would leave a game unable to deal."""
        check_change(type(self.instance), saved=[self.instance])

    def _post_clean(self) -> None:
        super()._post_clean()  # type: ignore[misc]
        if self.data.get("_version", self.version) != self.version:
            self.add_error(
                None,
                "Someone else changed this while you were editing, as its history shows. "
                "Save again to replace their version with yours.",
            )
        if not self.errors:
            try:
                self.check_games_can_deal()
            except forms.ValidationError as error:
                self.add_error(None, error)


class QuestionSetForm(ContentForm):
    def check_games_can_deal(self) -> None:
        if self.instance.private:
            check_change(Question, deleted=list(self.cleaned_data["questions"]))


class DeckForm(forms.Form):
    """The whole multiplication deck as text, with one fact a line."""

    deck = forms.CharField(
        label=f"The {DECK_SIZE} published facts",
        max_length=10_000,
        widget=forms.Textarea(attrs={"rows": 24, "cols": 40, "spellcheck": "false"}),
    )

    def clean_deck(self) -> list[Fact]:
        """The rows that must change for the published deck to be just these lines."""
        wanted = self._parse(self.cleaned_data["deck"])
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

    def _parse(self, text: str) -> dict[int, str]:
        """Each line's factor pairs, by product."""
        wanted: dict[int, str] = {}
        errors = []
        for number, line in enumerate(text.splitlines(), start=1):
            if not line.strip():
                continue
            try:
                product, pairs = read_fact(line)
                if product in wanted:
                    raise BadFact(Message("repeated-line", product=product))
                wanted[product] = write_pairs(pairs)
            except BadFact as error:
                errors.append(f"Line {number}, “{line.strip()}”: {error}")
        if errors:
            raise forms.ValidationError(errors)
        return wanted


class UploadForm(forms.Form):
    """The first step of an import."""

    file = forms.FileField(
        label="Spreadsheet",
        max_length=255,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt"}),
        help_text="An .xlsx, CSV or TSV file of up to 5 MB and 5,000 rows.",
    )
    set = forms.CharField(
        label="Put them all in a set",
        max_length=80,
        required=False,
        help_text="Optional. A new set or one that exists. A set has a link to give to pupils.",
    )


class ConfirmationForm(forms.Form):
    """The second step of an import: the hidden fields of its preview."""

    upload = forms.IntegerField()
    fingerprint = forms.CharField()
