"""Django's own admin for users, which here also refuses a username that differs only in case."""

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User

from games.hub.usernames import UnusedUsername


class AddUserForm(UnusedUsername, auth_forms.AdminUserCreationForm):
    pass


class ChangeUserForm(UnusedUsername, auth_forms.UserChangeForm):
    pass


admin.site.unregister(User)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):
    add_form = AddUserForm
    form = ChangeUserForm
