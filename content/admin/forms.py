"""The form behind every add, change and revert."""

from functools import cached_property

from django import forms

from content.uses import check_change


class ContentForm(forms.ModelForm):
    def is_valid(self) -> bool:
        """A preview is checked in full, and then shown again instead of saved."""
        return super().is_valid() and "_preview" not in self.data

    @cached_property
    def version(self) -> str:
        """The row's newest history entry. The page sends it back, to show what its editor saw."""
        if not self.instance.pk:
            return ""
        return str(self.instance.history.values_list("history_id", flat=True).first() or "")

    def check_games(self) -> None:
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
                self.check_games()
            except forms.ValidationError as error:
                self.add_error(None, error)
