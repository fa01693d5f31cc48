"""Simulated children play Today for sixty days, by two models of memory and on five seeds."""

from tests.today.children import CHILDREN, MODELS, answers_at_random, answers_by_today, sixty_days

SEEDS = range(5)


def main():
    for model in MODELS:
        print(f"  {model.__name__}: {model.__doc__}")
        for age, ability in CHILDREN:
            right = [sixty_days(model(age, ability, it)).accuracy(range(3, 60)) for it in SEEDS]
            today, at_random = (
                sum(count(model(age, ability, seed)) for seed in SEEDS) / len(SEEDS)
                for count in (answers_by_today, answers_at_random)
            )
            tables = f"{today / at_random:.2f}" if at_random else "known already"
            print(
                f"    {age}, {ability}: {min(right):.0%} to {max(right):.0%} right; "
                f"{today:.0f} answers to {at_random:.0f} at random ({tables})"
            )
