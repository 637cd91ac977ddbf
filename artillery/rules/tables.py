"""The tables of docs/weapons.md, made from the data. `python -m artillery.rules.tables` prints them."""

from artillery.rules.schemes import Supply, load_scheme, scheme_names
from artillery.rules.weapons import WeaponRow, arsenal


def weapon_table() -> str:
    schemes = {name: load_scheme(name) for name in sorted(scheme_names(), key=lambda name: name != "classic")}
    rows = [
        [f"`{name}`", row.help, _damage(row), *(_supply(each.weapons.get(name)) for each in schemes.values())]
        for name, row in arsenal().items()
        if row.group
    ]
    return _table(["Weapon", "Use", "Damage", *schemes], rows)


def scheme_table() -> str:
    return _table(["Scheme", "Is"], [[f"`{name}`", load_scheme(name).about] for name in scheme_names()])


def _damage(row: WeaponRow) -> str:
    times = row.shots * row.burst
    parts = [f"{times} × " * (times > 1) + str(row.damage)] if row.damage else []
    if row.fragments:
        parts.append(f"{row.fragments} × {arsenal()[row.fragment].damage}")
    return "heals " * (row.behaviour == "heals") + " + ".join(parts + ["fire"] * bool(row.flames))


def _supply(supply: Supply | None) -> str:
    if supply is None:
        return ""
    count = "∞" if supply.ammo == "unlimited" else str(supply.ammo or "crates")
    return f"{count} from round {supply.delay + 1}" if supply.delay else count


def _table(head: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


if __name__ == "__main__":
    print(weapon_table(), scheme_table(), sep="\n\n")
