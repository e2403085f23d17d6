"""The parts of report.html. Python makes the figures, and the scripts browse the cases."""
