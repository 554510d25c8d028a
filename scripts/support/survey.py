"""The corpus check that tries many projects and sums them up in a table."""

import sys

from . import debian, recipes
from .project import Setup
from .recipes import Recipe
from .trials import Outcome, Trial

LEAST_IDENTICAL_SHARE = 0.9995
COLUMNS = ["Project", "Build system", "Configuration", "Files", "Identical functions", "Own tests"]


def projects(setup: Setup) -> bool:
    chosen = choose(setup.projects)
    debian.download_sources([recipe.package for recipe in chosen])
    print(table_row(COLUMNS), "|---" * len(COLUMNS) + "|", sep="\n")
    outcomes = []
    for recipe in chosen:
        outcome = Trial(recipe, setup).run()
        print(table_row(cells(recipe, outcome)), flush=True)
        outcomes.append(outcome)
    files = sum(outcome.files for outcome in outcomes)
    functions = sum(outcome.functions for outcome in outcomes)
    identical = sum(outcome.identical_functions for outcome in outcomes)
    tested = sum(bool(recipe.test) and not outcome.failed_step for recipe, outcome in zip(chosen, outcomes))
    print(
        table_row(
            [f"**{len(chosen)} projects**", "", "", f"{files:,}", f"{identical:,} of {functions:,}", f"{tested} pass"]
        )
    )
    all_build = all(outcome.builds_alike() and not outcome.rejected_files for outcome in outcomes)
    return all_build and identical >= LEAST_IDENTICAL_SHARE * functions > 0


def choose(names: list[str]) -> list[Recipe]:
    every = recipes.load()
    chosen = []
    for name in names:
        named = [recipe for recipe in every if name in (recipe.package, recipe.group)]
        if not named:
            sys.exit(f"scripts/projects.toml has no project or group '{name}'")
        chosen += named
    return chosen or every


def cells(recipe: Recipe, outcome: Outcome) -> list[str]:
    if outcome.failed_step == "configure":
        configuration = "FAILS"
    elif outcome.differing_configuration:
        configuration = f"DIFFERS in {', '.join(outcome.differing_configuration)}"
    else:
        configuration = "same" if recipe.configuration() else "none"
    start = [f"{recipe.package} {outcome.version}", recipe.system, configuration]
    if outcome.failed_step in ("configure", "build"):
        return [*start, "NOT BUILT", "", ""]
    files = f"{outcome.files:,}" + (f", {outcome.rejected_files} REJECTED" if outcome.rejected_files else "")
    tests = "FAIL" if outcome.failed_step else "pass" if recipe.test else "not run"
    return [*start, files, f"{outcome.identical_functions:,} of {outcome.functions:,}", tests]


def table_row(texts: list[str]) -> str:
    return f"| {' | '.join(texts)} |"
