"""`stonehenge kit`."""

from pathlib import Path

import click

from stonehenge_nb.engine.errors import StonehengeError


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default="stones-kit")
@click.option("--track", help='The spaces clockwise from a corner, as "SAFE +1 P1 R1 …".')
@click.option("--die", help='The six faces\' weights, as "1 1 1 1 1 5".')
@click.option("--goal", help="Stones to place in the first lesson's games.  [default: 6]")
@click.option("--steps", help='Lesson 1\'s steps, as "play tally pool due exit".')
@click.option("--force", is_flag=True, help="Replace files that differ from the new ones.")
def kit(
    folder: Path,
    track: str | None,
    die: str | None,
    goal: str | None,
    steps: str | None,
    force: bool,
) -> None:
    """Write the Stones lessons' plans, worksheets, answer keys, board and notebooks."""
    from stonehenge_nb.classroom.first_lesson.steps import CORE, Plan, in_order
    from stonehenge_nb.classroom.setups import Setup
    from stonehenge_widgets.classroom.kit.contents import files

    try:
        setup = Setup.read(track, die, goal)
        plan = Plan(setup, in_order(steps.lower().replace(",", " ").split()) if steps else CORE)
        made = {folder / name: text.encode() for name, text in files(plan).items()}
        differing = [p.name for p, data in made.items() if p.exists() and p.read_bytes() != data]
        if differing and not force:
            raise click.ClickException(
                f"{folder} already has a different {differing[0]}, so nothing was written. "
                "Name another folder, or add --force."
            )
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in made.items():
            path.write_bytes(data)
    except StonehengeError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot write to {folder}: {error.strerror}.") from error
    click.echo(f"Wrote {len(made)} files to {folder}, for {setup}.")
    click.echo("Open the pages in a browser to print them. Start with lesson-1-plan.html.")
