"""The machines as Mermaid diagrams. `python -m ai.soldiers.diagrams` prints that part of docs/soldiers.md."""

from ai.soldiers.machines import Machine, machines


def diagram(name: str, machine: Machine) -> str:
    states = [f'{state}["{state}: {does.replace("_", " ")}"]' for state, does in machine.conduct.items()]
    arrows = [f'any -- "{n}) {rule.condition}" --> {rule.to}' for n, rule in enumerate(machine.rules, 1)]
    lines = "".join(f"    {line}\n" for line in ['any(["any state"])', *states, *arrows])
    return f"### {name.title()}\n\n```mermaid\nflowchart LR\n{lines}```\n"


def diagrams() -> str:
    return "\n".join(diagram(name, machine) for name, machine in machines().items())


if __name__ == "__main__":
    print(diagrams())
