from ehlab.cli import main

main(prog_name="ehlab")
