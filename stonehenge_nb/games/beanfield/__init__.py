"""Battle of the Beanfield: a solitaire about getting hippies past the police and onto the bus."""
