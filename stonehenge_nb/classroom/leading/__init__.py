"""A class and its teacher: where she has it, what each pair reports, and who keeps it all."""
