from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "games.classes"

    def ready(self) -> None:
        from content.permissions import let_editors_manage
        from games.classes import signals
        from games.core.pipeline import recorded

        let_editors_manage(self.get_model("Class"))
        recorded.connect(signals.save_marks)
