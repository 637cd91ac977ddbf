"""Files as they should be, at their extremes, and as they should not be."""

import copy
from functools import cache

from hypothesis import strategies as st
from msgspec import inspect

NUMBERS = [0, 1, -1, 2, 7, 255, 1000, 70_000, 2**31 - 1, -(2**31), 2**63 - 1, 0.5, 1e-300, 1e300]
JUNK = st.sampled_from(
    [
        *NUMBERS,
        float("nan"),
        float("inf"),
        True,
        "",
        " ",
        "x" * 5000,
        "a\0b.toml",
        "../..",
        "{0}",
        [],
        [[]],
        {},
    ]
)


def documents(type, **by_key):
    """Tables that fit a struct, often at its limits. `by_key` has other values for a key; None omits it."""

    def values(kind):
        match kind:
            case inspect.BoolType():
                return st.booleans()
            case inspect.IntType(ge=low, le=high) if low is not None:
                return st.sampled_from([low, high]) | st.integers(low, high)
            case inspect.FloatType(ge=low, le=high) if low is not None:
                return st.sampled_from([low, high]) | st.floats(low, high)
            case inspect.IntType():
                return st.integers(-(2**63) + 1, 2**63 - 1)
            case inspect.StrType() | inspect.Metadata():
                return st.text(max_size=8)
            case inspect.LiteralType(values=names):
                return st.sampled_from(names)
            case inspect.UnionType(types=options):
                return st.one_of(values(each) for each in options if each != inspect.NoneType())
            case inspect.TupleType(item_types=items):
                return st.tuples(*map(values, items))
            case inspect.CollectionType(item_type=item, min_length=least):
                return st.lists(values(item), min_size=least or 0, max_size=(least or 0) + 3)
            case inspect.DictType(key_type=key, value_type=item):
                return st.dictionaries(values(key), values(item), max_size=3)
        table = {
            each.name: by_key[each.name] if each.name in by_key else values(each.type) for each in kind.fields
        }
        required = {each.name: table.pop(each.name) for each in kind.fields if each.required}
        return st.fixed_dictionaries(required, optional={k: v for k, v in table.items() if v is not None})

    return values(cache(inspect.type_info)(type))


@st.composite
def mutated(draw, document, junk=JUNK):
    """Nested tables and lists, with one part of them replaced, dropped or repeated."""
    document = parent = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        child = parent[key]
        if not (isinstance(child, dict | list) and child and draw(st.integers(0, 9)) < 9):
            break
        parent = child
    change = draw(st.sampled_from(["replace"] * 6 + ["drop", "repeat"]))
    if change == "drop":
        del parent[key]
    elif change == "repeat" and isinstance(parent, list):
        parent.insert(key, child)
    elif type(child) in (int, float) and draw(st.integers(0, 3)) < 3:
        parent[key] = type(child)(draw(st.sampled_from(NUMBERS[:-1])))
    else:
        parent[key] = draw(junk)
    return document


@st.composite
def mangled(draw, data):
    """Bytes with a few stretches overwritten, put in or cut out."""
    data = bytearray(data)
    for _ in range(draw(st.integers(1, 3))):
        start, new = draw(st.integers(0, len(data))), draw(st.binary(max_size=4) | st.just(b"\xff" * 4))
        data[start : start + draw(st.sampled_from([len(new), len(new), len(new), 0, 9, len(data)]))] = new
    return bytes(data)
