from pitstop.cli import pitstop

pitstop(prog_name="pitstop")
