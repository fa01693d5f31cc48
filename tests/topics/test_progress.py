import pytest

from games.last_bit_standing.models import Skill
from games.last_bit_standing.progress import standing
from games.last_bit_standing.rules.earnings import topic_skill
from tests.factories import PlayerFactory


@pytest.mark.django_db
def test_each_mistake_of_a_pair_is_counted_on_its_own():
    player, column = PlayerFactory(), "logic-column-wrong"
    mistakes = {f"{column}+{column}": 2, f"and-for-or+{column}": 1, column: 1}
    Skill.objects.create(player=player, family=topic_skill("logic"), asked=4, mistakes=mistakes)
    (logic,) = standing(player)["topics_met"]
    rows = [(row["name"], row["count"]) for row in logic.mistakes]
    assert rows == [("one column wrong", 6), ("AND for OR", 1)]
