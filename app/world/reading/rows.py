"""Turn exits, items and rewards into rows, the one kind of rule."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from app.games import GAMES
from app.language import Translations
from app.world.bidi import directed
from app.world.model import Item
from app.world.names import KeyPath, quoted
from app.world.reading.conditions import Conditions, flags_set_by, otherwise
from app.world.reading.schema import DeedKeys, EffectKeys, ItemTable, WorldTable
from app.world.rules import REWARD, Condition, Effect, Row


def exit_rows(scene: str, key_path: KeyPath, exits: Mapping[str, str]) -> list[Row]:
    here = frozenset([scene])
    return [
        Row(f"{scene}/{move}", here, move, go=go, key_path=(*key_path, move))
        for move, go in exits.items()
    ]


def item_rows(
    tables: Mapping[str, ItemTable],
    items: Mapping[str, Item],
    scenes: frozenset[str],
    conditions: Conditions,
    words: Translations,
) -> list[Row]:
    """Return the rows that examine and combine items, in any of these scenes."""
    rows = []
    for name, table in tables.items():
        item = items[name]
        if table.examine:
            label = words.gettext("Examine: %(item)s", item=item.title)
            blank = Row(
                "", scenes, item.examine, label=label, key_path=(*table.key_path, "examine")
            )
            rows.append(replace(blank, when=Condition(frozenset([name])), go=table.examine))
        for combination in table.combinations:
            if combination.with_ == name:
                advice = "Name another item."
                combination.complain("with", "An item cannot be combined with itself.", advice)
            elif other := combination.with_:
                # It works either way round.
                for target, used in ((name, other), (other, name)):
                    blank = Row("", scenes, items[target].action, label=items[target].title)
                    blank = replace(blank, when=conditions.of(combination))
                    rows.append(deed_row(blank, combination, conditions, used, carried=target))
    return ranked("", rows)


def reward_rows(root: WorldTable, scenes: frozenset[str], words: Translations) -> Iterator[Row]:
    for game, table in root.rewards.items():
        if game not in GAMES:
            advice = f"Use one of: {', '.join(GAMES)}."
            root.reading.problems.add(table.key_path, f"There is no game {quoted(game)}.", advice)
        elif not root.games:
            root.reading.problems.add(
                table.key_path, "This world has no games.", in_file="Set: games = true"
            )
        elif table.set.comparisons and not table.set.flags:
            advice = "Add a flag, which is how the world knows that the reward was given."
            table.complain("set", "A reward must set a flag.", advice)
        else:
            too_low = words.gettext("That score is too low: it takes %(score)s.", score=table.score)
            unclaimed = Condition(excludes=(Condition(table.set.flags),))
            row = Row(f"{REWARD}:{game}", scenes, REWARD, unclaimed, game=game, score=table.score)
            yield replace(_with_effect(row, table), wrong=table.wrong or too_low)


def _with_effect(row: Row, table: EffectKeys) -> Row:
    assigns = tuple((each.value, each.number) for each in table.set.comparisons)
    effect = Effect(table.clear, flags_set_by(table), assigns, table.add)
    nudge = directed(table.nudge, table.reading.translations.direction)
    return replace(row, effect=effect, say=table.say, nudge=nudge, key_path=table.key_path)


def deed_row(
    row: Row, table: DeedKeys, conditions: Conditions, item: str, carried: str = ""
) -> Row:
    """Fill a row in from a hotspot or a combination, on which `item` is used."""
    when = replace(row.when, needs=row.when.needs | {item, carried} - {""})
    clues = conditions.all_of(table.clues).needs
    row = _with_effect(row, table)
    row = replace(row, has_cutscene=not all(shot.is_empty for shot in table.shots))
    return replace(row, when=when, item=item, go=table.go, clues=clues, sound=table.sound)


def ranked(prefix: str, rows: Iterable[Row]) -> list[Row]:
    """Give each row its id, and let it hold only where no earlier one for the same action does."""
    counts: Counter[str] = Counter()
    earlier: dict[tuple[str, str], list[Condition]] = defaultdict(list)
    found = []
    for row in rows:
        counts[row.action] += 1
        rivals = earlier[row.action, row.item]
        name = f"{prefix}{row.action}/{counts[row.action]}"
        found.append(replace(row, id=name, when=otherwise(row.when, rivals)))
        rivals.append(row.when)
    return found
