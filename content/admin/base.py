"""What the admin pages of all content have in common."""

from typing import Any

from django import forms
from simple_history.admin import SimpleHistoryAdmin

from content.uses import check_change


class ContentForm(forms.ModelForm):
    def _post_clean(self) -> None:
        super()._post_clean()  # type: ignore[misc]
        if not self.errors:
            try:
                check_change(type(self.instance), saved=[self.instance])
            except forms.ValidationError as error:
                self.add_error(None, error)


class ContentAdmin(SimpleHistoryAdmin):
    form: Any = ContentForm
