"""A player's accuracy with each family of codes, for the progress page."""

from collections import Counter
from dataclasses import dataclass

from content.meaning.encodings import Family
from games.core.game import Context
from games.core.models import Player
from games.last_bit_standing import wording
from games.last_bit_standing.models import Skill

FAMILY_NAMES = {
    family.value: family.label if family.label.isupper() else family.label.lower()
    for family in Family
}
"""As they read in the middle of a sentence."""
MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class Accuracy:
    family: str
    label: str
    asked: int
    right: int
    mistakes: list[dict[str, object]]

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked) if self.asked else 0


def _accuracy(skill: Skill) -> Accuracy:
    counts = sorted((wording.mistake(code), count) for code, count in skill.mistakes.items())
    commonest = Counter(dict(counts)).most_common(MISTAKES_SHOWN)
    mistakes = [mistake._asdict() | {"count": count} for mistake, count in commonest]
    return Accuracy(skill.family, FAMILY_NAMES[skill.family], skill.asked, skill.right, mistakes)


def by_family(player: Player | None) -> Context:
    kept = {skill.family: skill for skill in Skill.objects.filter(player=player)} if player else {}
    skills = [_accuracy(kept.get(family) or Skill(family=family)) for family in FAMILY_NAMES]
    shaky = [skill for skill in skills if skill.right < skill.asked]
    weakest = min(shaky, key=lambda skill: skill.right / skill.asked, default=None)
    return {"skills": skills, "weakest": weakest, "has_played": bool(kept)}
